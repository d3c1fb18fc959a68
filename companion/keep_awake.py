"""Keeping the laptop awake while a table plays: answering phones does not count as using it."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wakepy import keep

LOOK_EVERY_SECONDS = 15


@contextmanager
def keep_awake(is_needed: Callable[[], bool], every: float = LOOK_EVERY_SECONDS) -> Iterator[None]:
    over = threading.Event()
    # On battery, Windows ends a request to keep running. It honours one to keep the display on.
    stay_awake = keep.presenting if sys.platform == "win32" else keep.running

    def watch() -> None:
        while not over.wait(every):
            if is_needed():
                # The same thread must take and release it, as Windows ties it to the thread.
                with stay_awake(on_fail="pass"):
                    while not over.wait(every) and is_needed():
                        pass

    watcher = threading.Thread(target=watch, name="keep_awake", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join(timeout=5)
