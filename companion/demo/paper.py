"""A made-up board. The app knows of it only what it is told."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from companion.rules.state.dungeon import Edge, edge
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Arrow, At, Color, Direction, Footprint, Link

# A link lies open side up half the time. The rest follow the box's count of doors and walls.
_LINKS = {Link.PASSAGE: 73, Link.DOOR: 28, Link.LOCKED: 15, Link.HIDDEN: 15, Link.WALL: 15}
_ARROWS = {Arrow.NORTH: 1, Arrow.EAST: 1, Arrow.SOUTH: 1, Arrow.WEST: 1, Arrow.NONE: 2}
_FOOTPRINTS = (*[None] * 3, Footprint.FAST, Footprint.SLOW, Footprint.LURKING, Footprint.CONTRARY)


class PaperDungeon:
    """Each fact is made up when it is first looked at, and then stays."""

    def __init__(self, seed: int) -> None:
        self._random = Random(f"paper {seed}")
        self._links: dict[Edge, Link] = {}
        self._arrows: dict[At, dict[Color, Arrow]] = {}
        self._footprints: dict[int, Footprint | None] = {}

    def link(self, at: At, side: Direction) -> Link:
        if (link := edge(at, side)) not in self._links:
            self._links[link] = self._random.choices([*_LINKS], [*_LINKS.values()])[0]
        return self._links[link]

    def arrows(self, at: At) -> dict[Color, Arrow]:
        if at not in self._arrows:
            arrows = self._random.choices([*_ARROWS], [*_ARROWS.values()], k=len(Color))
            self._arrows[at] = dict(zip(Color, arrows, strict=True))
        return self._arrows[at]

    def footprint(self, monster: int) -> Footprint | None:
        if monster not in self._footprints:
            self._footprints[monster] = self._random.choice(_FOOTPRINTS)
        return self._footprints[monster]

    def flip(self, doors: Iterable[Edge]) -> None:
        self._links |= {edge(*door): Link.PASSAGE for door in doors}

    def known_in_full(self, game: Game) -> Game:
        """The game as the players see it on the table."""
        rooms = {
            at: replace(room, arrows=self.arrows(at)) for at, room in game.dungeon.rooms.items()
        }
        links = {edge(at, side): self.link(at, side) for at in rooms for side in Direction}
        monsters = tuple(
            replace(monster, footprints=frozenset(filter(None, [self.footprint(monster.id)])))
            for monster in game.monsters
        )
        dungeon = replace(game.dungeon, rooms=rooms, links=links)
        return replace(game, dungeon=dungeon, monsters=monsters)
