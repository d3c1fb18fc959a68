"""How well the rough finish foretells the end of the bot's games."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from companion.demo.games import bot_game
from companion.rules.log.history import History
from companion.rules.state.rule_sets import NEW_TABLE, SHORT_START, Settings
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Edition
from companion.story.pace import seconds_left
from scripts.benchmarks.figures import Figure

SEEDS = range(200, 230)
"""The estimate's constants were fitted on others."""
GAMES = {
    "Standard": NEW_TABLE,
    "Short": replace(NEW_TABLE, starting_level=SHORT_START),
    "the card game": Settings(edition=Edition.MUNCHKIN),
}


def _first_error(settings: Settings, seed: int) -> Iterator[float]:
    """Of the first estimate, which has least to go on, in percent of the game's length."""
    whole, so_far = bot_game(settings, seed).history, History()
    for action in whole.actions:
        so_far.append(action)
        if so_far.game.in_play and (left := seconds_left(so_far)) is not None:
            yield 100 * abs(so_far.seconds + left - whole.seconds) / whole.seconds
            return


def finish(folder: Path) -> Iterator[Figure]:
    for name, settings in GAMES.items():
        errors = [error for seed in SEEDS for error in _first_error(settings, seed)]
        detail = f"{len(errors)} games; nine in ten within {quantiles(errors, n=10)[-1]:.0f}%"
        yield Figure(
            f"The first rough finish's median error, {name}", median(errors), None, "%", detail
        )
