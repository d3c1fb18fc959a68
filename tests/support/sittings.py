"""A game played straight through the rules, with loaded dice."""

from contextlib import contextmanager

import pytest

from companion.rules.commands.base import Inputs
from companion.rules.commands.combat.fights import LeaveFight
from companion.rules.commands.combat.rolling import AnnounceRoll, RollFight
from companion.rules.commands.dungeon.mapmaking import AddRoom, PlacePiece, SetArrow, SetLink
from companion.rules.commands.monsters.roster import EditMonster, ListMonster, NewMonster
from companion.rules.commands.movement import AllMoved, EndTurn
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.stats import Correct
from companion.rules.commands.table import ChangeSettings, Join, StartGame, opening
from companion.rules.log.history import Action, History
from companion.rules.refusals import Refused
from companion.rules.state.records import MonsterFacts, PlayerFacts, SettingFacts
from companion.rules.state.rule_sets import Settings
from companion.rules.state.vocabulary import Arrow, Color, Counter, Direction, Footprint, Link
from tests.support.dice import LoadedDice
from tests.support.invariants import flaws

# The ids that players get, in the order that they join. Their colors are red, blue, green, yellow.
ANA, BEN, CLEO, DEV = 1, 2, 3, 4


@contextmanager
def refused(why, objection=False):
    with pytest.raises(Refused) as caught:
        yield caught
    assert (caught.value.why, caught.value.objection) == (why, objection)


def objection(why):
    return refused(why, objection=True)


class Sitting:
    def __init__(self, players=3, start=True, **settings):
        self.dice, self.time = LoadedDice(), 0.0
        self.history = History([Action(1, 0, (opening(Settings()),))])
        if settings:
            self.do(ChangeSettings(SettingFacts(**settings)))
        for name in ("Ana", "Ben", "Cleo", "Dev", "Eve", "Finn")[:players]:
            self.do(Join(name))
        if start:
            self.do(StartGame())

    @property
    def game(self):
        return self.history.game

    ana = property(lambda self: self.game.player(ANA))
    ben = property(lambda self: self.game.player(BEN))
    cleo = property(lambda self: self.game.player(CLEO))

    def do(self, *commands, dice=(), by=None, anyway=False):
        """Returns the last command's row in the log."""
        self.dice.load(*dice)
        for command in commands:
            action = self.history.decide(command, Inputs(self.dice, by, anyway), self.time)
            if action.events:
                self.history.append(action)
            assert not list(flaws(self.game))
        assert not self.dice.loaded, "a loaded die was never rolled"
        return self.history.seq

    def log(self, *events):
        """A row as an earlier release wrote it."""
        self.history.append(Action(self.history.seq + 1, self.time, events))

    def undo(self, seq):
        self.history.check_undo(seq)
        self.history.append(Action(self.history.seq + 1, self.time, undoes=seq))
        assert not list(flaws(self.game))
        return self.history.seq

    def set(self, player, **counters):
        for counter, value in counters.items():
            self.do(Correct(player, Counter(counter), value), anyway=True)

    def make(self, player, *kinds):
        races = frozenset(kind for kind in kinds if kind in self.game.rules.races)
        self.do(EditPlayer(player, PlayerFacts(races=races, classes=frozenset(kinds) - races)))

    def owed(self, player):
        """(deck, count, cause) for each reminder."""
        return [(o.deck, o.count, o.cause) for o in self.game.owed if o.player == player]

    def monster(self, color="blue", *footprints, at=None, **facts):
        """List a monster that is on the board, with no footprint unless some are named."""
        self.do(ListMonster(Color(color)))
        monster = self.game.monsters[-1].id
        footprints = frozenset(map(Footprint, footprints))
        self.do(EditMonster(monster, MonsterFacts(footprints=footprints, **facts)))
        if at:
            self.do(PlacePiece(monster, at))
        return monster

    def meet(self, color="blue", **facts):
        """Draw a new monster. The app adds up the fight if its level is given."""
        self.do(NewMonster(), dice=[color] if self.game.rules.board else [])
        monster = self.game.monsters[-1].id
        if facts:
            self.do(EditMonster(monster, MonsterFacts(**facts)))
        return monster

    def survivor(self, color="blue", **facts):
        monster = self.meet(color, **facts)
        self.do(LeaveFight())
        return monster

    def roll(self, *dice):
        self.do(AnnounceRoll(), RollFight(), dice=dice)

    def end_turn(self, color="purple"):
        self.do(EndTurn(), dice=[color] if self.game.rules.board else [])

    def next_turn(self, times=1):
        for _ in range(times):
            self.end_turn()
            if self.game.in_monster_turn:
                self.do(AllMoved())

    def room(self, at, **known):
        """`green="east"` is an arrow, `east="wall"` a link."""
        self.do(AddRoom(at))
        for key, value in known.items():
            if key in tuple(Color):
                self.do(SetArrow(at, Color(key), Arrow(value)))
            else:
                self.do(SetLink(at, Direction(key), Link(value)))
