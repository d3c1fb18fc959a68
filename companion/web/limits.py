"""How much one server takes on. docs/hosting.md lists the same figures."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from limits import RateLimitItem, RateLimitItemPerMinute, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests


@dataclass(frozen=True)
class Limits:
    request_bytes: int = 16_000
    streams: int = 240
    new_tables: RateLimitItem = field(default_factory=lambda: RateLimitItemPerMinute(60))
    wrong_guesses: RateLimitItem = field(default_factory=lambda: RateLimitItemPerMinute(15))
    taps: RateLimitItem = field(default_factory=lambda: RateLimitItemPerSecond(1000, 10))


class Throttle:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, rate: RateLimitItem, *who: str) -> None:
        if not self._limiter.hit(rate, *who):
            raise TooManyRequests

    def count(self, rate: RateLimitItem, *who: str) -> None:
        """Spend for what is done already, and so cannot be refused any more."""
        self._limiter.hit(rate, *who)

    def check(self, rate: RateLimitItem, *who: str) -> None:
        """Refuse once the allowance is used up, without spending any of it."""
        if not self._limiter.test(rate, *who):
            raise TooManyRequests


class Streams:
    """Counts the open event streams. Each holds a thread, so the server is told of every change."""

    def __init__(self, most: int, on_change: Callable[[int], None]) -> None:
        self._most, self._on_change = most, on_change
        self._open = 0
        self._lock = threading.Lock()

    @contextmanager
    def place(self) -> Iterator[bool]:
        """Whether there was one free."""
        free = self._count(1) <= self._most
        try:
            yield free
        finally:
            self._count(-1)

    def _count(self, change: int) -> int:
        with self._lock:
            self._open += change
            self._on_change(min(self._open, self._most))
            return self._open
