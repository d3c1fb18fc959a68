"""The demo's bot with a real table's habits, for counting taps. docs/performance.md has them."""

from companion.demo.bot import Bot
from companion.rules.commands.combat.helpers import ChooseHelper, OfferHelp
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.dungeon.travel import route_to
from companion.rules.commands.loot.searching import ChangeSearch, SettleSearch
from companion.rules.commands.movement import EndTurn
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.turns import went_last
from companion.rules.state.box import EMPTY_BOX
from companion.rules.state.records import Offer
from companion.rules.state.vocabulary import Counter
from tests.support import typing_in

OFFER = 0.5
"""The share of help that is offered on a phone, not just aloud."""
PRICE = 0.5
"""The share of those offers that ask a price."""


class CarefulBot(Bot):
    """One that `names` its monsters and rooms fills the box. Another says only what it must."""

    def __init__(self, seed, names=True, box=0):
        super().__init__(seed, box)
        self.is_naming = False
        """Whether its latest move was one that a table need not make."""
        self._names, self._box = names, EMPTY_BOX
        self._walked = None
        """The turn of its latest walk, and the Move that this really left."""

    def next_move(self, game, box=EMPTY_BOX):
        self.is_naming, self._box = False, box
        return super().next_move(game)

    def _moves(self, game):
        for move in super()._moves(game):
            if isinstance(move, SettleSearch):
                yield from self._counting_the_room(game)
            elif isinstance(move, EndTurn) and game.rules.board:
                for monster in game.monsters:
                    yield from typing_in.how_it_moves(self.paper, monster)
            elif isinstance(move, Go):
                route = route_to(self.paper.known_in_full(game), game.active_player.at, move.to)
                left = game.active_player.move - sum(leg.cost for leg in route)
                self._walked = game.turn, max(0, left)
            yield move

    def _own_turn(self, game, player):
        if self._walked and self._walked[0] == game.turn and self._walked[1] != player.move:
            yield Adjust(player.id, Counter.MOVE, 1 if self._walked[1] > player.move else -1)
        self._walked = None
        yield from super()._own_turn(game, player)

    def _counting_the_room(self, game):
        if at := game.active_player.at:
            yield from typing_in.icons_that_count(game, self.paper, at)
            missing = self.paper.tile(at).search - game.here.search
            if missing and self._once("search icon", (game.turn, at)):
                yield ChangeSearch(bonus=1 if missing > 0 else -1)

    def _reading(self, game):
        at, self.is_naming = game.main_player.at, self._names
        for monster in game.foes if self._names else ():
            if not monster.name and not monster.boss:
                yield from typing_in.describe(game, self.paper, self._box, monster)
        if at and self._names and not (game.here.name or game.here.entrance):
            naming = typing_in.name_room(game, self.paper, self._box, at)
            yield from ((went_last(game).id, each) for each in naming)
        self.is_naming = False
        for monster in game.foes:
            yield from typing_in.must_tell(game, self.paper, monster)
        yield from typing_in.icons_that_count(game, self.paper, at) if at else ()

    def _playing_cards(self, game, win):
        fight = game.the_fight
        for offer in fight.offers if not fight.helper else ():
            if self._once("price", (game.turn, fight.monsters)) and self._chance(PRICE):
                yield offer.player, OfferHelp(Offer(offer.player, treasures=1))
            if self._once("accept", (game.turn, fight.monsters)):
                yield ChooseHelper(offer.player, offer.gold, offer.treasures)
        for move in super()._playing_cards(game, win):
            by_phone = isinstance(move, ChooseHelper) and self._chance(OFFER)
            yield (move.player, OfferHelp(Offer(move.player))) if by_phone else move
