"""The queries. Each names its columns, so that a later release can add more."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import asdict

from companion.rules.log.history import REPLAY_ERRORS, Action, History
from companion.rules.state.values import Frozen
from companion.store import codec
from companion.store.database import Connection
from companion.store.faults import damaged_game, newer_game

_APPEND = """INSERT INTO actions (table_id, seq, key, device, actor, time, undoes, command, events)
             VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?)"""

_Rows = list[tuple[int, float, bytes, int | None, int | None, str, str, str]]


class TableRow(Frozen, frozen=True):
    id: str
    secret: str
    code: str
    opened: float
    rematch: str | None = None
    is_copy: bool = False
    """Whether it was imported as a copy of a stored game, and so does not count."""


class Store(Connection):
    def __init__(self, folder: Path, read_only: bool = False) -> None:
        super().__init__(folder, read_only=read_only)
        with self.transaction() as db:
            self.host_secret: str = db.table("settings").get("host_secret")["value"]
            self.hosts = {row["device"] for row in db.query("SELECT device FROM hosts")}

    def add_host(self, device: str) -> None:
        self._write("INSERT OR IGNORE INTO hosts (device) VALUES (?)", device)
        self.hosts.add(device)

    def add_table(
        self, table: TableRow, actions: Iterable[Action], visitors: Mapping[str, bool]
    ) -> None:
        rows = _rows(table.id, actions)  # Encoded before the lock is taken, as it is slow.
        with self.transaction() as db:
            db.table("tables").insert(asdict(table))
            db.conn.executemany(_APPEND, rows)
            for device, watching in visitors.items():
                self.visit(table.id, device, watching)

    def find_table(
        self, column: Literal["id", "secret", "code", "rematch"], value: str
    ) -> TableRow | None:
        query = f"SELECT id, secret, code, opened, rematch, is_copy FROM tables WHERE {column} = ?"
        with self.transaction() as db:
            row = db.execute(query, [value]).fetchone()
        return TableRow(*row) if row else None

    def count_tables(self) -> int:
        with self.transaction() as db:
            return db.table("tables").count

    def is_empty(self) -> bool:
        with self.transaction() as db:
            return not db.execute("SELECT 1 FROM tables UNION ALL SELECT 1 FROM box").fetchone()

    def copies(self) -> set[str]:
        with self.transaction() as db:
            return {table for (table,) in db.execute("SELECT id FROM tables WHERE is_copy")}

    def lengths(self, device: str | None) -> dict[str, int]:
        """Each log's length, newest table first: those that a browser visited, or all."""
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
        """Delete a table. Its visits stay, so that those browsers can be told it was deleted."""
        relink = """UPDATE tables SET rematch = (SELECT rematch FROM tables WHERE id = ?)
                    WHERE rematch = ?"""
        with self.transaction():
            self._write(relink, table, table)
            for name in ("actions", "seats", "digests"):
                self._write(f"DELETE FROM {name} WHERE table_id = ?", table)
            self._write("DELETE FROM tables WHERE id = ?", table)

    def append(self, table: str, actions: Iterable[Action]) -> None:
        with self.transaction() as db:
            db.conn.executemany(_APPEND, _rows(table, actions))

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
        with self.transaction() as db:
            rows = db.execute(
                """SELECT seq, time, CAST(events AS BLOB), undoes, actor, device, key,
                          CAST(ifnull(command, '') AS TEXT)
                   FROM actions WHERE table_id = ? ORDER BY seq""",
                [table],
            ).fetchall()
        for seq, time, events, undoes, actor, device, key, command in msgspec.convert(rows, _Rows):
            yield Action(seq, time, codec.decode(events), undoes, actor, device, key, command)

    def visit(self, table: str, device: str, watching: bool = False) -> None:
        statement = """INSERT INTO visits (table_id, device, watching) VALUES (?, ?, ?)
                       ON CONFLICT (table_id, device) DO UPDATE SET watching = excluded.watching"""
        self._write(statement, table, device, watching)

    def has_visited(self, device: str) -> bool:
        """Whether this browser has ever opened or joined a table."""
        with self.transaction() as db:
            return bool(db.table("visits").count_where("device = ?", [device]))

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


def _rows(table: str, actions: Iterable[Action]) -> list[tuple[object, ...]]:
    return [
        (
            table,
            a.seq,
            a.key,
            a.device,
            a.actor,
            a.time,
            a.undoes,
            a.command,
            codec.encode(a.events),
        )
        for a in actions
    ]
