"""Character stats: Health, Move, Level and gold, and the trades between them."""

from typing import Annotated

from msgspec import Meta

from companion.rules.chapters import death
from companion.rules.chapters.counters import change, check_alive, check_gold, limits
from companion.rules.events.munchkins import CardsDrawn, GoldPaid, PlayerReturned
from companion.rules.pieces import Player
from companion.rules.play import BoardCommand, Command, Play
from companion.rules.records import MOST_GOLD, Change, Gold, Id
from companion.rules.refusals import Refused, Why
from companion.rules.words import Cause, Counter

LEVEL_PRICE = 1000
HITS_PER_LEVEL = 3

Amount = Annotated[int, Meta(ge=1, le=MOST_GOLD)]


class Adjust(Command, frozen=True):
    player: Id
    counter: Counter
    by: Change

    def decide(self, play: Play) -> None:
        _adjust(play, play.game.player(self.player), self.counter, self.by, Cause.TAP)


class AdjustGold(BoardCommand, frozen=True):
    player: Id
    amount: Amount
    lose: bool = False

    def decide(self, play: Play) -> None:
        Adjust(self.player, Counter.GOLD, -self.amount if self.lose else self.amount).decide(play)


class Correct(Command, frozen=True):
    """Make a counter match the table. It counts in no statistic."""

    player: Id
    counter: Counter
    amount: Change

    def decide(self, play: Play) -> None:
        player = play.game.player(self.player)
        by = self.amount - player.count(self.counter)
        _adjust(play, player, self.counter, by, Cause.CORRECTION)


class Pay(BoardCommand, frozen=True):
    player: Id
    to: Id
    amount: Amount

    def decide(self, play: Play) -> None:
        payer, payee = play.game.player(self.player), play.game.player(self.to)
        if payer is payee:
            raise Refused(Why.SAME_PLAYER)
        check_gold(payer, self.amount)
        if payee.gold + self.amount > MOST_GOLD:
            raise Refused(Why.OUT_OF_RANGE, lowest=0, highest=MOST_GOLD)
        play.record(GoldPaid(payer.id, payee.id, self.amount, Cause.PAYMENT))


class BuyLevels(Command, frozen=True):
    """Sold Items count first and give no change. Gold pays the rest."""

    player: Id
    levels: Annotated[int, Meta(ge=1, le=9)] = 1
    items: Gold = 0

    def decide(self, play: Play) -> None:
        player = play.game.player(self.player)
        check_alive(player)
        if player.level + self.levels >= play.game.rules.top_level:
            raise Refused(Why.CANNOT_BUY_TOP_LEVEL)
        gold = max(0, self.levels * LEVEL_PRICE - self.items)
        if gold > player.gold:
            raise Refused(Why.CANNOT_AFFORD, name=player.name, short=gold - player.gold)
        if play.game.active != player.id:
            play.object(Why.NOT_YOUR_TURN, name=player.name)
        _object_in_combat(play, player)
        change(play, player.id, Counter.LEVEL, self.levels, Cause.PURCHASE)
        change(play, player.id, Counter.GOLD, -gold, Cause.PURCHASE)


class HealForLevel(BoardCommand, frozen=True):
    player: Id

    def decide(self, play: Play) -> None:
        player = play.game.player(self.player)
        check_alive(player)
        if player.level == 1:
            raise Refused(Why.LOWEST_LEVEL, level=1)
        if player.health == player.max_health:
            raise Refused(Why.FULL_HEALTH, name=player.name)
        _object_in_combat(play, player)
        change(play, player.id, Counter.HEALTH, HITS_PER_LEVEL, Cause.HEALING)
        change(play, player.id, Counter.LEVEL, -1, Cause.HEALING)


class DrawCards(Command, frozen=True):
    """Dismiss a player's reminders, as far as the newest one that their phone showed."""

    player: Id
    up_to: Id

    def decide(self, play: Play) -> None:
        if any(owed.player == self.player and owed.id <= self.up_to for owed in play.game.owed):
            play.record(CardsDrawn(self.player, self.up_to))


def _adjust(play: Play, player: Player, counter: Counter, by: int, cause: Cause) -> None:
    rules = play.game.rules
    if counter not in rules.counters:
        raise Refused(Why.NOT_IN_THIS_GAME)
    if by == 0:
        return
    _check_limits(play, player, counter, by)
    if counter is Counter.LEVEL and player.level + by == rules.top_level:
        play.object(Why.FROM_A_KILL_OR_THE_GODS if rules.divine_intervention else Why.FROM_A_KILL)
        cause = Cause.KILL if cause is Cause.TAP else cause
    exempt = rules.only_one_unless.get(counter)
    if exempt and by > 0 and player.count(counter) + by > 1 and not player.is_a(exempt):
        play.object(Why.ONLY_ONE, kind=exempt)
    if counter is Counter.HEALTH and player.dead:
        play.object(Why.REVIVE, name=player.name)
        cause = Cause.CORRECTION
        play.record(PlayerReturned(player.id, cause))

    if counter is Counter.MAX_HEALTH:
        _change_max_health(play, player, by, cause)
    elif counter is Counter.BIG_ITEMS:
        death.carry_big_items(play, player.id, player.big_items + by, cause)
    else:
        change(play, player.id, counter, by, cause)
    death.die_if_out_of_health(play, player.id, cause)


def _check_limits(play: Play, player: Player, counter: Counter, by: int) -> None:
    lowest, highest = limits(player, play.game.rules)[counter]
    if counter is Counter.MAX_MOVE and by < 0:
        lowest = 0
    if lowest <= player.count(counter) + by <= highest:
        return
    if counter is Counter.LEVEL:
        raise Refused(Why.TOP_LEVEL) if by > 0 else Refused(Why.LOWEST_LEVEL, level=lowest)
    if counter is Counter.HEALTH and abs(by) == 1:
        raise Refused(Why.FULL_HEALTH if by > 0 else Why.IS_DEAD, name=player.name)
    if counter is Counter.MOVE and by == -1:
        raise Refused(Why.NOT_ENOUGH_MOVE, name=player.name, move=0)
    if counter is Counter.GOLD:
        check_gold(player, -by)
    raise Refused(Why.OUT_OF_RANGE, lowest=lowest, highest=highest)


def _change_max_health(play: Play, player: Player, by: int, cause: Cause) -> None:
    """A new token comes red side up, and black ones are the first to go."""
    change(play, player.id, Counter.MAX_HEALTH, by, cause)
    if not player.dead:
        change(play, player.id, Counter.HEALTH, max(by, 0), Cause.CORRECTION)


def _object_in_combat(play: Play, player: Player) -> None:
    fight = play.game.fight
    if fight and fight.counted and player.id in fight.players:
        play.object(Why.IN_COMBAT)
