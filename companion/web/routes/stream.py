"""Server-sent events: each browser gets the regions that changed, and a ping while none do."""

import json
from collections.abc import Iterator

from flask import Blueprint, Response, request, stream_with_context

from companion import i18n
from companion.i18n import gettext as _
from companion.service.table import Table
from companion.web.access import chosen_language, device, find_table
from companion.web.context import companion
from companion.web.regions import Region
from companion.web.routes import assets
from companion.web.routes.table import screen_template
from companion.web.view import View

blueprint = Blueprint("stream", __name__)

PING_SECONDS = 1.5


@blueprint.get("/_/t/<table_id>/stream")
def stream(table_id: str) -> Response:
    table = find_table(table_id)
    if table is None or assets.is_outdated():
        return _response(iter([_event(reload=True)]))
    return _response(stream_with_context(_events(table)))


def _events(table: Table) -> Iterator[str]:
    with i18n.speaking(chosen_language()), companion().streams.place(device()) as free:
        if free:
            yield from _follow(table)
        else:
            yield _event(message=_("This laptop has too many screens open. Close one somewhere."))


def _follow(table: Table) -> Iterator[str]:
    gone = request.environ.get("waitress.client_disconnected", bool)
    template = screen_template(request.args.get("screen"))
    shown: Region | None = None
    while not table.closed and not gone():
        with table.lock:
            version, seq, step = table.version, table.history.seq, table.history.step
            screen = View(table).paint(template)
        regions = dict(screen.changes("screen", shown))
        shown = screen
        yield _event(seq=seq, step=step, regions=regions)
        while not table.wait(version, PING_SECONDS) and not gone():
            yield _event()


def _event(**data: object) -> str:
    return f"data: {json.dumps(data, ensure_ascii=False, separators=(',', ':'))}\n\n"


def _response(events: Iterator[str]) -> Response:
    # The header tells a proxy in front not to hold events back.
    return Response(events, mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
