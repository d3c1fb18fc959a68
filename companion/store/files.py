"""The database's file, and the copies of it that the app keeps in the same folder."""

import filecmp
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

FILE_NAME = "quest-companion.sqlite3"
LOCK_NAME = "quest-companion.lock"
BACKUPS_KEPT = 7

_BACKUPS = "quest-companion.backup-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].sqlite3"
_UPGRADE_COPIES = "quest-companion.before-upgrade-[0-9].sqlite3"
_OWN_FILES = (
    FILE_NAME,
    LOCK_NAME,
    f"{FILE_NAME}-wal",
    f"{FILE_NAME}-shm",
    _BACKUPS,
    _UPGRADE_COPIES,
)


def keep_private(folder: Path) -> None:
    """Make the app's files private to this user, as they hold the host's and tables' links."""
    for pattern in _OWN_FILES:
        for path in folder.glob(pattern):
            with suppress(OSError):  # Some file systems have no permissions.
                path.chmod(path.stat().st_mode & 0o700)


def backups(folder: Path) -> list[Path]:
    """The daily backups in this folder, oldest first."""
    return sorted(folder.glob(_BACKUPS))


def back_up(folder: Path, today: date) -> None:
    """Make today's copy, unless there is one or nothing has changed since the newest."""
    earlier, todays = backups(folder), folder / f"quest-companion.backup-{today}.sqlite3"
    if todays in earlier:
        return
    draft = folder / "quest-companion.unfinished-backup"
    try:
        copy_database(folder / FILE_NAME, draft)
        if not earlier or not filecmp.cmp(draft, earlier[-1], shallow=False):
            draft.rename(todays)
    finally:
        draft.unlink(missing_ok=True)
    for oldest in backups(folder)[:-BACKUPS_KEPT]:
        oldest.unlink()


def copy_database(original: Path, copy: Path) -> None:
    """Copy the database over a connection of its own, so that taps can be saved meanwhile."""
    copy.unlink(missing_ok=True)
    copy.touch(mode=0o600)
    with closing(_read_only(original)) as connection:
        connection.execute("VACUUM INTO ?", [str(copy)])


def load_into_memory(original: Path) -> sqlite3.Connection:
    """A copy to read and upgrade, made without creating a file beside the original."""
    memory = sqlite3.connect(":memory:")
    present = [path for end in ("", "-wal", "-shm") if (path := Path(f"{original}{end}")).exists()]
    with TemporaryDirectory() as scratch:
        # Without all three files no app is running, and SQLite would create the missing ones.
        if len(present) < 3:
            for path in present:
                shutil.copyfile(path, Path(scratch, path.name))
            original = Path(scratch, original.name)
        if original.exists():
            with closing(_read_only(original)) as connection:
                connection.backup(memory)
    return memory


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)
