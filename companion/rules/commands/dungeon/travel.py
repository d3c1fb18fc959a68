"""Where a munchkin can go on the map, by which way, and what it costs."""

from collections.abc import Iterator
from heapq import heappop, heappush
from operator import add
from typing import NamedTuple

from companion.rules.state.dungeon import ENTRANCE, JOKER, Dungeon, edge
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import At, Direction, Link

JUNK_COST = 2
PORTAL_COST = 1


class Leg(NamedTuple):
    """One step of a route. A jump between matching portals has no `side`."""

    to: At
    cost: int
    side: Direction | None = None
    link: Link | None = None


Route = tuple[Leg, ...]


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


def guarded_rooms(game: Game) -> set[At]:
    """The rooms that the active munchkin cannot pass without a fight."""
    rooms = {
        monster.at for monster in game.monsters if monster.at and monster.id not in game.ignoring
    }
    return rooms | {ENTRANCE} if game.active_player.level == game.rules.top_level else rooms


def can_afford(game: Game, route: Route) -> bool:
    """All of a munchkin's Move buys any one exit, even when that is no Move at all."""
    player = game.active_player
    only_exit = len(route) == 1 and player.move_spent <= 0 and not game.has_moved
    return only_exit or sum(leg.cost for leg in route) <= player.move


def route_to(game: Game, here: At, to: At) -> Route | None:
    """The route that a munchkin most likely took from `here` to `to`."""
    exits = (leg for leg in _exits(game, here) if leg.link is not Link.WALL)
    direct = tuple(leg for leg in exits if leg.to == to)
    if direct and to in game.dungeon.rooms:
        return direct
    safe = _best_route(game, here, to, guarded_rooms(game))
    if safe and not can_afford(game, safe):
        others = _best_route(game, here, to, set()), direct
        return next((route for route in others if route and can_afford(game, route)), safe)
    return safe


def until_held_up(game: Game, route: Route) -> Route:
    """The route, cut off at its first fight or junky passage."""
    guarded = guarded_rooms(game)
    stops = (n for n, leg in enumerate(route, 1) if leg.to in guarded or leg.link is Link.JUNKY)
    return route[: next(stops, None)]


def darkness_in_reach(game: Game, here: At) -> list[At]:
    guarded = guarded_rooms(game)
    return [
        to
        for to, route in _routes(game, here, guarded)
        if to not in game.dungeon.rooms
        and can_afford(game, route)
        and not any(leg.link is Link.WALL or leg.to in guarded for leg in route)
    ]


def _best_route(game: Game, here: At, to: At, guarded: set[At]) -> Route | None:
    return next((route for at, route in _routes(game, here, guarded) if at == to), None)


def _routes(game: Game, here: At, guarded: set[At]) -> Iterator[tuple[At, Route]]:
    """The best route from `here` to each room and each dark square beside one, nearest first."""
    reached: set[At] = set()
    # Walls weigh most, then fights, then Move. Last come links that might be walls.
    frontier: list[tuple[tuple[int, ...], At, At, Route]] = [((0,) * 5, here, here, ())]
    while frontier:
        weight, at, _, route = heappop(frontier)
        if at in reached:
            continue
        reached.add(at)
        yield at, route
        for leg in _exits(game, at) if at in game.dungeon.rooms else ():
            if leg.to not in reached:
                wall, blocked = leg.link is Link.WALL, leg.link is Link.BLOCKED
                more = wall, leg.to in guarded, leg.cost, blocked, leg.link is None
                heappush(frontier, (tuple(map(add, weight, more)), leg.to, at, (*route, leg)))


def _exits(game: Game, at: At) -> Iterator[Leg]:
    """One exit to each square in reach. If a portal leads next door, it replaces the link."""
    dungeon = game.dungeon
    portals = portal_exits(dungeon, at) if dungeon.portals else []
    yield from (Leg(to, PORTAL_COST, None, Link.PORTAL) for to in portals)
    for side in Direction:
        if side.of(at) not in portals:
            link = dungeon.link(at, side)
            yield Leg(side.of(at), link_cost(game, at, side, link), side, link)


def link_cost(game: Game, at: At, side: Direction, link: Link | None) -> int:
    settings = game.settings
    match link:
        case Link.PASSAGE if game.dungeon.touches_entrance(at, side):
            return settings.entrance_cost
        case Link.DOOR:
            return settings.door_cost
        case Link.LOCKED | Link.BLOCKED:
            return settings.locked_cost
        case Link.HIDDEN:
            return settings.hidden_cost
        case Link.JUNKY:
            return JUNK_COST
    return settings.passage_cost


def _match(color: str, other: str) -> bool:
    return JOKER in (color, other) or color.casefold() == other.casefold()
