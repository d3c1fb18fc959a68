"""Dropping Items, picking them up, and making Deals."""

from companion.rules.commands.base import BoardCommand, Decision
from companion.rules.commands.loot.searching import object_unless_free_to_act, take_pile
from companion.rules.commands.munchkins.counters import (
    change,
    check_gold,
    object_if_dead,
    spend_move,
)
from companion.rules.events.loot import DealMade, PileDropped, PileTaken
from companion.rules.events.turns import TurnStarted
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.pieces import Pile, Player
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


def costs_a_move(game: Game, player: Player) -> bool:
    """Picking up costs the active player a Move, unless they have searched the room this turn."""
    return game.in_player_turn and player.id == game.active and player.at not in game.searched


class PickUp(BoardCommand, frozen=True):
    """Pick up a pile, or with `gold` only that much and some of its Items.

    Its Items are the player's to equip. Without a map, `free` says that it came with a search.
    """

    pile: Id
    player: Id
    free: bool = False
    gold: Gold | None = None

    def decide(self, decision: Decision) -> None:
        game = decision.game
        pile, player = find_pile(game, self.pile), game.player(self.player)
        if self.gold and self.gold > pile.gold:
            raise Refused(Why.OUT_OF_RANGE, lowest=0, highest=pile.gold)
        object_if_dead(decision, player)
        if not game.in_player_turn or player.id != game.active:
            decision.object(Why.NOT_YOUR_TURN, name=player.name)
        if pile.at and player.at and pile.at != player.at:
            decision.object(Why.ELSEWHERE)
        cost = int(costs_a_move(game, player) and not self.free)
        object_unless_free_to_act(decision, cost)
        spend_move(decision, cost, Cause.PILE)
        take_pile(decision, pile, player.id, self.gold)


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
