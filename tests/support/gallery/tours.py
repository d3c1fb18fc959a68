"""Tours of the lobby, the turn, its sheets and the pages around a game."""

import time
from dataclasses import replace

from companion.demo.games import demo_games
from companion.demo.paper import paper_box
from companion.demo.practice import practice_game, printed_arrows
from companion.rules.commands.combat.fights import CountFight
from companion.rules.commands.combat.modifiers import PlayModifier
from companion.rules.commands.combat.results import Kill, SettleFight
from companion.rules.commands.combat.rolling import AnnounceRoll, RollFight
from companion.rules.commands.dice import RollTray
from companion.rules.commands.dungeon.mapmaking import AnswerMap
from companion.rules.commands.dungeon.moving import Explore, Go
from companion.rules.commands.loot.piles import Drop
from companion.rules.commands.monsters.roster import (
    EditMonster,
    NewMonster,
    RemoveMonster,
)
from companion.rules.commands.movement import AllMoved, EndTurn
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import ChangeSettings, ChooseStarter
from companion.rules.commands.time_limits import CallLastRound, FinishBy
from companion.rules.state.records import MonsterFacts, SettingFacts
from companion.rules.state.vocabulary import (
    Counter,
    Edition,
    Side,
)
from companion.service.taps import Tap
from companion.web.views.dice import DiceSheet
from companion.web.views.log import LogSheet
from companion.web.views.loot import piles
from companion.web.views.monsters import roster
from companion.web.views.monsters.monster import MonsterSheet
from companion.web.views.munchkins.character import CharacterSheet
from companion.web.views.munchkins.effects import DivineSheet, EffectsSheet
from companion.web.views.munchkins.gold import BuySheet, CorrectSheet, GoldSheet
from companion.web.views.munchkins.player import PlayerSheet
from companion.web.views.story.summary import LineSheet, StoryNameSheet
from companion.web.views.table import menu, seats
from companion.web.views.table.invitation import InviteSheet, TroubleSheet
from companion.web.views.table.options import OptionsSheet
from companion.web.views.table.time_limits import FinishSheet
from companion.web.views.turns.asking import StepSheet
from companion.web.views.turns.bar import MoreSheet
from tests.support.gallery.staging import SIDEWAYS, Scene, StagedTable, device, pose

LATER = int(time.time()) + 3 * 60 * 60


def lobby(server, crowded):
    staged = StagedTable(server, crowded)
    yield staged.scene("just opened")
    staged.join(staged.names[:-1])
    yield staged.scene("opened here", most_controls=16, gold_buttons=1)
    yield staged.scene("a newcomer", len(staged.names), gold_buttons=1)
    yield from staged.sheets(seats.AddPlayerSheet())
    staged.join(staged.names[-1:])
    staged.do(ChooseStarter(2), ChangeSettings(SettingFacts(starting_level=4)), FinishBy(LATER))
    yield staged.scene("full, opened here", most_controls=16)
    yield staged.scene("joined", 2, most_controls=16)
    yield staged.scene("no seat left", "late")
    yield from staged.sheets(
        OptionsSheet(), seats.SeatSheet(2), InviteSheet(), TroubleSheet(), menu.SettingUpSheet()
    )
    yield from staged.sheets(FinishSheet())
    yield replace(staged.scene("on a laptop"), size=(1280, 720))


def turns(server, crowded):
    staged = StagedTable(server, crowded).start()
    staged.do(Adjust(1, Counter.HEALTH, -1), Adjust(1, Counter.MOVE, -1))
    yield staged.my_turn("my turn")
    yield staged.waiting("waiting, next")
    yield staged.scene("who are you", "new", gold_buttons=0)
    staged.list_monsters(12 if crowded else 2)
    staged.do(NewMonster(), Kill(treasures=2), EndTurn(), AllMoved(), dice=["blue", "blue"])
    yield staged.my_turn("my turn, with reminders", 2)
    yield staged.waiting("waiting, with reminders", 1)
    staged.do(
        Explore(), Kill(), Adjust(2, Counter.GOLD, 1000), dice=["purple" if crowded else "green"]
    )
    yield staged.scene("my turn, with follow-ups", 2, most_controls=30, gold_buttons=1)
    yield from staged.sheets(roster.FightOneSheet(), browser=2)
    staged.do(DeclareDead(3))
    yield staged.waiting("just died", 3)
    staged.do(Adjust(2, Counter.LEVEL, 6))
    yield staged.my_turn("at Level 10", 2)
    yield staged.scene("on its side", 2, size=SIDEWAYS)
    staged.do(ChangeSettings(SettingFacts(turn_minutes=1)), FinishBy(LATER), CallLastRound())
    yield staged.waiting("the last round", 1)
    yield from staged.sheets(FinishSheet(), menu.MenuSheet())
    staged.table.sit(device("2"), [])
    yield staged.my_turn("for a player without a phone")
    yield from staged.sheets(seats.SeatSheet(2))
    staged.do(RemoveMonster(staged.table.game.monsters[0].id), NewMonster(), dice=["red"])
    yield staged.waiting("while another meets a monster", 4)
    yield from staged.sheets(StepSheet(), browser=4)


def sheets(server, crowded):
    staged = StagedTable(server, crowded).start()
    staged.list_monsters(12 if crowded else 3)
    staged.do(Drop(2, 200, "Boots"), RollTray(6, 3))
    yield from staged.sheets(MoreSheet(), PlayerSheet(1), browser=2)
    yield from staged.sheets(
        *(MoreSheet(), PlayerSheet(1, brief=True), CharacterSheet(2), GoldSheet(1), BuySheet(1)),
        *(CorrectSheet(1), piles.DealSheet(), DiceSheet(), LogSheet(), menu.MenuSheet()),
        *(menu.RulesSheet(), seats.SeatsSheet(), seats.SeatSheet(2), OptionsSheet()),
        *(
            piles.PilesSheet(1),
            piles.DropSheet(1),
            piles.PartSheet(staged.table.game.piles[0].id, 1),
        ),
        roster.MonstersSheet(),
        *(MonsterSheet(staged.table.game.monsters[0].id), EffectsSheet(1, typed=True)),
    )


def card_games(server):
    for crowded, edition in ((False, Edition.MUNCHKIN), (True, Edition.STAR_MUNCHKIN)):
        staged = StagedTable(server, crowded, edition=edition, mixed=crowded)
        yield staged.scene("lobby")
        staged.start()
        yield staged.my_turn("my turn")
        staged.do(DeclareDead(3))
        yield staged.waiting("waiting")
        yield from () if crowded else staged.sheets(seats.JoinSheet(), browser="new")
        yield from staged.sheets(PlayerSheet(2), CharacterSheet(2), BuySheet(1), DivineSheet())


def pages(server):
    server.tables.store.add_host(device("host"))
    *_, finished, running = (server.tables.adopt(game, None) for game in demo_games(time.time()))
    practice = server.tables.adopt(practice_game(time.time()), None)
    on_a_phone = {
        "home": "/",
        "a dead end": "/j/wrong",
        "the summary": f"/t/{finished.id}",
        "the story so far": f"/t/{running.id}/story",
        "history": "/history",
        "a regular": "/_/player?name=Ben",
        "deleting": f"/_/t/{finished.id}/delete",
        "practice": f"/t/{practice.id}",
        "an empty box": "/_/box/big_box",
    }
    for name, path in on_a_phone.items():
        yield Scene(name, path, "host")
    for sheet in (LineSheet(), StoryNameSheet(min(finished.story().chronicle.monsters))):
        yield Scene(type(sheet).__name__, f"/t/{finished.id}", "host", sheet=sheet)
    lobby = f"/t/{server.tables.open(device('host')).id}"
    yield Scene("past players", lobby, "host", sheet=seats.AddPlayerSheet())
    monsters, rooms = paper_box(0)
    server.tables.boxes.merge((Edition.QUEST, card) for card in (*monsters[:5], *rooms[:3]))
    for name, path in {
        "your box": "",
        "a card": "/monster?name=tax+gnome",
        "a new card": "/monster",
        "a tile": "/room?name=Damp+Pantry",
    }.items():
        yield Scene(name, f"/_/box/quest{path}", "host")


def lessons(server):
    table = server.tables.adopt(practice_game(time.time()), device("new"))
    server.dice.load("blue", 6, 1, "green")
    commands = (
        *(Go((1, 0)), CountFight, EditMonster, PlayModifier(Side.MONSTERS, 2)),
        *(
            AnnounceRoll(),
            RollFight(),
            SettleFight(),
            EndTurn(),
            AnswerMap(printed_arrows((-2, -1))["green"]),
        ),
        AllMoved(),
    )
    for command in commands:
        if command in (CountFight, EditMonster):
            command = command(
                table.game.foes[0].id, 4 if command is CountFight else MonsterFacts(dice=1)
            )
        pose(table, command, Tap(device("new")))
        yield Scene(f"after {command.verb()}", f"/t/{table.id}", "new", "de")
