"""Searches, Deals and dropped piles."""

from typing import Annotated

from msgspec import Meta

from companion.rules.events.base import Event, FlowEvent
from companion.rules.state.dungeon import UNKNOWN_ROOM
from companion.rules.state.game import Game
from companion.rules.state.pieces import Pile
from companion.rules.state.records import Bonus, Change, Count, Die, Gold, Id, Label, Place, Total
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Marker


class Searched(FlowEvent, frozen=True, tag="searched.1"):
    player: Id
    dice: Annotated[tuple[Die, ...], Meta(max_length=24)]
    total: Total
    gold: Gold = 0
    treasures: Count = 0
    marker: Marker = Marker.NONE
    monster: bool = False
    at: Place | None = None

    def apply(self, game: Game) -> Game:
        searched = game.searched | {self.at} if self.at else game.searched
        room = game.unmapped_room if self.monster else UNKNOWN_ROOM
        return replace(game, roll=None, searched=searched, unmapped_room=room)


class JunkCrossed(FlowEvent, frozen=True, tag="junk_crossed.1"):
    """A munchkin crossed a junky passage. With no dice, they flew over it."""

    player: Id
    dice: Annotated[tuple[Die, ...], Meta(max_length=24)] = ()
    gold: Gold = 0
    cleared: bool = False

    def apply(self, game: Game) -> Game:
        return replace(game, roll=None, has_moved=True)


class DealMade(Event, frozen=True, tag="deal_made.1"):
    player: Id
    gold: Change


class PileDropped(Event, frozen=True, tag="pile_dropped.1"):
    pile: Id
    player: Id
    gold: Gold
    name: Label = ""
    at: Place | None = None
    gear: Bonus = 0

    def apply(self, game: Game) -> Game:
        owner = game.player(self.player).name
        pile = Pile(self.pile, owner, self.name, self.gold, self.at, self.gear)
        return replace(game, piles=(*game.piles, pile)).having_used(self.pile)


class PileTaken(Event, frozen=True, tag="pile_taken.1"):
    """Without a player, the pile was only cleared from the list."""

    pile: Id
    player: Id | None

    def apply(self, game: Game) -> Game:
        game = game.offering_gear(self.player) if self.player else game
        return replace(game, piles=tuple(pile for pile in game.piles if pile.id != self.pile))


class PileThinned(Event, frozen=True, tag="pile_thinned.1"):
    """A player took some of it, and this much is left."""

    pile: Id
    player: Id
    gold: Gold
    gear: Bonus

    def apply(self, game: Game) -> Game:
        old = game.piece(self.pile)
        left = (replace(p, gold=self.gold, gear=self.gear) if p is old else p for p in game.piles)
        return replace(game.offering_gear(self.player), piles=tuple(left))
