"""All the tables of one server: opening, finding and deleting them."""

import secrets
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Literal
from weakref import WeakKeyDictionary, WeakValueDictionary

from companion.rules.commands.table import Join, opening
from companion.rules.events.table import PlayerJoined
from companion.rules.log.history import MOST_ACTIONS, Action, History
from companion.rules.referee import decide
from companion.rules.refusals import Refused, Why
from companion.rules.state.rule_sets import Settings
from companion.rules.state.values import replace
from companion.service.boxes import Boxes
from companion.service.locks import LockEach
from companion.service.table import Table, World
from companion.store.store import TableRow
from companion.story.story import Story, tell

MOST_TABLES = 10_000
KEPT_IN_MEMORY = 4

# No 0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
CODE_LETTERS = "ACDEFHJKMNPQRTWXY3479"
CODE_LENGTH = 6


@dataclass(frozen=True, slots=True)
class Telling:
    """A story, and the log that it was told from."""

    actions: Sequence[Action]
    story: Story


class Tables:
    """A table stays in memory while a request or stream holds it, or it is among the latest few.

    Slow work holds a lock of its own table only. Locks are taken in this order: the table's
    `_waking`, its `lock`, the boxes', the store's.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self.store = world.store
        self.boxes = Boxes(world.store)
        self._waking = LockEach()
        self._telling = LockEach()
        self._live: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._live_lock = threading.Lock()
        self._recent: deque[Table] = deque(maxlen=KEPT_IN_MEMORY)
        self._told: WeakKeyDictionary[Table, Telling] = WeakKeyDictionary()

    def get(self, table_id: str) -> Table | None:
        return self._live.get(table_id) or self.find("id", table_id)

    def by_code(self, typed: str) -> Table | None:
        return self.find("code", "".join(filter(str.isalnum, typed)).upper())

    def find(self, column: Literal["id", "secret", "code"], value: str) -> Table | None:
        row = self.store.find_table(column, value)
        return self._wake(row.id) if row else None

    def story(self, table_id: str) -> Story:
        return self.telling(table_id).story

    def telling(self, table_id: str) -> Telling:
        """A table that is not in memory is read from disk, and stays asleep."""
        table = self._live.get(table_id)
        if table is None:
            with self._telling[table_id]:
                history = self.store.history(table_id)
                return Telling(history.actions, tell(history))
        with table.lock:
            actions = list(table.history.actions)
            counted = [entry.action for entry in table.history.live()]
        with self._telling[table_id]:
            told = self._told.get(table)
            if told is None or len(told.actions) < len(actions):
                # An undo rewrites the table's history, so the story is told from a copy.
                copy = History([replace(a, seq=n) for n, a in enumerate(counted, start=1)])
                told = self._told[table] = Telling(actions, tell(copy))
            return told

    def open(self, device: str, settings: Settings | None = None) -> Table:
        opened = (opening(settings or Settings()),)
        return self.adopt(
            [Action(1, self.world.clock(), opened, device=device, key="open")], device
        )

    def add(self, actions: Sequence[Action], device: str | None, is_copy: bool = False) -> TableRow:
        """Give a log a table of its own, with a new link and code."""
        return self._store_new(actions, {device: False} if device else {}, is_copy)

    def adopt(self, actions: Sequence[Action], device: str | None) -> Table:
        """Add a table, and wake it."""
        return self._existing(self.add(actions, device).id)

    def newest(self, table: Table) -> Table:
        """The last in the line of its rematches."""
        row = table.row
        while row.rematch and (later := self.store.find_table("id", row.rematch)):
            row = later
        return self._existing(row.id)

    def rematch(self, old: Table) -> Table:
        """A new lobby with the same seats, settings and browsers. Asking twice gives one lobby."""
        with old.lock:
            if old.game.ending is None:
                raise Refused(Why.NOT_NOW)
            row = old.row.rematch and self.store.find_table("id", old.row.rematch)
            if not row:
                history, new_ids = self._same_seats(old)
                seats = [(new_ids[id_], device) for id_, device in old.seats if id_ in new_ids]
                with self.store.transaction():
                    row = self._store_new(history.actions, old.visitors)
                    self.store.set_seats(row.id, seats)
                    self.store.set_rematch(old.id, row.id)
                old.row = replace(old.row, rematch=row.id)
                old.notify()
        return self._existing(row.id)

    def append_to_all(self, actions: Mapping[str, Action]) -> None:
        """Add a row to each of these tables, or to none. Those that sleep stay asleep."""
        with self._holding(actions) as live:
            with self.store.transaction():
                lengths = self.store.lengths(None)
                for table_id, action in actions.items():
                    if lengths.get(table_id) != action.seq - 1:
                        raise Refused(Why.STALE)
                    if action.seq > MOST_ACTIONS:
                        raise Refused(Why.TOO_MANY, most=MOST_ACTIONS)
                    self.store.append(table_id, [action])
            for table in live:
                table.take_in([actions[table.id]])

    def delete(self, table_id: str) -> None:
        """It need not be readable."""
        with self._holding([table_id]) as live:
            row = self.store.find_table("id", table_id)
            self.store.delete_table(table_id)
            for table in live:
                table.close()
                with self._live_lock:
                    del self._live[table_id]
        for earlier in (table for table in self._awake() if table.row.rematch == table_id):
            earlier.row = replace(earlier.row, rematch=row.rematch if row else None)
            earlier.notify()

    def sitting_at(self, device: str) -> str | None:
        """The newest of its tables that is open and not long over."""
        mine = (t for t in self._awake() if device in t.visitors)
        going = (table.row for table in mine if not table.game.ending or table.is_live())
        return max(((row.opened, row.id) for row in going), default=(0, None))[1]

    def any_is_live(self) -> bool:
        return any(table.is_live() for table in self._awake())

    def close(self) -> None:
        """End every stream, so that the server can stop at once."""
        for table in self._awake():
            table.close()

    def _same_seats(self, old: Table) -> tuple[History, dict[int, int]]:
        now, game = self.world.clock(), old.game
        opened, opener = opening(game.settings, game.practice), old.history.actions[0].device
        history = History([Action(1, now, (opened,), device=opener, key="open")])
        new_ids = {}
        for player in game.players:
            events = decide(history.game, Join(player.name, player.color), self.world.dice)
            history.append(Action(history.seq + 1, now, events, key=f"seat-{player.id}"))
            new_ids[player.id] = next(e.player for e in events if isinstance(e, PlayerJoined))
        return history, new_ids

    def _wake(self, table_id: str) -> Table | None:
        with self._waking[table_id]:
            if table := self._live.get(table_id):
                return table
            row = self.store.find_table("id", table_id)  # It may have been deleted meanwhile.
            if row is None:
                return None
            table = Table(row, self.world, self.boxes)
            with self._live_lock:
                self._live[table_id] = table
        self._recent.append(table)
        return table

    def _existing(self, table_id: str) -> Table:
        if table := self._wake(table_id):
            return table
        raise Refused(Why.STALE)

    def _awake(self) -> list[Table]:
        with self._live_lock:
            return list(self._live.values())

    @contextmanager
    def _holding(self, table_ids: Iterable[str]) -> Iterator[list[Table]]:
        """Keep these tables from waking or changing. It gives those that are awake."""
        with ExitStack() as held:
            ordered = sorted(table_ids)
            for table_id in ordered:
                held.enter_context(self._waking[table_id])
            live = list(filter(None, map(self._live.get, ordered)))
            for table in live:
                held.enter_context(table.lock)
            yield live

    def _store_new(
        self, actions: Sequence[Action], visitors: Mapping[str, bool], is_copy: bool = False
    ) -> TableRow:
        if self.store.count_tables() >= MOST_TABLES:
            raise Refused(Why.TOO_MANY, most=MOST_TABLES)
        table_id, secret = secrets.token_hex(5), secrets.token_urlsafe(16)
        row = TableRow(table_id, secret, self._code(), self.world.clock(), is_copy=is_copy)
        self.store.add_table(row, actions, visitors)
        return row

    def _code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if not self.store.find_table("code", code):
                return code
