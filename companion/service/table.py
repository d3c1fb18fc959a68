"""One table in memory. Every change is on disk before anyone hears of it."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from companion.formats.export import ExportSize
from companion.rules.commands.base import Command, Dice, Inputs
from companion.rules.commands.combat.rolling import REASONABLE_TIME, RollFight
from companion.rules.commands.table import LeaveOut
from companion.rules.events.combat import RollAnnounced
from companion.rules.log.entries import PAUSE
from companion.rules.log.history import MOST_ACTIONS, Action
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import Box
from companion.rules.state.game import Game
from companion.rules.state.values import replace
from companion.service.boxes import Boxes
from companion.service.seating import Seating, Seats
from companion.service.taps import Tap, check_current
from companion.store.faults import StoreError
from companion.store.store import Store, TableRow
from companion.story.story import Story, tell


def start_timer(seconds: float, then: Callable[[], None]) -> None:
    timer = threading.Timer(seconds, then)
    timer.daemon = True
    timer.start()


@dataclass(frozen=True, slots=True)
class Environment:
    """What a table needs from outside, so that tests can bring their own."""

    store: Store
    dice: Dice
    clock: Callable[[], float]
    later: Callable[[float, Callable[[], None]], None] = start_timer


class Table:
    """Hold `lock` to read `history`. Streams `wait` until `version` changes."""

    def __init__(self, row: TableRow, environment: Environment, boxes: Boxes) -> None:
        self.row, self.environment, self.boxes = row, environment, boxes
        self.history = environment.store.history(row.id)
        self.seating = Seating(environment.store, row.id)
        self.lock = threading.Condition()
        self.version = 0
        self.closed = False
        self.last_used = 0.0
        self._keys = {action.key for action in self.history.actions}
        self._size = ExportSize().plus(self.history.actions, self.history.actions)
        self._story: Story | None = None

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def box(self) -> Box:
        return self.boxes[self.game.settings.edition]

    def story(self) -> Story:
        with self.lock:
            self._story = self._story or tell(self.history)
            return self._story

    def previous(self) -> TableRow | None:
        """The table that this one is a rematch of."""
        return self.environment.store.find_table("rematch", self.id)

    def now(self) -> float:
        return self.environment.clock()

    def has_taken(self, tap: Tap) -> bool:
        return tap.key in self._keys

    def object_if_old(self, tap: Tap) -> None:
        """Ask before a change to the records of a game that ended a while ago."""
        ending = self.history.latest_step() if self.game.ending else None
        if ending and self.now() - ending.action.time > PAUSE and not tap.anyway:
            raise Refused(Why.OLD_GAME, objection=True)

    def act(self, command: Command, tap: Tap, sit_down: bool = False) -> None:
        """Raises `Refused`. With `sit_down`, the browser takes the seat that the command adds."""
        with self.lock:
            if self.has_taken(tap):
                return
            check_current(self.history, command, tap)
            if isinstance(command, LeaveOut):
                self.object_if_old(tap)
            now, actor = self.now(), self.seating.actor(self.history, tap.device)
            clock = self.history.clock(now)
            inputs = Inputs(self.environment.dice, actor, tap.anyway, self.box, clock)
            action = replace(self.history.decide(command, inputs, now, tap.key), device=tap.device)
            if not action.events:
                self._keys.add(tap.key)  # Its retry might find something to change.
                return
            self.commit(
                [action], self.seating.after(action.events, tap.device if sit_down else None)
            )
            if any(isinstance(event, RollAnnounced) for event in action.events):
                roll = Tap(tap.device, seen=self.history.seq)
                self.environment.later(REASONABLE_TIME, lambda: self._roll_if_nobody_objected(roll))

    def commit(self, actions: list[Action], seats: Seats | None = None) -> None:
        """Store these rows, and any change of seats, and then tell the streams."""
        if self.closed:
            raise StoreError("The table is closed.")
        if actions[-1].seq > MOST_ACTIONS:
            raise Refused(Why.TOO_MANY, most=MOST_ACTIONS)
        if not self._size.plus(actions, self.history.actions).leaves_room:
            raise Refused(Why.TOO_MANY, most=self.history.seq)
        store, seats = self.environment.store, self.seating.seats if seats is None else seats
        with store.transaction():
            store.append(self.id, actions)
            if seats != self.seating.seats:
                store.set_seats(self.id, seats)
        self.seating.seats = seats
        self.take_in(actions)

    def take_in(self, actions: list[Action]) -> None:
        """Catch up with rows that were stored while `lock` was held."""
        self._size, self._story = self._size.plus(actions, self.history.actions), None
        for action in actions:
            self.history.append(action)
            self._keys.add(action.key)
        self.notify()

    def admit(self, device: str) -> None:
        with self.lock:
            self.seating.admit(device)

    def sit(self, device: str, players: Iterable[int]) -> None:
        with self.lock:
            self.seating.sit(device, map(self.game.player, players))
            self.notify()

    def notify(self) -> None:
        with self.lock:
            self.version += 1
            self.lock.notify_all()

    def wait(self, version: int, seconds: float) -> bool:
        self.last_used = self.now()
        with self.lock:
            return self.lock.wait_for(lambda: self.version != version, seconds)

    def close(self) -> None:
        with self.lock:
            self.closed = True
            self.notify()

    def _roll_if_nobody_objected(self, tap: Tap) -> None:
        # After an objection the step is stale. After a disk error, "Roll now" is still on screen.
        with suppress(Refused, StoreError):
            self.act(RollFight(), tap)
