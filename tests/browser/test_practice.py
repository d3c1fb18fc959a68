"""The practice table and the demo, as someone with no box meets them."""

import re
import sys

from playwright.sync_api import expect

from companion.demo.practice import printed_arrows
from tests.support.servers import ProcessServer


def test_the_coach_leads_through_a_first_turn_and_everything_fits(phone, server, live):
    alone = phone(reduced_motion="reduce").open(server.url)

    def is_told(line):
        expect(alone.page.locator(".coach")).to_contain_text(line)
        fit = alone.fit()
        assert (fit["faults"], fit["stageScrolls"]) == ([], False)

    server.dice.load("blue", 6, 1, "green")
    alone.tap("Try a practice table")
    is_told("Tap a square with a +")
    alone.go((1, 0))
    is_told("Say it is Level 4")
    alone.tap("Monster level 4")
    is_told("Say it is 1 die")
    alone.tap("1 die")
    is_told("This is Ben's phone for a moment")
    alone.tap("Monster +2")
    is_told("Tap I'm rolling")
    alone.tap("I'm rolling")
    is_told("if it is Fearsome")
    alone.tap("Not Fearsome")
    is_told("Tap +2 to equip it")
    alone.tap("Equip +2")
    is_told("Tap New tile")
    alone.tap("New tile", "No name", "Red arrow north", "That's all of it", "The rest are open")
    is_told("Tap End turn")
    alone.tap("End turn")
    is_told("Find the arrow on the marked tile")
    alone.tap(printed_arrows((-2, -1))["green"].title())
    is_told("tap All moved")
    alone.tap("All moved")
    is_told("Tap Undo")
    alone.press(alone.page.locator(".undo button"))
    alone.tap("All moved")
    is_told("That is all")

    alone.tap("Menu", "Call it a night", "Rematch")
    alone.sees("Practice")
    assert live().game.practice
    alone.tap("Start game", "Leave the practice table", "See a finished game")
    alone.sees("Moments that mattered")


def test_the_coach_keeps_up_with_a_lost_fight(phone, server):
    alone = phone().open(server.url)
    server.dice.load("blue", 1, 6, 1)
    alone.tap("Try a practice table")
    alone.go((1, 0))
    alone.tap("Monster level 4", "1 die", "Enhancer +10")
    alone.sees("Poor odds!")
    alone.tap("I'm rolling", "Take the hits")
    alone.sees("Lost! Tap the room")
    alone.go((0, 0))
    alone.sees("Say it is 1 hit.")
    alone.tap("1 hit")
    alone.sees("Tap New tile")


def test_the_coach_does_not_teach_equipping_again_to_the_helper(phone, server):
    alone = phone().open(server.url)
    server.dice.load("blue", 6, 6, 1, "green")
    alone.tap("Try a practice table")
    alone.go((1, 0))
    alone.tap("Monster level 4", "1 die", "Enhancer +5")
    alone.sees("Back on your own phone")
    alone.tap(re.compile(r"Ben \d+%"), "I'm rolling", "Not Fearsome", "Equip +2", "End turn")
    alone.tap(printed_arrows((-2, -1))["green"].title(), "All moved")
    alone.sees("Tap New tile")


def test_the_coach_comes_back_to_what_was_skipped(phone, server):
    alone = phone().open(server.url)
    server.dice.load("green")
    alone.tap("Try a practice table", "End turn")
    alone.tap(printed_arrows((-2, -1))["green"].title(), "All moved")
    alone.sees("Tap a square with a +")
    server.dice.load("blue")
    alone.go((1, 0))
    alone.tap("Killed it")
    alone.sees("Tap a square with a +")


def test_the_demos_address_leads_to_the_game_in_progress(phone):
    with ProcessServer(None, command=[sys.executable, "app.py", "demo"]) as demo:
        visitor = phone().open(demo.url)
        visitor.sees("This is a demo.")
        visitor.tap("Close", "Menu", "Home", "History and hall of fame")
        visitor.sees("3 finished games")
