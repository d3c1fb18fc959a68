"""The length of the night: a time to finish by, the last round, and breaks."""

from companion.rules.commands.base import Command, Decision
from companion.rules.events.night import BreakBegan, BreakEnded, FinishSet, LastRoundCalled
from companion.rules.events.table import GameEnded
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


class FinishBy(Command, frozen=True):
    """Without a time, the table plays on until someone wins."""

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
