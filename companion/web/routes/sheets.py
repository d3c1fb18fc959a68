"""Sheets: the panels that slide over the play screen, each one a template in `sheets/`."""

from typing import Annotated

from flask import Blueprint, Response, abort, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from companion.paths import TEMPLATES
from companion.rules.refusals import Refused
from companion.rules.state.game import Missing
from companion.rules.state.records import Id, Place
from companion.rules.state.vocabulary import Direction, Side
from companion.web.access import device, visible_table
from companion.web.context import companion
from companion.web.forms import FormError, read
from companion.web.routes import assets
from companion.web.text.refusals import explain
from companion.web.view import View

blueprint = Blueprint("sheets", __name__)

SHEETS = frozenset(path.stem for path in (TEMPLATES / "sheets").glob("[!_]*.html"))
SUGGESTIONS = 5


class About(Struct):
    """What a sheet is about. Each uses the few of these that it needs."""

    player: Id | None = None
    monster: Id | None = None
    piece: Id | None = None
    index: Id = 0
    at: Place | None = None
    way: Direction | None = None
    side: Side = Side.MUNCHKINS
    topic: Annotated[str, Meta(max_length=80)] = ""
    name: Annotated[str, Meta(max_length=80)] = ""


def _about() -> About:
    try:
        return read(About, request.args)
    except FormError as error:
        abort(400, str(error))


@blueprint.get("/_/t/<table_id>/<name>")
def sheet(table_id: str, name: str) -> ResponseReturnValue:
    table = visible_table(table_id)
    if name not in SHEETS:
        abort(404)
    if assets.is_outdated():
        return Response(headers={"HX-Refresh": "true"})
    with table.lock:
        try:
            return (
                View(table).paint(f"sheets/{name}.html", about=_about(), url=request.full_path).html
            )
        except (Refused, Missing) as gone:
            refusal = gone if isinstance(gone, Refused) else Refused.for_lack_of(gone)
            # What it was about is gone, so it closes.
            response = jsonify(message=explain(refusal, table.history))
            response.headers["X-Sheet-Gone"] = "1"
            return response


@blueprint.get("/_/t/<table_id>/suggestions")
def suggestions(table_id: str) -> str:
    table, about = visible_table(table_id), _about()
    known = companion().archive.remembered_monsters(device(), about.name, table)
    return render_template(
        "suggestions.html",
        monsters=known[:SUGGESTIONS],
        monster=about.monster,
    )
