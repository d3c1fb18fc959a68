"""The map's geometry, as SVG paths. A square is 100 units, with its middle on a round number."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from companion.rules.state.dungeon import Edge
from companion.rules.state.vocabulary import At, Direction

SQUARE = 100
MOST_SPOTS = 6
_RING = "m-7 0a7 7 0 1 0 0-.1m7 .1"

# In a cell of 48, by the size of the crowd: the pieces' size, and each one's top left corner.
_SPOTS = {
    1: (32, ((8, 8),)),
    2: (26, ((1, 1), (21, 21))),
    3: (23, ((1, 1), (24, 1), (12, 24))),
    4: (23, ((1, 1), (24, 1), (1, 24), (24, 24))),
    5: (16, ((0, 6), (16, 6), (32, 6), (8, 26), (24, 26))),
    6: (16, ((0, 6), (16, 6), (32, 6), (0, 26), (16, 26), (32, 26))),
}


class Bounds(NamedTuple):
    columns: range
    rows: range

    @classmethod
    def around(cls, squares: Collection[At]) -> "Bounds":
        xs, ys = zip(*squares, strict=True)
        return cls(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1))

    def at_least(self, columns: int, rows: int) -> "Bounds":
        """These bounds, padded evenly to a minimum size so that a few rooms are not huge."""

        def grown(line: range, size: int) -> range:
            more = max(0, size - len(line) + 1) // 2
            return range(line.start - more, line.stop + more)

        return Bounds(grown(self.columns, columns), grown(self.rows, rows))

    @property
    def view_box(self) -> str:
        left, top = (line[0] * SQUARE - SQUARE // 2 for line in self)
        return f"{left} {top} {len(self.columns) * SQUARE} {len(self.rows) * SQUARE}"


def spots(crowd: int, inset: bool) -> list[tuple[int, int, int]]:
    """Each piece's x, y and size. `inset` keeps the edges free for the room's name."""
    size, corners = _SPOTS[crowd]
    scale, margin = (0.62, 9) if inset else (1, 0)
    return [
        (round(x * scale) + margin, round(y * scale) + margin, round(size * scale))
        for x, y in corners
    ]


def middle(link: Edge) -> At:
    return _point(*link, SQUARE // 2)


def bars(links: Iterable[Edge], length: int) -> str:
    """A path with one bar along each link."""

    def bar(link: Edge) -> str:
        x, y = middle(link)
        upright = link[1] in (Direction.EAST, Direction.WEST)
        return f"M{x} {y - length // 2}v{length}" if upright else f"M{x - length // 2} {y}h{length}"

    return "".join(map(bar, links))


def pointers(arrows: Iterable[Edge], lane: int | None = None) -> str:
    """A path with an arrowhead for each arrow. With a `lane`, six small ones fit on a side."""
    reach, size, shift = (54, 17, 0) if lane is None else (50, 13, (lane * 2 - 5) * 6)

    def tip(at: At, side: Direction) -> str:
        (x, y), (dx, dy) = _point(at, side, reach), side.of((0, 0))
        return f"M{x + shift * dy} {y + shift * dx}{_flanks(side, size)}"

    return "".join(tip(*arrow) for arrow in arrows)


def outlines(squares: Iterable[At]) -> str:
    return "".join(f"M{x * SQUARE - 42} {y * SQUARE - 42}h84v84h-84z" for x, y in squares)


def crosses(squares: Iterable[At]) -> str:
    return "".join(f"M{x * SQUARE - 11} {y * SQUARE}h22m-11-11v22" for x, y in squares)


def path(start: At, steps: Sequence[tuple[At, Direction | None]], lane: int = 0) -> tuple[str, str]:
    """A line through rooms, and its arrowhead. A step has no direction if it is through a portal.

    Across the darkness, it leaves by one side and comes back in by the opposite one, at two rings.
    """
    shift = (0, 12, -12, 24, -24)[lane % 5]

    def point(at: At, side: Direction | None = None, distance: int = 56) -> str:
        x, y = _point(at, side, distance)
        return f"{x + shift} {y + shift}"

    here, line, head = start, f"M{point(start)}", ""
    for count, (there, side) in enumerate(steps, start=1):
        if side and side.of(here) != there:
            line += f"L{point(here, side)}{_RING}M{point(there, side.opposite)}{_RING}"
        if side and count == len(steps):
            line += f"L{point(there, side.opposite, 34)}"
            head = f"M{point(there, side.opposite, 10)}{_flanks(side, 25)}"
        else:
            line += ("L" if side else "M") + point(there)
        here = there
    return line, head


def trail(rooms: Sequence[At], lane: int, lanes: int) -> str:
    """Each step that was taken from a room to the next, once. Every lane has a place of its own."""
    shift = (2 * lane + 1 - lanes) * 6
    steps = {(min(pair), max(pair)) for pair in pairwise(rooms) if dist(*pair) == 1}
    return "".join(
        f"M{x * SQUARE + shift} {y * SQUARE + shift}l{(to[0] - x) * SQUARE} {(to[1] - y) * SQUARE}"
        for (x, y), to in sorted(steps)
    )


def _flanks(side: Direction, size: int) -> str:
    """The rest of an arrowhead that points this way, from its tip."""
    dx, dy = side.of((0, 0))
    return f"l{size * (dy - dx)} {-size * (dx + dy)}l{-2 * size * dy} {2 * size * dx}z"


def _point(at: At, side: Direction | None, distance: int) -> At:
    dx, dy = side.of((0, 0)) if side else (0, 0)
    return at[0] * SQUARE + dx * distance, at[1] * SQUARE + dy * distance
