"""The one route that every tap is posted to."""

from collections.abc import Callable
from typing import Annotated

from flask import Blueprint, Response, jsonify, request
from msgspec import Meta, Struct

from companion.i18n import gettext as _
from companion.rules.referee import COMMANDS
from companion.rules.refusals import Refused
from companion.rules.state.game import Missing
from companion.rules.state.records import Id
from companion.service.table import Table, Tap
from companion.web.access import device, visible_table
from companion.web.context import companion
from companion.web.forms import FormError, read
from companion.web.routes import assets
from companion.web.text.refusals import explain, insist

blueprint = Blueprint("taps", __name__)


class _Envelope(Struct):
    do: Annotated[str, Meta(max_length=40)]
    key: Annotated[str, Meta(min_length=1, max_length=40)]
    step: Id
    anyway: bool = False
    sit_down: bool = False


class _Row(Struct):
    seq: Id


class _Seats(Struct):
    players: frozenset[Id]


# What a browser can ask for beside the rules' commands.
_AT_THE_TABLE: dict[str, Callable[[Table, Tap], None]] = {
    "undo": lambda table, tap: table.undo(read(_Row, request.form).seq, tap),
    "undo_own": lambda table, tap: table.undo_own(read(_Row, request.form).seq, tap),
    "change_die": lambda table, tap: table.change_die(tap),
    "sit": lambda table, tap: table.sit(tap.device, read(_Seats, request.form).players),
}


@blueprint.post("/_/t/<table_id>/tap")
def tap(table_id: str) -> Response:
    """A refusal is an answer like any other. Only a tap worth retrying gets an error status."""
    table, app = visible_table(table_id), companion()
    if assets.is_outdated():
        return jsonify(reload=True)
    app.throttle.check(app.limits.taps, "taps", device())
    try:
        _apply(table, read(_Envelope, request.form))
    except FormError as error:
        return jsonify(message=str(error))
    except Missing as missing:
        return jsonify(message=explain(Refused.for_lack_of(missing)))
    except Refused as refusal:
        with table.lock:
            return jsonify(message=explain(refusal, table.history), insist=insist(refusal))
    finally:
        # Counting starts a thread, so it waits until the other phones have been told.
        app.throttle.count(app.limits.taps, "taps", device())
    return jsonify(seq=table.history.seq)


def _apply(table: Table, envelope: _Envelope) -> None:
    # The prefix keeps a browser's keys apart from those that the app makes for itself.
    sent = Tap(device(), f"tap:{envelope.key}", envelope.step, envelope.anyway)
    if envelope.do in _AT_THE_TABLE:
        _AT_THE_TABLE[envelope.do](table, sent)
    elif envelope.do in COMMANDS:
        table.act(read(COMMANDS[envelope.do], request.form), sent, envelope.sit_down)
    else:
        raise FormError(_("The app did not understand that request."))
