"""How fast a table plays, and what follows from that. The caller says what time it is."""

from itertools import takewhile

from companion.rules.commands.time_limits import seconds_a_turn
from companion.rules.log.history import History
from companion.rules.state.game import Game

ROUNDS_TO_JUDGE_BY = 3
# Levels come faster as gear piles up, and the Boss takes turns of its own. These were
# fitted to the demo bot's games, so they are only rough for people.
_USUAL_ROUNDS_A_LEVEL = 0.6
_TRUST_IN_THE_USUAL = 4
_ROUNDS_FOR_THE_BOSS = 1


def seconds_left(history: History) -> float | None:
    """A rough guess at the seconds until someone wins, or None if there is no basis for one."""
    game = history.game
    if game.round <= ROUNDS_TO_JUDGE_BY or game.rules.endless:
        return None
    seats, best = len(game.present), max(player.level for player in game.players)
    gained = max(0, best - game.settings.starting_level) + _TRUST_IN_THE_USUAL
    taken = (game.turn - 1) / seats + _TRUST_IN_THE_USUAL * _USUAL_ROUNDS_A_LEVEL
    rounds = (
        game.rules.top_level - best
    ) * taken / gained + _ROUNDS_FOR_THE_BOSS * game.rules.board
    return rounds * seats * seconds_a_turn(game, history.seconds)


def rough_finish(history: History, now: float) -> float | None:
    """When the game should end, if that is known and comes before the time to finish by."""
    game = history.game
    if game.last_round is not None:
        return now + (1 + len(game.yet_to_play)) * seconds_a_turn(game, history.seconds)
    left = seconds_left(history)
    if left is None or (game.finish_by is not None and now + left > game.finish_by):
        return None
    return now + left


def seconds_on_the_clock(history: History, now: float) -> float:
    """The seconds that the active player has used in this turn, outside fights and breaks."""
    turn, seconds = history.game.turn, 0.0
    for entry in takewhile(lambda each: each.after.turn == turn, history.latest_first()):
        if clock_runs(entry.after):
            seconds += entry.action.played_until(now)
        now = entry.action.time
    return seconds


def is_on_a_break(history: History) -> bool:
    return history.actions[-1].begins_a_break


def clock_runs(game: Game) -> bool:
    return game.in_player_turn and not (game.fight or game.arrival or game.trap)
