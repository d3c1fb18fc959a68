"""How long a game may last: a time to finish by, the last round, and breaks."""

from companion.rules.commands.base import Clock, Command, Decision
from companion.rules.events.table import GameEnded
from companion.rules.events.time_limits import (
    BreakBegan,
    BreakEnded,
    FinishDropped,
    FinishSet,
    LastRoundCalled,
)
from companion.rules.events.turns import TurnStarted
from companion.rules.state.game import Game
from companion.rules.state.records import Time
from companion.rules.state.vocabulary import Ending


def is_final_turn(game: Game) -> bool:
    return game.last_round is not None and not game.yet_to_play


def is_overtime(game: Game) -> bool:
    """Whether the last round ended without an End turn, as when its last player left."""
    return game.last_round is not None and game.round > game.last_round


def ahead_on_points(game: Game) -> tuple[int, ...]:
    """The highest level, and among equals the most gold."""
    best = max((player.level, player.gold) for player in game.players)
    return tuple(player.id for player in game.players if (player.level, player.gold) == best)


def end_on_points(decision: Decision) -> None:
    decision.record(GameEnded(Ending.POINTS, ahead_on_points(decision.game)))


def seconds_a_turn(game: Game, played: float) -> float:
    return played / (game.turn - 1) if game.turn > 1 else 0


def is_time_for_the_last_round(game: Game, clock: Clock) -> bool:
    """Whether the current round must be the last, as another would not fit before the finish.

    Once a round is under way, room for half of another is enough to wait. Some players have already
    had their turn, without knowing that it would be their last.
    """
    if game.finish_by is None:
        return False
    seats, rest = len(game.present), 1 + len(game.yet_to_play)
    turns = rest + (seats if rest >= seats else seats / 2)
    return clock.now + turns * seconds_a_turn(game, clock.played) >= game.finish_by


def drop_a_finish_that_a_break_has_passed(decision: Decision) -> None:
    game, clock = decision.game, decision.clock
    passed = clock and game.finish_by is not None and game.finish_by <= clock.resumed
    if passed and decision.events and game.last_round is None and not game.ending:
        decision.record(FinishDropped())


def call_the_last_round_if_due(decision: Decision) -> None:
    """Check the clock, but only when a turn starts or the finish time is set."""
    game, clock = decision.game, decision.clock
    looks = any(isinstance(event, TurnStarted | FinishSet) for event in decision.events)
    may_call = looks and game.in_player_turn and CallLastRound.offered(game)
    if may_call and clock and is_time_for_the_last_round(game, clock):
        decision.record(LastRoundCalled())


class FinishBy(Command, frozen=True):
    """Set the time to finish by. With None, the table plays on until someone wins."""

    finish: Time | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.ending is None

    def decide(self, decision: Decision) -> None:
        decision.record(FinishSet(self.finish))


class CallLastRound(Command, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.last_round is None

    def decide(self, decision: Decision) -> None:
        decision.record(LastRoundCalled())


class TakeBreak(Command, frozen=True):
    over: bool = False

    def decide(self, decision: Decision) -> None:
        decision.record(BreakEnded() if self.over else BreakBegan())
