"""A pad's trail as a small picture."""

from collections.abc import Sequence

from companion.rules.movement.pad import reckon
from companion.rules.state.records import Step

SIZE = 60
_MARGIN = 9
_LONGEST_STEP = 20


def points(steps: Sequence[Step]) -> list[tuple[int, int]]:
    """One point a room, centered and scaled to fit the picture."""
    xs, ys = zip(*reckon(steps), strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys), 1)
    scale = min(_LONGEST_STEP, (SIZE - 2 * _MARGIN) / span)

    def centered(values: Sequence[int]) -> list[int]:
        middle = (max(values) + min(values)) / 2
        return [round(SIZE / 2 + (value - middle) * scale) for value in values]

    return list(zip(centered(xs), centered(ys), strict=True))
