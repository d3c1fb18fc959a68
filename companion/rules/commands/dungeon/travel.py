"""Where a munchkin can go on the map, and what it costs."""

from companion.rules.state.dungeon import JOKER, Dungeon, edge
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import At, Direction, Link

JUNK_COST = 2
PORTAL_COST = 1


def adjacent_rooms(dungeon: Dungeon, at: At) -> list[At]:
    """The explored rooms that one exit leads to. A link that is not yet known may be an exit."""
    next_door = [side.of(at) for side in Direction if dungeon.link(at, side) is not Link.WALL]
    squares = dict.fromkeys([*next_door, *portal_exits(dungeon, at)])
    return [square for square in squares if square in dungeon.rooms]


def portal_exits(dungeon: Dungeon, at: At) -> list[At]:
    """Both sides of each portal that matches one of this room's, explored or not."""
    own = [link for side in Direction if (link := edge(at, side)) in dungeon.portals]
    exits = [
        square
        for link in own
        for (room, side), color in dungeon.portals.items()
        if (room, side) != link and _match(color, dungeon.portals[link])
        for square in (room, side.of(room))
    ]
    return [square for square in dict.fromkeys(exits) if square != at]


def move_cost(game: Game, at: At, side: Direction, link: Link) -> int:
    settings = game.settings
    if game.dungeon.touches_entrance(at, side):
        return settings.entrance_cost
    costs = {
        Link.DOOR: settings.door_cost,
        Link.LOCKED: settings.locked_cost,
        Link.HIDDEN: settings.hidden_cost,
        Link.JUNKY: JUNK_COST,
    }
    return costs.get(link, settings.passage_cost)


def _match(color: str, other: str) -> bool:
    return JOKER in (color, other) or color.casefold() == other.casefold()
