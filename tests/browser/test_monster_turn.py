"""The monsters move themselves: phones against a dungeon on paper, and the briefing."""

import json
import re
from math import cos, radians, sin
from operator import sub

import pytest
from playwright.sync_api import expect

from companion.rules.commands import turns
from companion.rules.commands.dungeon.mapmaking import AddRoom, AnswerMap, PlacePiece
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.monsters.roster import EditMonster, ListMonster, RemoveMonster
from companion.rules.commands.movement import AllMoved, EndTurn, LeaveMonster, SayFootprint
from companion.rules.events.dice import MonsterDieRolled
from companion.rules.movement.mapped import Position, Question, plan
from companion.rules.movement.turn import map_plan
from companion.rules.state.records import MonsterFacts
from companion.rules.state.vocabulary import Arrow, Barrier, Color, Direction, Link
from companion.service.taps import Tap
from tests.support.careful_bot import CarefulBot
from tests.support.servers import ROOT

EXAMPLES = json.loads((ROOT / "tests/samples/monster-turns.json").read_bytes())[:6]
LINKS = {"locked": "Locked door", "hidden": "Hidden door", "wall": "Wall"}
FOOTPRINTS = {None: "No footprint", "special": "Read its card"}


def say_footprint(phone, footprint, passes, smashes=False):
    phone.tap(FOOTPRINTS.get(footprint) or footprint.title())
    if footprint == "special":
        for barrier in passes:
            if phone.button(LINKS[barrier]).get_attribute("aria-pressed") == "false":
                phone.tap(LINKS[barrier])
        phone.tap(*["Smashes doors"] * bool(smashes), "Walk it")


def asked_about(phone):
    return tuple(map(int, phone.page.locator("[aria-current]").get_attribute("data-at").split(",")))


class Examples:
    """The rulebook's dungeon, laid with its first room south-east of the Entrance."""

    def __init__(self):
        self.rooms = {self.square(room["at"]): room for room in EXAMPLES[0]["rooms"]}

    @staticmethod
    def square(at):
        return at[0] + 1, at[1] + 1

    def link(self, at, side):
        beyond = self.rooms.get(side.of(at), {"links": {}})["links"]
        return self.rooms[at]["links"].get(side) or beyond.get(side.opposite, "passage")

    def answer(self, phone, question, example):
        at = asked_about(phone)
        if question.about == "footprint":
            (footprint,) = example["monsters"][0]["movement"] or [None]
            return say_footprint(phone, footprint, example["monsters"][0].get("passes", ()))
        if question.side:
            link = self.link(at, question.side)
            if phone.button("Wall").count():
                return phone.tap(LINKS[link])
            return phone.tap("Blocked" if link in LINKS else "Open")
        arrow = self.rooms[at]["arrows"][example["color"]]
        if arrow == "none":
            return phone.tap("No arrow")
        return phone.tap(arrow.title() + ", blocked" * (self.link(at, Direction(arrow)) in LINKS))


def test_the_rulebooks_six_examples(table, server, live):
    phones, board = table(mapped=True), Examples()

    def do(*commands):
        for command in commands:
            live().act(command, Tap("laptop"))

    do(*map(AddRoom, board.rooms))
    for example in EXAMPLES:
        (monster,), (expected,) = example["monsters"], example["expected"]["moves"]
        do(ListMonster(Color.BLUE))
        listed = live().game.monsters[0].id
        passes = frozenset(map(Barrier, monster.get("passes", ())))
        do(EditMonster(listed, MonsterFacts(name=monster["name"], passes=passes)))
        do(PlacePiece(listed, board.square(monster["at"])))
        if live().game.in_monster_turn:  # Listing it reopened the last one.
            do(LeaveMonster(listed), AllMoved())

        server.dice.load(example["color"])
        active = phones[live().game.active - 1]
        active.tap("End turn")
        while isinstance(question := map_plan(live().game), Question):
            board.answer(active, question, example)
        if expected["path"]:
            expect(phones[1].page.locator(".standie")).to_contain_text(monster["name"])
            expect(phones[1].page.locator("path.walked")).to_have_count(1)
            phones[turns.next_player(live().game).id - 1].tap("All moved")
        walked = live().game.monster_turn.trails[0].steps
        assert [step.at for step in walked] == [board.square(at) for at in expected["path"]]
        do(RemoveMonster(listed))


HELP = "Help move the monsters"


class Seat:
    """A player who sees the board turned, and taps by where things are on the screen."""

    def __init__(self, phone, quarters):
        self.phone, self.quarters = phone, quarters

    def on_screen(self, dx, dy):
        for _ in range(self.quarters):
            dx, dy = -dy, dx
        return dx, dy

    def go(self, here, there):
        start = self.phone.cell(here)
        expect(start).to_be_in_viewport(ratio=0.95)
        box, (dx, dy) = start.bounding_box(), self.on_screen(*map(sub, there, here))
        wanted = box["x"] + dx * box["width"], box["y"] + dy * box["height"]
        found = self.phone.cell(there).bounding_box()
        assert (found["x"], found["y"]) == pytest.approx(wanted, abs=1)
        self.phone.go(there)

    def point(self, answer):
        side, middle = Direction(answer.arrow), self.phone.middle(self.phone.button("No arrow"))
        button = self.phone.button(side.title() + ", blocked" * (answer.link is Link.BLOCKED))
        dx, dy = self.on_screen(*side.of((0, 0)))
        x, y = map(sub, self.phone.middle(button), middle)
        assert x * dx + y * dy > 44
        turned = button.locator(".way").evaluate("arrow => getComputedStyle(arrow).rotate")
        angle = radians(int(turned.removesuffix("deg")))
        assert (sin(angle), -cos(angle)) == pytest.approx((dx, dy), abs=1e-6)
        self.phone.press(button)

    def tap(self, game, command):
        match command:
            case Go(to):
                self.go(game.active_player.at, to)
            case AnswerMap(None, link):
                self.phone.tap(LINKS.get(link) or link.title())
            case AnswerMap(Arrow.NONE):
                self.phone.tap("No arrow")
            case AnswerMap():
                self.point(command)
            case SayFootprint(_, footprint, passes, smashes):
                say_footprint(self.phone, footprint, passes or (), smashes)
            case _:
                self.phone.tap("End turn" if command == EndTurn() else "All moved")
        assert self.phone.fit()["faults"] == []


def test_four_phones_one_of_them_turned_play_ten_turns_against_a_dungeon_on_paper(table, live):
    phones = table(4, mapped=True, reduced_motion="reduce")
    seats = [Seat(phone, n == 0) for n, phone in enumerate(phones)]
    seats[0].phone.tap("Turn the map")
    bot, walks, answers = CarefulBot(seed=4, copies=False), 0, 0
    while (game := live().game).turn <= 10:
        _, command = bot.next_move(game)
        if not isinstance(command, Go | AnswerMap | SayFootprint | EndTurn | AllMoved):
            live().act(command, Tap("laptop", anyway=True))
            continue
        player = turns.next_player(game).id if command == AllMoved() else game.active
        seat = seats[0 if isinstance(command, AnswerMap) else player - 1]
        expect(seat.phone.page.locator("body")).to_have_attribute(
            "data-seq", str(live().history.seq)
        )
        seat.phone.tap(*[HELP] * seat.phone.button(HELP).count())
        seat.tap(game, command)
        answers += isinstance(command, AnswerMap)
        if command == EndTurn():
            events = live().history.actions[-1].events
            color = next(event.color for event in events if isinstance(event, MonsterDieRolled))
            truth = plan(Position.of(bot.paper.known_in_full(game)), color)
        if live().game.turn > game.turn:
            bot.paper.flip(truth.smashed)
            assert [m.at for m in live().game.monsters] == [trail.end for trail in truth.trails]
            walks += sum(bool(trail.steps) for trail in truth.trails)
    assert min(walks, answers) >= 3


def test_a_wrong_last_answer_is_one_undo_away_and_a_question_has_no_all_moved(table, server):
    ana, ben = table(mapped=True)
    server.dice.load("blue", "green")
    ana.go((1, 0))
    ana.tap("More", "It survives")
    ana.go((0, 0))
    ana.tap("End turn")
    expect(ben.button("Help move the monsters")).to_be_visible()
    expect(ben.button("All moved")).to_have_count(0)
    ana.tap("No arrow")
    expect(ben.value("Monster Movement Color")).to_have_text("Green")
    ben.sees("Your turn!")
    ana.tap(re.compile("^Undo"))
    ben.tap("Help move the monsters")
    ben.sees("Where does Green point here?")
    ben.tap("Board looks different", "Go on without the map")
    ana.sees("Follow the arrows for Green")


def test_the_briefing_asks_nothing_and_a_footprint_is_set_from_its_line(table, server):
    ana, ben = table()
    server.dice.load("blue", "green")
    ana.tap("Explore", "More", "It survives", "End turn")
    ben.sees("Tap to say")
    ben.tap("Blue monster", "Slow")
    expect(ana.page.locator(".standie")).to_contain_text("One room only")
    ben.tap("Blue monster", "No footprint")
    ana.sees("1 ordinary one.")
    ben.tap("All moved")
    ben.sees("Your turn!")


def test_an_arrow_on_the_pad_says_nothing_of_a_footprint_or_of_how_a_map_lies(table, server):
    ana, _ = table()
    server.dice.load("blue", "orange")
    ana.tap("Explore", "More", "It survives", "End turn", "Arrow pad", "North")
    expect(ana.value("Monster Movement Color")).to_have_text("Orange")
    ana.sees("Tap to say")
    ana.tap("All moved", "Menu", "Table options", re.compile("With the map"), "Close")
    ana.sees("Turn until")


def test_a_mover_is_drawn_where_it_still_stands_and_its_line_lights_its_path(table, server):
    ana, _ = table(mapped=True)
    server.dice.load("blue", "blue", "green")
    ana.go((1, 0))
    ana.tap("Killed it")
    ana.go((2, 0))
    ana.tap("More", "It survives")
    ana.go((1, 0), (0, 0))
    ana.tap("End turn", "West", "No footprint", "No arrow")
    ana.sees("1 monster moves.")
    ana.tap("Show the path of number 1")
    expect(ana.page.locator(".route.lit")).to_have_count(1)
    ana.tap("Correct")
    ana.go((2, 0))
    ana.sees("Room with Blue monster")
