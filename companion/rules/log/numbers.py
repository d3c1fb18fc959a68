"""What an action's outcome owed to the players' counters.

Most changes only add, and would have been the same from any number within the limits. So each
reading here keeps no more of a number than its command looked at, and an action stands if its
readings are the same with and without the one that is undone. A change that ended at a limit may
have been cut short or left out, so there the exact number counts.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from companion.rules.commands.combat.fights import against_boss
from companion.rules.commands.night import ahead_on_points
from companion.rules.events import (
    Event,
    combat,
    dice,
    dungeon,
    loot,
    monsters,
    munchkins,
    table,
    traps,
    turns,
)
from companion.rules.log.replay import Replayed
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.limits import limits
from companion.rules.state.pieces import Player
from companion.rules.state.records import MOST_GOLD
from companion.rules.state.vocabulary import Cause, Counter, Ending, Fate, Purpose

_Event = TypeVar("_Event", bound=Event)
_Reading = Callable[[_Event, Game, Game], object]
"""Of one event, and the states before and after its whole action."""

_READINGS: dict[type[Event], _Reading[Any]] = {}


def stand(replayed: Replayed) -> bool:
    entry, before, after, shifted = replayed
    for event in entry.action.events:
        read = _READINGS.get(type(event))
        if not read or (shifted and _concerns_others(event, shifted)):
            continue
        if read(event, entry.before, entry.after) != read(event, before, after):
            return False
    return True


def _concerns_others(event: Event, players: frozenset[int]) -> bool:
    """A short cut, for the events that a long game is full of."""
    if type(event) is munchkins.CounterChanged:
        return event.player not in players
    return type(event) is combat.FightSettled and players.isdisjoint(event.players)


def _reads(*kinds: type[_Event]) -> Callable[[_Reading[_Event]], _Reading[_Event]]:
    def register(reading: _Reading[_Event]) -> _Reading[_Event]:
        _READINGS.update(dict.fromkeys(kinds, reading))
        return reading

    return register


@_reads(munchkins.CounterChanged)
def _change(event: munchkins.CounterChanged, before: Game, after: Game) -> object:
    now, counter = after.player(event.player), event.counter
    lowest, highest = limits(after, now, counter)
    fits = lowest <= now.count(counter) <= highest
    exact = event.cause in _EXACT and before.player(now.id).count(counter)
    special = _BY_COUNTER.get(counter)
    return fits, exact, special and special(event, before, now)


def _health(event: munchkins.CounterChanged, before: Game, now: Player) -> object:
    was = before.player(now.id)
    healed_fully = event.cause is Cause.HEALING and now.health == now.max_health
    returned = event.cause is Cause.RETURN and now.max_health
    return now.health == 0, healed_fully and was.max_health - was.health, returned


def _max_health(event: munchkins.CounterChanged, before: Game, now: Player) -> object:
    """How much Health a lower maximum took with it."""
    return max(0, before.player(now.id).health - now.max_health)


def _level(event: munchkins.CounterChanged, before: Game, now: Player) -> object:
    was = before.player(now.id).level
    return before.rules.top_level in (now.level, was) and was


def _move(event: munchkins.CounterChanged, before: Game, now: Player) -> object:
    return min(0, _move_left(before.player(now.id))), min(0, _move_left(now))


def _big_items(event: munchkins.CounterChanged, before: Game, now: Player) -> object:
    """The first is free, and some munchkins may carry no other."""
    return before.player(now.id).big_items > 0, min(now.big_items, 2)


_EXACT = frozenset({Cause.CORRECTION, Cause.RACE})
_BY_COUNTER: dict[Counter, Callable[[munchkins.CounterChanged, Game, Player], object]] = {
    Counter.HEALTH: _health,
    Counter.MAX_HEALTH: _max_health,
    Counter.LEVEL: _level,
    Counter.MOVE: _move,
    Counter.MAX_MOVE: lambda event, before, now: event.by > 0 or now.max_move >= 0,
    Counter.BIG_ITEMS: _big_items,
    Counter.COMPLEX_ITEMS: lambda event, before, now: event.by < 0 or now.complex_items < 2,
    Counter.SIDEKICKS: lambda event, before, now: event.by < 0 or now.sidekicks < 2,
}


@_reads(munchkins.GoldPaid)
def _payment(event: munchkins.GoldPaid, before: Game, after: Game) -> object:
    return after.player(event.player).gold >= 0, after.player(event.to).gold <= MOST_GOLD


@_reads(munchkins.PlayerDied)
def _death(event: munchkins.PlayerDied, before: Game, after: Game) -> object:
    was = before.player(event.player)
    lost = was.health, was.gold, was.gear, was.big_items, was.complex_items, was.sidekicks
    return lost, before.rules.board and was.level == 1


@_reads(table.PlayerEdited)
def _new_race(event: table.PlayerEdited, before: Game, after: Game) -> object:
    now = after.player(event.player)
    return now.level >= limits(after, now, Counter.LEVEL)[0]


@_reads(table.GameEnded)
def _points(event: table.GameEnded, before: Game, after: Game) -> object:
    return event.ending is Ending.POINTS and ahead_on_points(after)


@_reads(dice.TrayRolled)
def _power(event: dice.TrayRolled, before: Game, after: Game) -> object:
    return event.player and before.player(event.player).level


@_reads(dice.DiceRolled)
def _roll(event: dice.DiceRolled, before: Game, after: Game) -> object:
    if event.purpose is Purpose.FIGHT:
        return _strength(before)
    if event.purpose is Purpose.JUNK:
        return _walking(event, before, after)
    return event.purpose is Purpose.SEARCH and before.player(event.player).move > 0


@_reads(combat.RollAnnounced, combat.RollCalledOff)
def _announcement(event: Event, before: Game, after: Game) -> object:
    return _strength(before)


@_reads(combat.FightSettled)
def _verdict(event: combat.FightSettled, before: Game, after: Game) -> object:
    fight, top = before.fight, before.rules.top_level
    boss = against_boss(before)
    levels = [
        before.player(player).level
        for player in event.players
        if boss or (event.won and after.player(player).level >= top)
    ]
    bribe = event.won and fight and min(fight.bribe_gold, before.player(fight.main).gold)
    return levels, bribe, event.totals and _strength(before)


@_reads(combat.HelperChosen)
def _help_against_the_boss(event: combat.HelperChosen, before: Game, after: Game) -> object:
    return event.player and against_boss(before) and before.player(event.player).level


@_reads(monsters.MonsterDrawn)
def _boss(event: monsters.MonsterDrawn, before: Game, after: Game) -> object:
    return event.cause is Cause.BOSS and before.active_player.level


@_reads(combat.BribeAgreed)
def _bribe(event: combat.BribeAgreed, before: Game, after: Game) -> object:
    return before.main_player.gold >= event.gold


@_reads(combat.HelpOffered)
def _offer_against_the_boss(event: combat.HelpOffered, before: Game, after: Game) -> object:
    return against_boss(before) and before.player(event.offer.player).level


@_reads(combat.RanAway)
def _bad_stuff(event: combat.RanAway, before: Game, after: Game) -> object:
    was, now = before.player(event.player), after.player(event.player)
    return [
        was.count(counter)
        for fate, counter in ((Fate.LEVELS, Counter.LEVEL), (Fate.GOLD, Counter.GOLD))
        if event.fate in (fate, Fate.OTHER) and now.count(counter) <= limits(after, now, counter)[0]
    ]


@_reads(combat.FighterChanged)
def _cornered(event: combat.FighterChanged, before: Game, after: Game) -> object:
    return event.cornered and event.player == before.active and before.active_player.move


@_reads(combat.SidekickSacrificed)
def _sacrifice(event: combat.SidekickSacrificed, before: Game, after: Game) -> object:
    return before.player(event.player).sidekicks > 0


@_reads(loot.Searched, loot.DealMade, loot.PileTaken, loot.PileThinned)
def _looting(event: Event, before: Game, after: Game) -> object:
    """It costs one Move, if there is one."""
    return before.active_player.move > 0, _purses_filled(before, after)


@_reads(dungeon.MunchkinMoved, dungeon.PortalUsed, loot.JunkCrossed)
def _walking(event: Event, before: Game, after: Game) -> object:
    was = before.active_player
    # With more Move, a route that was held up might have gone round.
    exact = _move_left(after.player(was.id)) <= 0 or after.fight or after.roll or after.arrival
    wins = was.at and was.level == before.rules.top_level
    return bool(exact) and (was.move, was.move_spent > 0), wins, _purses_filled(before, after)


@_reads(turns.TurnStarted, dungeon.MunchkinFled, dungeon.PiecePlaced, traps.TrapCleared)
def _at_the_gate(event: Event, before: Game, after: Game) -> object:
    player = after.active_player
    return player.at == ENTRANCE and player.level == after.rules.top_level


def _move_left(player: Player) -> int:
    """Below 0 when more was spent than is now allowed."""
    return player.max_move - player.move_spent


def _strength(game: Game) -> int:
    fighters = game.munchkins
    return sum(fighter.level + fighter.gear for fighter in fighters)


def _purses_filled(before: Game, after: Game) -> list[int]:
    return [before.player(player.id).gold for player in after.players if player.gold >= MOST_GOLD]
