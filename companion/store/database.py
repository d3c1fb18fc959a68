"""Opening the SQLite file safely, and the one connection to it."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sqlite_utils import Database, Migrations

from companion.store.faults import Fault, diagnose, file_error
from companion.store.files import FILE_NAME, copy_database, keep_private, load_into_memory
from companion.store.schema import migrations as current_migrations

_SMALLEST_PAGE = 512


class Connection:
    """The one connection. Threads take turns, as concurrent read-then-write fails in SQLite.

    With `read_only`, it works on a copy in memory and leaves the folder as it is.
    """

    def __init__(
        self, folder: Path, migrations: Migrations = current_migrations, read_only: bool = False
    ) -> None:
        self.path = folder / FILE_NAME
        self._journal = folder / f"{FILE_NAME}-wal"
        self._lock = threading.RLock()
        try:
            if self.path.exists() and self.path.stat().st_size < _SMALLEST_PAGE:
                # SQLite would treat it as a new database, and delete the journal beside it.
                raise file_error(self.path, Fault.DAMAGED)
            if read_only:
                self._use(load_into_memory(self.path), migrations)
                migrations.apply(self._db)
            else:
                self._open(migrations)
        except (OSError, sqlite3.Error) as error:
            raise diagnose(self.path, error) from error

    @contextmanager
    def transaction(self) -> Iterator[Database]:
        """What is written inside is on disk when the outermost block ends, or not at all."""
        try:
            with self._lock:
                connection = self._db.conn
                if connection.in_transaction:
                    yield self._db
                    return
                changes = connection.total_changes
                with self._db.atomic():
                    yield self._db
                    if connection.total_changes != changes and not self._is_in_place():
                        raise file_error(self.path, Fault.GONE)
        except sqlite3.Error as error:
            raise diagnose(self.path, error) from error

    def checkpoint(self) -> None:
        """Move what is saved in the `-wal` file into the main one, which is what people copy."""
        # On a full disk this fails, and the data stays safe in the `-wal` file.
        with self._lock, suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").close()

    def close(self) -> None:
        with self._lock:
            self.checkpoint()  # SQLite skips this on close if another program has the file open.
            self._db.close()

    def _is_in_place(self) -> bool:
        """Whether the files are still at their paths. SQLite would not notice their removal."""
        try:
            same = os.path.samestat(self.path.stat(), self._file)
            return same and (self._journal.exists() or not self._has_journal)
        except OSError:
            return False

    def _check_writable(self) -> None:
        """Refuse read-only files now. SQLite would open them, and fail at the first tap."""
        for path in (self.path.parent, *self.path.parent.glob(f"{FILE_NAME}-*"), self.path):
            if path.exists() and not os.access(path, os.W_OK):
                raise file_error(path, Fault.READ_ONLY)

    def _open(self, migrations: Migrations) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._check_writable()
        keep_private(self.path.parent)
        with ExitStack() as on_failure:
            if not self.path.exists():
                self.path.touch(mode=0o600)  # SQLite gives its other files the same permissions.
                on_failure.callback(self._remove_if_empty)
            connection = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
            on_failure.callback(connection.close)
            db = self._use(connection, migrations)
            if (applied := migrations.applied(db)) and migrations.pending(db):
                name = f".before-upgrade-{len(applied) + 1}.sqlite3"
                copy_database(self.path, self.path.with_suffix(name))
            # A rollback journal would take four syncs to the disk for each tap instead of one.
            db.enable_wal()
            db.execute("PRAGMA synchronous = FULL")
            # On macOS, a plain fsync stops at the disk's cache.
            db.execute("PRAGMA fullfsync = ON")
            migrations.apply(db)
            on_failure.pop_all()
        self._file, self._has_journal = self.path.stat(), self._journal.exists()

    def _remove_if_empty(self) -> None:
        """Delete the empty file of a failed first start, which would look damaged next time."""
        if self.path.exists() and not self.path.stat().st_size:
            self.path.unlink()

    def _use(self, connection: sqlite3.Connection, migrations: Migrations) -> Database:
        """Refuses a database that is damaged, or that a newer version has migrated."""
        # One bad byte must not fail a query over all games.
        connection.text_factory = lambda text: text.decode(errors="replace")
        db = self._db = Database(connection, execute_plugins=False)
        if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise file_error(self.path, Fault.DAMAGED)
        applied = {migration.name for migration in migrations.applied(db)}
        if applied - {migration.name for migration in migrations.pending(Database(memory=True))}:
            raise file_error(self.path, Fault.NEWER)
        return db
