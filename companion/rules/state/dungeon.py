"""What is known of the board: rooms on a square grid, their arrows and the links between them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from msgspec import field

from companion.rules.state.box import RoomCard
from companion.rules.state.values import Frozen, replace
from companion.rules.state.vocabulary import Arrow, At, Color, Direction, Link, Marker, Trait

ENTRANCE: At = (0, 0)
JOKER = "*"
"""The color of a portal that matches every other."""

Edge = tuple[At, Direction]


def edge(at: At, side: Direction) -> Edge:
    """The key of a link. It is the same from both of the link's rooms."""
    if side in (Direction.EAST, Direction.SOUTH):
        return at, side
    return side.of(at), side.opposite


class Room(Frozen, frozen=True):
    number: int
    name: str = ""
    entrance: bool = False
    sunlit: bool = False
    marker: Marker = Marker.NONE
    arrows: Mapping[Color, Arrow] = field(default_factory=dict)
    good: frozenset[Trait] = frozenset()
    bad: frozenset[Trait] = frozenset()
    search: int = 0
    no_search: bool = False
    deal: str = ""
    note: str = ""
    icons_known: bool = False
    explorer: int | None = None

    @property
    def card(self) -> RoomCard:
        """What the game knows of the room's tile."""
        facts = {fact: getattr(self, fact) for fact in RoomCard.__struct_fields__}
        return RoomCard(**facts if self.icons_known else facts | {"good": None, "bad": None})


UNKNOWN_ROOM = Room(0)
_THE_ENTRANCE = Room(0, entrance=True, icons_known=True)


class Dungeon(Frozen, frozen=True, dict=True, gc=True):
    rooms: Mapping[At, Room] = field(default_factory=lambda: {ENTRANCE: _THE_ENTRANCE})
    links: Mapping[Edge, Link] = field(default_factory=dict)
    portals: Mapping[Edge, str] = field(default_factory=dict)
    fully_explored: bool = False
    laying_out: bool = False
    """Whether the table is still entering the tiles that were laid before it had a map."""

    def link(self, at: At, side: Direction) -> Link | None:
        """The link on that side, or None while it is unknown. The Entrance's are always open."""
        if self.touches_entrance(at, side):
            return Link.PASSAGE
        return self.links.get(edge(at, side))

    def unknown_sides(self, at: At) -> list[Direction]:
        return [side for side in Direction if not self.link(at, side)]

    def lacks_a_color(self, at: At, side: Direction) -> bool:
        return self.link(at, side) is Link.PORTAL and edge(at, side) not in self.portals

    def is_copied(self, at: At) -> bool:
        """Whether the map has all of this tile: its arrows, its icons and its links."""
        room = self.rooms[at]
        known = room.icons_known and len(room.arrows) == len(Color)
        return room.entrance or (known and not self.unknown_sides(at))

    def touches_entrance(self, at: At, side: Direction) -> bool:
        return self.entrance in (at, side.of(at))

    def next_room(self, at: At, direction: Direction) -> At:
        """The next room along the row or column, across any darkness and round the edge."""
        if direction.of(at) in self.rooms:
            return direction.of(at)
        across = direction in (Direction.EAST, Direction.WEST)
        line = self._lines[across, at[1] if across else at[0]]
        onward = 1 if direction in (Direction.EAST, Direction.SOUTH) else -1
        return line[(bisect_left(line, at) + onward) % len(line)]

    def with_room(self, at: At, room: Room) -> "Dungeon":
        return replace(self, rooms={**self.rooms, at: room})

    def with_links(self, links: Mapping[Edge, Link]) -> "Dungeon":
        return replace(self, links={**self.links, **links})

    @cached_property
    def entrance(self) -> At | None:
        return next((at for at, room in self.rooms.items() if room.entrance), None)

    @cached_property
    def darkness(self) -> frozenset[At]:
        """The empty squares that touch a room."""
        return frozenset({side.of(at) for at in self.rooms for side in Direction} - {*self.rooms})

    @cached_property
    def _lines(self) -> dict[tuple[bool, int], list[At]]:
        lines = defaultdict(list)
        for at in sorted(self.rooms):
            lines[True, at[1]].append(at)
            lines[False, at[0]].append(at)
        return lines
