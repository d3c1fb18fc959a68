"""Server-sent events: each browser gets the regions that changed, and a ping while none do."""

import json
from collections.abc import Iterator

from flask import Blueprint, Response, request, stream_with_context, url_for

from companion import i18n
from companion.i18n import gettext as _
from companion.service.table import Table
from companion.service.taps import TAPPED
from companion.web.access import chosen_language, device, find_table
from companion.web.context import companion
from companion.web.rendering import Rendered, ScreenRenderer, origins
from companion.web.routes import assets
from companion.web.views.screens import TV, shows_the_time

blueprint = Blueprint("stream", __name__)

PING_SECONDS = 1.5


@blueprint.get("/_/t/<table_id>/stream")
@blueprint.get("/_/t/<table_id>/<any(screen, story):screen>/stream")
def stream(table_id: str, screen: str | None = None) -> Response:
    table = find_table(table_id)
    if table is None or assets.is_outdated():
        return _response(iter([_event(reload=True)]))
    return _response(stream_with_context(_events(table, screen)))


def _events(table: Table, screen: str | None) -> Iterator[str]:
    with i18n.speaking(chosen_language()), companion().streams.place(device()) as free:
        if free:
            yield from _follow(table, screen)
        else:
            yield _event(message=_("This laptop has too many screens open. Close one somewhere."))


def _follow(table: Table, screen: str | None) -> Iterator[str]:
    gone = request.environ.get("waitress.client_disconnected", bool)
    renderer, browser = ScreenRenderer(table, screen), device()
    shown: Rendered | None = None
    addresses = origins()
    while not table.closed and not gone():
        if table.row.rematch and "stay" not in request.args:
            yield _event(go=url_for("table.newest", screen=screen if screen == TV else None))
            return
        before = shown.screen if shown else None
        has_moved, addresses = addresses != origins(), origins()
        now = renderer.render(before)
        regions = dict(now.screen.changes("screen", before))
        actions = table.history.actions[shown.seq : now.seq] if shown else []
        # The pause before a roll ends by itself, under a key that no tap has.
        mine = {(a.device, a.key.startswith(TAPPED)) for a in actions} == {(browser, True)}
        # An event without regions still makes an open sheet ask for itself again.
        if regions or has_moved or (shown and shown.version != now.version):
            yield _event(
                seq=now.seq, step=now.step, mine=mine, lastTap=now.last_tap, regions=regions
            )
        shown = now
        while not table.wait(now.version, PING_SECONDS) and not gone():
            yield _event()
            if shows_the_time(screen, table.game) or addresses != origins():
                break


def _event(**data: object) -> str:
    return f"data: {json.dumps(data, ensure_ascii=False, separators=(',', ':'))}\n\n"


def _response(events: Iterator[str]) -> Response:
    # The header tells a proxy in front not to hold events back.
    return Response(events, mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
