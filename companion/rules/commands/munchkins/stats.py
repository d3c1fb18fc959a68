"""Character stats: Health, Move, Level and gold, and the trades between them."""

from typing import Annotated

from msgspec import Meta

from companion.rules.commands.base import BoardCommand, Command, Decision, StepCommand
from companion.rules.commands.dungeon.travel import adjacent_rooms
from companion.rules.commands.munchkins import death
from companion.rules.commands.munchkins.counters import (
    change,
    check_alive,
    check_gold,
    forget_unmapped_room,
    object_if_dead,
)
from companion.rules.events.munchkins import GodsIntervened, GoldPaid, PlayerReturned
from companion.rules.refusals import Refused, Why
from companion.rules.state.limits import limits
from companion.rules.state.pieces import Player
from companion.rules.state.records import MOST_GOLD, Change, Gold, Id
from companion.rules.state.rule_sets import RuleSet
from companion.rules.state.vocabulary import Cause, Class, Counter

LEVEL_PRICE = 1000
HITS_PER_LEVEL = 3

Amount = Annotated[int, Meta(ge=1, le=MOST_GOLD)]


class Adjust(Command, frozen=True):
    player: Id
    counter: Counter
    by: Change

    def decide(self, decision: Decision) -> None:
        _adjust(decision, decision.game.player(self.player), self.counter, self.by, Cause.TAP)
        if self.counter is Counter.MOVE and self.by < 0 and self.player == decision.game.active:
            if decision.game.faces_a_monster:
                decision.object(Why.FIGHT_OPEN)
            forget_unmapped_room(decision)


class AdjustGold(BoardCommand, frozen=True):
    player: Id
    amount: Amount
    lose: bool = False

    def decide(self, decision: Decision) -> None:
        Adjust(self.player, Counter.GOLD, -self.amount if self.lose else self.amount).decide(
            decision
        )


class Correct(Command, frozen=True):
    """Make a counter match the table. It counts in no statistic."""

    player: Id
    counter: Counter
    amount: Change

    def decide(self, decision: Decision) -> None:
        player = decision.game.player(self.player)
        by = self.amount - player.count(self.counter)
        _adjust(decision, player, self.counter, by, Cause.CORRECTION)


class Pay(BoardCommand, frozen=True):
    player: Id
    to: Id
    amount: Amount

    def decide(self, decision: Decision) -> None:
        payer, payee = decision.game.player(self.player), decision.game.player(self.to)
        if payer is payee:
            raise Refused(Why.SAME_PLAYER)
        check_gold(payer, self.amount)
        if payee.gold + self.amount > MOST_GOLD:
            raise Refused(Why.OUT_OF_RANGE, lowest=0, highest=MOST_GOLD)
        _object_in_combat(decision, payer)
        _object_in_combat(decision, payee)
        object_if_dead(decision, payee)
        near = payer.at and (payer.at, *adjacent_rooms(decision.game.dungeon, payer.at))
        if near and payee.at and payee.at not in near:
            decision.object(Why.TOO_FAR_TO_TRADE, name=payee.name)
        decision.record(GoldPaid(payer.id, payee.id, self.amount, Cause.PAYMENT))


class BuyLevels(Command, frozen=True):
    """Sold Items count first and give no change. Gold pays the rest."""

    player: Id
    levels: Annotated[int, Meta(ge=1, le=9)] = 1
    items: Gold = 0

    def decide(self, decision: Decision) -> None:
        player = decision.game.player(self.player)
        if player.level + self.levels >= decision.game.rules.top_level:
            raise Refused(Why.CANNOT_BUY_TOP_LEVEL, level=decision.game.rules.top_level - 1)
        gold = max(0, self.levels * LEVEL_PRICE - self.items)
        if gold > player.gold:
            why = Why.CANNOT_AFFORD if decision.game.rules.board else Why.ITEMS_TOO_CHEAP
            decision.object(why, name=player.name, short=gold - player.gold)
        object_if_dead(decision, player)
        if decision.game.active != player.id:
            decision.object(Why.NOT_YOUR_TURN, name=player.name)
        if self.items // LEVEL_PRICE > self.levels:
            decision.object(Why.WORTH_MORE, levels=self.items // LEVEL_PRICE)
        _object_in_combat(decision, player)
        change(decision, player.id, Counter.LEVEL, self.levels, Cause.PURCHASE)
        change(decision, player.id, Counter.GOLD, -gold, Cause.PURCHASE)


class DivineIntervention(StepCommand, frozen=True):
    """Every living Cleric goes up a level, all at once."""

    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.divine_intervention

    def decide(self, decision: Decision) -> None:
        clerics = [p for p in decision.game.present if p.is_a(Class.CLERIC) and not p.dead]
        if not clerics:
            raise Refused(Why.NO_EFFECT)
        decision.record(GodsIntervened())
        for cleric in clerics:
            change(decision, cleric.id, Counter.LEVEL, 1, Cause.DIVINE)


class HealForLevel(BoardCommand, frozen=True):
    player: Id

    def decide(self, decision: Decision) -> None:
        player = decision.game.player(self.player)
        check_alive(player)
        if player.level == 1:
            raise Refused(Why.LOWEST_LEVEL, level=1)
        if player.health == player.max_health:
            raise Refused(Why.FULL_HEALTH, name=player.name)
        _object_in_combat(decision, player)
        change(decision, player.id, Counter.HEALTH, HITS_PER_LEVEL, Cause.HEALING)
        change(decision, player.id, Counter.LEVEL, -1, Cause.HEALING)


def _adjust(decision: Decision, player: Player, counter: Counter, by: int, cause: Cause) -> None:
    rules = decision.game.rules
    if counter not in rules.counters:
        raise Refused(Why.NOT_IN_THIS_GAME)
    if by == 0:
        return
    _check_limits(decision, player, counter, by)
    if counter in (Counter.LEVEL, Counter.GOLD) and by > 0 and cause is Cause.TAP:
        object_if_dead(decision, player)
    if counter is Counter.LEVEL and player.level + by == rules.top_level:
        why = Why.FROM_A_KILL_OR_THE_GODS if rules.divine_intervention else Why.FROM_A_KILL
        decision.object(why, level=rules.top_level)
        cause = Cause.KILL if cause is Cause.TAP else cause
    exempt = rules.only_one_unless.get(counter)
    if exempt and by > 0 and player.count(counter) + by > 1 and not player.is_a(exempt):
        decision.object(Why.ONLY_ONE, kind=exempt)
    if counter is Counter.HEALTH and player.dead:
        decision.object(Why.REVIVE, name=player.name)
        cause = Cause.CORRECTION
        decision.record(PlayerReturned(player.id, cause))

    if counter is Counter.MAX_HEALTH:
        _change_max_health(decision, player, by, cause)
    elif counter is Counter.BIG_ITEMS:
        death.carry_big_items(decision, player.id, player.big_items + by, cause)
    else:
        change(decision, player.id, counter, by, cause)
    death.die_if_out_of_health(decision, player.id, cause)


def _check_limits(decision: Decision, player: Player, counter: Counter, by: int) -> None:
    lowest, highest = limits(decision.game, player, counter)
    if counter is Counter.MAX_MOVE and by < 0:
        lowest = 0
    if lowest <= player.count(counter) + by <= highest:
        return
    if counter is Counter.LEVEL:
        why, level = (Why.TOP_LEVEL, highest) if by > 0 else (Why.LOWEST_LEVEL, lowest)
        raise Refused(why, level=level)
    if counter is Counter.HEALTH and abs(by) == 1:
        raise Refused(Why.FULL_HEALTH if by > 0 else Why.IS_DEAD, name=player.name)
    if counter is Counter.MOVE and by == -1:
        raise Refused(Why.NOT_ENOUGH_MOVE, name=player.name, move=0)
    if counter is Counter.GOLD:
        check_gold(player, -by)
    raise Refused(Why.OUT_OF_RANGE, lowest=lowest, highest=highest)


def _change_max_health(decision: Decision, player: Player, by: int, cause: Cause) -> None:
    """Change the maximum. A gain also adds Health, and a loss takes empty Health first."""
    change(decision, player.id, Counter.MAX_HEALTH, by, cause)
    if not player.dead:
        change(decision, player.id, Counter.HEALTH, max(by, 0), Cause.CORRECTION)


def _object_in_combat(decision: Decision, player: Player) -> None:
    """Combat begins as soon as a monster is drawn or met."""
    game = decision.game
    facing = game.arrival or game.foes_in(player.at)
    if player in game.munchkins or (facing and player.id == game.active):
        decision.object(Why.IN_COMBAT)
