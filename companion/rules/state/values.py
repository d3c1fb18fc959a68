"""The base of the frozen state, and changed copies of it."""

from typing import TYPE_CHECKING

from msgspec import Struct

__all__ = ["Frozen", "replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # Only of this one does mypy check the field names.
else:
    from msgspec.structs import replace


class Frozen(Struct, frozen=True, gc=False):
    """It cannot be part of a cycle, so the garbage collector need not visit it.

    A long log holds a million of them, and a collection stops every table's thread.
    """
