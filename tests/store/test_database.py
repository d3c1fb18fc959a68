"""When the disk or the file lets us down."""

import sqlite3
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from companion.store.database import FILE_NAME, Connection, StoreError
from companion.store.schema import first_release
from companion.store.store import Store
from tests.support.clients import Laptop

GOLD = {"do": "adjust", "player": 1, "counter": "gold", "by": 100}


def later_migrations():
    migrations = Migrations("quest-companion")
    migrations(name="1")(first_release)
    migrations(name="2")(lambda db: db.table("tables").add_column("motto", str))
    return migrations


def test_commits_are_synchronous(laptop):
    with laptop.store.transaction() as db:
        assert (db.journal_mode, db.execute("PRAGMA synchronous").fetchone()) == ("wal", (2,))


def test_an_upgrade_backs_up_first_and_the_older_app_then_leaves_the_file_alone(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        laptop.client().start("Ana", "Ben")
    Connection(tmp_path, later_migrations()).close()
    (backup,) = tmp_path.glob("*.before-upgrade-2.*")
    with closing(sqlite3.connect(backup)) as old:
        assert len(old.execute("SELECT * FROM tables").fetchone()) == 5

    upgraded = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer Quest Companion"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == upgraded


@pytest.mark.parametrize("offset", [0, 4096 * 3])
def test_a_damaged_database_is_refused_untouched(tmp_path, offset):
    with closing(Laptop(tmp_path)) as laptop:
        laptop.client().start("Ana", "Ben")
    damaged = bytearray((tmp_path / FILE_NAME).read_bytes())
    damaged[offset : offset + 4096] = b"\xa5" * 4096
    (tmp_path / FILE_NAME).write_bytes(damaged)
    with pytest.raises(StoreError, match=FILE_NAME):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == damaged


@pytest.mark.parametrize("events", ["[{", '[{"event": "turn_started.1", "player": 9}]'])
def test_one_damaged_game_hides_no_other_and_can_be_deleted(tmp_path, events):
    with closing(Laptop(tmp_path)) as laptop:
        bad = laptop.client().start("Ana", "Ben").table.id
        laptop.client().start("Cleo", "Dev")
        with laptop.store.transaction() as db:
            db.execute(
                "UPDATE actions SET events = ? WHERE table_id = ? AND seq = 2", [events, bad]
            )
    with closing(Laptop(tmp_path)) as laptop:
        host = laptop.host()
        assert host.get(f"/t/{bad}").status_code == 503
        assert "Cleo" in host.get("/").text
        assert f"/_/t/{bad}/delete" in host.get("/history").text
        assert "cannot be read" in host.get(f"/_/t/{bad}/delete").text
        host.post(f"/_/t/{bad}/delete")
        assert laptop.store.count_tables() == 1


def test_a_full_disk_loses_nothing_and_the_retry_applies_once(laptop):
    phone = laptop.client().start("Ana", "Ben")
    with laptop.store.transaction() as db:
        db.execute("PRAGMA max_page_count = 1")
    answers = (phone.send({**GOLD, "key": f"k{n}"}) for n in range(500))
    taken, failure = next(
        (n, answer) for n, answer in enumerate(answers) if answer.status_code != 200
    )
    assert (failure.status_code, "disk full" in failure.json["message"]) == (503, True)
    assert phone.table.game.players[0].gold == 300 + 100 * taken

    with laptop.store.transaction() as db:
        db.execute("PRAGMA max_page_count = 100000")
    for _ in range(2):
        phone.send({**GOLD, "key": f"k{taken}"})
    assert laptop.store.history(phone.table.id).game == phone.table.game
    assert phone.table.game.players[0].gold == 400 + 100 * taken


def test_a_locked_database_is_waited_out(laptop):
    phone = laptop.client().start("Ana", "Ben")
    with closing(sqlite3.connect(laptop.store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert phone.send({**GOLD, "key": "k"}).status_code == 503
        assert "Your turn!" in phone.page()
    assert phone.send({**GOLD, "key": "k"}).status_code == 200
    assert phone.table.game.players[0].gold == 400
