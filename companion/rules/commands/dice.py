"""Dice: the Monster Die, six-siders that wait to be settled, and the tray."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from companion.rules.commands.base import BoardCommand, Command, Decision, StepCommand
from companion.rules.commands.munchkins.counters import owe
from companion.rules.events.combat import FightBegan, FightSettled
from companion.rules.events.dice import DieSet, MonsterDieRolled, TrayRolled
from companion.rules.events.loot import JunkCrossed, Searched
from companion.rules.events.turns import StepSkipped
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.records import MOST_DICE, Die, Id, Pips
from companion.rules.state.vocabulary import Cause, Color, Deck, Purpose, Side


def roll_monster_die(decision: Decision, purpose: Purpose, by_hand: Color | None = None) -> None:
    """Roll the Monster Die. Whatever the purpose, the player of that color draws a DxM."""
    color = by_hand or decision.roll_for(list(Color))
    decision.record(MonsterDieRolled(purpose, color, by_hand is not None))
    if player := decision.game.player_of(color):
        owe(decision, player.id, Deck.DXM, 1, Cause.MONSTER_DIE)


def throw(decision: Decision, rollers: Iterable[tuple[int, Side]]) -> tuple[Die, ...]:
    """One die for each roller. Real dice stay blank until the table enters them."""
    real = decision.game.settings.real_dice
    return tuple(Die(player, side, None if real else decision.roll()) for player, side in rollers)


class SetDie(StepCommand, frozen=True):
    """Change a die. Without `pips` the app rolls it."""

    index: Annotated[int, Meta(ge=0)]
    pips: Pips | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.roll is not None

    def decide(self, decision: Decision) -> None:
        if self.index >= len(decision.game.the_roll.dice):
            raise Refused(Why.NOT_NOW)
        decision.record(DieSet(self.index, self.pips or decision.roll(), self.pips is not None))


class EnterDie(Command, frozen=True):
    """Enter the next real die that this player rolls for this side.

    It is not a `StepCommand`, as several phones enter their dice at the same time.
    """

    player: Id
    side: Side
    pips: Pips

    void_after = (FightBegan, FightSettled, StepSkipped, Searched, JunkCrossed)

    @classmethod
    def offered(cls, game: Game) -> bool:
        return RollTheRest.offered(game)

    def decide(self, decision: Decision) -> None:
        dice, blank = decision.game.the_roll.dice, Die(self.player, self.side)
        if blank not in dice:
            raise Refused(Why.STALE)
        SetDie(dice.index(blank), self.pips).decide(decision)


class RollTheRest(StepCommand, frozen=True):
    """Have the app roll the real dice that are still blank: all, or only those of `player`."""

    player: Id | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.roll is not None and not game.roll.is_complete

    def decide(self, decision: Decision) -> None:
        for index, die in enumerate(decision.game.the_roll.dice):
            if die.pips is None and self.player in (None, die.player):
                SetDie(index).decide(decision)


class SkipStep(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and bool(game.roll or game.arrival)

    def decide(self, decision: Decision) -> None:
        decision.record(StepSkipped())


class RollTray(Command, frozen=True):
    sides: Literal[6, 10] = 6
    count: Annotated[int, Meta(ge=1, le=MOST_DICE)] = 1

    def decide(self, decision: Decision) -> None:
        decision.record(
            TrayRolled(self.sides, tuple(decision.roll(self.sides) for _ in range(self.count)))
        )


class RollTrayMonsterDie(BoardCommand, frozen=True):
    def decide(self, decision: Decision) -> None:
        roll_monster_die(decision, Purpose.TRAY)


class TryPower(BoardCommand, frozen=True):
    """A class's d10 power works on a roll of the munchkin's level or less."""

    player: Id

    def decide(self, decision: Decision) -> None:
        player = decision.game.player(self.player)
        decision.record(TrayRolled(10, (decision.roll(10),), player.id, player.level))
