"""What a browser can ask of a table, beside the rules' commands."""

from datetime import datetime, time, timedelta
from typing import Annotated

from msgspec import Meta

from companion.rules.commands.base import Intent
from companion.rules.commands.table import Join
from companion.rules.commands.time_limits import FinishBy
from companion.rules.refusals import Refused, Why
from companion.rules.state.records import Id
from companion.service.table import Table
from companion.service.taps import Tap, check_current

LONGEST_NIGHT = 12
"""How many hours ahead the finish time may be."""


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

    def apply(self, table: Table, tap: Tap) -> None:
        now = datetime.fromtimestamp(table.now()).replace(second=0, microsecond=0)
        try:
            finish = datetime.combine(now, time.fromisoformat(self.o_clock), tzinfo=None)
        except ValueError:
            raise Refused(Why.NO_TIME) from None
        finish += timedelta(days=finish < now)
        if finish - now > timedelta(hours=LONGEST_NIGHT):
            raise Refused(Why.TIME_HAS_PASSED, hours=LONGEST_NIGHT)
        table.act(FinishBy(int(finish.timestamp())), tap)
