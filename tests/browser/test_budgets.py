"""Taps and bytes."""

import re

from playwright.sync_api import expect

from companion.rules.commands.table import ChooseStarter, Join, StartGame
from companion.rules.state.rule_sets import Settings
from companion.rules.state.vocabulary import Edition
from companion.service.taps import Tap


def cost(phone, *names):
    """The browser counts the presses, those that it had to repeat among them."""
    before = phone.presses()
    phone.tap(*names)
    return phone.presses() - before


def test_the_tap_budgets(table, server):
    ana, ben = table()
    for button, value in {
        "Health -1": {"Ana_Health": 3},
        "Level +1": {"Ana_Level": 2},
        "Gold +100": {"Ana_Gold": 400},
        "Gold +500": {"Ana_Gold": 900},
        re.compile("^Undo"): {"Ana_Gold": 400},
    }.items():
        assert cost(ana, button) == 1
        ben.shows(**value)

    assert (cost(ana, "Move -1"), cost(ana, "Gear +1"), cost(ana, "Gear -1")) == (1, 1, 1)
    ana.shows(Ana_Move=2, Ana_Gear="+0")

    server.dice.load("blue")
    assert cost(ana, "Explore", "Killed it") == 2
    ben.shows(Ana_Level=3)

    server.dice.load("purple", 6, 1)
    assert cost(ana, "Explore", "Red base", "Monster level 3", "1 die") == 4
    expect(ben.value("Chance to win")).to_have_text("42%")
    assert cost(ana, "I'm rolling", "Not Fearsome") == 2
    ben.shows(Ana_Level=4)
    assert cost(ana, "Equip +4") == 1
    ana.shows(Ana_Gear="+4")

    assert cost(ana, "End turn") == 1
    ben.sees("Your turn!")
    server.dice.load("red")
    ben.tap("Explore", "More", "It survives")
    assert cost(ben, "End turn") + cost(ana, "All moved") == 2
    ana.sees("Your turn!")


def test_a_search_meddling_help_and_a_lost_fight(table, server):
    ana, ben = table(mapped=True)
    server.dice.load("red", 1, 1, 6, 6, 6, 2)
    ana.go((1, 0))
    ana.tap("Monster level 20", "1 die")
    assert (cost(ben, "Monster +2"), cost(ben, re.compile("^Offer help"))) == (1, 1)
    assert cost(ana, re.compile("Ben .*offers")) == 1
    ana.tap("I'm rolling")
    expect(ana.button("Take the hits")).to_be_visible()
    before = ana.presses()
    ana.tap("Take the hits")
    for runner in (ana, ben):
        runner.go((0, 0))
    assert ana.presses() - before == 2
    expect(ana.cell((0, 0))).to_have_accessible_name(re.compile("Ana, Ben"))
    assert cost(ana, "Search", "Take it") == 2
    ben.shows(Ana_Gold=600)


def test_joining_is_a_name_and_one_tap(phone, server):
    ana = phone().open(server.link(server.tables.open("laptop")))
    ana.fill("Your name", "Ana")
    assert cost(ana, "Join") == 1
    ana.sees("You are in, Ana.")


def test_with_a_map_any_room_is_one_tap_and_each_question_one_more(table, server):
    ana, ben = table(mapped=True)
    server.dice.load("red", "blue", "green", "green")
    before = ana.presses()
    ana.go((1, 0))
    ana.tap("Killed it")
    ana.go((2, 0))
    ana.tap("More", "It survives")
    ana.go((1, 0), (0, 0))
    assert ana.presses() - before == 7
    assert cost(ana, "End turn", "West", "No footprint", "No arrow") + cost(ben, "All moved") == 5
    assert cost(ben, "End turn") == 1
    ana.sees("Your turn!")


def test_each_real_die_adds_one_tap(table):
    ana, ben = table(2, settings={"real_dice": True})
    assert cost(ana, "Explore", "Blue", "Monster level 1", "1 die", "I'm rolling") == 5
    ana.tap("5", within=ana.value("Ana rolls"))
    ben.tap("2", within=ben.value("Ben rolls for the monster"))
    assert cost(ana, "Not Fearsome") == 1
    ben.shows(Ana_Level=2)


def test_a_cold_phone_gets_from_scan_to_play_in_55_kb_at_a_table_of_six(phone, server, wifi):
    table = server.tables.open("laptop", Settings(edition=Edition.BIG_BOX, map=True))
    for name in ("Ana", "Ben", "Cleo", "Dev", "Eve"):
        table.act(Join(name), Tap(name), sit_down=True)
    finn = phone(locale="de").open(server.link(table))
    finn.fill("Dein Name", "Finn")
    finn.page.keyboard.press("Enter")
    finn.sees("Finn")
    table.act(ChooseStarter(6), Tap("laptop"))
    table.act(StartGame(), Tap("laptop"))
    finn.shows(Finn_Stufe=1)
    assert 20_000 < wifi.bytes_down <= 55_000


def test_a_counter_tap_pushes_at_most_2_kb(table, wifi):
    ana, ben = table()
    ben.context.close()
    for button in ("Gold +100", "Health -1", "Move -1", "Level +1"):
        before = wifi.stream_bytes
        ana.tap(button)
        assert 0 < wifi.stream_bytes - before <= 2000, button
