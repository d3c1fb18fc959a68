"""Dropping Items, picking them up, and making Deals."""

from companion.rules.commands.base import BoardCommand, Decision
from companion.rules.commands.loot.searching import object_unless_free_to_act
from companion.rules.commands.munchkins.counters import change, check_alive, check_gold, spend_move
from companion.rules.events import Event
from companion.rules.events.loot import DealMade, PileDropped, PileTaken, PileThinned
from companion.rules.events.turns import TurnStarted
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.pieces import Pile
from companion.rules.state.records import Count, Gold, Id, Label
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


class _PickingUp(BoardCommand, frozen=True):
    """Picking up a pile. It costs the active player a Move, unless it is `free` with a search."""

    pile: Id
    player: Id
    free: bool = False

    def _take(self, decision: Decision, pile: Pile, taking: Event, gold: int, gear: int) -> None:
        player = decision.game.player(self.player)
        check_alive(player)
        own_turn = decision.game.in_player_turn and player.id == decision.game.active
        cost = int(own_turn and not self.free)
        if not own_turn:
            decision.object(Why.NOT_YOUR_TURN, name=player.name)
        if pile.at and player.at and pile.at != player.at:
            decision.object(Why.ELSEWHERE)
        if own_turn:
            object_unless_free_to_act(decision, cost)
        decision.record(taking)
        change(decision, player.id, Counter.GOLD, gold, Cause.PILE)
        change(decision, player.id, Counter.GEAR, gear, Cause.PILE)
        spend_move(decision, cost, Cause.PILE)


class PickUp(_PickingUp, frozen=True):
    def decide(self, decision: Decision) -> None:
        pile = find_pile(decision.game, self.pile)
        self._take(decision, pile, PileTaken(pile.id, self.player), pile.gold, pile.gear)


class PickUpSome(_PickingUp, frozen=True):
    """Take part of a pile. With neither gold nor gear, the player took some other Item."""

    gold: Gold = 0
    gear: Count = 0

    def decide(self, decision: Decision) -> None:
        pile = find_pile(decision.game, self.pile)
        if self.gold > pile.gold:
            raise Refused(Why.OUT_OF_RANGE, lowest=0, highest=pile.gold)
        left = PileThinned(
            pile.id, self.player, pile.gold - self.gold, max(0, pile.gear - self.gear)
        )
        self._take(decision, pile, left, self.gold, self.gear)


class ClearPile(BoardCommand, frozen=True):
    pile: Id

    def decide(self, decision: Decision) -> None:
        decision.record(PileTaken(find_pile(decision.game, self.pile).id, None))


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
        object_unless_free_to_act(decision)
        decision.record(DealMade(player.id, gain))
        change(decision, player.id, Counter.GOLD, gain, Cause.DEAL)
        spend_move(decision, 1, Cause.DEAL)


def find_pile(game: Game, wanted: int) -> Pile:
    for pile in game.piles:
        if pile.id == wanted:
            return pile
    raise Refused(Why.ALREADY_GONE)
