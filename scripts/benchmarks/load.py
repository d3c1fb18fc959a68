"""The server's memory on a club night."""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

import psutil

from scripts.benchmarks.figures import Figure
from scripts.benchmarks.logs import long_log
from tests.support.clients import Laptop
from tests.support.servers import ProcessServer

SECONDS = 40
TABLES = 20
SCREENS = 7
FORM = "application/x-www-form-urlencoded"
_CHUNK = 2**16


@dataclass(frozen=True)
class Club:
    """Where one table is, and the cookies of its screens. The first four hold seats."""

    table: str
    cookies: list[str]
    seq: int


def _megabytes(server: ProcessServer) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 10**6


def club_night(folder: Path) -> Iterator[Figure]:
    with closing(Laptop(folder)) as laptop:
        tables = [set_table(laptop) for _ in range(TABLES)]

    async def evening(server: ProcessServer) -> float:
        return max(await asyncio.gather(*(_play(server, club) for club in tables)))

    with ProcessServer(folder) as server:
        yield Figure("The server's memory at 20 tables", asyncio.run(evening(server)), 150, "MB")


def set_table(laptop: Laptop) -> Club:
    table = laptop.tables.adopt(long_log(800), None)
    clients = [laptop.client().scan(table) for _ in range(SCREENS)]
    for client, player in zip(clients, table.game.players, strict=False):
        client.do("sit", players=player.id)
    return Club(
        table.id, [c.http.get_cookie("quest_device").value for c in clients], table.history.seq
    )


async def send(server: ProcessServer, cookie: str, line: str, body: bytes = b"", kind: str = FORM):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port, limit=2**20)
    host = f"127.0.0.1:{server.port}"
    head = [
        f"{line} HTTP/1.0",
        f"Host: {host}",
        f"Origin: http://{host}",
        f"Cookie: quest_device={cookie}",
        f"Content-Type: {kind}",
        f"Content-Length: {len(body)}",
    ]
    writer.write("\r\n".join([*head, "", ""]).encode() + body[:_CHUNK])
    # Copying a large body at once would stall this loop, which is also timing the taps.
    for start in range(_CHUNK, len(body), _CHUNK):
        await writer.drain()
        writer.write(body[start : start + _CHUNK])
    return reader, writer


async def fetch(
    server: ProcessServer, cookie: str, line: str, status: int, body: bytes = b"", kind: str = FORM
) -> bytes:
    reader, writer = await send(server, cookie, line, body, kind)
    with closing(writer):
        answer = await reader.read()
    assert int(answer.split()[1]) == status, answer[:200]
    return answer


async def _play(server: ProcessServer, club: Club) -> float:
    """The server's megabytes, once every screen of this table has had every tap."""

    async def watch(index: int) -> None:
        line = f"GET /_/t/{club.table}/{'screen/' if index == SCREENS - 1 else ''}stream"
        reader, writer = await send(server, club.cookies[index], line)
        seen = club.seq
        with closing(writer):
            while seen < club.seq + SECONDS:
                if (data := await reader.readuntil(b"\n")).startswith(b'data: {"seq"'):
                    seen = json.loads(data[6:])["seq"]

    screens = asyncio.gather(*map(watch, range(SCREENS)))
    random, start = Random(club.table), time.perf_counter() + 5
    for second in range(SECONDS):
        await asyncio.sleep(start + second + random.random() - time.perf_counter())
        seat, seen = second % 4, club.seq + second
        body = f"do=adjust&player={seat + 1}&counter=gold&by=100&seen={seen}&key={second}"
        await fetch(server, club.cookies[seat], f"POST /_/t/{club.table}/tap", 200, body.encode())
    await asyncio.wait_for(screens, 30)
    return _megabytes(server)
