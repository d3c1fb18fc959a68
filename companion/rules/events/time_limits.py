"""The finish time, the last round and breaks."""

from companion.rules.events.base import Event
from companion.rules.state.game import Game
from companion.rules.state.records import Time
from companion.rules.state.values import replace


class FinishSet(Event, frozen=True, tag="finish_set.1"):
    """The finish time was set or cleared. Either cancels a last round that was called."""

    time: Time | None

    def apply(self, game: Game) -> Game:
        return replace(game, finish_by=self.time, last_round=None)


class FinishDropped(Event, frozen=True, tag="finish_dropped.1"):
    """The finish time passed during a break."""

    def apply(self, game: Game) -> Game:
        return replace(game, finish_by=None)


class LastRoundCalled(Event, frozen=True, tag="last_round_called.1"):
    def apply(self, game: Game) -> Game:
        return replace(game, last_round=game.round)


class BreakBegan(Event, frozen=True, tag="break_began.1"):
    """A break, which lasts until the next row of the log, whatever that is."""


class BreakEnded(Event, frozen=True, tag="break_ended.1"):
    pass
