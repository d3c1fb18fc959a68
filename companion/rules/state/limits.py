"""How low and how high each counter may go."""

from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import MOST_GOLD
from companion.rules.state.rule_sets import MOST_LEVELS
from companion.rules.state.vocabulary import Counter

_FIXED_LIMITS = {
    Counter.MAX_HEALTH: (1, 20),
    Counter.MOVE: (0, 40),
    Counter.MAX_MOVE: (-20, 20),  # Big Items can push it below 0.
    Counter.GOLD: (0, MOST_GOLD),
    Counter.GEAR: (-99, 99),
    Counter.BIG_ITEMS: (0, 20),
    Counter.COMPLEX_ITEMS: (0, 20),
    Counter.SIDEKICKS: (0, 20),
}


def limits(game: Game, player: Player, counter: Counter) -> tuple[int, int]:
    if fixed := _FIXED_LIMITS.get(counter):
        return fixed
    if counter is Counter.HEALTH:
        return 0, player.max_health
    rules = game.rules
    floors = (level for kind, level in rules.lowest_levels.items() if player.is_a(kind))
    return max(floors, default=1), min(rules.top_level, MOST_LEVELS)
