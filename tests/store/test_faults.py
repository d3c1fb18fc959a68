"""Each fault of the laptop names its cause, and none is answered as a saved tap."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from companion.cli import main
from companion.store.faults import StoreError
from companion.store.files import FILE_NAME
from companion.store.store import Store
from tests.support.clients import Laptop

GOLD = {"do": "adjust", "player": 1, "counter": "gold", "by": 100}

open_files_can_move = pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids it")


def gold(folder, table):
    with closing(Store(folder)) as store:
        return store.history(table.id).game.players[0].gold


def swap_for_a_copy(folder):
    folder.rename(folder.with_name("old"))
    shutil.copytree(folder.with_name("old"), folder)


@open_files_can_move
@pytest.mark.parametrize(
    "lose",
    [
        shutil.rmtree,
        swap_for_a_copy,
        lambda folder: (folder / FILE_NAME).unlink(),
        lambda folder: (folder / f"{FILE_NAME}-wal").unlink(),
    ],
    ids=["folder", "swapped", "file", "journal"],
)
def test_without_its_file_the_app_refuses_taps_and_still_exports(tmp_path, lose):
    with closing(Laptop(tmp_path / "data")) as laptop:
        phone = laptop.client().start("Ana", "Ben")
        lose(laptop.folder)
        for answer in (phone.send(GOLD), phone.post("/_/new")):
            assert (answer.status_code, "moved or deleted" in answer.text) == (503, True)
        assert phone.table.game.players[0].gold == 300
        assert b"Ana" in phone.get(f"/t/{phone.table.id}/export.json").data


@open_files_can_move
def test_a_folder_that_is_put_back_takes_the_waiting_tap_once(tmp_path):
    folder, away = tmp_path / "data", tmp_path / "away"
    with closing(Laptop(folder)) as laptop:
        phone = laptop.client().start("Ana", "Ben")
        folder.rename(away)
        assert phone.send({**GOLD, "key": "k"}).status_code == 503
        away.rename(folder)
        assert [phone.send({**GOLD, "key": "k"}).status_code for _ in range(2)] == [200, 200]
    assert gold(folder, phone.table) == 400


def test_a_full_disk_loses_nothing_and_the_retry_applies_once(laptop):
    phone = laptop.client().start("Ana", "Ben")
    with laptop.store.transaction() as db:
        db.execute("PRAGMA max_page_count = 1")
    answers = (phone.send({**GOLD, "key": f"k{n}"}) for n in range(500))
    taken, failure = next(
        (n, answer) for n, answer in enumerate(answers) if answer.status_code != 200
    )
    assert (failure.status_code, "disk is full" in failure.json["message"]) == (503, True)
    assert phone.table.game.players[0].gold == 300 + 100 * taken

    with laptop.store.transaction() as db:
        db.execute("PRAGMA max_page_count = 100000")
    for _ in range(2):
        phone.send({**GOLD, "key": f"k{taken}"})
    assert laptop.store.history(phone.table.id).game == phone.table.game
    assert phone.table.game.players[0].gold == 400 + 100 * taken


def test_a_locked_database_says_so_and_is_waited_out(laptop):
    phone = laptop.client().start("Ana", "Ben")
    with closing(sqlite3.connect(laptop.store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = phone.send({**GOLD, "key": "k"})
        assert (answer.status_code, "has locked" in answer.json["message"]) == (503, True)
        assert "Ana" in phone.page()
    assert phone.send({**GOLD, "key": "k"}).status_code == 200
    assert phone.table.game.players[0].gold == 400


def test_a_file_that_turns_read_only_says_so(laptop):
    phone = laptop.client().start("Ana", "Ben")
    with laptop.store.transaction() as db:
        db.execute("PRAGMA query_only = 1")
    assert "read-only" in phone.send(GOLD).json["message"]


def test_a_read_only_file_stops_the_start_and_can_still_be_exported(tmp_path, capsys, monkeypatch):
    with closing(Laptop(tmp_path)) as laptop:
        table = laptop.client().start("Ana", "Ben").table
    # Tests may run as root, whom no permission stops.
    monkeypatch.setattr(os, "access", lambda path, _mode: path != tmp_path / FILE_NAME)
    assert main(["--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path)]) == 1
    assert capsys.readouterr().err.startswith(f"{tmp_path / FILE_NAME} is read-only.")
    assert main(["export", table.id, "--data", str(tmp_path)]) == 0
    assert "Ana" in capsys.readouterr().out


@pytest.mark.parametrize("size", [0, 1, 100, 4096, 10_000])
def test_a_database_that_was_cut_short_is_refused_untouched(tmp_path, size):
    with closing(Laptop(tmp_path)) as laptop:
        laptop.client().start("Ana", "Ben")
    cut = (tmp_path / FILE_NAME).read_bytes()[:size]
    (tmp_path / FILE_NAME).write_bytes(cut)
    with pytest.raises(StoreError, match="is damaged"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == cut


@pytest.mark.parametrize("offset", [0, 4096 * 3])
def test_a_damaged_database_is_refused_untouched(tmp_path, offset):
    with closing(Laptop(tmp_path)) as laptop:
        laptop.client().start("Ana", "Ben")
    damaged = bytearray((tmp_path / FILE_NAME).read_bytes())
    damaged[offset : offset + 4096] = b"\xa5" * 4096
    (tmp_path / FILE_NAME).write_bytes(damaged)
    with pytest.raises(StoreError, match=f"{FILE_NAME} is damaged"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == damaged


def test_a_first_start_that_fails_leaves_nothing_that_looks_damaged(tmp_path, monkeypatch):
    def fail(_db):
        raise sqlite3.OperationalError("no room")

    with monkeypatch.context() as patch:
        patch.setattr("sqlite_utils.Database.enable_wal", fail)
        with pytest.raises(StoreError, match="no room"):
            Store(tmp_path)
    with closing(Store(tmp_path)) as store:
        assert store.count_tables() == 0
