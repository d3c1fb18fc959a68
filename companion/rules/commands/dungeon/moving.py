"""A munchkin's own movement: on the map, through junk and through portals."""

from companion.rules.commands.base import BoardCommand, Command, Decision, StepCommand
from companion.rules.commands.dice import throw
from companion.rules.commands.dungeon.mapmaking import add_room, learn_link
from companion.rules.commands.dungeon.travel import (
    JUNK_COST,
    PORTAL_COST,
    Leg,
    Route,
    adjacent_rooms,
    can_afford,
    link_cost,
    route_to,
    until_held_up,
)
from companion.rules.commands.monsters import roster
from companion.rules.commands.munchkins.counters import (
    change,
    forget_unmapped_room,
    owe,
    spend_move,
)
from companion.rules.events.dice import DiceRolled
from companion.rules.events.dungeon import (
    LinkLearned,
    MoveUnsure,
    MunchkinFled,
    MunchkinMoved,
    PortalUsed,
)
from companion.rules.events.loot import JunkCrossed
from companion.rules.refusals import Refused, Why
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.records import Place
from companion.rules.state.rule_sets import RuleSet
from companion.rules.state.vocabulary import (
    At,
    Cause,
    Counter,
    Deck,
    Direction,
    Link,
    Purpose,
    Side,
)

GOLD_PER_PIP = 100
GOLD_THAT_CLEARS_JUNK = 400


def junk_gold(game: Game) -> int:
    return max(0, game.the_roll.pips() + game.the_roll.bonus) * GOLD_PER_PIP


class Go(StepCommand, frozen=True):
    """Move the active munchkin to any room, or explore a dark square beside one."""

    to: Place

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act and game.active_player.at is not None

    def decide(self, decision: Decision) -> None:
        game, player = decision.game, decision.game.active_player
        here = player.at or ENTRANCE
        if self.to == here:
            raise Refused(Why.NO_EFFECT)
        if game.must_run:
            if self.to not in adjacent_rooms(game.dungeon, here):
                decision.object(Why.RUN_NEXT_DOOR)
            if self.to in game.dungeon.rooms:
                decision.record(MunchkinFled(player.id, self.to))
                return
        elif game.foes_in(here):
            decision.object(Why.MONSTER_HERE)
        if not (route := route_to(game, here, self.to)):
            decision.object(Why.NOT_ADJACENT)
            route = (Leg(self.to, game.settings.passage_cost),)
        _follow(decision, until_held_up(game, route))


class Explore(BoardCommand, StepCommand, frozen=True):
    """Go into a new room, at a table without a map."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act and not game.settings.map

    def decide(self, decision: Decision) -> None:
        cost = decision.game.settings.passage_cost
        _check_exit(decision, None, cost)
        _enter(decision, None, cost, exploring=True)
        decision.record(MoveUnsure(()))


class PayForDoor(BoardCommand, frozen=True):
    """An unknown link of the latest move was locked or hidden. Without a map, it has no place."""

    at: Place | None = None
    side: Direction | None = None

    void_after = (MoveUnsure,)

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_player_turn and game.unsure_links is not None

    def decide(self, decision: Decision) -> None:
        game = decision.game
        if not game.unsure_links:
            decision.record(MoveUnsure(None))
            spend_move(
                decision, game.settings.locked_cost - game.settings.passage_cost, Cause.MOVING
            )
        elif self.at and self.side and (self.at, self.side) in game.unsure_links:
            learn_link(decision, self.at, self.side, Link.BLOCKED)
        else:
            raise Refused(Why.NOT_NOW)


def charge_for_learned_links(decision: Decision) -> None:
    """Once the map learns a link of the latest move, charge what that really cost."""
    game, unsure = decision.game, decision.game.unsure_links or ()
    learned = {each: link for each in unsure if (link := game.dungeon.link(*each))}
    if learned:
        costs = (link_cost(game, *each, link) for each, link in learned.items())
        spend_move(decision, sum(cost - game.settings.passage_cost for cost in costs), Cause.MOVING)
        decision.record(MoveUnsure(tuple(each for each in unsure if each not in learned) or None))


class _Junk(Command, frozen=True):
    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.junk

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.roll is not None and game.roll.purpose is Purpose.JUNK


class CrossJunk(_Junk, StepCommand, frozen=True):
    """A junky passage. On a map, it is on this `side` of the room."""

    side: Direction | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act

    def decide(self, decision: Decision) -> None:
        game, player = decision.game, decision.game.active_player
        side = self.side if player.at else None
        if player.at and not side:
            raise Refused(Why.NO_SUCH_ROOM)
        if player.at and side:
            learn_link(decision, player.at, side, Link.JUNKY)
        _check_exit(decision, _beyond(game, side), JUNK_COST)
        _roll_for_junk(decision, side)


class FlyOverJunk(_Junk, StepCommand, frozen=True):
    """With Flight the die does not count, and the junk costs what a passageway does."""

    def decide(self, decision: Decision) -> None:
        game = decision.game
        decision.record(JunkCrossed(game.active_player.id))
        _enter(decision, _beyond(game, game.the_roll.side), game.settings.passage_cost)


class SettleJunk(_Junk, StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return super().offered(game) and game.the_roll.is_complete

    def decide(self, decision: Decision) -> None:
        player, roll, gold = (
            decision.game.active_player,
            decision.game.the_roll,
            junk_gold(decision.game),
        )
        cleared = gold >= GOLD_THAT_CLEARS_JUNK
        decision.record(JunkCrossed(player.id, roll.dice, gold, cleared))
        change(decision, player.id, Counter.GOLD, gold, Cause.SEARCH)
        if cleared and player.at and roll.side:
            decision.record(LinkLearned(player.at, roll.side, Link.PASSAGE))
        _enter(decision, _beyond(decision.game, roll.side), JUNK_COST)


class UsePortal(StepCommand, frozen=True):
    """Take a portal, at a table without a map. With `exploring`, it leads to a new room."""

    exploring: bool = False

    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.portals

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act and not game.settings.map

    def decide(self, decision: Decision) -> None:
        _check_exit(decision, None, PORTAL_COST)
        decision.record(PortalUsed(decision.game.active_player.id))
        _enter(decision, None, PORTAL_COST, self.exploring)


def _follow(decision: Decision, route: Route) -> None:
    if any(leg.link is Link.WALL for leg in route):
        decision.object(Why.WALL)
    _check_way(decision, route[-1].to, route)
    for leg in route:
        if leg.link is Link.JUNKY:
            _roll_for_junk(decision, leg.side)
            continue
        if leg.link is Link.PORTAL and not leg.side:
            decision.record(PortalUsed(decision.game.active_player.id))
        _enter(decision, leg.to, leg.cost)
    unknown = (
        (leg.side.opposite.of(leg.to), leg.side) for leg in route if leg.side and not leg.link
    )
    if links := tuple(unknown):
        decision.record(MoveUnsure(links))


def _beyond(game: Game, side: Direction | None) -> At | None:
    here = game.active_player.at
    return side.of(here) if here and side else None


def _roll_for_junk(decision: Decision, side: Direction | None) -> None:
    player, modifier = decision.game.active_player.id, decision.game.here.search
    die = throw(decision, [(player, Side.MUNCHKINS)])
    decision.record(DiceRolled(Purpose.JUNK, player, die, bonus=modifier, side=side))


def _check_exit(decision: Decision, room: At | None, cost: int) -> None:
    _check_way(decision, room, (Leg(room or ENTRANCE, cost),))


def _check_way(decision: Decision, room: At | None, route: Route) -> None:
    game, player = decision.game, decision.game.active_player
    if room and room not in game.dungeon.rooms and game.all_tiles_laid:
        decision.object(Why.FULLY_EXPLORED)
    if not can_afford(game, route):
        cost = sum(leg.cost for leg in route)
        decision.object(Why.TOO_FAR_TO_GO, name=player.name, move=player.move, cost=cost)


def _enter(decision: Decision, room: At | None, cost: int, exploring: bool = False) -> None:
    """`room` is None on a table without a map."""
    player = decision.game.active_player
    if room:
        exploring = room not in decision.game.dungeon.rooms
        if exploring:
            add_room(decision, room, Cause.EXPLORING)
        decision.record(MunchkinMoved(player.id, room))
    spend_move(decision, cost, Cause.MOVING)
    forget_unmapped_room(decision)
    if exploring:
        owe(decision, player.id, Deck.DXM, 1, Cause.EXPLORING)
        roster.draw(decision, Cause.EXPLORING)
