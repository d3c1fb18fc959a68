"""A munchkin's own movement: on the map, through junk and through portals."""

from typing import Annotated

from msgspec import Meta

from companion.rules.commands.base import Decision, StepCommand
from companion.rules.commands.dice import throw
from companion.rules.commands.dungeon.mapmaking import add_room, learn_link
from companion.rules.commands.dungeon.travel import JUNK_COST, PORTAL_COST, move_cost, portal_exits
from companion.rules.commands.monsters import roster
from companion.rules.commands.munchkins.counters import change, owe, spend_move
from companion.rules.events.dice import DiceRolled
from companion.rules.events.dungeon import LinkLearned, MunchkinMoved, PortalUsed
from companion.rules.events.loot import JunkCrossed
from companion.rules.refusals import Refused, Why
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.records import Label, Place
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

SearchModifier = Annotated[int, Meta(ge=-20, le=20)]


def junk_gold(game: Game) -> int:
    return max(0, game.the_roll.pips() + game.the_roll.bonus) * GOLD_PER_PIP


class Go(StepCommand, frozen=True):
    """Leave the room by one side. The first to use a link says what it is."""

    side: Direction
    link: Link | None = None
    portal: Label = ""
    flying: bool = False
    modifier: SearchModifier = 0

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act and game.active_player.at is not None

    def decide(self, decision: Decision) -> None:
        here = decision.game.active_player.at or ENTRANCE
        if self.link:
            learn_link(decision, here, self.side, self.link, self.portal)
        link = decision.game.dungeon.link(here, self.side)
        if link is None:
            raise Refused(Why.LINK_UNKNOWN)
        if link is Link.WALL:
            if self.link:
                return  # The table has only told the map about the wall.
            decision.object(Why.WALL)
        if link is Link.JUNKY:
            _cross_junk(decision, self.side, self.flying, self.modifier)
            return
        cost = move_cost(decision.game, here, self.side, link)
        _check_way(decision, self.side.of(here), cost)
        _enter(decision, self.side.of(here), cost)


class CrossJunk(StepCommand, frozen=True):
    """A junky passage, on a table without a map."""

    flying: bool = False
    modifier: SearchModifier = 0

    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.junk

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act and game.active_player.at is None

    def decide(self, decision: Decision) -> None:
        _cross_junk(decision, None, self.flying, self.modifier)


class SettleJunk(StepCommand, frozen=True):
    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.junk

    @classmethod
    def offered(cls, game: Game) -> bool:
        roll = game.roll
        return game.in_play and bool(roll and roll.purpose is Purpose.JUNK and roll.is_complete)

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
    """Step out beside a matching portal. Without a map, the table says if that is `exploring`."""

    to: Place | None = None
    exploring: bool = False

    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.portals

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act

    def decide(self, decision: Decision) -> None:
        player = decision.game.active_player
        if player.at and self.to not in portal_exits(decision.game.dungeon, player.at):
            raise Refused(Why.NO_MATCHING_PORTAL)
        room = self.to if player.at else None
        _check_way(decision, room, PORTAL_COST)
        decision.record(PortalUsed(player.id))
        _enter(decision, room, PORTAL_COST, self.exploring)


def _beyond(game: Game, side: Direction | None) -> At | None:
    here = game.active_player.at
    return side.of(here) if here and side else None


def _cross_junk(decision: Decision, side: Direction | None, flying: bool, modifier: int) -> None:
    player, room = decision.game.active_player.id, _beyond(decision.game, side)
    cost = decision.game.settings.passage_cost if flying else JUNK_COST
    _check_way(decision, room, cost)
    if flying:
        decision.record(JunkCrossed(player))
        _enter(decision, room, cost)
    else:
        die = throw(decision, [(player, Side.MUNCHKINS)])
        decision.record(DiceRolled(Purpose.JUNK, player, die, bonus=modifier, side=side))


def _check_way(decision: Decision, room: At | None, cost: int) -> None:
    game, player = decision.game, decision.game.active_player
    if room and room not in game.dungeon.rooms and game.dungeon.fully_explored:
        decision.object(Why.FULLY_EXPLORED)
    # All of a munchkin's Move buys any one exit, even when that is no Move at all.
    if cost > player.move and (player.move_spent > 0 or game.has_moved):
        decision.object(Why.NOT_ENOUGH_MOVE, name=player.name, move=player.move)


def _enter(decision: Decision, room: At | None, cost: int, exploring: bool = False) -> None:
    """`room` is None on a table without a map."""
    player = decision.game.active_player
    if room:
        exploring = room not in decision.game.dungeon.rooms
        if exploring:
            add_room(decision, room, Cause.EXPLORING)
        decision.record(MunchkinMoved(player.id, room))
    spend_move(decision, cost, Cause.MOVING)
    if exploring:
        owe(decision, player.id, Deck.DXM, 1, Cause.EXPLORING)
        roster.draw(decision, Cause.EXPLORING)
