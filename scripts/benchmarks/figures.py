"""What a measure reports."""

from dataclasses import dataclass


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
