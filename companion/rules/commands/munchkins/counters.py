"""The small changes that many commands share: counters, and cards to draw."""

from companion.rules.commands.base import Decision
from companion.rules.events.dungeon import RoomLeft
from companion.rules.events.munchkins import CardsOwed, CounterChanged
from companion.rules.refusals import Refused, Why
from companion.rules.state.dungeon import UNKNOWN_ROOM
from companion.rules.state.limits import limits
from companion.rules.state.pieces import Player
from companion.rules.state.vocabulary import Cause, Counter, Deck


def change(decision: Decision, player: int, counter: Counter, by: int, cause: Cause) -> None:
    """Change a counter by `by`, or by as much of that as its limits allow."""
    munchkin = decision.game.player(player)
    lowest, highest = limits(decision.game, munchkin, counter)
    now = munchkin.count(counter)
    target = max(lowest, min(highest, now + by))
    if target != now:
        # Overspent Move shows as 0, so the change must also cover what was overspent.
        overdrawn = max(0, munchkin.move_spent - munchkin.max_move) * (counter is Counter.MOVE)
        decision.record(CounterChanged(player, counter, target - now + overdrawn, cause))


def spend_move(decision: Decision, cost: int, cause: Cause) -> None:
    """Spend all of `cost`, even beyond what is left, so that a later gain in Move covers it."""
    if cost > 0:
        decision.record(CounterChanged(decision.game.active_player.id, Counter.MOVE, -cost, cause))


def check_gold(player: Player, gold: int) -> None:
    if gold > player.gold:
        raise Refused(Why.NOT_ENOUGH_GOLD, name=player.name, gold=player.gold)


def check_alive(player: Player) -> None:
    if player.dead:
        raise Refused(Why.IS_DEAD, name=player.name)


def object_if_dead(decision: Decision, player: Player) -> None:
    if player.dead:
        decision.object(Why.THE_DEAD_GAIN_NOTHING, name=player.name)


def owe(
    decision: Decision,
    player: int,
    deck: Deck,
    count: int | None,
    cause: Cause,
    face_up: bool = False,
    extra: int = 0,
) -> None:
    """A `count` of None means as many as the monster's card says, and `extra` more."""
    if count is None or count > 0:
        decision.record(CardsOwed(decision.new_id, player, deck, count, cause, face_up, extra))


def forget_unmapped_room(decision: Decision) -> None:
    """Without a map, forget the current room's facts, as the munchkin has probably left it."""
    if decision.game.can_act and decision.game.unmapped_room != UNKNOWN_ROOM:
        decision.record(RoomLeft())
