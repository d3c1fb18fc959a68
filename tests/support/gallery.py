"""Every screen and sheet, in everyday and in crowded states: for the fit test and contact sheets.

A tour plays a table through the rules, and yields a scene wherever there is something to look at.
"""

import hashlib
import time
from dataclasses import dataclass, replace
from functools import partial

from playwright.sync_api import expect

from companion.demo.bot import MONSTER_NAMES
from companion.demo.games import demo_games
from companion.demo.practice import practice_game
from companion.rules.commands.combat.fights import ChooseHelper, CountFight, LeaveFight
from companion.rules.commands.combat.modifiers import PlayModifier
from companion.rules.commands.combat.results import (
    AnnounceRoll,
    Kill,
    SettleFight,
)
from companion.rules.commands.combat.running import RollToRun
from companion.rules.commands.combat.traps import LeaveTrap, SpringTrap
from companion.rules.commands.dice import RollTray, SkipStep
from companion.rules.commands.dungeon.mapmaking import AnswerMap
from companion.rules.commands.dungeon.moving import CrossJunk
from companion.rules.commands.loot.piles import Drop
from companion.rules.commands.loot.searching import Search
from companion.rules.commands.monsters.roster import EditMonster, ListMonster, NewMonster, PickBase
from companion.rules.commands.movement import AllMoved, AnswerPad, EndTurn, map_plan
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import ChangeSettings, ChooseStarter, Join, StartGame
from companion.rules.movement.mapped import Question
from companion.rules.state.records import MonsterFacts, PlayerFacts, SettingFacts
from companion.rules.state.vocabulary import (
    Answer,
    Arrow,
    Counter,
    Direction,
    Edition,
    Link,
    Side,
)
from companion.service.table import Tap
from companion.web.actions import sheet_query
from companion.web.views import combat, dungeon, loot, monsters
from companion.web.views.base import Sheet, UntypedSheet
from companion.web.views.dice import DiceSheet, DieSheet
from companion.web.views.log import LogSheet
from companion.web.views.movement import RecapSheet
from companion.web.views.munchkins.character import CharacterSheet
from companion.web.views.munchkins.gold import BuySheet, CorrectSheet, GoldSheet
from companion.web.views.munchkins.player import PlayerSheet
from companion.web.views.table import menu, seats
from companion.web.views.table.invitation import InviteSheet, TroubleSheet
from companion.web.views.table.options import OptionsSheet
from companion.web.views.turns.bar import MoreSheet

PHONE = (375, 553)
FRIENDS = ("Ana", "Ben", "Cleo", "Dov")
CROWD = (
    "Maximiliane von Habsburg",
    "Bartholomäus",
    "Anneliese",
    "Friedrich-Wilhelm",
    "Zoë 🎲",
    "Jo",
)


@dataclass(frozen=True)
class Scene:
    """`browser` is a cookie. Only a scene that is `redrawn` is held to all of the design."""

    name: str
    path: str
    browser: str
    language: str = "en"
    sheet: Sheet | None = None
    redrawn: bool = True
    most_controls: int | None = None
    gold_buttons: int | None = None
    size: tuple[int, int] = PHONE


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
    expect(phone.page.locator("[aria-disabled]")).to_have_count(0)


def _device(cookie):
    return hashlib.sha256(cookie.encode()).hexdigest()[:24]


class Night:
    """A table at which player 1's browser has the cookie "1", and so on."""

    def __init__(self, server, crowded=False, **settings):
        self.server, self.crowded = server, crowded
        self.names = CROWD if crowded else FRIENDS
        self.table = server.tables.open(_device("1"))
        self.do(
            ChangeSettings(
                SettingFacts(
                    **{"edition": Edition.BIG_BOX if crowded else Edition.QUEST, **settings}
                )
            )
        )

    def do(self, *commands, dice=()):
        self.server.dice.load(*dice)
        for command in commands:
            by = _device(str(self.table.game.active or 1))
            self.table.act(command, Tap(by, anyway=True))

    def join(self, names):
        for name in names:
            browser = _device(str(len(self.table.game.players) + 1))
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
            facts = MonsterFacts(name=MONSTER_NAMES[index % 12], level=index + 2)
            self.do(EditMonster(self.table.game.monsters[-1].id, facts))

    def scene(self, name, browser=1, **more):
        self.table.admit(_device(str(browser)))
        if self.crowded:
            more |= {"language": "de", "most_controls": None}
        return Scene(name, f"/t/{self.table.id}", str(browser), **more)

    def sheets(self, *sheets, browser=1):
        for sheet in sheets:
            redrawn = not isinstance(sheet, UntypedSheet)
            yield self.scene(f"sheet: {sheet.verb()}", browser, sheet=sheet, redrawn=redrawn)

    def waiting(self, name, browser=2):
        return self.scene(name, browser, most_controls=21, gold_buttons=0)

    def my_turn(self, name, browser=1):
        return self.scene(name, browser, most_controls=24, gold_buttons=1)


def lobby(server, crowded):
    night = Night(server, crowded)
    yield night.scene("just opened")
    night.join(night.names[:-1])
    yield night.scene("opened here", most_controls=16, gold_buttons=1)
    yield night.scene("a newcomer", len(night.names), gold_buttons=1)
    yield from night.sheets(seats.AddPlayerSheet())
    night.join(night.names[-1:])
    night.do(ChooseStarter(2))
    yield night.scene("full, opened here", most_controls=16)
    yield night.scene("joined", 2, most_controls=16)
    yield night.scene("no seat left", "late")
    yield from night.sheets(
        OptionsSheet(), seats.SeatSheet(2), InviteSheet(), TroubleSheet(), menu.SettingUpSheet()
    )
    yield replace(night.scene("on a laptop"), size=(1280, 720))


def turns(server, crowded):
    night = Night(server, crowded).start()
    night.do(Adjust(1, Counter.HEALTH, -1), Adjust(1, Counter.MOVE, -1))
    yield night.my_turn("my turn")
    yield night.waiting("waiting, next")
    yield night.scene("who are you", "new", gold_buttons=0)
    night.list_monsters(12 if crowded else 2)
    night.do(NewMonster(), Kill(treasures=2), EndTurn(), AllMoved(), dice=["blue", "blue"])
    yield night.my_turn("my turn, with reminders", 2)
    yield night.waiting("waiting, with reminders", 1)
    night.do(DeclareDead(3))
    yield night.waiting("just died", 3)
    night.do(Adjust(2, Counter.LEVEL, 7))
    yield night.my_turn("at Level 10", 2)
    yield replace(night.scene("on its side", 2), size=(667, 331))


def sheets(server, crowded):
    night = Night(server, crowded).start()
    night.list_monsters(12 if crowded else 3)
    night.do(Drop(2, 200, "Boots"), RollTray(6, 3))
    yield from night.sheets(MoreSheet(), PlayerSheet(1), browser=2)
    yield from night.sheets(
        *(MoreSheet(), PlayerSheet(1, brief=True), CharacterSheet(2), GoldSheet(1), BuySheet(1)),
        *(CorrectSheet(1), loot.DealSheet(), DiceSheet(), LogSheet(), menu.MenuSheet()),
        *(menu.RulesSheet(), seats.SeatsSheet(), seats.SeatSheet(2), OptionsSheet()),
        *(loot.SearchSheet(), loot.PilesSheet(1), monsters.MonstersSheet()),
        *(monsters.ListMonsterSheet(), monsters.MonsterSheet(night.table.game.monsters[0].id)),
    )


def fights(server, crowded):
    night = Night(server, crowded, pause=False).start()

    def scene(name, browser=1, **more):
        return night.scene(name, browser, redrawn=False, **more)

    night.list_monsters(3 * len(night.names) - 2)
    night.do(NewMonster(), dice=["red"])
    yield scene("picking a base")
    night.do(PickBase(night.table.game.players[-1].color))
    monster = night.table.game.foes[0].id
    yield scene("a new monster")
    night.do(CountFight(monster, 18), ChooseHelper(2), PlayModifier(Side.MONSTERS, 50))
    yield scene("my fight", gold_buttons=1)
    yield scene("someone else's fight", 3, gold_buttons=0)
    yield from night.sheets(
        *(MoreSheet(), combat.FighterSheet(1), combat.ModifierSheet(Side.MONSTERS)),
        *(combat.BribeSheet(), combat.RewardsSheet()),
    )
    night.do(AnnounceRoll())
    yield scene("a defeat")
    yield from night.sheets(DieSheet(0))
    night.do(SettleFight(), RollToRun(1, monster), dice=[1])
    yield scene("caught")
    yield from night.sheets(combat.LostGoldSheet(1, monster))
    night.do(LeaveFight(), Search(), dice=[6])
    yield night.scene("a search", gold_buttons=1)
    night.do(SkipStep())
    if night.table.game.rules.traps:
        yield from night.sheets(dungeon.JunkSheet(), dungeon.PortalSheet())
        night.do(CrossJunk())
        yield night.scene("junk", gold_buttons=1)
        night.do(SkipStep(), SpringTrap())
        yield scene("a trap")
        night.do(LeaveTrap("none"))
    night.do(EndTurn(), AnswerPad(night.table.game.monsters[0].id, Answer.EAST), dice=["green"])
    yield scene("the arrow pad")
    yield from night.sheets(dungeon.OfferMapSheet())
    night.do(AllMoved())
    yield from night.sheets(RecapSheet())


def mapped(server):
    night = Night(server)
    night.table = server.tables.adopt(practice_game(time.time(), mapped=True), None)
    for player in night.table.game.players:
        night.table.sit(_device(str(player.id)), [player.id])
    yield night.scene("my turn", redrawn=False, gold_buttons=1)
    yield night.waiting("waiting")
    yield from night.sheets(
        *(dungeon.MapSheet(), dungeon.DriftSheet(), dungeon.RoomSheet((1, 1))),
        *(dungeon.MoveRoomSheet((1, 1)), dungeon.PlaceSheet(2), dungeon.WaySheet(Direction.EAST)),
    )
    yield from night.sheets(seats.JoinSheet(), browser="new")
    night.do(EndTurn(), dice=["green"])
    yield night.scene("a question", redrawn=False)
    while isinstance(map_plan(night.table.game), Question):
        night.do(AnswerMap(Arrow.EAST, Link.DOOR))
    yield night.scene("the answer", redrawn=False)


def card_games(server):
    for crowded, edition in ((False, Edition.MUNCHKIN), (True, Edition.STAR_MUNCHKIN)):
        night = Night(server, crowded, edition=edition, mixed=crowded)
        yield night.scene("lobby")
        night.start()
        yield night.my_turn("my turn")
        night.do(DeclareDead(3))
        yield night.waiting("waiting")
        yield from night.sheets(PlayerSheet(2), CharacterSheet(2), BuySheet(1))
        night.do(NewMonster())
        night.do(CountFight(night.table.game.foes[0].id, 12))
        yield night.scene("a fight", redrawn=False)


def pages(server):
    server.tables.store.add_host(_device("host"))
    *_, finished, running = (server.tables.adopt(game, None) for game in demo_games(time.time()))
    on_a_phone = {
        "home": "/",
        "a dead end": "/j/wrong",
        "the summary": f"/t/{finished.id}",
        "the story so far": f"/t/{running.id}/story",
        "history": "/history",
        "deleting": f"/_/t/{finished.id}/delete",
    }
    for name, path in on_a_phone.items():
        yield Scene(name, path, "host", redrawn=False)
    for name, table in (("lobby", server.tables.open("laptop")), ("play", running)):
        yield Scene(f"TV: {name}", f"/t/{table.id}/screen", "host", redrawn=False, size=(1280, 720))


TOURS = {
    **{
        tour.__name__ + "-crowded" * crowded: partial(tour, crowded=crowded)
        for tour in (lobby, turns, sheets, fights)
        for crowded in (False, True)
    },
    "map": mapped,
    "card-games": card_games,
    "pages": pages,
}
