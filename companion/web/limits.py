"""How much one server takes on. docs/hosting.md lists the same figures."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from limits import RateLimitItem, RateLimitItemPerMinute, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

FORM_BYTES = 10_000
"""Room for the form around an uploaded file."""


@dataclass(frozen=True)
class Limits:
    request_bytes: int = 16_000
    streams: int = 240
    # A browser keeps six at most, but poor Wi-Fi leaves dead ones open for a while.
    streams_per_browser: int = 24
    new_tables: RateLimitItem = field(default_factory=lambda: RateLimitItemPerMinute(60))
    wrong_guesses: RateLimitItem = field(default_factory=lambda: RateLimitItemPerMinute(15))
    taps: RateLimitItem = field(default_factory=lambda: RateLimitItemPerSecond(1000, 10))


class Throttle:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        # Two threads that count at once can both start the storage's timer, and one then fails.
        self._lock = threading.Lock()

    def spend(self, rate: RateLimitItem, *who: str) -> None:
        with self._lock:
            if not self._limiter.hit(rate, *who):
                raise TooManyRequests

    def check(self, rate: RateLimitItem, *who: str) -> None:
        """Refuse once the allowance is used up, without spending any of it."""
        if not self._limiter.test(rate, *who):
            raise TooManyRequests


class Streams:
    """Counts the open event streams, each of which holds a thread."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._open: list[str] = []
        self._lock = threading.Lock()

    @contextmanager
    def place(self, device: str) -> Iterator[bool]:
        """Hold a place for one stream during the block. Yields False if none is free."""
        with self._lock:
            free = (
                len(self._open) < self._limits.streams
                and self._open.count(device) < self._limits.streams_per_browser
            )
            if free:
                self._open.append(device)
        try:
            yield free
        finally:
            if free:
                with self._lock:
                    self._open.remove(device)
