"""The queries."""

import gc
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

import msgspec

from companion.rules.log.history import REPLAY_ERRORS, Action, History
from companion.store import codec
from companion.store.database import Connection, StoreError


class DamagedGame(StoreError):
    """One game's log cannot be read. The others can."""


@dataclass(frozen=True, slots=True)
class TableRow:
    id: str
    secret: str
    code: str
    opened: float
    rematch: str | None = None


class Store(Connection):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        with self.transaction() as db:
            self.host_secret: str = db.table("settings").get("host_secret")["value"]
            self.hosts = {row["device"] for row in db.query("SELECT device FROM hosts")}

    def add_host(self, device: str) -> None:
        self._write("INSERT OR IGNORE INTO hosts VALUES (?)", device)
        self.hosts.add(device)

    def add_table(self, table: TableRow) -> None:
        with self.transaction() as db:
            db.table("tables").insert(asdict(table))

    def find_table(self, column: Literal["id", "secret", "code"], value: str) -> TableRow | None:
        with self.transaction() as db:
            rows = list(db.query(f"SELECT * FROM tables WHERE {column} = ?", [value]))
        return TableRow(**rows[0]) if rows else None

    def count_tables(self) -> int:
        with self.transaction() as db:
            return db.table("tables").count

    def lengths(self, device: str | None) -> dict[str, int]:
        """The tables that a browser has visited, or all: newest first, with their logs' lengths."""
        with self.transaction() as db:
            return dict(
                db.execute(
                    """SELECT id, (SELECT max(seq) FROM actions WHERE table_id = id) FROM tables
                       WHERE :device IS NULL
                          OR id IN (SELECT table_id FROM visits WHERE device = :device)
                       ORDER BY rowid DESC""",
                    {"device": device},
                )
            )

    def set_rematch(self, table: str, rematch: str) -> None:
        self._write("UPDATE tables SET rematch = ? WHERE id = ?", rematch, table)

    def delete_table(self, table: str) -> None:
        with self.transaction():
            for name in ("actions", "visits", "seats"):
                self._write(f"DELETE FROM {name} WHERE table_id = ?", table)
            self._write("DELETE FROM tables WHERE id = ?", table)
            self._write("UPDATE tables SET rematch = NULL WHERE rematch = ?", table)

    def append(self, table: str, actions: Iterable[Action]) -> None:
        rows = [
            (table, a.seq, a.key, a.device, a.actor, a.time, a.undoes, codec.encode(a.events))
            for a in actions
        ]
        with self.transaction() as db:
            db.conn.executemany("INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def history(self, table: str) -> History:
        with self.transaction() as db:
            rows = db.execute(
                """SELECT seq, time, events, undoes, actor, device, key FROM actions
                   WHERE table_id = ? ORDER BY seq""",
                [table],
            ).fetchall()
        # A replay makes many objects and no cycles. Collecting meanwhile made long games slow.
        gc.disable()
        try:
            return History(
                [Action(n, time, codec.decode(text), *rest) for n, time, text, *rest in rows]
            )
        except (msgspec.DecodeError, *REPLAY_ERRORS) as error:
            raise DamagedGame(
                f"Game {table} is damaged, or from a newer version: {error}"
            ) from None
        finally:
            gc.enable()

    def visit(self, table: str, device: str, watching: bool = False) -> None:
        self._write("INSERT OR REPLACE INTO visits VALUES (?, ?, ?)", table, device, watching)

    def visitors(self, table: str) -> dict[str, bool]:
        """Each browser that may see the table, and whether it has chosen only to watch."""
        with self.transaction() as db:
            rows = db.execute("SELECT device, watching FROM visits WHERE table_id = ?", [table])
            return {device: bool(watching) for device, watching in rows}

    def set_seats(self, table: str, seats: Iterable[tuple[int, str]]) -> None:
        with self.transaction():
            self._write("DELETE FROM seats WHERE table_id = ?", table)
            for player, device in seats:
                self._write("INSERT INTO seats VALUES (?, ?, ?)", table, player, device)

    def seats(self, table: str) -> frozenset[tuple[int, str]]:
        with self.transaction() as db:
            query = "SELECT player, device FROM seats WHERE table_id = ?"
            return frozenset(db.execute(query, [table]))

    def _write(self, statement: str, *values: object) -> None:
        with self.transaction() as db:
            db.execute(statement, values)
