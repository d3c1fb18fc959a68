"""A table's pages and downloads."""

from flask import Blueprint, Response, abort, redirect, url_for
from flask.typing import ResponseReturnValue

from companion.formats.export import write_game
from companion.formats.position import write_position
from companion.web.access import address, device, visible_table
from companion.web.context import companion
from companion.web.painting import Easel
from companion.web.routes import assets
from companion.web.templating import draw
from companion.web.views.base import Untyped
from companion.web.views.pages import TablePage

blueprint = Blueprint("table", __name__)


@blueprint.get("/t/<table_id>")
@blueprint.get("/t/<table_id>/<any(screen, story):screen>")
def page(table_id: str, screen: str | None = None) -> str:
    now = Easel(visible_table(table_id), screen).paint()
    stream = url_for("stream.stream", screen=screen, build=assets.build())
    return draw(TablePage(now.screen.html("screen"), stream, assets.build(), now.seq, now.step))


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
    drawn = draw(Untyped("story/picture.html", {"story": companion().tables.story(table.id)}))
    return Response(drawn, mimetype="image/svg+xml")


@blueprint.post("/_/t/<table_id>/rematch")
def rematch(table_id: str) -> ResponseReturnValue:
    old, app = visible_table(table_id), companion()
    if not old.row.rematch:
        app.count_new_table(address())
    new = app.tables.rematch(old)
    new.admit(device())
    return redirect(url_for("table.page", table_id=new.id), 303)


def download(data: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, mimetype="application/json", headers=headers)
