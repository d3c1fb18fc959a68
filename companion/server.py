"""Serving the app with waitress."""

import logging
import signal
import socket
from collections.abc import Callable
from types import FrameType

from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from companion.addresses import Site
from companion.service.tables import Tables
from companion.web.app import create_app
from companion.web.limits import Limits
from companion.web.routes.history import UPLOAD_BYTES

THREADS_FOR_TAPS = 8


def listen(host: str, port: int) -> socket.socket:
    """Unlike waitress's own socket, this one does not let a second copy share a port on Windows."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=512)


def make_server(
    tables: Tables, site: Site, listener: socket.socket, limits: Limits
) -> BaseWSGIServer | MultiSocketServer:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)

    def fit_pool(streams: int) -> None:
        # Each stream holds a thread. A pool sized for the most would cost 25 MB as it warmed up.
        if server.task_dispatcher and not tables.closed:
            server.task_dispatcher.set_thread_count(streams + THREADS_FOR_TAPS)

    server = create_server(
        create_app(tables, site, limits, fit_pool),
        sockets=[listener],
        threads=THREADS_FOR_TAPS,
        connection_limit=2 * limits.streams,
        # This lets a stream notice that its browser has gone.
        channel_request_lookahead=1,
        # A phone that has slept would otherwise try its dead keep-alive sockets first.
        channel_timeout=2,
        cleanup_interval=1,
        # Twice the limit, so that the app itself can explain most oversized imports.
        max_request_body_size=2 * UPLOAD_BYTES,
        ident="",
    )
    return server


def serve(tables: Tables, site: Site, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Run until Ctrl+C."""
    server = make_server(tables, site, listener, Limits())

    def stop(_signal: int, _frame: FrameType | None) -> None:
        tables.close()
        raise KeyboardInterrupt

    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, stop)
    ready()
    server.run()
