"""The base of the frozen state, and changed copies of it."""

from typing import TYPE_CHECKING

from msgspec import Struct

__all__ = ["Frozen", "replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # mypy checks the field names only for this one.
else:
    from msgspec.structs import replace


class Frozen(Struct, frozen=True, gc=False):
    """A frozen struct that the garbage collector skips, as it cannot be part of a cycle.

    A long log holds a million of them, and a collection pauses every table's thread.
    """
