"""What a browser can ask of a table, beside the rules' commands."""

from companion.rules.commands.base import Intent
from companion.rules.commands.table import Join
from companion.rules.state.records import Id
from companion.service.table import Table, Tap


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


REQUESTS = {request.verb(): request for request in Request.__subclasses__()}
