"""The taps that a turn costs: those that the table waits for, and everyone else's."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from companion.rules.state.vocabulary import Edition
from scripts.benchmarks.figures import Figure
from tests.support.clients import Laptop
from tests.support.presses import MAPMAKER, MONSTER_TURN, WAITED, CountedGame

_BOXES = 5


def _per_turn(games: Sequence[CountedGame]) -> Tally[str]:
    turns = sum(game.table.game.turn for game in games)
    presses = sum((game.presses for game in games), Tally())
    return Tally({purpose: count / turns for purpose, count in presses.items()})


def _waited(what: str, games: Sequence[CountedGame], most: float | None) -> Figure:
    counts = _per_turn(games)
    waited = ", ".join(f"{purpose} {counts[purpose]:.1f}" for purpose in WAITED)
    apart = ", ".join(f"{each} {count:.1f}" for each, count in counts.items() if each not in WAITED)
    total = sum(counts[purpose] for purpose in WAITED)
    return Figure(f"Waited taps a turn {what}", total, most, "", f"{waited}; apart: {apart}")


def taps(folder: Path) -> Iterator[Figure]:
    with closing(Laptop(folder)) as laptop:
        games = [CountedGame(laptop, seed, box=seed).play() for seed in range(20)]
        yield _waited("with the map and no Mapmaker", games, None)
        games = [CountedGame(laptop, seed, mapped=False, box=seed).play() for seed in range(20)]
        yield _waited("without a map", games, None)


def box_taps(folder: Path) -> Iterator[Figure]:
    nights: dict[int, list[CountedGame]] = {night: [] for night in range(1, 11)}
    with closing(Laptop(folder)) as laptop:
        for box in range(_BOXES):
            laptop.tables.boxes.empty(Edition.QUEST)
            for night, games in nights.items():
                games.append(CountedGame(laptop, 10 * box + night, copies=True, box=box).play())
    for night in (1, 3, 10):
        yield _waited(f"with a Mapmaker, in game {night} of a box", nights[night], 15)
        tiles = sum(game.commands["name_room"] for game in nights[night])
        taps = sum(game.presses[MAPMAKER] for game in nights[night])
        yield Figure(f"The Mapmaker's taps a tile in game {night}", taps / tiles, None, "")
    yield Figure("Taps for a Monster Turn in game 10", _per_turn(nights[10])[MONSTER_TURN], 2, "")
    every = [game for games in nights.values() for game in games]
    walks = (
        f"all {sum(game.check.checked['walks'] for game in every):,} walks ended where they should"
    )
    asked = sum(game.commands["answer_map"] for game in every)
    yield Figure("Questions about rooms with a Mapmaker", asked, 0, "", walks)
