"""Past games, the hall of fame and its regulars, with the host's rename, import and delete."""

import threading

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Struct
from werkzeug.exceptions import RequestEntityTooLarge

from companion.formats.export import MOST_BYTES
from companion.formats.reading import BadFile, too_large
from companion.i18n import gettext as _
from companion.rules.commands.table import LeaveOut
from companion.rules.refusals import Refused
from companion.rules.state.records import Name
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Edition
from companion.service.archive import Imported
from companion.service.taps import Tap
from companion.store.faults import Fault, newer_game
from companion.web.access import device, is_host, require_host, visible_table
from companion.web.context import companion
from companion.web.forms import FormError, read
from companion.web.limits import FORM_BYTES
from companion.web.routes.table import way_back
from companion.web.templating import draw
from companion.web.text.files import explain_file
from companion.web.text.refusals import explain
from companion.web.views.story.games import DeletePage, delete_page
from companion.web.views.story.hall import HistoryPage, PlayerPage, history_page, player_page
from companion.web.views.story.selection import Selection

blueprint = Blueprint("history", __name__)

# Threads share one interpreter, so several long pages at once would hold up other tables' taps.
_ONE_AT_A_TIME = threading.Lock()


class _Renaming(Struct):
    old: Name
    new: Name


@blueprint.get("/history")
def history(problem: str = "") -> str:
    start = max(0, request.args.get("from", 0, type=int))
    with _ONE_AT_A_TIME:
        past = companion().archive.past_games(device())
        return _draw(history_page(past, _selection(), start, is_host(), problem))


@blueprint.get("/_/player")
def player() -> ResponseReturnValue:
    games = _selection().of(companion().archive.past_games(device()).games)
    page = player_page(games, request.args.get("name", ""))
    # A link to a name that has since been corrected leads to the list that has the new one.
    return _draw(replace(page, may_rename=is_host())) if page else _to_history()


@blueprint.post("/_/rename")
def rename() -> ResponseReturnValue:
    require_host()
    archive, form = companion().archive, request.form
    try:
        names = read(_Renaming, form)
        archive.rename(device(), names.old, names.new)
    except (FormError, Refused) as error:
        problem = explain(error) if isinstance(error, Refused) else str(error)
        games = archive.past_games(device()).games
        page = player_page(games, form.get("old", ""), form.get("new", ""), problem)
        return _draw(replace(page, may_rename=True)) if page else history(problem), 422
    return _to_history()


@blueprint.post("/_/import")
def import_game() -> ResponseReturnValue:
    require_host()
    request.max_content_length = MOST_BYTES + FORM_BYTES
    try:
        upload = request.files.get("game")
        if not upload:
            return history(_("Choose a file first.")), 422
        row, outcome = companion().archive.import_game(upload.read(), device())
    except RequestEntityTooLarge:
        return history(explain_file(too_large(MOST_BYTES))), 413
    except BadFile as bad:
        return history(explain_file(bad)), 422
    imported = None if outcome is Imported.NEW else outcome
    return redirect(url_for("table.page", table_id=row.id, imported=imported), 303)


@blueprint.route("/_/t/<table_id>/delete", methods=["GET", "POST"])
def delete(table_id: str) -> ResponseReturnValue:
    require_host()
    app = companion()
    game = app.archive.fresh_digest(table_id) or abort(404, _("The host has deleted this game."))
    if game is Fault.NEWER_GAME:
        raise newer_game(table_id)
    if request.method == "POST":
        app.tables.delete(table_id)
        return _to_history()
    if isinstance(game, Fault):
        return draw(DeletePage())
    return draw(delete_page(table_id, game, app.archive.past_games(device())))


@blueprint.post("/_/t/<table_id>/leave-out")
def leave_out(table_id: str) -> ResponseReturnValue:
    visible_table(table_id).act(LeaveOut(True), Tap(device(), anyway=True))
    return _to_history()


def _selection() -> Selection:
    return Selection(request.args.get("game", type=Edition), request.args.get("year", type=int))


def _draw(page: HistoryPage | PlayerPage) -> str:
    return draw(replace(page, back=way_back()))


def _to_history() -> ResponseReturnValue:
    return redirect(url_for("history.history"), 303)
