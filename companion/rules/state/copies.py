"""Changed copies of the frozen state, which are most of what replaying a log costs."""

import dataclasses
from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """`dataclasses.replace`, but many times quicker for a class without slots.

        A value that has cached a property takes the slow way, which forgets it.
        """
        fields = getattr(value, "__dict__", None)
        if fields is None or len(fields) > len(value.__dataclass_fields__):
            return dataclasses.replace(value, **changes)
        copy = object.__new__(type(value))
        fields = fields.copy()
        fields.update(changes)
        object.__setattr__(copy, "__dict__", fields)
        return copy
