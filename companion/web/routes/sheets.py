"""The route that draws a sheet."""

import re

from flask import Blueprint, Response, abort, jsonify, request
from flask.typing import ResponseReturnValue
from msgspec import Struct

from companion.i18n import gettext as _
from companion.rules.refusals import Refused
from companion.rules.state.game import Missing
from companion.rules.state.records import Id
from companion.service.taps import Tap, check_current, last_tap
from companion.web.access import device, visible_table
from companion.web.actions import sheet_url
from companion.web.forms import FormError, read
from companion.web.rendering import viewer
from companion.web.routes import assets
from companion.web.templating import draw
from companion.web.views.components import OpenSheet
from companion.web.views.sheets import SHEETS

blueprint = Blueprint("sheets", __name__)


class _Opened(Struct):
    """The row of the log at which an open sheet was first drawn."""

    since: Id | None = None


@blueprint.errorhandler(FormError)
def _bad_parameters(error: FormError) -> ResponseReturnValue:
    return jsonify(message=str(error)), 400


@blueprint.get("/_/t/<table_id>/<name>")
def sheet(table_id: str, name: str) -> ResponseReturnValue:
    table = visible_table(table_id)
    if name not in SHEETS:
        abort(404)
    if assets.is_outdated():
        return Response(headers={"HX-Refresh": "true"})
    about, since = read(SHEETS[name], request.args), read(_Opened, request.args).since
    try:
        with table.lock:
            check_current(table.history, about, Tap(device(), seen=since))
            content = about.view(table.game, viewer(table, since))
            seq, step = table.history.seq, table.history.step
            tap = last_tap(table.history, device())
        again = sheet_url(about, since=seq if since is None else since)
        sheet_id = re.sub(r"\W+", "-", sheet_url(about))
        opened = OpenSheet(
            sheet_id, again if about.follows_the_table else None, seq, step, tap, content
        )
        return draw(opened)
    except (Refused, Missing):
        response = jsonify(message=_("The game has moved on, so that was closed."))
        response.headers["X-Sheet-Gone"] = "1"
        return response
