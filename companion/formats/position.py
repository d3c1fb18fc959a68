"""The `walk` format: a dungeon with its pieces, as JSON. docs/formats.md describes it."""

import json
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from companion.formats.reading import BadFile, Problem, read_json, tidy
from companion.rules.movement.mapped import Position
from companion.rules.state.dungeon import Dungeon, Edge, Room, edge
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.vocabulary import Arrow, At, Barrier, Color, Direction, Footprint, Link

MOST_BYTES = 2_000_000
MOST_POSITIONS = 10_000
MOST_ROOMS = 10_000
MOST_MONSTERS = 1_000

_Coordinate = Annotated[int, Meta(ge=-(10**6), le=10**6)]
_Square = tuple[_Coordinate, _Coordinate]


class _Room(Struct):
    at: _Square
    name: str = ""
    entrance: bool = False
    sunlit: bool = False
    arrows: dict[Color, Arrow] = {}
    links: dict[Direction, Link] = {}


class _Munchkin(Struct):
    color: Color
    at: _Square
    dead: bool = False


class _Monster(Struct):
    at: _Square
    name: str = ""
    owner: Color | None = None
    movement: frozenset[Footprint] = frozenset()
    passes: frozenset[Barrier] = frozenset()
    smashes: bool = False


class _Position(Struct):
    color: Color
    rooms: Annotated[list[_Room], Meta(max_length=MOST_ROOMS)]
    munchkins: list[_Munchkin] = []
    monsters: Annotated[list[_Monster], Meta(max_length=MOST_MONSTERS)] = []


def read_positions(data: bytes) -> list[tuple[Position, Color]]:
    """Each position with its rolled color. Raises `BadFile`, which says where the mistake is."""
    document = read_json(data, MOST_BYTES, Problem.NOT_JSON)
    many = isinstance(document, list)
    items = document if isinstance(document, list) else [document]
    if len(items) > MOST_POSITIONS:
        raise BadFile(Problem.INVALID, f"more than {MOST_POSITIONS:,} positions")
    positions = []
    for number, item in enumerate(items, start=1):
        try:
            written = msgspec.convert(tidy(item, 4, {"name": str.strip}), _Position, strict=False)
            positions.append((_position(written), written.color))
        except ValueError as error:
            raise BadFile(Problem.INVALID, f"position {number}: " * many + str(error)) from None
    return positions


def write_position(game: Game) -> bytes:
    """The game's map as a position file. Its color is the Monster Turn's, or else red."""
    dungeon, turn = game.dungeon, game.monster_turn
    rooms = [
        _Room(
            at,
            room.name or ("" if room.entrance else f"Room {room.number}"),
            room.entrance,
            room.sunlit,
            dict(room.arrows),
            {side: link for side in Direction if (link := dungeon.links.get(edge(at, side)))},
        )
        for at, room in dungeon.rooms.items()
    ]
    munchkins = [_Munchkin(p.color, p.at, p.dead) for p in game.players if p.at]
    monsters = [
        _Monster(
            m.at,
            m.name or f"Monster {m.id}",
            m.color,
            m.footprints or frozenset(),
            m.passes,
            m.smashes,
        )
        for m in game.monsters
        if m.at
    ]
    position = _Position((turn and turn.color) or Color.RED, rooms, munchkins, monsters)
    return msgspec.json.format(msgspec.json.encode(position, order="deterministic"), indent=1)


def _position(written: _Position) -> Position:
    dungeon = _dungeon(written.rooms)
    for group in ("munchkins", "monsters"):
        for index, piece in enumerate(getattr(written, group)):
            if piece.at not in dungeon.rooms:
                raise ValueError(
                    f"{group}[{index}] is at {_shown(piece.at)}, where there is no room"
                )
    colors = [munchkin.color for munchkin in written.munchkins]
    if twice := next((color for color in Color if colors.count(color) > 1), None):
        raise ValueError(f"there are two {twice} munchkins")
    monsters = [
        Monster(
            id=number,
            color=monster.owner,
            name=monster.name,
            footprints=monster.movement,
            passes=monster.passes,
            smashes=monster.smashes,
            boss=monster.at == dungeon.entrance,
            at=monster.at,
        )
        for number, monster in enumerate(written.monsters, start=1)
    ]
    return Position(dungeon, monsters, {m.color: m.at for m in written.munchkins if not m.dead})


def _dungeon(written: list[_Room]) -> Dungeon:
    rooms: dict[At, Room] = {}
    links: dict[Edge, Link] = {}
    for number, room in enumerate(written, start=1):
        if room.at in rooms:
            raise ValueError(f"there are two rooms at {_shown(room.at)}")
        name = room.name or _shown(room.at)
        rooms[room.at] = Room(number, name, room.entrance, room.sunlit, arrows=room.arrows)
        for side, link in room.links.items():
            if links.setdefault(edge(room.at, side), link) is not link:
                between = f"{_shown(side.of(room.at))} and {_shown(room.at)}"
                raise ValueError(f"the rooms at {between} disagree about the link between them")
    entrances = [_shown(at) for at, room in rooms.items() if room.entrance]
    if len(entrances) > 1:
        raise ValueError(f"there is an Entrance at both {entrances[0]} and {entrances[1]}")
    return Dungeon(rooms, links)


def _shown(at: At) -> str:
    return json.dumps(at)
