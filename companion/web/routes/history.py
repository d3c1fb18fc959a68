"""Past games and the hall of fame, with the host's import and delete."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Struct
from werkzeug.exceptions import RequestEntityTooLarge

from companion.formats.export import MOST_BYTES
from companion.formats.reading import BadFile, too_large
from companion.i18n import gettext as _
from companion.rules.refusals import Refused
from companion.rules.state.records import Name
from companion.store.faults import Fault, newer_game
from companion.story.fame import HallOfFame
from companion.web.access import device, require_host, visible_table
from companion.web.context import companion
from companion.web.forms import FormError, read
from companion.web.templating import draw
from companion.web.text.files import explain_file
from companion.web.text.refusals import explain
from companion.web.views.base import Untyped

blueprint = Blueprint("history", __name__)

GAMES_PER_PAGE = 20
UPLOAD_BYTES = MOST_BYTES + 10_000


class _Renaming(Struct):
    old: Name
    new: Name


@blueprint.get("/history")
def history(problems: dict[str, str] | None = None) -> str:
    # Reloads take turns. Side by side, they would crowd other tables out of the interpreter.
    with companion().browsing[device()]:
        return _history(problems or {})


def _history(problems: dict[str, str]) -> str:
    games, unreadable = companion().archive.shelf(device())
    start = max(0, request.args.get("from", 0, type=int))
    return _page(
        "history.html",
        hall=HallOfFame(games.values()),
        games=dict(list(games.items())[start : start + GAMES_PER_PAGE]),
        older=start + GAMES_PER_PAGE if len(games) > start + GAMES_PER_PAGE else None,
        damaged=[table for table, fault in unreadable.items() if fault is Fault.DAMAGED_GAME],
        newer=[table for table, fault in unreadable.items() if fault is Fault.NEWER_GAME],
        problems=problems,
    )


@blueprint.post("/_/rename")
def rename() -> ResponseReturnValue:
    try:
        names = read(_Renaming, request.form)
        companion().archive.rename(device(), names.old, names.new)
    except FormError as error:
        return history({"rename": str(error)}), 422
    except Refused as refusal:
        return history({"rename": explain(refusal)}), 422
    return redirect(url_for("history.history"), 303)


@blueprint.post("/_/import")
def import_game() -> ResponseReturnValue:
    require_host()
    request.max_content_length = UPLOAD_BYTES
    try:
        upload = request.files.get("game")
        if not upload:
            return history({"import": _("Choose a file first.")}), 422
        row = companion().archive.import_game(upload.read(), device())
    except RequestEntityTooLarge:
        return history({"import": explain_file(too_large(MOST_BYTES))}), 413
    except BadFile as bad:
        return history({"import": explain_file(bad)}), 422
    return redirect(url_for("table.page", table_id=row.id), 303)


@blueprint.route("/_/t/<table_id>/delete", methods=["GET", "POST"])
def delete(table_id: str) -> ResponseReturnValue:
    require_host()
    app = companion()
    fault = app.archive.fault(table_id)
    if fault is Fault.NEWER_GAME:
        raise newer_game(table_id)
    table = None if fault else visible_table(table_id)
    if request.method != "POST":
        return _page("delete.html", game=table.game if table else None)
    app.tables.delete(table_id)
    return redirect(url_for("history.history"), 303)


def _page(template: str, **values: object) -> str:
    return draw(Untyped(f"story/{template}", values))
