"""Opening the SQLite file safely, and the one connection to it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database, Migrations

from companion.store.schema import migrations as current_migrations

FILE_NAME = "quest-companion.sqlite3"


class StoreError(Exception):
    """The database cannot be used. The message is one line, fit for a terminal."""


class Connection:
    """All threads share it behind a lock, as SQLite fails concurrent read-then-write work."""

    def __init__(self, folder: Path, migrations: Migrations = current_migrations) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.RLock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
            self._db = Database(connection, execute_plugins=False)
            try:
                self._prepare(migrations)
            except BaseException:
                connection.close()
                raise
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot use {self.path}: {error}") from error

    @contextmanager
    def transaction(self) -> Iterator[Database]:
        """What is written inside is on disk when the outermost block ends, or not at all."""
        try:
            with self._lock, self._db.atomic():
                yield self._db
        except sqlite3.Error as error:
            raise StoreError(f"Cannot use {self.path}: {error}") from error

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _prepare(self, migrations: Migrations) -> None:
        db = self._db
        if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise StoreError(f"{self.path} is damaged. Restore a backup, or move the file away.")
        applied = {migration.name for migration in migrations.applied(db)}
        if applied - {migration.name for migration in migrations.pending(Database(memory=True))}:
            raise StoreError(f"{self.path} was written by a newer Quest Companion. Please upgrade.")
        if applied and migrations.pending(db):
            backup = self.path.with_suffix(f".before-upgrade-{len(applied) + 1}.sqlite3")
            with closing(sqlite3.connect(backup)) as copy:
                db.conn.backup(copy)
        db.enable_wal()
        db.execute("PRAGMA synchronous = FULL")
        migrations.apply(db)
