"""Your box: anyone may browse it and players may correct it. Only the host takes cards out."""

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from companion.formats.box import MOST_BYTES, read_box, write_box
from companion.formats.reading import BadFile, too_large
from companion.i18n import gettext as _
from companion.rules.refusals import Refused
from companion.rules.state.box import KINDS
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Edition
from companion.service.boxes import MergeReport
from companion.web.access import device, is_host, require_host
from companion.web.context import companion
from companion.web.forms import FormError
from companion.web.limits import FORM_BYTES
from companion.web.routes.table import download
from companion.web.templating import draw
from companion.web.text.box import report
from companion.web.text.files import explain_file
from companion.web.text.names import name
from companion.web.text.refusals import explain
from companion.web.views.box import as_fields, box_page, card_page, read_card

blueprint = Blueprint("box", __name__, url_prefix=f"/_/box/<any({', '.join(Edition)}):game>")

MOST_REPORTED = 100


@blueprint.get("")
def contents(game: str, merged: MergeReport | None = None, problem: str = "") -> str:
    tables = companion().tables
    tools = ["export", "import_box", "empty"] if is_host() else []
    page = box_page(Edition(game), tables.boxes[Edition(game)], tools, tables.sitting_at(device()))
    lines = [*report(merged)] if merged else []
    if len(lines) > MOST_REPORTED:
        lines[MOST_REPORTED:] = [_("And %(count)s more.", count=len(lines) - MOST_REPORTED)]
    return draw(replace(page, report=tuple(lines), problem=problem))


@blueprint.route(f"/<any({', '.join(KINDS)}):kind>", methods=["GET", "POST"])
def card(game: str, kind: str) -> ResponseReturnValue:
    app, edition = companion(), Edition(game)
    boxes, wanted = app.tables.boxes, KINDS[kind](request.args.get("name", ""))
    may_save, may_forget = is_host() or app.tables.store.has_visited(device()), is_host()
    if request.method != "POST":
        found = boxes[edition].cards.get(wanted.key) or abort(404, _("Your box has no such card."))
        page = card_page(edition, type(found), name(found), as_fields(found))
        return draw(replace(page, may_save=may_save, may_forget=may_forget))
    if not may_save:
        abort(403, _("Join a table first. Then you can correct the box."))
    app.throttle.spend(app.limits.taps, "taps", device())
    page = card_page(edition, type(wanted), name(wanted), request.form)
    page = replace(page, may_forget=may_forget)
    if "forget" in request.form:
        require_host()
        boxes.replace(edition, wanted.key, None)
        return draw(replace(page, forgotten=True, may_forget=False))
    try:
        boxes.replace(edition, wanted.key, read_card(type(wanted), request.form))
    except FormError as error:
        return draw(replace(page, problem=str(error))), 422
    except Refused as refusal:
        return draw(replace(page, problem=explain(refusal))), 422
    return redirect(page.back, 303)


@blueprint.get("/box.json")
def export(game: str) -> Response:
    require_host()
    boxes = companion().tables.boxes
    return download(write_box({each: boxes[each] for each in Edition}), "quest-box.json")


@blueprint.post("/import")
def import_box(game: str) -> ResponseReturnValue:
    require_host()
    request.max_content_length = MOST_BYTES + FORM_BYTES
    try:
        if not (upload := request.files.get("box")):
            return contents(game, problem=_("Choose a file first.")), 422
        return contents(game, companion().tables.boxes.merge(read_box(upload.read())))
    except RequestEntityTooLarge:
        return contents(game, problem=explain_file(too_large(MOST_BYTES))), 413
    except BadFile as bad:
        return contents(game, problem=explain_file(bad)), 422
    except Refused as refusal:
        return contents(game, problem=explain(refusal)), 422


@blueprint.post("/empty")
def empty(game: str) -> ResponseReturnValue:
    require_host()
    companion().tables.boxes.empty(Edition(game))
    return redirect(url_for("box.contents", game=game), 303)
