"""The server is killed at random moments while several clients tap."""

import json
import sqlite3
import threading
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from random import Random

import pytest

from companion.store.database import FILE_NAME
from tests.support.clients import Laptop
from tests.support.servers import ProcessServer

KILLS = 50
MOST_TAPS = 200


class Tapper:
    """Adds 1 gold at a time. Like a phone, it sends an unanswered tap again with the same key."""

    def __init__(self, name, port, table, cookie):
        self.name, self.port, self.table, self.cookie = name, port, table, cookie
        self.acknowledged = []

    def tap(self, most):
        headers = {
            "Origin": f"http://127.0.0.1:{self.port}",
            "Cookie": f"quest_device={self.cookie}",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=20)) as connection:
            for _ in range(most):
                key = f"{self.name}-{len(self.acknowledged)}"
                body = f"do=adjust&player=1&counter=gold&by=1&seen=0&key={key}"
                try:
                    connection.request("POST", f"/_/t/{self.table}/tap", body, headers)
                    answer = json.load(connection.getresponse())
                except (OSError, HTTPException, ValueError):
                    return
                if "seq" in answer:
                    self.acknowledged.append(f"tap:{key}")


def stored_keys(folder):
    with closing(sqlite3.connect(f"file:{folder / FILE_NAME}?mode=ro", uri=True)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [key for (key,) in database.execute("SELECT key FROM actions WHERE key LIKE '%-%'")]


@pytest.mark.slow
def test_every_acknowledged_tap_is_there_exactly_once(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        phone = laptop.client().start("Ana", "Ben")
        table, cookie = phone.table.id, phone.http.get_cookie("quest_device").value
    server, random = ProcessServer(tmp_path), Random(7)
    tappers = [Tapper(name, server.port, table, cookie) for name in "abc"]

    for _ in range(KILLS):
        server.start()
        tappers[0].tap(1)  # From here on the table is open, so the kill lands among commits.
        threads = [threading.Thread(target=each.tap, args=[MOST_TAPS]) for each in tappers]
        for thread in threads:
            thread.start()
        time.sleep(random.uniform(0, 0.06))
        server.kill()
        for thread in threads:
            thread.join()
        assert {key for each in tappers for key in each.acknowledged} <= set(stored_keys(tmp_path))

    with server:
        for tapper in tappers:
            tapper.tap(1)
    acknowledged = [key for tapper in tappers for key in tapper.acknowledged]
    assert sorted(stored_keys(tmp_path)) == sorted(acknowledged)
    assert len(acknowledged) > 2 * KILLS
    with closing(Laptop(tmp_path)) as laptop:
        assert laptop.tables.get(table).game.players[0].gold == 300 + len(acknowledged)
