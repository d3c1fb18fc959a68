"""All the tables of one server: opening, finding and deleting them."""

import secrets
import threading
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal
from weakref import WeakValueDictionary

from companion.rules.commands.table import Join, opening
from companion.rules.events.table import PlayerJoined
from companion.rules.log.history import Action, History
from companion.rules.referee import decide
from companion.rules.refusals import Refused, Why
from companion.rules.state.rule_sets import Settings
from companion.service.table import Table, World
from companion.store.store import TableRow
from companion.story.story import Story, tell

MOST_TABLES = 10_000
KEPT_IN_MEMORY = 4

# No 0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
CODE_LETTERS = "ACDEFHJKMNPQRTWXY3479"
CODE_LENGTH = 6


class Tables:
    """A table stays in memory while a request or stream holds it, or it is among the latest few."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.store = world.store
        self.closed = False
        self._lock = threading.RLock()
        self._live: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: deque[Table] = deque(maxlen=KEPT_IN_MEMORY)

    def get(self, table_id: str) -> Table | None:
        return self._live.get(table_id) or self.find("id", table_id)

    def by_code(self, typed: str) -> Table | None:
        return self.find("code", "".join(filter(str.isalnum, typed)).upper())

    def find(self, column: Literal["id", "secret", "code"], value: str) -> Table | None:
        with self._lock:
            row = self.store.find_table(column, value)
            if row is None:
                return None
            return self._live.get(row.id) or self._wake(row)

    def story(self, table_id: str) -> Story:
        """A table that is not in memory is read from disk, and stays asleep."""
        if table := self._live.get(table_id):
            with table.lock:
                return tell(table.history)
        return tell(self.store.history(table_id))

    def open(self, device: str, settings: Settings | None = None) -> Table:
        opened = (opening(settings or Settings()),)
        return self.adopt(
            [Action(1, self.world.clock(), opened, device=device, key="open")], device
        )

    def adopt(self, actions: Sequence[Action], device: str | None) -> Table:
        """Give a log a table of its own, with a new link and code."""
        with self._lock:
            with self.store.transaction():
                row = self._store_new(actions, {device: False} if device else {})
            return self._wake(row)

    def rematch(self, old: Table) -> Table:
        """A new lobby with the same seats, settings and browsers. Asking twice gives one lobby."""
        with old.lock:
            if old.game.ending is None:
                raise Refused(Why.NOT_NOW)
            if existing := old.row.rematch and self.get(old.row.rematch):
                return existing
            history, new_ids = self._same_seats(old)
            seats = [(new_ids[player], device) for player, device in old.seats if player in new_ids]
            with self._lock:
                with self.store.transaction():
                    row = self._store_new(history.actions, old.visitors)
                    self.store.set_seats(row.id, seats)
                    self.store.set_rematch(old.id, row.id)
                new = self._wake(row)
            old.row = replace(old.row, rematch=row.id)
            old.notify()
            return new

    def delete(self, table_id: str) -> None:
        """It need not be readable."""
        with self._lock:
            self.store.delete_table(table_id)
            deleted, others = self._live.pop(table_id, None), list(self._live.values())
        if deleted:
            deleted.close()
        for earlier in (table for table in others if table.row.rematch == table_id):
            earlier.row = replace(earlier.row, rematch=None)
            earlier.notify()

    def close(self) -> None:
        """End every stream, so that the server can stop at once."""
        self.closed = True
        for table in list(self._live.values()):
            table.close()

    def _same_seats(self, old: Table) -> tuple[History, dict[int, int]]:
        now, game = self.world.clock(), old.game
        history = History([Action(1, now, (opening(game.settings, game.practice),), key="open")])
        new_ids = {}
        for player in game.players:
            events = decide(history.game, Join(player.name, player.color), self.world.dice)
            history.append(Action(history.seq + 1, now, events, key=f"seat-{player.id}"))
            new_ids[player.id] = next(e.player for e in events if isinstance(e, PlayerJoined))
        return history, new_ids

    def _wake(self, row: TableRow) -> Table:
        table = self._live[row.id] = Table(row, self.world)
        self._recent.append(table)
        return table

    def _store_new(self, actions: Sequence[Action], visitors: Mapping[str, bool]) -> TableRow:
        row = self._new_row()
        self.store.add_table(row)
        self.store.append(row.id, actions)
        for device, watching in visitors.items():
            self.store.visit(row.id, device, watching)
        return row

    def _new_row(self) -> TableRow:
        if self.store.count_tables() >= MOST_TABLES:
            raise Refused(Why.TOO_MANY, most=MOST_TABLES)
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if not self.store.find_table("code", code):
                return TableRow(
                    secrets.token_hex(5), secrets.token_urlsafe(16), code, self.world.clock()
                )
