"""What a browser can ask of a table, beside the rules' commands."""

from datetime import datetime, time, timedelta
from typing import Annotated

from msgspec import Meta

from companion.rules.commands.base import Intent
from companion.rules.commands.box import NameMonster
from companion.rules.commands.night import FinishBy
from companion.rules.commands.table import Join
from companion.rules.refusals import Refused, Why
from companion.rules.state.records import Id
from companion.service.table import Table, Tap

LONGEST_NIGHT = 12
"""In hours."""


class Request(Intent, frozen=True):
    def put_to(self, table: Table, tap: Tap) -> None:
        raise NotImplementedError


class Undo(Request, frozen=True):
    seq: Id

    def put_to(self, table: Table, tap: Tap) -> None:
        table.undo(self.seq, tap)


class UndoOwn(Request, frozen=True):
    seq: Id

    def put_to(self, table: Table, tap: Tap) -> None:
        table.undo_own(self.seq, tap)


class ChangeDie(Request, frozen=True):
    answers_step = True

    def put_to(self, table: Table, tap: Tap) -> None:
        table.change_die(tap)


class Sit(Request, frozen=True):
    players: frozenset[Id]

    def put_to(self, table: Table, tap: Tap) -> None:
        table.sit(tap.device, self.players)


class SitDown(Request, frozen=True):
    """Join, and take the new seat."""

    join: Join

    def put_to(self, table: Table, tap: Tap) -> None:
        table.act(self.join, tap, sit_down=True)


class Describe(Request, frozen=True):
    naming: NameMonster

    def put_to(self, table: Table, tap: Tap) -> None:
        table.describe(self.naming, tap)


class FinishAt(Request, frozen=True):
    """The next time that the laptop's clock shows this, the present minute included."""

    o_clock: Annotated[str, Meta(max_length=12)]

    def put_to(self, table: Table, tap: Tap) -> None:
        now = datetime.fromtimestamp(table.now()).replace(second=0, microsecond=0)
        try:
            finish = datetime.combine(now, time.fromisoformat(self.o_clock), tzinfo=None)
        except ValueError:
            raise Refused(Why.NO_TIME) from None
        finish += timedelta(days=finish < now)
        if finish - now > timedelta(hours=LONGEST_NIGHT):
            raise Refused(Why.TIME_HAS_PASSED, hours=LONGEST_NIGHT)
        table.act(FinishBy(int(finish.timestamp())), tap)


REQUESTS = {request.verb(): request for request in Request.__subclasses__()}
