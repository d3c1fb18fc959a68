"""What a measure reports, and how calls are timed."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    most: float | None
    unit: str
    detail: str = ""

    def __str__(self) -> str:
        if self.most is None:
            return f"| {self.what} | {self.value:.3g} {self.unit} | none | | {self.detail} |"
        met = "yes" if self.value <= self.most else "**no**"
        result, target = (f"{n:.3g} {self.unit}".strip() for n in (self.value, self.most))
        return f"| {self.what} | {result} | {target} | {met} | {self.detail} |"


def ratio(what: str, seconds: float, against: float, most: float) -> Figure:
    detail = f"{seconds * 1000:.3g} ms, {against * 1000:.3g} ms".replace("e+03 ms", " s")
    return Figure(what, seconds / against, most, "×", detail)


def medians(rounds: int, *calls: Callable[[], object]) -> list[float]:
    """Each call's median seconds. They take turns, so that noise falls on all alike."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(rounds):
        for call, taken in zip(calls, times, strict=True):
            start = time.perf_counter()
            call()
            taken.append(time.perf_counter() - start)
    return [median(taken) for taken in times]
