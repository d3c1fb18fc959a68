"""The length of the night."""

from companion.rules.events.base import Event
from companion.rules.state.game import Game
from companion.rules.state.records import Time
from companion.rules.state.values import replace


class FinishSet(Event, frozen=True, tag="finish_set.1"):
    """A new time, or none, takes back the call of the last round."""

    time: Time | None

    def apply(self, game: Game) -> Game:
        return replace(game, finish_by=self.time, last_round=None)


class LastRoundCalled(Event, frozen=True, tag="last_round_called.1"):
    def apply(self, game: Game) -> Game:
        return replace(game, last_round=game.round)


class BreakBegan(Event, frozen=True, tag="break_began.1"):
    """It lasts until the next row of the log, whatever that is."""


class BreakEnded(Event, frozen=True, tag="break_ended.1"):
    pass
