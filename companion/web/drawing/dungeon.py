"""The map's geometry. One square of the grid is 100 units, with its middle on a round number."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.rules.state.dungeon import Dungeon, edge
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.records import Trail
from companion.rules.state.vocabulary import Arrow, At, Color, Direction, Link

SQUARE = 100
PIECES_SHOWN = 6

Box = tuple[int, int, int, int]

_ANGLES = dict(zip(Direction, (0, 90, 180, 270), strict=True))


@dataclass(frozen=True, slots=True)
class Spot:
    """A piece within its room. Without a piece, it stands for `more` that did not fit."""

    piece: Player | Monster | None
    x: int
    y: int
    size: int
    more: int = 0


@dataclass(frozen=True, slots=True)
class Drawing:
    whole: Box
    focus: Box
    links: list[tuple[int, int, int, Link, str]]
    arrows: dict[At, list[tuple[Color, int, int]]]
    pieces: dict[At, list[Spot]]
    paths: list[tuple[Color | None, str]]
    darkness: list[At]


def draw(
    dungeon: Dungeon,
    pieces: Sequence[Player | Monster],
    focus: Sequence[At | None] = (),
    trails: Sequence[Trail] = (),
    only: Color | None = None,
) -> Drawing:
    """With `only`, other colors' arrows are left out. A monster is drawn at its trail's end."""
    ends = {trail.monster: trail.end for trail in trails}
    colors = {piece.id: piece.color for piece in pieces}
    by_room = defaultdict(list)
    for piece in pieces:
        if at := ends.get(piece.id) or piece.at:
            by_room[at].append(piece)
    walked = [trail for trail in trails if trail.steps and trail.start]
    looked_at = [*focus, *(at for t in walked for at in (t.start, *(step.at for step in t.steps)))]
    rooms = list(dungeon.rooms)
    return Drawing(
        whole=_box(rooms, margin=80 if len(rooms) > 12 else 145),
        focus=_box([at for at in looked_at if at] or rooms, margin=100),
        links=list(_links(dungeon)),
        arrows={at: list(_arrows(dungeon, at, only)) for at in rooms},
        pieces={at: _arrange(crowd) for at, crowd in by_room.items()},
        paths=[(colors.get(t.monster), _path(t, index)) for index, t in enumerate(walked)],
        darkness=sorted({side.of(at) for at in rooms for side in Direction} - {*rooms}),
    )


def _box(squares: Sequence[At], margin: int) -> Box:
    xs, ys = zip(*squares, strict=True)
    width, height = (max(xs) - min(xs)) * SQUARE, (max(ys) - min(ys)) * SQUARE
    return (
        min(xs) * SQUARE - margin,
        min(ys) * SQUARE - margin,
        width + 2 * margin,
        height + 2 * margin,
    )


def _links(dungeon: Dungeon) -> Iterator[tuple[int, int, int, Link, str]]:
    for at, side in sorted({edge(at, side) for at in dungeon.rooms for side in Direction}):
        if link := dungeon.link(at, side):
            x, y = (
                (here + there) * SQUARE // 2 for here, there in zip(at, side.of(at), strict=True)
            )
            yield x, y, _ANGLES[side] % 180, link, dungeon.portals.get((at, side), "")


def _arrows(dungeon: Dungeon, at: At, only: Color | None) -> Iterator[tuple[Color, int, int]]:
    """Each arrow's color, its angle, and its offset along its side."""
    known = dungeon.rooms[at].arrows
    for side in Direction:
        colors = [c for c in Color if known.get(c) is Arrow(side) and only in (None, c)]
        for index, color in enumerate(colors):
            yield color, _ANGLES[side], 11 * index - 11 * (len(colors) - 1) // 2


def _arrange(crowd: Sequence[Player | Monster]) -> list[Spot]:
    shown: list[Player | Monster | None] = list(crowd)
    if len(crowd) > PIECES_SHOWN:
        shown = [*crowd[: PIECES_SHOWN - 1], None]
    columns, size = (2, 32) if len(shown) <= 2 else (2, 27) if len(shown) <= 4 else (3, 24)
    rows = [shown[start : start + columns] for start in range(0, len(shown), columns)]
    return [
        Spot(
            piece,
            round((column - (len(row) - 1) / 2) * size),
            round((line - (len(rows) - 1) / 2) * size) + 5,
            size,
            more=len(crowd) - len(shown) + 1,
        )
        for line, row in enumerate(rows)
        for column, piece in enumerate(row)
    ]


def _path(trail: Trail, lane: int) -> str:
    """Across the darkness, a path leaves by one side and comes back in by the opposite one."""
    shift = (lane % 5 - 2) * 5

    def point(at: At, side: Direction | None = None) -> str:
        dx, dy = side.of((0, 0)) if side else (0, 0)
        return f"{at[0] * SQUARE + dx * 64 + shift} {at[1] * SQUARE + dy * 64 + shift}"

    here = trail.start or (0, 0)
    path = f"M{point(here)}"
    for step in trail.steps:
        there = step.at or here
        if step.wrapped:
            path += f"L{point(here, step.direction)}M{point(there, step.direction.opposite)}"
        path, here = f"{path}L{point(there)}", there
    return path
