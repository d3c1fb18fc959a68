"""Dropping Items, picking them up, and making Deals."""

from companion.rules.chapters.counters import change, check_alive, check_gold, spend_move
from companion.rules.chapters.searching import object_to_dawdling
from companion.rules.events.loot import DealMade, PileDropped, PileTaken
from companion.rules.game import Game
from companion.rules.pieces import Pile
from companion.rules.play import BoardCommand, Play
from companion.rules.records import Gold, Id, Label
from companion.rules.refusals import Refused, Why
from companion.rules.words import Cause, Counter

MOST_PILES = 40


class Drop(BoardCommand, frozen=True):
    player: Id
    gold: Gold = 0
    name: Label = ""

    def decide(self, play: Play) -> None:
        player = play.game.player(self.player)
        check_gold(player, self.gold)
        if not self.gold and not self.name:
            raise Refused(Why.NO_EFFECT)
        if len(play.game.piles) >= MOST_PILES:
            raise Refused(Why.TOO_MANY, most=MOST_PILES)
        play.record(PileDropped(play.new_id, player.id, self.gold, self.name, player.at))
        change(play, player.id, Counter.GOLD, -self.gold, Cause.PILE)


class PickUp(BoardCommand, frozen=True):
    """It costs the active player a Move, unless it comes `free` with a search."""

    pile: Id
    player: Id
    free: bool = False

    def decide(self, play: Play) -> None:
        pile, player = _pile(play.game, self.pile), play.game.player(self.player)
        check_alive(player)
        cost = 1 if player.id == play.game.active and not self.free else 0
        if pile.at and player.at and pile.at != player.at:
            play.object(Why.ELSEWHERE)
        if player.id == play.game.active:
            object_to_dawdling(play, cost)
        play.record(PileTaken(pile.id, player.id))
        change(play, player.id, Counter.GOLD, pile.gold, Cause.PILE)
        spend_move(play, cost, Cause.PILE)


class ClearPile(BoardCommand, frozen=True):
    pile: Id

    def decide(self, play: Play) -> None:
        play.record(PileTaken(_pile(play.game, self.pile).id, None))


class Deal(BoardCommand, frozen=True):
    """The active player pays the room, or is paid by it if they `sell`."""

    gold: Gold = 0
    sell: bool = False

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act

    def decide(self, play: Play) -> None:
        player, gain = play.game.active_player, self.gold if self.sell else -self.gold
        check_gold(player, -gain)
        object_to_dawdling(play)
        play.record(DealMade(player.id, gain))
        change(play, player.id, Counter.GOLD, gain, Cause.DEAL)
        spend_move(play, 1, Cause.DEAL)


def _pile(game: Game, wanted: int) -> Pile:
    for pile in game.piles:
        if pile.id == wanted:
            return pile
    raise Refused(Why.ALREADY_GONE)
