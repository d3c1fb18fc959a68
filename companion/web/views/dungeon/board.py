"""The map: a grid of cells, with its links and marks drawn over it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from companion.demo.practice import printed_arrows
from companion.rules.commands.base import Intent
from companion.rules.state.dungeon import ENTRANCE, JOKER, Dungeon, Edge
from companion.rules.state.game import Game
from companion.rules.state.pieces import Piece
from companion.rules.state.records import Trail
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Arrow, At, Color, Direction, Link
from companion.web.drawing import dungeon as geometry
from companion.web.drawing.dungeon import Bounds
from companion.web.views.base import Sheet, View
from companion.web.views.components import Button, Icon
from companion.web.views.dungeon.cells import Cell, dark_cell, room_cell


class Portal(NamedTuple):
    """A portal's mark. The six colors have an icon, and any other name is tried as a CSS color."""

    at: At
    icon: Icon | None
    paint: str


class Path(NamedTuple):
    """A way across the map. A mover's has its `number`, which is also on its piece and its line."""

    color: Color | None
    line: str
    head: str
    piece: int = 0
    number: int = 0
    goal: str = ""


class Marks(Struct, frozen=True):
    """What is highlighted on the map right now. The map scrolls to keep `focus` in view."""

    focus: At = ENTRANCE
    asked: bool = False
    asked_side: Direction | None = None
    in_reach: Sequence[At] = ()
    paths: Sequence[Path] = ()
    arrows_of: Color | None = None


class MapLayer(View, frozen=True):
    """A layer over the cells. Each stroke is its class and its path."""

    template = "dungeon/layer.html"

    bounds: Bounds
    strokes: tuple[tuple[str, str], ...] = ()
    links: tuple[tuple[Link, str], ...] = ()
    portals: tuple[Portal, ...] = ()
    paths: tuple[Path, ...] = ()
    focus: At | None = None


class Board(View, frozen=True):
    """`grid` has the index of each square's cell.

    A long press opens `room` for a cell, and a dragged piece sends `drag`.
    """

    template = "dungeon/board.html"
    regions = ("cells", "links", "marks", "shortcut")

    grid: tuple[tuple[int | None, ...], ...]
    cells: tuple[Cell, ...]
    links: MapLayer
    marks: MapLayer
    tappable: bool
    shortcut: Button | str = ""
    room: Sheet | None = None
    drag: Intent | None = None


def board(
    game: Game,
    marks: Marks,
    act: Callable[[At], Intent | None] | None = None,
    dark: Collection[At] = (),
    reaching: Collection[At] = (),
) -> Board:
    """Draw the map. `act` gives a square's tap action. The grid extends to cover `reaching`."""
    dungeon, crowds = game.dungeon, pieces_by_room(game)
    cells = {at: dark_cell(at, act and act(at)) for at in sorted(dark)}
    numbered = {path.piece: path.number for path in marks.paths}
    for at, room in dungeon.rooms.items():
        focused = at == marks.focus
        pieces = tuple(crowds.get(at, ()))
        numbers = tuple(numbered.get(piece.id, 0) for piece in pieces)
        cells[at] = room_cell(
            at, room, pieces, numbers, act and act(at), focused, focused and marks.asked
        )
    if act and not cells[marks.focus].action:
        # Focus a tappable cell instead, so that the Tab key can enter the map.
        for at in [at for at, cell in cells.items() if cell.action][:1]:
            cells[at] = replace(cells[at], focused=True)
    bounds, index = Bounds.around([*cells, *reaching]), {at: n for n, at in enumerate(cells)}
    return Board(
        tuple(tuple(index.get((x, y)) for x in bounds.columns) for y in bounds.rows),
        tuple(cells.values()),
        _links(dungeon, bounds),
        _marks(game, bounds, marks),
        tappable=act is not None,
    )


class Sketch(View, frozen=True):
    """A board to look at, as one picture. Only its marks need a style sheet."""

    template = "dungeon/sketch.html"

    view_box: str
    rooms: tuple[Cell, ...]
    links: MapLayer
    marks: MapLayer


def sketch(drawn: Board) -> Sketch:
    rooms = tuple(replace(cell, action=None) for cell in drawn.cells if cell.kind != "dark")
    bounds = Bounds.around([room.at for room in rooms]).at_least(3, 2)
    return Sketch(bounds.view_box, rooms, drawn.links, drawn.marks)


def unexplored(game: Game) -> Collection[At]:
    return () if game.all_tiles_laid else game.dungeon.darkness


def pieces_by_room(game: Game) -> dict[At, list[Piece]]:
    crowds = defaultdict(list)
    for piece in game.pieces:
        if piece.at:
            crowds[piece.at].append(piece)
    return crowds


def walked(game: Game, trails: Iterable[Trail]) -> list[Path]:
    """The trails as paths, numbered from 1."""
    paths = []
    for number, trail in enumerate(trails, start=1):
        steps = [(step.at, step.direction) for step in trail.steps if step.at]
        drawn = geometry.path(trail.start or ENTRANCE, steps, number - 1)
        color, goal = game.monster(trail.monster).color, geometry.outlines([trail.end or ENTRANCE])
        paths.append(Path(color, *drawn, trail.monster, number, goal))
    return paths


def _links(dungeon: Dungeon, bounds: Bounds) -> MapLayer:
    kinds: defaultdict[Link, list[Edge]] = defaultdict(list)
    for link, kind in dungeon.links.items():
        kinds[kind].append(link)
    bars = (
        (kind, geometry.bars(links, 76 if kind in (Link.WALL, Link.BLOCKED) else 40))
        for kind, links in kinds.items()
    )
    portals = (_portal(link, color) for link, color in dungeon.portals.items())
    return MapLayer(bounds, links=tuple(bars), portals=tuple(portals))


def _portal(link: Edge, color: str) -> Portal:
    known: dict[str, Icon] = {**{each.value: each for each in Color}, JOKER: "crown"}
    paint = color.lower() if color.isascii() and color.isalpha() else ""
    return Portal(geometry.middle(link), known.get(color.lower()), paint)


def _pointers(game: Game, rolled: Color | None) -> Iterator[tuple[str, str]]:
    """The rolled color's arrows. A practice table has no real tiles, so it shows them all."""
    coached, rooms = game.is_coached, game.dungeon.rooms
    for lane, color in enumerate(
        [rolled] if rolled else Color if coached and game.in_player_turn else ()
    ):
        arrows = (
            (at, room.arrows.get(color) or (printed_arrows(at).get(color) if coached else None))
            for at, room in rooms.items()
        )
        sides = (
            (at, Direction(arrow)) for at, arrow in arrows if arrow and arrow is not Arrow.NONE
        )
        yield f"pointers {color}", geometry.pointers(sides, None if rolled else lane)


def _marks(game: Game, bounds: Bounds, marks: Marks) -> MapLayer:
    rooms = game.dungeon.rooms
    strokes = {
        "reach": geometry.outlines(marks.in_reach),
        "unexplored": geometry.crosses(at for at in marks.in_reach if at not in rooms),
        **dict(_pointers(game, marks.arrows_of)),
        "asked": geometry.bars([(marks.focus, marks.asked_side)] if marks.asked_side else [], 64),
    }
    drawn = tuple(stroke for stroke in strokes.items() if stroke[1])
    return MapLayer(bounds, drawn, paths=tuple(marks.paths), focus=marks.focus)
