"""Your box: anyone may browse it and players may correct it. Only the host takes cards out."""

from flask import Blueprint, Response, abort, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from companion.formats.box import MOST_BYTES, read_box, write_box
from companion.formats.reading import BadFile, too_large
from companion.i18n import gettext as _
from companion.rules.refusals import Refused
from companion.rules.state.box import KINDS, Card
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Edition
from companion.service.boxes import MergeReport
from companion.web.access import device, is_host, require_host
from companion.web.context import companion
from companion.web.forms import FormError, read
from companion.web.limits import FORM_BYTES
from companion.web.routes.table import download, way_back
from companion.web.templating import draw
from companion.web.text.box import report
from companion.web.text.files import explain_file
from companion.web.text.names import name
from companion.web.text.refusals import explain
from companion.web.views.box.pages import box_page, card_page, card_url, next_to_enter

blueprint = Blueprint("box", __name__, url_prefix=f"/_/box/<any({', '.join(Edition)}):game>")

MOST_REPORTED = 100
_CARD = f"/<any({', '.join(KINDS)}):kind>"


@blueprint.get("")
def contents(game: str, merged: MergeReport | None = None, problem: str = "") -> str:
    tables = companion().tables
    tools = ["export", "import_box", "empty"] if is_host() else []
    page = box_page(Edition(game), tables.boxes[Edition(game)], tools, way_back())
    lines = [*report(merged)] if merged else []
    if len(lines) > MOST_REPORTED:
        lines[MOST_REPORTED:] = [_("And %(count)s more.", count=len(lines) - MOST_REPORTED)]
    return draw(replace(page, report=tuple(lines), problem=problem))


@blueprint.get(_CARD)
def card(game: str, kind: str) -> str:
    """A card of the box, or without a name a new one."""
    wanted, saved = KINDS[kind](request.args.get("name", "")), request.args.get("saved", "")
    cards = companion().tables.boxes[Edition(game)].cards
    if wanted.name and wanted.key not in cards:
        abort(404, _("Your box has no such card."))
    last = cards.get(KINDS[kind](saved).key)
    notice = _("Saved: %(name)s.", name=name(last)) if last else ""
    notice = notice if _may_save() else _("Join a table first. Then you can correct the box.")
    shown = cards.get(wanted.key, wanted)
    return draw(card_page(Edition(game), shown, notice, is_host() and bool(wanted.name)))


@blueprint.post(_CARD)
def change_card(game: str, kind: str) -> ResponseReturnValue:
    """The page's script posts its forms, so that a refusal loses nothing that was entered."""
    app, opened = companion(), KINDS[kind](request.args.get("name", ""))
    if not _may_save():
        return jsonify(message=_("Join a table first. Then you can correct the box.")), 403
    app.throttle.spend(app.limits.taps, "taps", device())
    try:
        return jsonify(url=_change(Edition(game), opened))
    except FormError as error:
        return jsonify(message=str(error)), 422
    except Refused as refusal:
        return jsonify(message=explain(refusal), insist=refusal.objection), 422


def _change(game: Edition, opened: Card) -> str:
    """Forget or save a card, and say which page comes next."""
    boxes, kind = companion().tables.boxes, type(opened)
    if "forget" in request.form:
        require_host()
        boxes.forget(game, opened.key)
        return url_for("box.contents", game=game)
    entered = read(kind, request.form)
    if not entered.name:
        raise FormError(_("Enter a name."))
    misspelt, had = request.form.get("misspelt", ""), request.form.getlist("had")
    boxes.save(game, entered, "anyway" in request.form, misspelt, had)
    following = next_to_enter(game, boxes[game], entered) if opened.name else ""
    return card_url(game, kind, following, saved=entered.name)


def _may_save() -> bool:
    return is_host() or companion().tables.store.has_visited(device())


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
