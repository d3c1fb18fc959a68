"""Measures of the rules."""

from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice, product
from pathlib import Path
from random import Random

from companion.demo.paper import PaperDungeon
from companion.rules.combat import odds as chances
from companion.rules.events.munchkins import CounterChanged
from companion.rules.log.history import Action
from companion.rules.movement.mapped import Position, plan
from companion.rules.state.dungeon import Dungeon, Room, edge
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Totals
from companion.rules.state.vocabulary import Cause, Color, Counter, Direction
from scripts.benchmarks.figures import Figure, medians, ratio
from tests.support.clients import Laptop


def odds(folder: Path) -> Iterator[Figure]:
    with closing(Laptop(folder)) as laptop:
        phone = laptop.client().start("Ana", "Ben")
        times = medians(
            300,
            lambda: chances.odds(Totals(30, 12, 27, 12)),
            lambda: phone.do("adjust", player=1, counter="gold", by=1),
        )
    yield ratio("The odds at 12 dice a side, against a tap's request", *times, 0.1)


def _positions(width: int, height: int) -> Iterator[Position]:
    """Fully known dungeons with 18 monsters, drawn as the demo's bot draws its own."""
    for seed in count():
        random, paper = Random(seed), PaperDungeon(seed)
        squares = list(product(range(width), range(height)))
        rooms = {
            at: Room(n, entrance=n == 0, arrows=paper.tile(at).arrows)
            for n, at in enumerate(squares)
        }
        links = {edge(at, side): paper.link(at, side) for at in squares for side in Direction}
        monsters = [
            Monster(
                n,
                color,
                footprints=paper.card(n).footprints,
                smashes=n == 0,
                at=random.choice(squares[1:]),
            )
            for n, color in enumerate([*Color] * 3)
        ]
        yield Position(Dungeon(rooms, links), monsters, {c: random.choice(squares) for c in Color})


def walk(folder: Path) -> Iterator[Figure]:
    rounds = 200
    small, large = (iter(list(islice(_positions(*size), rounds))) for size in ((7, 5), (25, 14)))
    with closing(Laptop(folder)) as laptop:
        table, seqs = laptop.tables.open("laptop").id, count(2)
        tap = (CounterChanged(1, Counter.GOLD, 100, Cause.TAP),)

        def commit() -> None:
            seq = next(seqs)
            laptop.store.append(table, [Action(seq, 0, tap, key=str(seq))])

        few, many, committing = medians(
            rounds,
            lambda: plan(next(small), Color.RED),
            lambda: plan(next(large), Color.RED),
            commit,
        )
    yield ratio("Walking 18 monsters through 35 rooms, against a commit", few, committing, 1)
    yield ratio("Walking them through 350 rooms, against 35", many, few, 10)
