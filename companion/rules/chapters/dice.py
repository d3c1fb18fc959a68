"""Dice: the Monster Die, six-siders that wait to be settled, and the tray."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from companion.rules.chapters.counters import owe
from companion.rules.events.dice import DiceRolled, DieSet, MonsterDieRolled, TrayRolled
from companion.rules.events.turns import StepSkipped
from companion.rules.game import Game
from companion.rules.play import BoardCommand, Command, Play, StepCommand
from companion.rules.records import MOST_DICE, Die, Id, Pips
from companion.rules.refusals import Refused, Why
from companion.rules.words import Cause, Color, Deck, Purpose, Side


def roll_monster_die(play: Play, purpose: Purpose, by_hand: Color | None = None) -> None:
    """Whenever it is rolled, for whatever reason, the player of that color draws a DxM."""
    color = by_hand or play.dice.choice(list(Color))
    play.record(MonsterDieRolled(purpose, color, by_hand is not None))
    if player := play.game.player_of(color):
        owe(play, player.id, Deck.DXM, 1, Cause.MONSTER_DIE)


def throw(play: Play, rollers: Iterable[tuple[int, Side]]) -> tuple[Die, ...]:
    """One die for each roller. Real dice stay blank until the table enters them."""
    real = play.game.settings.real_dice
    return tuple(Die(player, side, None if real else play.roll()) for player, side in rollers)


class SetDie(Command, frozen=True):
    """Enter a real die or change one. Without `pips` the app rolls it.

    It answers no step, as several players enter their dice at the same moment.
    """

    index: Annotated[int, Meta(ge=0)]
    pips: Pips | None = None

    void_after = (DiceRolled,)

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.roll is not None

    def decide(self, play: Play) -> None:
        if self.index >= len(play.game.the_roll.dice):
            raise Refused(Why.NOT_NOW)
        play.record(DieSet(self.index, self.pips or play.roll(), self.pips is not None))


class RollTheRest(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.roll is not None and not game.roll.is_complete

    def decide(self, play: Play) -> None:
        for index, die in enumerate(play.game.the_roll.dice):
            if die.pips is None:
                SetDie(index).decide(play)


class SkipStep(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and bool(game.roll or game.arrival)

    def decide(self, play: Play) -> None:
        play.record(StepSkipped())


class RollTray(Command, frozen=True):
    sides: Literal[6, 10] = 6
    count: Annotated[int, Meta(ge=1, le=MOST_DICE)] = 1

    def decide(self, play: Play) -> None:
        play.record(TrayRolled(self.sides, tuple(play.roll(self.sides) for _ in range(self.count))))


class RollTrayMonsterDie(BoardCommand, frozen=True):
    def decide(self, play: Play) -> None:
        roll_monster_die(play, Purpose.TRAY)


class TryPower(BoardCommand, frozen=True):
    """A class's d10 power works on a roll of the munchkin's level or less."""

    player: Id

    def decide(self, play: Play) -> None:
        player = play.game.player(self.player)
        play.record(TrayRolled(10, (play.roll(10),), player.id, player.level))
