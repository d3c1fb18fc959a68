"""The work on the database that goes on in the background while the app runs."""

import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from companion.store.files import back_up
from companion.store.store import Store

CHECKPOINT_SECONDS = 1


@contextmanager
def upkeep(store: Store) -> Iterator[None]:
    """Make the day's backup, and then keep moving the `-wal` file's data into the main file."""
    over, has_something_to_lose = threading.Event(), not store.is_empty()

    def work() -> None:
        store.checkpoint()
        if has_something_to_lose:
            try:
                back_up(store.path.parent, date.today())
            except (OSError, sqlite3.Error) as error:
                print(f"No backup could be made today: {error}", file=sys.stderr)
        while not over.wait(CHECKPOINT_SECONDS):
            store.checkpoint()

    worker = threading.Thread(target=work, name="upkeep", daemon=True)
    worker.start()
    try:
        yield
    finally:
        over.set()
        worker.join()
