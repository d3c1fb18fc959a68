"""The pages about past games, each as the first that a new process is asked for."""

import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from scripts.benchmarks.figures import Figure, ratio
from scripts.benchmarks.logs import finished_games
from tests.support.clients import Laptop
from tests.support.gallery.night import device
from tests.support.servers import ProcessServer

GAMES = 500
STARTS = 5
PAGES = {"The home page": "/", "History": "/history", "A player's page": "/_/player?name=Ana"}


def _seconds(server: ProcessServer, path: str, form: str | None = None) -> float:
    headers = {
        "Cookie": "quest_device=host",
        "Origin": f"http://127.0.0.1:{server.port}",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        start = time.perf_counter()
        connection.request("POST" if form else "GET", path, form, headers)
        response = connection.getresponse()
        response.read()
        assert response.status == (303 if form else 200), path
        return time.perf_counter() - start


def hall_of_fame(folder: Path) -> Iterator[Figure]:
    with closing(Laptop(folder)) as laptop:
        games = finished_games(laptop, GAMES)
        laptop.store.add_host(device("host"))
    start = time.perf_counter()
    with ProcessServer(folder) as server:
        upgrade = time.perf_counter() - start
        summary = median(_seconds(server, f"/t/{game}") for game in games[:21])
        rename = _seconds(server, "/_/rename", "old=Ben&new=Benny") + _seconds(server, "/history")
    for name, path in PAGES.items():
        firsts = []
        for _ in range(STARTS):
            with ProcessServer(folder) as server:
                firsts.append(_seconds(server, path))
        yield ratio(f"{name}, first after a start, against a summary", median(firsts), summary, 3)
    yield Figure("A rename in all 500 games, until History shows it", rename, None, "s")
    yield Figure("The one start that has to read all 500 logs", upgrade, None, "s")
