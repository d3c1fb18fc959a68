"""Every roll, by the app or by hand."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.rules.events.base import Event, FlowEvent
from companion.rules.state.game import Game
from companion.rules.state.records import Count, Die, Id, Pips, Total, Totals
from companion.rules.state.steps import Roll, Tray
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Color, Direction, Marker, Purpose


class MonsterDieRolled(Event, frozen=True, tag="monster_die_rolled.1"):
    purpose: Purpose
    color: Color
    by_hand: bool = False

    @property
    def moves_flow(self) -> bool:
        return self.purpose is not Purpose.TRAY

    def apply(self, game: Game) -> Game:
        if self.purpose is Purpose.OWNER:
            return replace(game, arrival=replace(game.the_arrival, rolled=self.color))
        if self.purpose is Purpose.MOVEMENT:
            return game.with_monster_turn(color=self.color)
        return _into_tray(game, Tray(0, color=self.color))


class TrayRolled(Event, frozen=True, tag="tray_rolled.1"):
    sides: Literal[6, 10]
    pips: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=10)], ...], Meta(min_length=1, max_length=12)
    ]
    player: Id | None = None
    level: Count | None = None

    def apply(self, game: Game) -> Game:
        return _into_tray(game, Tray(0, self.sides, self.pips, None, self.player, self.level))


class DiceRolled(FlowEvent, frozen=True, tag="dice_rolled.1"):
    purpose: Purpose
    player: Id
    dice: Annotated[tuple[Die, ...], Meta(max_length=600)]
    totals: Totals | None = None
    monster: Id | None = None
    bonus: Total = 0
    marker: Marker = Marker.NONE
    side: Direction | None = None

    def apply(self, game: Game) -> Game:
        running = self.purpose is Purpose.ESCAPE
        other = game.roll.without(self.player) if running and game.roll else None
        roll = Roll(
            self.purpose,
            self.player,
            self.dice + (other.dice if other else ()),
            self.totals,
            (self.monster,) * running + (other.chasers if other else ()),
            self.bonus,
            self.marker,
            self.side,
        )
        fight = game.fight and replace(game.fight, announced=None)
        return replace(game, roll=roll, fight=fight, monster_turn=None)


class DieSet(FlowEvent, frozen=True, tag="die_set.1"):
    index: Annotated[int, Meta(ge=0, le=600)]
    pips: Pips
    by_hand: bool

    def apply(self, game: Game) -> Game:
        dice = list(game.the_roll.dice)
        old = dice[self.index]
        dice[self.index] = Die(old.player, old.side, self.pips, self.by_hand, old.pips is not None)
        return replace(game, roll=replace(game.the_roll, dice=tuple(dice)))


def _into_tray(game: Game, tray: Tray) -> Game:
    # The id lets a phone tell a new roll from the same numbers drawn again.
    tray_id = game.last_id + 1
    return replace(game, tray=replace(tray, id=tray_id), last_id=tray_id)
