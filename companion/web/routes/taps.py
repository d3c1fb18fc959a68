"""The one route that every tap is posted to."""

from typing import Annotated

from flask import Blueprint, Response, jsonify, request
from msgspec import Meta, Struct

from companion.i18n import gettext as _
from companion.registry import defined_in
from companion.rules.commands.base import Intent
from companion.rules.referee import COMMANDS
from companion.rules.refusals import Refused
from companion.rules.state.game import Missing
from companion.rules.state.records import Id
from companion.service.requests import Request
from companion.service.table import Table
from companion.service.taps import TAPPED, Tap
from companion.web import habits
from companion.web.access import device, visible_table
from companion.web.context import companion
from companion.web.forms import FormError, read
from companion.web.routes import assets
from companion.web.text.refusals import explain, insist

blueprint = Blueprint("taps", __name__)

REQUESTS = {each.verb(): each for each in defined_in("companion.service", Request)}


class _Envelope(Struct):
    do: Annotated[str, Meta(max_length=40)]
    key: Annotated[str, Meta(min_length=1, max_length=40)]
    seen: Id
    anyway: bool = False


@blueprint.post("/_/t/<table_id>/tap")
def tap(table_id: str) -> Response:
    """A refusal is an answer like any other. Only a tap worth retrying gets an error status."""
    table, app = visible_table(table_id), companion()
    if assets.is_outdated():
        return jsonify(reload=True)
    app.throttle.spend(app.limits.taps, "taps", device())
    try:
        done = _apply(table, read(_Envelope, request.form))
    except FormError as error:
        return jsonify(message=str(error))
    except Missing as missing:
        return jsonify(message=explain(Refused.for_lack_of(missing)))
    except Refused as refusal:
        with table.lock:
            return jsonify(message=explain(refusal, table.history), insist=insist(refusal))
    answer = jsonify(seq=table.history.seq)
    habits.note(done, table, answer)
    return answer


def _apply(table: Table, envelope: _Envelope) -> Intent:
    sent = Tap(device(), TAPPED + envelope.key, envelope.seen, envelope.anyway)
    if envelope.do in COMMANDS:
        table.act(command := read(COMMANDS[envelope.do], request.form), sent)
        return command
    if envelope.do in REQUESTS:
        (asked := read(REQUESTS[envelope.do], request.form)).put_to(table, sent)
        return asked
    raise FormError(_("The app did not understand that request."))
