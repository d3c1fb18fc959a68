"""Counters, payments, death and the cards that players are owed."""

from companion.rules.events.base import Event, FlowEvent
from companion.rules.state.game import Game
from companion.rules.state.pieces import Owed
from companion.rules.state.records import Change, Effect, Gold, Id, Tally, Total
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Cause, Counter, Deck


class CounterChanged(Event, frozen=True, tag="counter_changed.1"):
    player: Id
    counter: Counter
    by: Change
    cause: Cause

    def apply(self, game: Game) -> Game:
        player = game.player(self.player)
        if self.counter is Counter.MOVE:
            if self.by < 0 and player.id == game.active:  # Moving on ends the follow-ups.
                game = replace(game, unsure_links=None)
                if self.cause is not Cause.MOVING:  # That may be the late price of a door.
                    game = replace(game, may_equip=game.may_equip - {player.id})
            return game.with_player(player.id, move_spent=player.move_spent - self.by)
        number = player.count(self.counter) + self.by
        return game.with_player(player.id, **{self.counter.value: number})


class GoldPaid(Event, frozen=True, tag="gold_paid.1"):
    player: Id
    to: Id
    gold: Gold
    cause: Cause

    def apply(self, game: Game) -> Game:
        game = game.with_player(self.player, gold=game.player(self.player).gold - self.gold)
        return game.with_player(self.to, gold=game.player(self.to).gold + self.gold)


class GodsIntervened(FlowEvent, frozen=True, tag="gods_intervened.1"):
    pass


class EffectBegan(Event, frozen=True, tag="effect_began.1"):
    player: Id
    effect: Effect

    def apply(self, game: Game) -> Game:
        effects = (*game.player(self.player).effects, self.effect)
        return game.with_player(self.player, effects=effects).having_used(self.effect.id)


class EffectEnded(Event, frozen=True, tag="effect_ended.1"):
    player: Id
    effect: Id

    def apply(self, game: Game) -> Game:
        left = (each for each in game.player(self.player).effects if each.id != self.effect)
        return game.with_player(self.player, effects=tuple(left))


class PlayerDied(Event, frozen=True, tag="player_died.1"):
    player: Id
    cause: Cause
    monster: Id | None = None

    def apply(self, game: Game) -> Game:
        owed = tuple(each for each in game.owed if each.player != self.player)  # The hand is lost.
        game = replace(game, died_this_turn=game.died_this_turn | {self.player}, owed=owed)
        return game.with_player(self.player, dead=True)


class PlayerReturned(Event, frozen=True, tag="player_returned.1"):
    player: Id
    cause: Cause

    def apply(self, game: Game) -> Game:
        return game.with_player(self.player, dead=False, empty_handed=self.cause is Cause.RETURN)


class CardsOwed(Event, frozen=True, tag="cards_owed.1"):
    id: Id
    player: Id
    deck: Deck
    count: Tally | None
    cause: Cause
    face_up: bool = False
    extra: Total = 0

    def apply(self, game: Game) -> Game:
        player = game.player(self.player).id
        if self.cause is Cause.RETURN:
            game = game.with_player(player, empty_handed=False)
        if self.deck is Deck.TREASURE:
            game = game.offering_gear(player)
        owed = Owed(
            self.id, player, self.deck, self.count, self.cause, game.turn, self.face_up, self.extra
        )
        return replace(game, owed=(*game.owed, owed)).having_used(self.id)


class CardsTakenBack(Event, frozen=True, tag="cards_taken_back.1"):
    """Cards that were owed by mistake are owed no longer."""

    id: Id

    def apply(self, game: Game) -> Game:
        return replace(game, owed=tuple(owed for owed in game.owed if owed.id != self.id))


class CardsDrawn(Event, frozen=True, tag="cards_drawn.1"):
    """A reminder was dismissed. Nothing depends on it, and the log does not list it."""

    player: Id
    up_to: Id

    def apply(self, game: Game) -> Game:
        left = (owed for owed in game.owed if owed.player != self.player or owed.id > self.up_to)
        return replace(game, owed=tuple(left))
