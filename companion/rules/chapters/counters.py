"""The small changes that every chapter makes: counters, and cards to draw."""

from companion.rules.events.munchkins import CardsOwed, CounterChanged
from companion.rules.pieces import Player
from companion.rules.play import Play
from companion.rules.records import MOST_GOLD
from companion.rules.refusals import Refused, Why
from companion.rules.rule_sets import RuleSet
from companion.rules.words import Cause, Counter, Deck


def limits(player: Player, rules: RuleSet) -> dict[Counter, tuple[int, int]]:
    floors = (level for kind, level in rules.lowest_levels.items() if player.is_a(kind))
    return {
        Counter.HEALTH: (0, player.max_health),
        Counter.MAX_HEALTH: (1, 20),
        Counter.MOVE: (0, 40),
        Counter.MAX_MOVE: (-20, 20),  # Big Items can overdraw it, and must give back no more.
        Counter.LEVEL: (max(floors, default=1), rules.top_level),
        Counter.GOLD: (0, MOST_GOLD),
        Counter.GEAR: (-99, 99),
        Counter.BIG_ITEMS: (0, 20),
        Counter.COMPLEX_ITEMS: (0, 20),
        Counter.SIDEKICKS: (0, 20),
    }


def change(play: Play, player: int, counter: Counter, by: int, cause: Cause) -> None:
    """Move a counter as far towards `by` as its limits allow."""
    munchkin = play.game.player(player)
    lowest, highest = limits(munchkin, play.game.rules)[counter]
    now = munchkin.count(counter)
    target = max(lowest, min(highest, now + by))
    if target != now:
        # Move shows as 0 when more was spent than is now allowed.
        overdrawn = max(0, munchkin.move_spent - munchkin.max_move) * (counter is Counter.MOVE)
        play.record(CounterChanged(player, counter, target - now + overdrawn, cause))


def spend_move(play: Play, cost: int, cause: Cause) -> None:
    change(play, play.game.active_player.id, Counter.MOVE, -cost, cause)


def check_gold(player: Player, gold: int) -> None:
    if gold > player.gold:
        raise Refused(Why.NOT_ENOUGH_GOLD, name=player.name, gold=player.gold)


def check_alive(player: Player) -> None:
    if player.dead:
        raise Refused(Why.IS_DEAD, name=player.name)


def owe(play: Play, player: int, deck: Deck, count: int, cause: Cause) -> None:
    if count > 0:
        play.record(CardsOwed(play.new_id, player, deck, count, cause))
