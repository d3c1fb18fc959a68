"""The one file that people copy, and the dated copies that the app makes of it."""

import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest

from companion.cli import main
from companion.store.faults import StoreError
from companion.store.files import FILE_NAME, back_up, backups
from companion.store.store import Store
from companion.store.upkeep import upkeep
from tests.support.clients import Laptop
from tests.support.servers import ROOT, ProcessServer

MONDAY = date(2027, 1, 4)

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither")


def tables_in_a_copy_of(file, tmp_path):
    folder = tmp_path / "restored"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    shutil.copy(file, folder / FILE_NAME)
    with closing(Store(folder)) as store:
        return len([store.history(table) for table in store.lengths(None)])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def old_database(folder, release, journal="delete"):
    folder.mkdir()
    database = sqlite3.connect(folder / FILE_NAME)
    database.execute(f"PRAGMA journal_mode = {journal}")
    database.executescript((ROOT / f"tests/samples/database-{release}.sql").read_text("utf-8"))
    return closing(database)


def killed_release(tmp_path, left=("", "-wal", "-shm")):
    """The folder of an earlier release that was killed with everything in its -wal file."""
    folder = tmp_path / "data"
    folder.mkdir()
    with old_database(tmp_path / "running", 1, "wal"):
        for end in left:
            shutil.copy(tmp_path / "running" / (FILE_NAME + end), folder)
    return folder


@on_posix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP", "Quit"])
def test_once_the_app_has_stopped_the_one_file_has_everything(tmp_path, ending):
    # If the tests run under `nohup`, the app would inherit that and rightly ignore a hang-up.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    file = tmp_path / "data" / FILE_NAME
    with ProcessServer(file.parent) as server, closing(sqlite3.connect(file)) as another_program:
        another_program.execute("SELECT * FROM tables").fetchall()
        server.browser()("/_/new", "")
        if ending == "Quit":
            server.quit()
        else:
            server.process.send_signal(getattr(signal, ending))
        assert server.process.wait(20) == 0
        assert tables_in_a_copy_of(file, tmp_path) == 1


@on_posix
def test_under_nohup_the_app_outlives_its_terminal(tmp_path):
    with ProcessServer(tmp_path, command=["nohup", sys.executable, "app.py"]) as server:
        server.process.send_signal(signal.SIGHUP)
        assert [server.browser()("/healthz") for _ in range(20)] == ["ok\n"] * 20


def test_a_wal_file_left_by_an_earlier_release_opens_whole_and_is_taken_in(tmp_path):
    folder = killed_release(tmp_path)
    with closing(Store(folder)) as store, upkeep(store):
        pass
    for file in (folder / FILE_NAME, *folder.glob("*.before-upgrade-*"), *backups(folder)):
        assert tables_in_a_copy_of(file, tmp_path) == 1
    assert len(backups(folder)) == 1


def test_a_copy_is_made_at_most_once_a_day_if_anything_has_changed(laptop, tmp_path):
    def start_on(day):
        back_up(laptop.folder, MONDAY + timedelta(day))
        return [path.name.removeprefix("quest-companion.") for path in backups(laptop.folder)]

    laptop.client().new_table()
    assert start_on(0) == ["backup-2027-01-04.sqlite3"]
    assert start_on(1) == ["backup-2027-01-04.sqlite3"]
    laptop.client().new_table()
    assert start_on(1)[1:] == ["backup-2027-01-05.sqlite3"]
    laptop.client().new_table()
    assert len(start_on(1)) == 2
    assert [tables_in_a_copy_of(file, tmp_path) for file in backups(laptop.folder)] == [1, 2]


def test_the_newest_seven_are_kept_and_no_other_file_is_touched(laptop):
    theirs = laptop.folder / "quest-companion.backup-by-hand.sqlite3"
    theirs.write_text("mine")
    for day in range(9):
        laptop.client().new_table()
        back_up(laptop.folder, MONDAY + timedelta(day))
    assert [path.stem[-2:] for path in backups(laptop.folder)] == [f"{n:02}" for n in range(6, 13)]
    assert theirs.read_text() == "mine"


def test_an_empty_database_never_becomes_the_newest_copy(laptop):
    with upkeep(laptop.store):
        laptop.client().new_table()
    assert backups(laptop.folder) == []


def test_a_copy_that_fails_is_reported_and_stops_no_game(laptop, capsys):
    phone = laptop.client().start("Ana", "Ben")
    (laptop.folder / "quest-companion.unfinished-backup").mkdir()
    with upkeep(laptop.store):
        phone.do("adjust", player=1, counter="gold", by=100)
    assert capsys.readouterr().err.startswith("No backup could be made today")


def test_the_message_for_a_damaged_database_leads_to_the_newest_copy(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        for day in range(2):
            laptop.client().new_table()
            back_up(tmp_path, MONDAY + timedelta(day))
    (tmp_path / FILE_NAME).write_bytes(b"x" * 5000)
    with pytest.raises(StoreError) as refusal:
        Store(tmp_path)
    assert str(refusal.value).endswith(
        "is damaged. Move it to another folder, with any -wal and -shm file beside it. Then copy "
        f"the newest backup, quest-companion.backup-2027-01-05.sqlite3, and name it {FILE_NAME}."
    )


@on_posix
@pytest.mark.parametrize("is_new", [True, False])
def test_the_apps_own_files_are_the_owners_alone(tmp_path, is_new):
    folder = tmp_path / "data" if is_new else killed_release(tmp_path)
    folder.mkdir(exist_ok=True)
    theirs = {"notes.txt", f"{FILE_NAME}.mine"}
    ours = ["backup-2020-01-01.sqlite3", "before-upgrade-3.sqlite3", "lock"]
    for name in (*theirs, *(f"quest-companion.{end}" for end in ours)):
        (folder / name).touch()
    for path in folder.iterdir():
        path.chmod(0o644)
    with ProcessServer(folder) as server:
        server.browser()("/_/new", "")
        readable = {path.name for path in folder.iterdir() if path.stat().st_mode & 0o077}
    assert readable == theirs


@pytest.mark.parametrize("state", ["closed", "closed in WAL mode", "killed", "without -shm"])
def test_export_reads_an_older_release_without_writing_to_its_folder(tmp_path, capsys, state):
    if state.startswith("closed"):
        with old_database(folder := tmp_path / "data", 1, "wal" if "WAL" in state else "delete"):
            pass
    else:
        folder = killed_release(tmp_path, ("", "-wal", "-shm")[: 3 if state == "killed" else 2])
    for path in (*folder.iterdir(), folder):
        path.chmod(0o500)
    before = contents(folder)
    assert main(["export", "ACDEFH", "--data", str(folder)]) == 0
    assert main(["export-box", "--data", str(folder)]) == 0
    assert "Zoë" in capsys.readouterr().out
    # No permission stops root, for whom SQLite refreshes its index of the -wal file.
    index = {f"{FILE_NAME}-shm": b""} if os.access(folder, os.W_OK) and state == "killed" else {}
    assert contents(folder) | index == before | index


def test_the_rows_that_a_killed_import_left_in_an_earlier_release_are_cleared(tmp_path):
    with old_database(tmp_path / "data", 3) as database, database:
        (real,) = database.execute("SELECT count(*) FROM actions").fetchone()
        database.execute("INSERT INTO actions VALUES ('half', 1, 'k', '', NULL, 0, NULL, '[]')")
    with closing(Store(tmp_path / "data")) as store, store.transaction() as db:
        assert db.table("actions").count == real
