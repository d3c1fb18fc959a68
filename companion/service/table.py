"""One live table. Every change is on disk before anyone hears of it."""

import secrets
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from companion.formats.export import Bulk
from companion.rules.commands.base import Command, Dice, Intent
from companion.rules.commands.box import NameMonster
from companion.rules.commands.combat.results import REASONABLE_TIME, RollFight
from companion.rules.commands.night import CallLastRound
from companion.rules.events import Event, evolve
from companion.rules.events.combat import FightSettled, RanAway, RollAnnounced
from companion.rules.events.dice import MonsterDieRolled
from companion.rules.events.loot import JunkCrossed, Searched
from companion.rules.events.night import FinishSet
from companion.rules.events.table import PlayerJoined
from companion.rules.events.turns import TurnStarted
from companion.rules.log.history import MOST_ACTIONS, Action, Entry
from companion.rules.referee import decide
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import Box
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.service.boxes import Boxes
from companion.store.faults import StoreError
from companion.store.store import Store, TableRow
from companion.story.pace import is_time_for_the_last_round, seconds_played

TAPPED = "tap:"
"""It keeps a browser's keys apart from those that the app makes for itself."""

LONGEST_BREAK_SECONDS = 90 * 60
LINGERING_SECONDS = 10 * 60
"""Over the summary."""

FRESH_SECONDS = 20
"""For so long a tap is fresh in its player's mind."""

Seats = frozenset[tuple[int, str]]
"""(player, device) pairs. A browser may hold several seats, and a seat several browsers."""


def start_timer(seconds: float, then: Callable[[], None]) -> None:
    timer = threading.Timer(seconds, then)
    timer.daemon = True
    timer.start()


def _settles_a_die(event: Event) -> bool:
    if isinstance(event, FightSettled | Searched | JunkCrossed):
        return bool(event.dice)
    return bool(event.die) if isinstance(event, RanAway) else isinstance(event, MonsterDieRolled)


@dataclass(frozen=True, slots=True)
class World:
    """What a table needs from outside, so that tests can bring their own."""

    store: Store
    dice: Dice
    clock: Callable[[], float]
    later: Callable[[float, Callable[[], None]], None] = start_timer


@dataclass(frozen=True, slots=True)
class Tap:
    """`key` makes a retry apply once. `seen` is the last row of the log that the phone had."""

    device: str
    key: str = field(default_factory=lambda: secrets.token_hex(8))
    seen: int | None = None
    anyway: bool = False


class Table:
    """Hold `lock` to read `history`; `wait` sleeps until `version` moves on."""

    def __init__(self, row: TableRow, world: World, boxes: Boxes) -> None:
        self.row = row
        self.history = world.store.history(row.id)
        self.visitors = world.store.visitors(row.id)
        self.seats: Seats = world.store.seats(row.id)
        self.lock = threading.Condition()
        self.version = 0
        self.closed = False
        self._latest_tap = "", ""
        self._world, self._boxes = world, boxes
        self._keys = {action.key for action in self.history.actions}
        self._bulk = Bulk().plus(self.history.actions, self.history.actions)

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def box(self) -> Box:
        return self._boxes[self.game.settings.edition]

    def previous(self) -> TableRow | None:
        """The table that this one is a rematch of."""
        return self._world.store.find_table("rematch", self.id)

    def now(self) -> float:
        return self._world.clock()

    def is_live(self) -> bool:
        """Whether anyone is likely to be sitting at it."""
        with self.lock:
            quiet = self.now() - self.history.actions[-1].time
            return quiet < (LINGERING_SECONDS if self.game.ending else LONGEST_BREAK_SECONDS)

    def held_by(self, device: str) -> tuple[Player, ...]:
        return tuple(player for player in self.game.players if (player.id, device) in self.seats)

    def act(self, command: Command, tap: Tap, sit_down: bool = False) -> None:
        """Raises `Refused`. With `sit_down`, the browser takes the seat that the command adds."""
        with self.lock:
            if tap.key in self._keys:
                return
            self.check_current(command, tap)
            dice, actor = self._world.dice, self._actor(tap)
            events = decide(self.game, command, dice, actor, tap.anyway, self.box)
            if not events:
                self._keys.add(tap.key)  # Its retry might find something to change.
                return
            events += self._last_call(events)
            seats = self.seats
            for joined in (event.player for event in events if isinstance(event, PlayerJoined)):
                # An undone join frees its id, so forget who held that seat.
                seats = frozenset(seat for seat in seats if seat[0] != joined)
                seats |= {(joined, tap.device)} if sit_down else set()
            if tap.key.startswith(TAPPED):
                self._latest_tap = tap.key, command.verb()
            self._commit([self._action(tap, events=events)], seats)
            if any(isinstance(event, RollAnnounced) for event in events):
                roll = Tap(tap.device, seen=self.history.seq)
                self._world.later(REASONABLE_TIME, lambda: self._roll_if_nobody_objected(roll))

    def rivals_command(self, device: str, actions: list[Action]) -> str | None:
        """The verb of the latest tap, if that is among these and none of them is this browser's."""
        key, verb = self._latest_tap
        others = all(action.device != device for action in actions)
        return verb if others and any(action.key == key for action in actions) else None

    def describe(self, naming: NameMonster, tap: Tap) -> None:
        """A fight can be over before the typing is. Then only the box gets the card."""
        with self.lock:
            if not (then := self.history.last_seen(naming.monster)):
                self.act(naming, tap)
                return
            # What the typist had yet to get to stays unknown.
            noted = then.with_monster(naming.monster, note=naming.note)
            named = NameMonster(naming.monster, naming.name)
            events = decide(noted, named, self._world.dice, None, tap.anyway, self.box)
            self._boxes.learn(then, evolve(noted, events))

    def undo(self, seq: int, tap: Tap) -> None:
        """Undo the action at this row, or redo if the row is itself an undo."""
        with self.lock:
            if tap.key not in self._keys:
                self._check_undo(seq)
                self._commit([self._action(tap, undoes=seq)], self.seats)

    def undo_own(self, named: int, tap: Tap) -> None:
        """Undo what the button `named`, or this browser's own action if that is newer.

        The button may be a tap or two behind.
        """
        with self.lock:
            if tap.key in self._keys:
                return
            history, latest = self.history, self.history.latest_from(tap.device)
            meant = history.entry(named) if 0 < named <= history.seq else None
            if meant and meant.undone_by:
                if history.actions[meant.undone_by - 1].device != tap.device:
                    raise self._beaten(tap, meant.undone_by)
                latest = history.to_undo_from(tap.device)
            elif meant and (latest is None or latest.action.seq < meant.action.seq):
                latest = meant
            if latest is None:
                raise Refused(Why.CANNOT_UNDO)
            if self._is_long_past(latest.action) and not tap.anyway:
                self._check_undo(latest.action.seq)
                raise Refused(Why.LONG_AGO, objection=True, seq=latest.action.seq)
            self.undo(latest.action.seq, tap)

    def settled_roll(self) -> Entry | None:
        """The latest step, if it settled a die."""
        entry = self.history.latest_step()
        return entry if entry and any(map(_settles_a_die, entry.action.events)) else None

    def change_die(self, tap: Tap) -> None:
        """Undo a settlement, which leaves its dice on the table.

        The Monster Die settles as it is rolled, so what led up to that roll is done again.
        """
        with self.lock:
            if tap.key in self._keys:
                return
            self._check_step(tap)
            if not (entry := self.settled_roll()):
                raise Refused(Why.NOT_NOW)
            self._check_undo(entry.action.seq)
            undo = self._action(tap, undoes=entry.action.seq)
            events = entry.action.events
            rolls = [n for n, event in enumerate(events) if isinstance(event, MonsterDieRolled)]
            lead_up = events[: max(rolls, default=0)]
            again = Action(
                undo.seq + 1, undo.time, lead_up, None, undo.actor, tap.device, f"after:{tap.key}"
            )
            self._commit([undo, again] if lead_up else [undo], self.seats)

    def admit(self, device: str) -> None:
        with self.lock:
            if device not in self.visitors:
                self._world.store.visit(self.id, device)
                self.visitors[device] = False

    def sit(self, device: str, players: Iterable[int]) -> None:
        """Give a browser exactly these seats. With none, it just watches."""
        with self.lock:
            wanted = {(self.game.player(player).id, device) for player in players}
            seats = frozenset(seat for seat in self.seats if seat[1] != device) | wanted
            with self._world.store.transaction():
                self._world.store.visit(self.id, device, watching=not wanted)
                self._world.store.set_seats(self.id, seats)
            self.seats, self.visitors[device] = seats, not wanted
            self.notify()

    def take_in(self, actions: list[Action]) -> None:
        """Catch up with rows that were stored while `lock` was held."""
        self._bulk = self._bulk.plus(actions, self.history.actions)
        for action in actions:
            self.history.append(action)
            self._keys.add(action.key)
        self.notify()

    def notify(self) -> None:
        with self.lock:
            self.version += 1
            self.lock.notify_all()

    def close(self) -> None:
        self.closed = True
        self.notify()

    def wait(self, version: int, seconds: float) -> bool:
        with self.lock:
            return self.lock.wait_for(lambda: self.version != version, seconds)

    def check_current(self, intent: Intent, tap: Tap) -> None:
        """Refuse what was drawn for a moment that has since passed."""
        if tap.seen is None:
            return
        if intent.answers_step:
            self._check_step(tap)
        for action in self.history.actions[tap.seen :]:
            entry = self.history.entry(action.seq)
            if any(isinstance(event, intent.void_after) for event in entry.action.events):
                raise Refused(Why.STALE)
            if any(map(intent.is_settled_by, action.events)):
                raise self._beaten(tap, action.seq)
            # An undo frees the ids that its action gave out, and the next piece gets one of them.
            freed = range(entry.before.last_id + 1, entry.after.last_id + 1)
            if action.undoes and any(piece in freed for piece in intent.pieces()):
                raise Refused(Why.STALE)

    def _last_call(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        """The rules have no clock, so the table looks at it for them whenever a turn starts."""
        if not any(isinstance(event, TurnStarted | FinishSet) for event in events):
            return ()
        game, now = evolve(self.game, events), self.now()
        due = CallLastRound.is_open(game) and game.in_player_turn
        if due and is_time_for_the_last_round(game, seconds_played(self.history, now), now):
            return decide(game, CallLastRound(), self._world.dice)
        return ()

    def _check_undo(self, seq: int) -> None:
        self.history.check_undo(seq)
        entry = self.history.entry(seq)
        if self.row.rematch and self.game.ending and entry.after.ending != entry.before.ending:
            raise Refused(Why.REMATCH_STARTED)

    def _check_step(self, tap: Tap) -> None:
        if tap.seen is not None and tap.seen < self.history.step:
            raise self._beaten(tap, self.history.step)

    def _beaten(self, tap: Tap, by_row: int) -> Refused:
        row = self.history.actions[by_row - 1]
        quicker = None if row.device == tap.device else self.game.find_player(row.actor)
        return Refused(Why.QUICKER, name=quicker.name) if quicker else Refused(Why.STALE)

    def _is_long_past(self, action: Action) -> bool:
        """Whether a player who presses Undo is more likely to mean something that came after."""
        step = self.history.latest_step()
        overtaken = step is not None and step.action.seq > action.seq
        return overtaken and self.now() - action.time > FRESH_SECONDS

    def _actor(self, tap: Tap) -> int | None:
        held = [player.id for player in self.held_by(tap.device)]
        return self.game.active if self.game.active in held else next(iter(held), None)

    def _action(
        self, tap: Tap, events: tuple[Event, ...] = (), undoes: int | None = None
    ) -> Action:
        seq, time = self.history.seq + 1, self.now()
        return Action(seq, time, events, undoes, self._actor(tap), tap.device, tap.key)

    def _commit(self, actions: list[Action], seats: Seats) -> None:
        if self.closed:
            raise StoreError("The table is closed.")
        if actions[-1].seq > MOST_ACTIONS:
            raise Refused(Why.TOO_MANY, most=MOST_ACTIONS)
        if not self._bulk.plus(actions, self.history.actions).leaves_room:
            raise Refused(Why.TOO_MANY, most=self.history.seq)
        with self._world.store.transaction():
            self._world.store.append(self.id, actions)
            if seats != self.seats:
                self._world.store.set_seats(self.id, seats)
        self.seats, before = seats, self.game
        self.take_in(actions)
        self._boxes.learn(before, self.game)

    def _roll_if_nobody_objected(self, tap: Tap) -> None:
        # After an objection the step is stale. After a disk error, "Roll now" is still on screen.
        with suppress(Refused, StoreError):
            self.act(RollFight(), tap)
