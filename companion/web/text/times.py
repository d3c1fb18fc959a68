"""Times and durations, by the laptop's clock."""

from datetime import datetime

from babel.dates import format_date, format_time
from babel.units import format_unit

from companion.i18n import language, remembered


@remembered
def duration(seconds: float) -> str:
    hours, rest = divmod(round(seconds), 3600)
    minutes, seconds = divmod(rest, 60)
    parts = [
        (hours, "hour"),
        (minutes, "minute"),
        (0 if hours or minutes > 9 else seconds, "second"),
    ]
    shown = [part for part in parts if part[0]] or [(0, "minute")]
    units = (format_unit(n, f"duration-{unit}", "short", locale=language()) for n, unit in shown)
    return " ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in units)


def day(time: float) -> str:
    return format_date(datetime.fromtimestamp(time), "medium", locale=language())


@remembered
def o_clock(time: float) -> str:
    return format_time(datetime.fromtimestamp(time).time(), "short", locale=language())
