"""Serving the app with waitress."""

import logging
import signal
import socket
import sys
from collections.abc import Callable
from types import FrameType

from waitress.server import BaseWSGIServer, create_server

from companion.addresses import Site
from companion.formats.export import MOST_BYTES
from companion.service.table import start_timer
from companion.service.tables import Tables
from companion.web.app import create_app
from companion.web.context import Quit
from companion.web.limits import FORM_BYTES, Limits
from companion.web.templating import warm_up

SPARE_THREADS = 24


def listen(host: str, port: int) -> socket.socket:
    """Open the socket ourselves, as waitress's would let two copies share a port on Windows."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=512)


def make_server(
    tables: Tables, site: Site, listener: socket.socket, limits: Limits, quit_: Quit | None = None
) -> BaseWSGIServer:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        create_app(tables, site, limits, quit_),
        sockets=[listener],
        # Each open stream holds a thread. The rest are for taps and pages.
        threads=limits.streams + SPARE_THREADS,
        connection_limit=2 * limits.streams,
        # This lets a stream notice that its browser has gone.
        channel_request_lookahead=1,
        # A browser leaves up to six connections idle, and they count towards the limit.
        channel_timeout=30,
        cleanup_interval=5,
        max_request_body_size=MOST_BYTES + FORM_BYTES + 1,
        ident="",
    )
    assert isinstance(server, BaseWSGIServer)
    return server


def serve(tables: Tables, site: Site, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Run until Ctrl+C or Quit."""

    def quit_() -> None:
        # Wait a second, so that the goodbye page and its style sheet are sent first.
        start_timer(1, lambda: signal.raise_signal(signal.SIGINT))

    server = make_server(tables, site, listener, Limits(), quit_)

    def stop(_signal: int, _frame: FrameType | None) -> None:
        # A closing terminal sends two signals, and the second must not cut this short.
        for each in endings:
            signal.signal(each, signal.SIG_IGN)
        tables.close()
        raise KeyboardInterrupt

    endings = [signal.SIGINT, signal.SIGTERM]
    # Under `nohup`, closing the terminal is meant to leave the app running.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        endings.append(signal.SIGHUP)
    for each in endings:
        signal.signal(each, stop)
    warm_up()
    ready()
    server.run()
