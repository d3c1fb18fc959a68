"""Letting slow work on one table wait for the same work, and for nothing else."""

import threading
from weakref import WeakValueDictionary


class LockEach:
    """A lock for each key, which lasts while anyone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._guard = threading.Lock()

    def __getitem__(self, key: str) -> "threading.Lock":
        with self._guard:
            return self._locks.setdefault(key, threading.Lock())
