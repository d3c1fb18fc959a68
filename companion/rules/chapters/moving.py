"""A munchkin's own movement: on the map, through junk and through portals."""

from typing import Annotated

from msgspec import Meta

from companion.rules.chapters import monsters
from companion.rules.chapters.counters import change, owe, spend_move
from companion.rules.chapters.dice import throw
from companion.rules.chapters.mapmaking import add_room, learn_link
from companion.rules.dungeon import ENTRANCE
from companion.rules.events.dice import DiceRolled
from companion.rules.events.loot import JunkCrossed
from companion.rules.events.rooms import LinkLearned, MunchkinMoved, PortalUsed
from companion.rules.game import Game
from companion.rules.play import Play, StepCommand
from companion.rules.records import Label, Place
from companion.rules.refusals import Refused, Why
from companion.rules.rule_sets import RuleSet
from companion.rules.travel import JUNK_COST, PORTAL_COST, move_cost, portal_exits
from companion.rules.words import At, Cause, Counter, Deck, Direction, Link, Purpose, Side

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

    def decide(self, play: Play) -> None:
        here = play.game.active_player.at or ENTRANCE
        if self.link:
            learn_link(play, here, self.side, self.link, self.portal)
        link = play.game.dungeon.link(here, self.side)
        if link is None:
            raise Refused(Why.LINK_UNKNOWN)
        if link is Link.WALL:
            if self.link:
                return  # The table has only told the map about the wall.
            play.object(Why.WALL)
        if link is Link.JUNKY:
            _cross_junk(play, self.side, self.flying, self.modifier)
            return
        cost = move_cost(play.game, here, self.side, link)
        _check_way(play, self.side.of(here), cost)
        _enter(play, self.side.of(here), cost)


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

    def decide(self, play: Play) -> None:
        _cross_junk(play, None, self.flying, self.modifier)


class SettleJunk(StepCommand, frozen=True):
    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.junk

    @classmethod
    def offered(cls, game: Game) -> bool:
        roll = game.roll
        return game.in_play and bool(roll and roll.purpose is Purpose.JUNK and roll.is_complete)

    def decide(self, play: Play) -> None:
        player, roll, gold = play.game.active_player, play.game.the_roll, junk_gold(play.game)
        cleared = gold >= GOLD_THAT_CLEARS_JUNK
        play.record(JunkCrossed(player.id, roll.dice, gold, cleared))
        change(play, player.id, Counter.GOLD, gold, Cause.SEARCH)
        if cleared and player.at and roll.side:
            play.record(LinkLearned(player.at, roll.side, Link.PASSAGE))
        _enter(play, _beyond(play.game, roll.side), JUNK_COST)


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

    def decide(self, play: Play) -> None:
        player = play.game.active_player
        if player.at and self.to not in portal_exits(play.game.dungeon, player.at):
            raise Refused(Why.NO_MATCHING_PORTAL)
        room = self.to if player.at else None
        _check_way(play, room, PORTAL_COST)
        play.record(PortalUsed(player.id))
        _enter(play, room, PORTAL_COST, self.exploring)


def _beyond(game: Game, side: Direction | None) -> At | None:
    here = game.active_player.at
    return side.of(here) if here and side else None


def _cross_junk(play: Play, side: Direction | None, flying: bool, modifier: int) -> None:
    player, room = play.game.active_player.id, _beyond(play.game, side)
    cost = play.game.settings.passage_cost if flying else JUNK_COST
    _check_way(play, room, cost)
    if flying:
        play.record(JunkCrossed(player))
        _enter(play, room, cost)
    else:
        die = throw(play, [(player, Side.MUNCHKINS)])
        play.record(DiceRolled(Purpose.JUNK, player, die, bonus=modifier, side=side))


def _check_way(play: Play, room: At | None, cost: int) -> None:
    game, player = play.game, play.game.active_player
    if room and room not in game.dungeon.rooms and game.dungeon.fully_explored:
        play.object(Why.FULLY_EXPLORED)
    # All of a munchkin's Move buys any one exit, even when that is no Move at all.
    if cost > player.move and (player.move_spent > 0 or game.has_moved):
        play.object(Why.NOT_ENOUGH_MOVE, name=player.name, move=player.move)


def _enter(play: Play, room: At | None, cost: int, exploring: bool = False) -> None:
    """`room` is None on a table without a map."""
    player = play.game.active_player
    if room:
        exploring = room not in play.game.dungeon.rooms
        if exploring:
            add_room(play, room, Cause.EXPLORING)
        play.record(MunchkinMoved(player.id, room))
    spend_move(play, cost, Cause.MOVING)
    if exploring:
        owe(play, player.id, Deck.DXM, 1, Cause.EXPLORING)
        monsters.draw(play, Cause.EXPLORING)
