"""The app factory."""

from collections.abc import Callable

from flask import Flask
from flask_compress import Compress

from companion.addresses import Site
from companion.paths import TEMPLATES
from companion.service.tables import Tables
from companion.web import access, assets, errors, history, home, sheets, stream, table, taps
from companion.web.context import Companion
from companion.web.limits import Limits
from companion.web.templating import set_up_templates


def create_app(
    tables: Tables,
    site: Site,
    limits: Limits | None = None,
    on_streams: Callable[[int], None] = lambda _count: None,
) -> Flask:
    """`on_streams` hears the number of open event streams, whenever it changes."""
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    companion = Companion(tables, site, limits or Limits(), on_streams)
    app.extensions["companion"] = companion
    app.config.update(
        MAX_CONTENT_LENGTH=companion.limits.request_bytes,
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_STREAMS=False,  # It would hold back every event.
    )
    Compress(app)
    set_up_templates(app)
    for module in (access, errors, assets, home, history, table, taps, sheets, stream):
        app.register_blueprint(module.blueprint)
    return app
