"""The database across releases."""

import sqlite3
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from companion.store.database import Connection
from companion.store.faults import StoreError
from companion.store.files import FILE_NAME
from companion.store.schema import copies_and_commands, digests, first_release, your_box
from companion.store.store import Store
from tests.support.clients import Laptop


def later_migrations():
    migrations = Migrations("quest-companion")
    migrations(name="1")(first_release)
    migrations(name="2")(your_box)
    migrations(name="3")(digests)
    migrations(name="4")(copies_and_commands)
    migrations(name="5")(lambda db: db.table("tables").add_column("motto", str))
    return migrations


def test_commits_are_synchronous(laptop):
    with laptop.store.transaction() as db:
        assert (db.journal_mode, db.execute("PRAGMA synchronous").fetchone()) == ("wal", (2,))


def test_an_upgrade_backs_up_first_and_the_older_app_then_leaves_the_file_alone(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        laptop.client().start("Ana", "Ben")
    Connection(tmp_path, later_migrations()).close()
    (backup,) = tmp_path.glob("*.before-upgrade-5.*")
    with closing(sqlite3.connect(backup)) as old:
        assert len(old.execute("SELECT * FROM tables").fetchone()) == 6

    upgraded = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="made by a newer version"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == upgraded


def test_every_query_survives_a_column_added_to_every_table(tmp_path):
    with closing(Store(tmp_path)) as store, store.transaction() as db:
        for table in db.tables:
            table.add_column("later", str)
    with closing(Laptop(tmp_path)) as laptop:
        host = laptop.host().start("Ana", "Ben")
        host.do("sit", players=2)
        host.do("call_it_a_night")
        old = host.table
        host.follow(host.post(f"/_/t/{old.id}/rematch"))
        assert host.post("/_/rename", {"old": "Ana", "new": "Anna"}).status_code == 303
        assert host.post(f"/_/t/{old.id}/delete").status_code == 303
    with closing(Laptop(tmp_path)) as laptop:
        again = laptop.tables.by_code(host.table.row.code)
        assert (again.game, again.seating.seats) == (host.table.game, host.table.seating.seats)
        assert (len(again.seating.seats), len(laptop.store.hosts)) == (1, 1)
