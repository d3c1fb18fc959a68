"""What a browser can ask of a table, beside the rules' commands."""

from datetime import datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import Meta

from companion.rules.commands.base import Intent
from companion.rules.commands.table import Join
from companion.rules.commands.time_limits import FinishBy
from companion.rules.refusals import Refused, Why
from companion.rules.state.records import Id, Label
from companion.service.table import Table
from companion.service.taps import Tap, check_current

LONGEST_NIGHT = 12
"""How many hours ahead the finish time may be."""
NEAREST_FINISH = 10
"""A finish time that is fewer minutes away is more likely a slip."""


class Request(Intent, frozen=True):
    def apply(self, table: Table, tap: Tap) -> None:
        raise NotImplementedError

    def put_to(self, table: Table, tap: Tap) -> None:
        """Raises `Refused`. A retry of the same tap does nothing."""
        with table.lock:
            if not table.has_taken(tap):
                check_current(table.history, self, tap)
                self.apply(table, tap)


class Sit(Request, frozen=True):
    players: frozenset[Id]

    def apply(self, table: Table, tap: Tap) -> None:
        table.sit(tap.device, self.players)


class SitDown(Request, frozen=True):
    """Join, and take the new seat."""

    join: Join

    def apply(self, table: Table, tap: Tap) -> None:
        table.act(self.join, tap, sit_down=True)


class FinishAt(Request, frozen=True):
    """Set the finish time from a time of day: today's or, if that has passed, tomorrow's."""

    o_clock: Annotated[str, Meta(max_length=12)]
    zone: Label = ""
    """The phone's time zone. Without one, the time is the laptop's."""

    def apply(self, table: Table, tap: Tap) -> None:
        now = table.now() // 60 * 60
        try:
            zone = ZoneInfo(self.zone) if self.zone else None
            today = datetime.combine(
                datetime.fromtimestamp(now, zone), time.fromisoformat(self.o_clock), zone
            )
        except (ValueError, OSError, ZoneInfoNotFoundError):
            raise Refused(Why.NO_TIME) from None
        # When the clocks go back an hour comes twice, and the later one cuts nobody's game short.
        days = (today, today + timedelta(days=1))
        moments = (max(day.replace(fold=fold).timestamp() for fold in (0, 1)) for day in days)
        finish = next(moment for moment in moments if moment >= now)
        if finish - now > LONGEST_NIGHT * 60 * 60:
            raise Refused(Why.TIME_HAS_PASSED, hours=LONGEST_NIGHT)
        if finish - now < NEAREST_FINISH * 60 and not tap.anyway:
            raise Refused(Why.TIME_IS_NEAR, objection=True, minutes=NEAREST_FINISH)
        table.act(FinishBy(int(finish)), tap)
