"""Serving the app with waitress."""

import gc
import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable
from types import FrameType

from waitress.adjustments import Adjustments
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.receiver import FixedStreamReceiver
from waitress.server import BaseWSGIServer, create_server
from waitress.task import Task, ThreadedTaskDispatcher

from companion.addresses import Site
from companion.service.table import start_timer
from companion.service.tables import Tables
from companion.web.app import create_app
from companion.web.context import Quit
from companion.web.limits import Limits
from companion.web.routes.history import UPLOAD_BYTES
from companion.web.templating import warm_up


class _GrowingPool(ThreadedTaskDispatcher):
    """No request waits for a thread, however many are held by streams and slow pages.

    A pool sized for the most from the start would cost 25 MB as it warmed up.
    """

    def __init__(self) -> None:
        super().__init__()
        self._growing = threading.Lock()

    def add_task(self, task: Task) -> None:
        super().add_task(task)
        with self._growing:
            with self.lock:
                needed = self.active_count + len(self.queue)
            if needed > len(self.threads):
                self.set_thread_count(needed)


class _Bin(OverflowableBuffer):
    def append(self, s: bytes) -> None:
        """Keep nothing."""


class _Parser(HTTPRequestParser):
    """Lets an oversized body go by, so that the app can refuse it in words.

    Waitress would hang up, and a browser that is still sending shows only a reset connection.
    """

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.content_length > UPLOAD_BYTES:
            self.body_rcv = FixedStreamReceiver(self.content_length, _Bin(0))
            self.adj = Adjustments(max_request_body_size=self.content_length + 1)


class _Channel(HTTPChannel):
    parser_class = _Parser


def listen(host: str, port: int) -> socket.socket:
    """Unlike waitress's own socket, this one does not let a second copy share a port on Windows."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=512)


def make_server(
    tables: Tables, site: Site, listener: socket.socket, limits: Limits, quit_: Quit | None = None
) -> BaseWSGIServer:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        create_app(tables, site, limits, quit_),
        sockets=[listener],
        _dispatcher=_GrowingPool(),
        connection_limit=2 * limits.streams,
        # This lets a stream notice that its browser has gone.
        channel_request_lookahead=1,
        # A phone that has slept would otherwise try its dead keep-alive sockets first.
        channel_timeout=2,
        cleanup_interval=1,
        max_request_body_size=UPLOAD_BYTES + 1,
        recv_bytes=2**16,
        ident="",
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = _Channel
    return server


def share_the_interpreter() -> None:
    """Keep taps quick while another thread replays a long log."""
    # A tap gives the interpreter up at each query and socket call, and would wait 5 ms each time.
    sys.setswitchinterval(0.0002)
    # A full collection stops every thread, and a long replay would set off several.
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 500)


def serve(tables: Tables, site: Site, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Run until Ctrl+C or Quit."""

    def quit_() -> None:
        # The page that says goodbye has to get out first, and its style sheet too.
        start_timer(1, lambda: signal.raise_signal(signal.SIGINT))

    server = make_server(tables, site, listener, Limits(), quit_)

    def stop(_signal: int, _frame: FrameType | None) -> None:
        for (
            each
        ) in endings:  # A closing terminal sends two, and the second must not cut this short.
            signal.signal(each, signal.SIG_IGN)
        tables.close()
        raise KeyboardInterrupt

    endings = [signal.SIGINT, signal.SIGTERM]
    # Under `nohup`, closing the terminal is meant to leave the app running.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        endings.append(signal.SIGHUP)
    for each in endings:
        signal.signal(each, stop)
    share_the_interpreter()
    warm_up()
    ready()
    server.run()
