"""The server is killed at random moments while several clients tap."""

import json
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from random import Random

import pytest

from companion.formats.export import write_game
from companion.store.files import FILE_NAME
from tests.support.clients import Laptop
from tests.support.logs import with_gold_taps
from tests.support.servers import ROOT, ProcessServer

KILLS = 12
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

    server.start()
    for tapper in tappers:
        tapper.tap(1)
    time.sleep(5)  # A tap of this age is promised to be in the main file.
    server.kill()
    copy = tmp_path / "copy"
    copy.mkdir()
    shutil.copy(tmp_path / FILE_NAME, copy)
    acknowledged = [key for tapper in tappers for key in tapper.acknowledged]
    assert sorted(stored_keys(copy)) == sorted(stored_keys(tmp_path)) == sorted(acknowledged)
    assert len(acknowledged) > 2 * KILLS
    with closing(Laptop(copy)) as laptop:
        assert laptop.tables.get(table).game.players[0].gold == 300 + len(acknowledged)


def test_an_import_that_is_killed_at_its_last_step_leaves_no_rows(tmp_path):
    script = (
        "import os, sys; from companion.cli import main; from companion.store.store import Store;"
        "from companion.service.archive import Archive; add = Archive.add;"
        "Archive.add = lambda self, game, device: add(self, game, 'a browser');"
        "Store.visit = lambda *_: os._exit(9); main(sys.argv[1:])"
    )
    (tmp_path / "game.json").write_bytes(write_game(with_gold_taps(1000)))
    command = [sys.executable, "-c", script, "import", tmp_path / "game.json", "--data", tmp_path]
    assert subprocess.run(command, cwd=ROOT).returncode == 9
    assert stored_keys(tmp_path) == []
