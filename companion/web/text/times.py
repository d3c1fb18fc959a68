"""Times and durations. A time is shown in the time zone of the phone that reads it."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import format_date, format_time
from babel.units import format_unit
from flask import has_request_context, request

from companion.i18n import language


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


_zones = cache(available_timezones)


def zone() -> str:
    """The zone that the page's script has put in a cookie. Without one, the laptop's is used."""
    named = request.cookies.get("zone", "") if has_request_context() else ""
    return named if named and named in _zones() else ""


def local(time: float) -> datetime:
    named = zone()
    return datetime.fromtimestamp(time, ZoneInfo(named) if named else None)


def day(time: float) -> str:
    return format_date(local(time).date(), "medium", locale=language())


def o_clock(time: float) -> str:
    return format_time(local(time).time(), "short", locale=language())
