"""The queries. Each names its columns, so that a later release can add more."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import asdict

from companion.rules.log.history import REPLAY_ERRORS, Action, History
from companion.rules.state.values import Value
from companion.store import codec
from companion.store.database import Connection
from companion.store.faults import StoreError, damaged_game, newer_game

BATCH = 200
"""A long log is read and written so many rows at a time, to let taps in between."""

_ActionRows = list[tuple[int, float, bytes, int | None, int | None, str, str]]


class TableRow(Value, frozen=True):
    id: str
    secret: str
    code: str
    opened: float
    rematch: str | None = None


class Store(Connection):
    def __init__(self, folder: Path, must_write: bool = True) -> None:
        super().__init__(folder, must_write=must_write)
        with self.transaction() as db:
            self.host_secret: str = db.table("settings").get("host_secret")["value"]
            self.hosts = {row["device"] for row in db.query("SELECT device FROM hosts")}

    def add_host(self, device: str) -> None:
        self._write("INSERT OR IGNORE INTO hosts (device) VALUES (?)", device)
        self.hosts.add(device)

    def add_table(self, table: TableRow) -> None:
        with self.transaction() as db:
            db.table("tables").insert(asdict(table))

    def find_table(
        self, column: Literal["id", "secret", "code", "rematch"], value: str
    ) -> TableRow | None:
        query = f"SELECT id, secret, code, opened, rematch FROM tables WHERE {column} = ?"
        with self.transaction() as db:
            row = db.execute(query, [value]).fetchone()
        return TableRow(*row) if row else None

    def count_tables(self) -> int:
        with self.transaction() as db:
            return db.table("tables").count

    def lengths(self, device: str | None) -> dict[str, int]:
        """The tables that a browser has visited, or all: newest first, with their logs' lengths."""
        with self.transaction() as db:
            return dict(
                db.execute(
                    """SELECT id, (SELECT ifnull(max(seq), 0) FROM actions WHERE table_id = t.id)
                       FROM tables AS t
                       WHERE :device IS NULL
                          OR id IN (SELECT table_id FROM visits WHERE device = :device)
                       ORDER BY rowid DESC""",
                    {"device": device},
                )
            )

    def set_rematch(self, table: str, rematch: str) -> None:
        self._write("UPDATE tables SET rematch = ? WHERE id = ?", rematch, table)

    def delete_table(self, table: str) -> None:
        """Its visits stay, so that those browsers can be told what became of it."""
        relink = """UPDATE tables SET rematch = (SELECT rematch FROM tables WHERE id = ?)
                    WHERE rematch = ?"""
        with self.transaction():
            self._write(relink, table, table)
            for name in ("actions", "seats", "digests"):
                self._write(f"DELETE FROM {name} WHERE table_id = ?", table)
            self._write("DELETE FROM tables WHERE id = ?", table)

    def append(self, table: str, actions: Iterable[Action]) -> None:
        rows = [
            (table, a.seq, a.key, a.device, a.actor, a.time, a.undoes, codec.encode(a.events))
            for a in actions
        ]
        with self.transaction() as db:
            db.conn.executemany(
                """INSERT INTO actions (table_id, seq, key, device, actor, time, undoes, events)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
                rows,
            )

    @contextmanager
    def new_log(self, table: str, actions: Sequence[Action]) -> Iterator[None]:
        """Write a log in batches. The block adds its table, before which nothing can reach it."""
        *earlier, last = (actions[n : n + BATCH] for n in range(0, len(actions), BATCH))
        try:
            for batch in earlier:
                self.append(table, batch)
            with self.transaction():
                self.append(table, last)
                yield
        except BaseException:
            with suppress(StoreError):
                if earlier and not self.find_table("id", table):
                    self.delete_table(table)
            raise

    def history(self, table: str) -> History:
        """Raises `UnreadableGame`."""
        history = History()
        try:
            for action in self._actions(table):
                codec.check_place(action, history.seq + 1)
                history.append(action)
        except (msgspec.DecodeError, *REPLAY_ERRORS) as error:
            if codec.is_from_newer_version(error):
                raise newer_game(table) from None
            raise damaged_game(table, f"action {history.seq + 1}: {error}") from None
        if not history.seq:
            raise damaged_game(table, "it has no actions")
        return history

    def _actions(self, table: str) -> Iterator[Action]:
        """A log only ever grows, so its batches fit together whatever is written in between."""
        seq = 0
        while True:
            with self.transaction() as db:
                rows = db.execute(
                    """SELECT seq, time, CAST(events AS BLOB), undoes, actor, device, key
                       FROM actions WHERE table_id = ? AND seq > ? ORDER BY seq LIMIT ?""",
                    [table, seq, BATCH],
                ).fetchall()
            for seq, time, events, undoes, actor, device, key in msgspec.convert(rows, _ActionRows):
                yield Action(seq, time, codec.decode(events), undoes, actor, device, key)
            if len(rows) < BATCH:
                return

    def visit(self, table: str, device: str, watching: bool = False) -> None:
        statement = """INSERT INTO visits (table_id, device, watching) VALUES (?, ?, ?)
                       ON CONFLICT (table_id, device) DO UPDATE SET watching = excluded.watching"""
        self._write(statement, table, device, watching)

    def visitors(self, table: str) -> dict[str, bool]:
        """Each browser that may see the table, and whether it has chosen only to watch."""
        with self.transaction() as db:
            rows = db.execute("SELECT device, watching FROM visits WHERE table_id = ?", [table])
            return {device: bool(watching) for device, watching in rows}

    def set_seats(self, table: str, seats: Iterable[tuple[int, str]]) -> None:
        statement = "INSERT INTO seats (table_id, player, device) VALUES (?, ?, ?)"
        with self.transaction():
            self._write("DELETE FROM seats WHERE table_id = ?", table)
            for player, device in seats:
                self._write(statement, table, player, device)

    def seats(self, table: str) -> frozenset[tuple[int, str]]:
        with self.transaction() as db:
            query = "SELECT player, device FROM seats WHERE table_id = ?"
            return frozenset(db.execute(query, [table]))

    def _write(self, statement: str, *values: object) -> None:
        with self.transaction() as db:
            db.execute(statement, values)
