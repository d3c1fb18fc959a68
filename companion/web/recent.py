"""A small cache for keys that can be compared but not hashed."""

from collections.abc import Callable
from typing import Generic, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Recent(Generic[_Key, _Value]):
    """Threads may share it without a lock: at worst, two of them make the same value."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: tuple[tuple[_Key, _Value], ...] = ()

    def get(self, key: _Key, make: Callable[[_Key], _Value]) -> _Value:
        for kept, value in self._kept:
            if kept == key:
                return value
        value = make(key)
        self._kept = ((key, value), *self._kept[: self._most - 1])
        return value
