"""The taps that a turn costs, over all four phones."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from companion.rules.state.vocabulary import Edition
from scripts.benchmarks.figures import Figure
from tests.support.clients import Laptop
from tests.support.presses import (
    CORRECTIONS,
    FIGHTS,
    MONSTER_TURN,
    MOVING,
    NAMING,
    REST,
    CountedGame,
)

_NEEDED = (MOVING, CORRECTIONS, FIGHTS, MONSTER_TURN, REST)
_BOXES = 10


def _per_turn(games: Sequence[CountedGame]) -> Tally[str]:
    turns = sum(game.table.game.turn for game in games)
    presses = sum((game.presses for game in games), Tally())
    return Tally({purpose: count / turns for purpose, count in presses.items()})


def _in_all(what: str, games: Sequence[CountedGame], most: float) -> Figure:
    counts = _per_turn(games)
    parts = ", ".join(f"{purpose} {counts[purpose]:.2f}" for purpose in _NEEDED if counts[purpose])
    apart = f"; naming {counts[NAMING]:.2f} more" * bool(counts[NAMING])
    least = sum(game.said for game in games) / sum(game.table.game.turn for game in games)
    detail = f"{parts}{apart}; {least:.1f} at one tap a command"
    return Figure(f"Taps a turn {what}", sum(map(counts.__getitem__, _NEEDED)), most, "", detail)


def taps(folder: Path) -> Iterator[Figure]:
    with closing(Laptop(folder)) as laptop:
        games = [CountedGame(laptop, seed, box=seed).play() for seed in range(100)]
        counts, turns = _per_turn(games), sum(game.table.game.turn for game in games)
        fights = sum(game.fights for game in games) / turns
        yield Figure(
            "Taps a turn for moving",
            counts[MOVING],
            1.5,
            "",
            f"{turns:,} turns, with {fights:.2f} fights each",
        )
        walks = f"all {sum(game.walks for game in games):,} walks ended where they should"
        yield Figure("Taps a turn for the Monster Turn", counts[MONSTER_TURN], 4, "", walks)
        yield _in_all("with the map, naming nothing", games, 14)
        games = [CountedGame(laptop, seed, mapped=False, box=seed).play() for seed in range(50)]
        yield _in_all("without a map, naming nothing", games, 14)


def box_taps(folder: Path) -> Iterator[Figure]:
    nights: dict[int, list[CountedGame]] = {night: [] for night in range(1, 11)}
    with closing(Laptop(folder)) as laptop:
        for box in range(_BOXES):
            laptop.tables.boxes.empty(Edition.QUEST)
            for night, games in nights.items():
                games.append(CountedGame(laptop, 10 * box + night, names=True, box=box).play())
    for night, most in ((1, 14), (3, 14), (10, 12)):
        yield _in_all(f"with the map, in game {night} of a box", nights[night], most)
