"""Where a munchkin can go on the map, and what it costs."""

from companion.rules.dungeon import Dungeon
from companion.rules.game import Game
from companion.rules.words import At, Direction, Link


def adjacent_rooms(dungeon: Dungeon, at: At) -> list[At]:
    """The explored rooms that one exit leads to. A link that is not yet known may be an exit."""
    sides = (side for side in Direction if dungeon.link(at, side) is not Link.WALL)
    return [side.of(at) for side in sides if side.of(at) in dungeon.rooms]


def move_cost(game: Game, at: At, side: Direction, link: Link) -> int:
    settings = game.settings
    if game.dungeon.touches_entrance(at, side):
        return settings.entrance_cost
    costs = {
        Link.DOOR: settings.door_cost,
        Link.LOCKED: settings.locked_cost,
        Link.HIDDEN: settings.hidden_cost,
    }
    return costs.get(link, settings.passage_cost)
