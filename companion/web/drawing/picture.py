"""Fitting text into the summary's picture. The phone draws it, so widths here are estimates."""

import unicodedata


def width(text: str, size: float) -> float:
    """A generous guess at the width of bold text."""
    return size * sum(map(_em, text))


def size_to_fit(text: str, size: int, room: float) -> int:
    return min(size, int(room / max(width(text, 1), 1)))


def wrap(text: str, size: float, room: float) -> list[str]:
    """Lines that fit. A right-to-left name stays on one line, as its isolates must pair up."""
    lines = [""]
    for word in text.split(" "):
        inside_name = lines[-1].count("\u2068") > lines[-1].count("\u2069")
        if lines[-1] and not inside_name and width(f"{lines[-1]} {word}", size) > room:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip(" ")
    return lines


def _em(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF" or unicodedata.category(letter) == "So":
        return 1.3
    if letter in "MWmw@%":
        return 1.1
    if letter in " .,:;!'iljtfr":
        return 0.4
    return 0.8 if letter.isupper() else 0.64
