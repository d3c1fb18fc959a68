"""The app factory."""

from typing import Any

from flask import Flask, current_app, g, request
from flask_compress import Compress

from companion.addresses import Site
from companion.service.tables import Tables
from companion.web import access
from companion.web.context import Companion, Quit
from companion.web.limits import Limits
from companion.web.routes import assets, box, errors, history, home, sheets, stream, table, taps


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        # Flask would log the path, and some paths hold a secret.
        self.logger.error("Exception in %s", request.endpoint, exc_info=exc_info)


def _this_table(endpoint: str, values: dict[str, Any]) -> None:
    if "table_id" in g and current_app.url_map.is_endpoint_expecting(endpoint, "table_id"):
        values.setdefault("table_id", g.table_id)


def create_app(
    tables: Tables, site: Site, limits: Limits | None = None, quit_: Quit | None = None
) -> Flask:
    app = _App(__name__, template_folder=None, static_folder=None)
    limits = limits or Limits()
    app.extensions["companion"] = Companion(tables, site, limits, quit_)
    app.config.update(
        MAX_CONTENT_LENGTH=limits.request_bytes,
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_LEVEL=9,
        COMPRESS_STREAMS=False,  # It would hold back every event.
    )
    Compress(app)
    app.url_defaults(_this_table)
    for module in (access, errors, assets, home, history, box, table, taps, sheets, stream):
        app.register_blueprint(module.blueprint)
    return app
