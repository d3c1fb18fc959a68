"""A table's pages and downloads."""

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.formats.export import write_game
from companion.formats.position import write_position
from companion.service.archive import Imported
from companion.service.table import Table
from companion.web.access import address, device, visible_table
from companion.web.context import companion
from companion.web.rendering import ScreenRenderer
from companion.web.routes import assets
from companion.web.templating import draw
from companion.web.text.files import explain_import
from companion.web.views.pages import TablePage, WayBack, back_to, demo_notice
from companion.web.views.screens import TV
from companion.web.views.story.picture import summary_picture

blueprint = Blueprint("table", __name__)


@blueprint.get("/t/<table_id>")
@blueprint.get("/t/<table_id>/<any(screen, story):screen>")
def page(table_id: str, screen: str | None = None) -> ResponseReturnValue:
    table = visible_table(table_id)
    # A phone may stay on a game that has a rematch. A TV has no buttons, so it is sent on.
    looks_back = table.row.rematch is not None
    if looks_back and screen == TV:
        return newest(table_id, screen)
    now, build = ScreenRenderer(table, screen).render(), assets.build()
    stream = url_for("stream.stream", screen=screen, build=build, stay=1 if looks_back else None)
    notice = explain_import(request.args.get("imported", Imported.NEW, type=Imported))
    notice = demo_notice(companion().site) if "demo" in request.args else notice
    html = now.screen.html("screen")
    return draw(
        TablePage(html, stream, build, now.seq, now.step, now.last_tap, screen == TV, notice)
    )


@blueprint.get("/_/t/<table_id>/newest")
@blueprint.get("/_/t/<table_id>/<any(screen):screen>/newest")
def newest(table_id: str, screen: str | None = None) -> ResponseReturnValue:
    return _go_on_to(companion().tables.newest(visible_table(table_id)), screen)


@blueprint.get("/t/<table_id>/export.json")
def export(table_id: str) -> Response:
    table = visible_table(table_id)
    with table.lock:
        actions = list(table.history.actions)
    return download(write_game(actions), f"quest-game-{table.game.turn}-turns.json")


@blueprint.get("/_/t/<table_id>/position.json")
def position(table_id: str) -> Response:
    return download(write_position(visible_table(table_id).game), "quest-position.json")


@blueprint.get("/_/t/<table_id>/picture.svg")
def picture(table_id: str) -> Response:
    table = visible_table(table_id)
    if table.game.in_lobby:
        abort(404)
    drawn = draw(summary_picture(table.story()))
    return Response(drawn, mimetype="image/svg+xml")


@blueprint.post("/_/t/<table_id>/rematch")
def rematch(table_id: str) -> ResponseReturnValue:
    old, app = visible_table(table_id), companion()
    latest = app.tables.newest(old)
    if latest is old or latest.game.ending:
        app.count_new_table(address())
        latest = app.tables.rematch(latest)
    return _go_on_to(latest)


def _go_on_to(table: Table, screen: str | None = None) -> ResponseReturnValue:
    table.admit(device())
    return redirect(url_for("table.page", table_id=table.id, screen=screen), 303)


def way_back() -> WayBack | None:
    """To the table that this browser is sitting at, for the pages that it may visit from there."""
    table = companion().tables.sitting_at(device())
    if not (table and (button := back_to(table.id))):
        return None
    stream = url_for("stream.stream", table_id=table.id, build=assets.build())
    return WayBack(button, stream if table.game.ending and not table.row.rematch else "")


def download(data: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, mimetype="application/json", headers=headers)
