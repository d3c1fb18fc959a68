"""Keeping the laptop awake while a table plays: answering phones does not count as using it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wakepy import keep

LOOK_EVERY_SECONDS = 15


@contextmanager
def vigil(is_needed: Callable[[], bool], every: float = LOOK_EVERY_SECONDS) -> Iterator[None]:
    over = threading.Event()

    def watch() -> None:
        while not over.wait(every):
            if is_needed():
                # One thread takes and releases it, as Windows ties the request to its thread.
                with keep.running(on_fail="pass"):
                    while not over.wait(every) and is_needed():
                        pass

    watcher = threading.Thread(target=watch, name="vigil", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join(timeout=5)
