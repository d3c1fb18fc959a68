"""Dropping Items, picking them up, and making Deals."""

from companion.rules.commands.base import BoardCommand, Decision
from companion.rules.commands.loot.searching import object_to_dawdling
from companion.rules.commands.munchkins.counters import change, check_alive, check_gold, spend_move
from companion.rules.events.loot import DealMade, PileDropped, PileTaken
from companion.rules.events.turns import TurnStarted
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.pieces import Pile
from companion.rules.state.records import Gold, Id, Label
from companion.rules.state.vocabulary import Cause, Counter

MOST_PILES = 40


class Drop(BoardCommand, frozen=True):
    player: Id
    gold: Gold = 0
    name: Label = ""

    def decide(self, decision: Decision) -> None:
        player = decision.game.player(self.player)
        check_gold(player, self.gold)
        if not self.gold and not self.name:
            raise Refused(Why.NO_EFFECT)
        if len(decision.game.piles) >= MOST_PILES:
            raise Refused(Why.TOO_MANY, most=MOST_PILES)
        decision.record(PileDropped(decision.new_id, player.id, self.gold, self.name, player.at))
        change(decision, player.id, Counter.GOLD, -self.gold, Cause.PILE)


class PickUp(BoardCommand, frozen=True):
    """It costs the active player a Move, unless it comes `free` with a search."""

    pile: Id
    player: Id
    free: bool = False

    def decide(self, decision: Decision) -> None:
        pile, player = _pile(decision.game, self.pile), decision.game.player(self.player)
        check_alive(player)
        cost = 1 if player.id == decision.game.active and not self.free else 0
        if pile.at and player.at and pile.at != player.at:
            decision.object(Why.ELSEWHERE)
        if player.id == decision.game.active:
            object_to_dawdling(decision, cost)
        decision.record(PileTaken(pile.id, player.id))
        change(decision, player.id, Counter.GOLD, pile.gold, Cause.PILE)
        spend_move(decision, cost, Cause.PILE)


class ClearPile(BoardCommand, frozen=True):
    pile: Id

    def decide(self, decision: Decision) -> None:
        decision.record(PileTaken(_pile(decision.game, self.pile).id, None))


class Deal(BoardCommand, frozen=True):
    """The active player pays the room, or is paid by it if they `sell`."""

    gold: Gold = 0
    sell: bool = False

    void_after = (TurnStarted,)

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act

    def decide(self, decision: Decision) -> None:
        player, gain = decision.game.active_player, self.gold if self.sell else -self.gold
        check_gold(player, -gain)
        object_to_dawdling(decision)
        decision.record(DealMade(player.id, gain))
        change(decision, player.id, Counter.GOLD, gain, Cause.DEAL)
        spend_move(decision, 1, Cause.DEAL)


def _pile(game: Game, wanted: int) -> Pile:
    for pile in game.piles:
        if pile.id == wanted:
            return pile
    raise Refused(Why.ALREADY_GONE)
