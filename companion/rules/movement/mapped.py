"""The map as a guide: it walks every monster, or names the first fact that it lacks."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal

from companion.rules.movement.walk import walk
from companion.rules.state.dungeon import Dungeon, Edge, edge
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Trail, WalkStep
from companion.rules.state.values import Frozen
from companion.rules.state.vocabulary import (
    Arrow,
    At,
    Barrier,
    Color,
    Direction,
    Link,
    Stop,
    Stride,
)

_DOORS = (Link.DOOR, Link.LOCKED, Link.HIDDEN)
_BARRIERS = frozenset(Link(barrier) for barrier in Barrier)
BLOCKING = _BARRIERS | {Link.BLOCKED}
"""The links that stop an ordinary monster."""


class Position(Frozen, frozen=True):
    """All that monster movement depends on. `targets` are the living munchkins' rooms."""

    dungeon: Dungeon
    monsters: Sequence[Monster]
    targets: Mapping[Color | None, At | None]

    @classmethod
    def of(cls, game: Game) -> "Position":
        return cls(game.dungeon, game.monsters, {p.color: p.at for p in game.players if not p.dead})


class Question(Frozen, frozen=True):
    about: Literal["arrow", "link", "footprint", "start_or_end", "monster_place", "target_place"]
    monster: Monster
    at: At | None = None
    side: Direction | None = None


class Plan(Frozen, frozen=True):
    """Every monster's trail, and each smashed door as the room and side that it was left by."""

    trails: tuple[Trail, ...]
    smashed: tuple[Edge, ...]


class _Unknown(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class _Map:
    def __init__(self, position: Position, color: Color, monster: Monster, start: At) -> None:
        self.dungeon, self.targets = position.dungeon, position.targets
        self.color, self.monster, self.at = color, monster, start
        self.barriers = _BARRIERS.difference(monster.passes) if monster.passes else BLOCKING
        self.visited = {start}
        self.steps: list[WalkStep] = []
        self.smashed: list[Edge] = []

    def arrow(self) -> Direction | Stop:
        arrow = self.dungeon.rooms[self.at].arrows.get(self.color)
        if arrow is None:
            raise _Unknown(Question("arrow", self.monster, self.at))
        if arrow is Arrow.NONE:
            return Stop.NO_ARROW
        if self.monster.footprints is None:
            raise _Unknown(Question("footprint", self.monster, self.at))
        return Direction(arrow)

    def go(self, direction: Direction, stride: Stride) -> Stop | None:
        if self.dungeon.link(self.at, direction) in self.barriers:
            return Stop.BLOCKED  # Checked first, as a player at the board would.
        route = self._route(direction)
        if isinstance(route, Stop):
            return route
        exits = [(at, self.dungeon.link(at, direction)) for at in [self.at, *route[:-1]]]
        if any(link in self.barriers for _, link in exits):
            return Stop.BLOCKED
        if self.monster.smashes or self.barriers:
            for at, link in exits:
                if link in (None, Link.BLOCKED):
                    raise _Unknown(Question("link", self.monster, at, direction))
        if self.monster.smashes:
            self.smashed += [(at, direction) for at, link in exits if link in _DOORS]

        for room in route:
            self.steps.append(
                WalkStep(direction, stride, room, wrapped=room != direction.of(self.at))
            )
            self.at, stride = room, Stride.CROSSING
        self.visited.update(route)
        return None

    def with_target(self) -> bool:
        if self.monster.color not in self.targets:
            return False
        if self.targets[self.monster.color] is None:
            raise _Unknown(Question("target_place", self.monster))
        return self.targets[self.monster.color] == self.at

    def _route(self, direction: Direction) -> list[At] | Stop:
        """The rooms that one step enters: the next one, and on through any that are sunlit."""
        route = [self.dungeon.next_room(self.at, direction)]
        while route[-1] not in self.visited:
            room = self.dungeon.rooms[route[-1]]
            if not (room.entrance or room.sunlit):
                return route
            route.append(direction.of(route[-1]))
            if route[-1] not in self.dungeon.rooms:
                return Stop.SUNLIGHT
        return Stop.RETRACE


def _walk(position: Position, color: Color, monster: Monster) -> tuple[Trail, list[Edge]]:
    if monster.at is None:
        if monster.is_lurking:
            return Trail(monster.id, stop=Stop.LURKING), []
        raise _Unknown(Question("monster_place", monster))
    guide = _Map(position, color, monster, monster.at)
    stop = walk(monster, guide)
    return Trail(monster.id, tuple(guide.steps), stop, start=monster.at), guide.smashed


def _after_smashing(position: Position, color: Color) -> tuple[Position, tuple[Edge, ...]]:
    """All monsters move at once, so a door that any of them breaks is open to all."""
    smashers = [monster for monster in position.monsters if monster.smashes]
    smashed: list[Edge] = []
    while True:
        broken = len(smashed)
        for monster in smashers:
            if doors := _walk(position, color, monster)[1]:
                smashed += doors
                opened = position.dungeon.with_links({edge(*door): Link.PASSAGE for door in doors})
                position = Position(opened, position.monsters, position.targets)
        if len(smashed) == broken:
            return position, tuple(smashed)


def plan(position: Position, color: Color) -> Plan | Question:
    try:
        position, smashed = _after_smashing(position, color)
        return Plan(tuple(_walk(position, color, m)[0] for m in position.monsters), smashed)
    except _Unknown as unknown:
        return unknown.question


def sure_trails(position: Position) -> dict[Color, list[Trail]]:
    """For each color, the walks that need no fact which the map lacks."""
    known: dict[Color, list[Trail]] = {color: [] for color in Color}
    for color, trails in known.items():
        with suppress(_Unknown):
            opened, _ = _after_smashing(position, color)
            for monster in position.monsters:
                with suppress(_Unknown):
                    trails.append(_walk(opened, color, monster)[0])
    return known
