"""The real app on loopback: in a thread with loaded dice, or as a process that can be killed."""

import re
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from limits import RateLimitItemPerSecond

from companion.addresses import Site
from companion.server import listen, make_server
from companion.service.table import Environment
from companion.service.tables import Tables
from companion.store.store import Store
from companion.web.limits import Limits
from tests.support.chromium import HOST_NAME
from tests.support.dice import LoadedDice

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class ThreadServer:
    def __init__(self, folder, public_port=None):
        listener = listen("127.0.0.1", 0)
        self.port = listener.getsockname()[1]
        self.url = f"http://{HOST_NAME}:{public_port or self.port}"
        self.dice = LoadedDice()
        self.now = None
        """Set it, and the clock stands still there."""
        self.tables = Tables(Environment(Store(folder), self.dice, lambda: self.now or time.time()))
        self.host_link = f"{self.url}/host/{self.tables.store.host_secret}"
        limits = Limits(streams=40, new_tables=RateLimitItemPerSecond(100))
        site = Site("127.0.0.1", self.port, self.url)
        self._server = make_server(self.tables, site, listener, limits)
        threading.Thread(target=self._server.run, daemon=True).start()

    def link(self, table):
        return f"{self.url}/j/{table.row.secret}"

    def stop(self):
        self.tables.close()
        self._server.task_dispatcher.shutdown()
        self.tables.store.close()


class ProcessServer:
    """`public_port` is where browsers reach it, if something stands in between."""

    def __init__(self, folder, public_port=None, command=None, cwd=ROOT):
        self.folder, self.port, self.cwd = folder, free_port(), cwd
        self.url = f"http://{HOST_NAME}:{public_port or self.port}"
        self.command = command or [sys.executable, "app.py"]
        self.process = None

    def start(self):
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--public-url", self.url]
        flags += ["--data", str(self.folder)] if self.folder else []
        self.process = subprocess.Popen(
            [*self.command, *flags],
            cwd=self.cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.output = ""
        while "Ctrl+C" not in self.output:
            line = self.process.stdout.readline()
            assert line, f"the app stopped before it was ready:\n{self.output}"
            self.output += line
        self.host_link = self.url + re.search(r"/host/\S+", self.output)[0]
        return self

    def browser(self, language="en", host=False):
        """A function that fetches a path, or posts to it, and keeps cookies."""
        origin = f"http://127.0.0.1:{self.port}"
        opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        opener.addheaders = [("Origin", origin), ("Accept-Language", language)]

        def fetch(path, body=None):
            with opener.open(origin + path, None if body is None else body.encode(), 20) as answer:
                return answer.read().decode(errors="replace")

        if host:
            fetch(self.host_link.removeprefix(self.url))
        return fetch

    def quit(self):
        """As the host does, from the home page."""
        host = self.browser(host=True)
        goodbye = host(re.search(r"/_/quit/\w+", host("/"))[0], "")
        assert self.process.wait(20) == 0
        return goodbye

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate(timeout=20)
