"""A table that is played through the rules, and the scenes that it can be shown in."""

import hashlib
from dataclasses import dataclass
from itertools import cycle, product
from unittest.mock import patch

from playwright.sync_api import expect

from companion.demo.paper import MONSTER_NAMES, PaperDungeon
from companion.rules.commands.dungeon.mapmaking import (
    AddRoom,
    EditRoom,
    PlacePiece,
    SetLink,
)
from companion.rules.commands.loot.piles import Drop
from companion.rules.commands.monsters.roster import (
    EditMonster,
    ListMonster,
)
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import ChangeSettings, Join, StartGame
from companion.rules.state.records import MonsterFacts, PlayerFacts, RoomFacts, SettingFacts
from companion.rules.state.vocabulary import (
    Counter,
    Direction,
    Edition,
    Marker,
    Size,
)
from companion.service.taps import Tap
from companion.web.actions import sheet_query
from companion.web.views.base import Sheet

PHONE, SIDEWAYS = (375, 553), (667, 331)
TV = (1280, 720)
FRIENDS = ("Ana", "Ben", "Cleo", "Dov")
CROWD = (
    "Maximilian",
    "Bartholomäus",
    "Anneliese",
    "Friedrich-Wilhelm",
    "Zoë 🎲",
    "Josefine von und zu Berg",
)


@dataclass(frozen=True)
class Scene:
    """`browser` is a cookie."""

    name: str
    path: str
    browser: str
    language: str = "en"
    sheet: Sheet | None = None
    most_controls: int | None = None
    gold_buttons: int | None = None
    size: tuple[int, int] = PHONE

    def on_tv(self):
        path = f"{self.path}/screen"
        return Scene(f"TV: {self.name}", path, self.browser, self.language, size=TV)


def show(phone, server, scene):
    cookies = {"quest_device": scene.browser, "language": scene.language}
    phone.context.add_cookies(
        [{"name": n, "value": v, "url": server.url} for n, v in cookies.items()]
    )
    phone.resize(scene.size)
    phone.open(server.url + scene.path)
    if scene.sheet:
        url = f"/_{scene.path}/{scene.sheet.verb()}?{sheet_query(scene.sheet)}"
        phone.page.evaluate("url => htmx.ajax('GET', url, '#sheet')", url)
        expect(phone.page.locator("dialog[open] .sheet")).to_be_visible()


def device(cookie):
    return hashlib.sha256(cookie.encode()).hexdigest()[:24]


def pose(table, command, tap):
    """Act, but hold the pause before a roll: a scene must wait to be looked at."""
    with patch("companion.service.table.REASONABLE_TIME", 3600):
        table.act(command, tap)


class StagedTable:
    """A table at which player 1's browser has the cookie "1", and so on."""

    def __init__(self, server, crowded=False, **settings):
        self.server, self.crowded = server, crowded
        self.names = CROWD if crowded else FRIENDS
        edition = Edition.BIG_BOX if crowded else Edition.QUEST
        self.table = server.tables.open(device("1"))
        self.do(ChangeSettings(SettingFacts(**{"edition": edition, "map": False, **settings})))

    def do(self, *commands, dice=()):
        self.server.dice.load(*dice)
        for command in commands:
            by = device(str(self.table.game.active or 1))
            pose(self.table, command, Tap(by, anyway=True))

    def join(self, names):
        for name in names:
            browser = device(str(len(self.table.game.players) + 1))
            self.table.admit(browser)
            self.table.act(Join(name), Tap(browser), sit_down=True)

    def start(self):
        self.join(self.names)
        self.do(StartGame())
        for player, level in zip(self.table.game.players, (4, 2, 3, 5, 8, 1), strict=False):
            self.do(
                Adjust(player.id, Counter.LEVEL, level),
                Adjust(player.id, Counter.GEAR, level * (3 if self.crowded else 1)),
            )
            if self.table.game.rules.board:
                self.do(Adjust(player.id, Counter.GOLD, level * (2500 if self.crowded else 100)))
        races, classes = self.table.game.rules.races, self.table.game.rules.classes
        most = 2 if self.crowded else 1
        self.do(
            EditPlayer(
                2,
                PlayerFacts(
                    races=frozenset(races[1:][:most]), classes=frozenset(classes[2:][:most])
                ),
            )
        )
        return self

    def list_monsters(self, count):
        for index, player in zip(range(count), self.table.game.players * 3, strict=False):
            self.do(ListMonster(player.color))
            size = [*Size][index % len(Size)]
            facts = MonsterFacts(name=MONSTER_NAMES[index % 12], level=index + 2, size=size)
            self.do(EditMonster(self.table.game.monsters[-1].id, facts))

    def lay_out(self, monsters):
        """25 rooms, with pieces, markers and a third of their links."""
        paper = PaperDungeon(seed=1)
        squares = sorted(product(range(-3, 4), range(-2, 3)), key=lambda at: sum(map(abs, at)))
        rooms = squares[1:25]
        self.do(*map(AddRoom, rooms))
        for at, side in zip(rooms[4:], cycle(Direction)):
            self.do(SetLink(at, side, paper.link(at, side)))
        for at, marker in zip(rooms[5::6], cycle(Marker)):
            self.do(EditRoom(at, RoomFacts(marker=marker)))
        self.list_monsters(monsters)
        game = self.table.game
        for monster, at in zip(game.monsters, cycle(rooms[2::2])):
            self.do(PlacePiece(monster.id, at))
        for player, at in zip(game.players[1:], rooms[6::5], strict=False):
            self.do(PlacePiece(player.id, at))
        self.do(Drop(2, 200, "Boots"))
        return paper

    def scene(self, name, browser=1, **more):
        self.table.admit(device(str(browser)))
        if self.crowded:
            more |= {"most_controls": None}
        return Scene(name, f"/t/{self.table.id}", str(browser), **more)

    def sheets(self, *sheets, browser=1):
        for sheet in sheets:
            yield self.scene(f"sheet: {sheet.verb()}", browser, sheet=sheet)

    def waiting(self, name, browser=2):
        return self.scene(
            name, browser, most_controls=26 if self.table.game.may_equip else 21, gold_buttons=0
        )

    def my_turn(self, name, browser=1):
        most = 30 if self.table.game.may_equip else 25
        return self.scene(name, browser, most_controls=most, gold_buttons=1)
