"""History, as the first that a new process is asked for."""

import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from scripts.benchmarks.figures import Figure, ratio
from scripts.benchmarks.logs import finished_games
from tests.support.clients import Laptop
from tests.support.gallery.staging import device
from tests.support.servers import ProcessServer

GAMES = 500
STARTS = 5


def _seconds(server: ProcessServer, path: str) -> float:
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        start = time.perf_counter()
        connection.request("GET", path, headers={"Cookie": "quest_device=host"})
        response = connection.getresponse()
        response.read()
        assert response.status == 200, path
        return time.perf_counter() - start


def history(folder: Path) -> Iterator[Figure]:
    with closing(Laptop(folder)) as laptop:
        games = finished_games(laptop, GAMES)
        laptop.store.add_host(device("host"))
    with ProcessServer(folder) as server:
        summary = median(_seconds(server, f"/t/{game}") for game in games[:21])
    firsts = []
    for _ in range(STARTS):
        with ProcessServer(folder) as server:
            firsts.append(_seconds(server, "/history"))
    yield ratio("History with 500 games, against a summary", median(firsts), summary, 3)
