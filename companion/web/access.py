"""Who is asking, and what they may see. There are no accounts: a browser is known by a cookie."""

import hashlib
import secrets
from contextlib import ExitStack
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, g, request

from companion import i18n
from companion.addresses import Call
from companion.i18n import gettext as _
from companion.service.table import Table
from companion.web.context import companion

blueprint = Blueprint("access", __name__)

COOKIE = "quest_device"
COOKIE_SECONDS = 400 * 24 * 60 * 60
POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def device() -> str:
    """This browser's id: a hash of its cookie, so a copy of the database lets nobody in."""
    if "device" not in g:
        token = request.cookies.get(COOKIE)
        if not token:
            token = g.new_token = secrets.token_urlsafe(16)
        g.device = hashlib.sha256(token.encode()).hexdigest()[:24]
    return str(g.device)


def is_host() -> bool:
    return device() in companion().tables.store.hosts


def require_host() -> None:
    if not is_host():
        abort(403, _("Only the host can do that. The host link is printed when the app starts."))


def find_table(table_id: str) -> Table | None:
    """The table, or None if it does not exist or this browser has not joined it."""
    table = companion().tables.get(table_id)
    if table is None or not (device() in table.seating.visitors or is_host()):
        return None
    g.table_id = table.id
    return table


def visible_table(table_id: str) -> Table:
    table = find_table(table_id)
    store = companion().tables.store
    if table is None and device() in store.visitors(table_id):
        abort(404, _("The host has deleted this game."))
    if table is None:
        abort(404, _("This browser has not joined that table. Scan its QR code or enter its code."))
    return table


def address() -> str:
    return request.remote_addr or ""


def chosen_language() -> str:
    chosen = request.cookies.get("language")
    if chosen in i18n.LANGUAGES:
        return chosen
    wanted = (tag.split("-")[0].lower() for tag, quality in request.accept_languages if quality)
    return next((code for code in wanted if code in i18n.LANGUAGES), i18n.SOURCE_LANGUAGE)


@blueprint.before_app_request
def _admit() -> None:
    g.speaking = ExitStack()
    g.speaking.enter_context(i18n.speaking(chosen_language()))
    site = companion().site
    try:
        hostname = urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        hostname = ""
    if not site.answers_to(hostname):
        # Not a page, as its style sheet would be refused too.
        why = _("This app does not answer to that name. Use its address, or --public-url.")
        abort(Response(why, 400, mimetype="text/plain"))
    companion().note(Call(address(), hostname))
    own_origins = (f"{request.scheme}://{request.host}", site.public_url)
    if request.method == "POST" and (request.origin or "") not in own_origins:
        abort(403, _("That did not come from this app's own pages."))


@blueprint.teardown_app_request
def _stop_speaking(_error: BaseException | None) -> None:
    if speaking := g.pop("speaking", None):
        speaking.close()


@blueprint.after_app_request
def _protect(response: Response) -> Response:
    if response.mimetype in ("text/html", "image/svg+xml"):
        response.headers["Content-Security-Policy"] = POLICY
        response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
    if token := g.get("new_token"):
        # The host's own browser may come by plain http, even when the phones use https.
        public = urlsplit(companion().site.public_url or "")
        secure = public.scheme == "https" and public.netloc == request.host
        response.set_cookie(
            COOKIE, token, COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
        )
    return response
