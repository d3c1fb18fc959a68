"""What one user's slow page costs the taps of another table, with the server as a process."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from companion.formats.export import MOST_BYTES, write_game
from companion.rules.log.history import MOST_ACTIONS
from scripts.benchmarks.figures import Figure
from scripts.benchmarks.load import Club, fetch, send, set_table
from scripts.benchmarks.logs import finished_games, long_log
from tests.support.clients import Laptop
from tests.support.servers import ProcessServer

PHONES = 4
RELOADS = 8
TAPS_A_SECOND = 15

Work = Callable[[], Awaitable[object]]


class Bystanders:
    """A table that taps on a schedule of its own, so that a stall delays every tap due in it."""

    def __init__(self, server: ProcessServer, club: Club) -> None:
        self._server, self._club = server, club
        self._seqs = count(club.seq + 1)
        self._seen = [0] * PHONES
        self._news = asyncio.Condition()
        self._random = Random(0)

    async def watch(self, phone: int) -> None:
        line = f"GET /_/t/{self._club.table}/stream"
        reader, writer = await send(self._server, self._club.cookies[phone], line)
        with closing(writer):
            async for data in reader:
                if data.startswith(b'data: {"seq"'):
                    async with self._news:
                        self._seen[phone] = json.loads(data[6:])["seq"]
                        self._news.notify_all()

    async def during(self, work: Work) -> list[float]:
        """The seconds until each tap is on all four phones."""
        working, taps = asyncio.ensure_future(work()), []
        while not working.done():
            taps.append(asyncio.create_task(self._tap()))
            await asyncio.sleep(self._random.uniform(0.5, 1.5) / TAPS_A_SECOND)
        await working
        return await asyncio.gather(*taps)

    async def _tap(self) -> float:
        seq, start = next(self._seqs), time.perf_counter()
        seat = seq % PHONES
        body = f"do=adjust&player={seat + 1}&counter=gold&by=100&seen={seq}&key={seq}".encode()
        line = f"POST /_/t/{self._club.table}/tap"
        await fetch(self._server, self._club.cookies[seat], line, 200, body)
        async with self._news:
            await self._news.wait_for(lambda: min(self._seen) >= seq)
        return time.perf_counter() - start


def _upload(data: bytes) -> bytes:
    head = b'--edge\r\nContent-Disposition: form-data; name="game"; filename="game.json"\r\n\r\n'
    return head + data + b"\r\n--edge--\r\n"


def slow_pages(folder: Path) -> Iterator[Figure]:
    longest = long_log(MOST_ACTIONS - 10)
    lists = b'{"format":"quest-companion-game","version":1,"actions":[%b[]]}'
    uploads = [
        (_upload(lists % (b"[]," * (MOST_BYTES // 3 - 100))), 422),
        (_upload(write_game(longest)), 303),
    ]
    with closing(Laptop(folder)) as laptop:
        host = laptop.host().http.get_cookie("quest_device").value
        finished_games(laptop, 500)
        club, asleep = set_table(laptop), laptop.tables.add(longest, None).id
    del longest  # Or this process's own garbage collection would be timed too.

    async def cold_opening() -> None:
        await fetch(server, host, f"GET /t/{asleep}/story", 200)

    async def history() -> None:
        visits = (fetch(server, host, "GET /history", 200) for _ in range(RELOADS))
        assert all(b"500 finished games" in page for page in await asyncio.gather(*visits))

    async def imports() -> None:
        for body, status in uploads:
            kind = "multipart/form-data; boundary=edge"
            await fetch(server, host, "POST /_/import", status, body, kind)

    works = {
        "opening 50,000 actions and their story": cold_opening,
        "eight first visits to History with 500 games": history,
        "imports of 16 MB of lists and 50,000 actions": imports,
    }
    with ProcessServer(folder) as server:
        yield from asyncio.run(_measure(Bystanders(server, club), works))


async def _measure(table: Bystanders, works: dict[str, Work]) -> list[Figure]:
    phones = [asyncio.create_task(table.watch(phone)) for phone in range(PHONES)]
    await table.during(lambda: asyncio.sleep(1))
    figures = []
    for what, work in works.items():
        delays = await table.during(work)
        label = f"Another table's slowest tap during {what}"
        figures.append(Figure(label, max(delays), 1, "s", f"of {len(delays)} taps"))
    for phone in phones:
        phone.cancel()
    return figures
