"""A table's pages and downloads."""

from flask import Blueprint, Response, abort, redirect, render_template
from flask.typing import ResponseReturnValue

from companion.formats.export import write_game
from companion.formats.position import write_position
from companion.web.access import address, device, visible_table
from companion.web.context import companion
from companion.web.view import View

blueprint = Blueprint("table", __name__)

_SCREENS = {"screen": "screens/table_screen.html", "story": "screens/story_so_far.html"}


def screen_template(screen: str | None) -> str:
    return _SCREENS.get(screen or "", "screens/phone.html")


@blueprint.get("/t/<table_id>")
@blueprint.get("/t/<table_id>/<any(screen, story):screen>")
def page(table_id: str, screen: str | None = None) -> str:
    table = visible_table(table_id)
    with table.lock:
        painted = View(table).paint(screen_template(screen))
        seq, step = table.history.seq, table.history.step
    return render_template("table.html", painted=painted, seq=seq, step=step, screen=screen)


@blueprint.get("/t/<table_id>/export.json")
def export(table_id: str) -> Response:
    table = visible_table(table_id)
    with table.lock:
        actions = list(table.history.actions)
    return _download(write_game(actions), f"quest-game-{table.game.turn}-turns.json")


@blueprint.get("/_/t/<table_id>/position.json")
def position(table_id: str) -> Response:
    return _download(write_position(visible_table(table_id).game), "quest-position.json")


@blueprint.get("/_/t/<table_id>/picture.svg")
def picture(table_id: str) -> Response:
    table = visible_table(table_id)
    story = companion().tables.story(table.id)
    if story.game.in_lobby:
        abort(404)
    return Response(render_template("story/picture.html", story=story), mimetype="image/svg+xml")


@blueprint.post("/_/t/<table_id>/rematch")
def rematch(table_id: str) -> ResponseReturnValue:
    old, app = visible_table(table_id), companion()
    if not old.row.rematch:
        app.count_new_table(address())
    new = app.tables.rematch(old)
    new.admit(device())
    return redirect(f"/t/{new.id}", 303)


def _download(data: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, mimetype="application/json", headers=headers)
