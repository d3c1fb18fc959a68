"""Literal samples of every stored format. They are never regenerated: add new ones beside them."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from companion.formats.export import write_game
from companion.store.codec import EVENT_TYPES, decode, encode
from companion.store.files import FILE_NAME
from companion.story.story import tell
from tests.support.clients import Laptop, Page
from tests.support.logs import checked_game
from tests.support.servers import ROOT

SAMPLES = ROOT / "tests" / "samples"
EXPORTS = sorted(SAMPLES.glob("export-*.json"))
EVENT_LISTS = sorted(SAMPLES.glob("events-*.json"))

# (name, level, health, gold, kills, deaths) of each player at the end, in seat order.
OUTCOMES = {
    "export-1-map": [("Ana", 1, 4, 300, 0, 0), ("Ben", 1, 4, 300, 0, 0)],
    "export-1-fights": [
        ("Ana", 1, 4, 400, 0, 0),
        ("Ben", 3, 4, 200, 2, 0),
        ("Cleo", 1, 0, 0, 0, 1),
    ],
    "export-1-gods": [("Ana", 2, 1, 0, 0, 0), ("Ben", 1, 1, 0, 0, 0), ("Cleo", 1, 1, 0, 0, 0)],
    "export-1-left-out": [("Ana", 1, 4, 300, 0, 0), ("Ben", 1, 4, 300, 0, 0)],
    "export-1-points": [("Ana", 4, 1, 0, 0, 0), ("Ben", 11, 1, 0, 0, 0)],
    "export-1-quest": [
        ("Ana", 10, 4, 800, 1, 0),
        ("Ben", 3, 4, 400, 1, 0),
        ("Zoë 🎲", 1, 4, 300, 0, 1),
    ],
    "export-1-big-box": [
        ("Ana", 2, 3, 700, 1, 0),
        ("Ben", 1, 4, 300, 0, 0),
        ("Cleo", 1, 4, 300, 0, 0),
    ],
    "export-1-star-munchkin": [
        ("Ana", 2, 1, 0, 0, 0),
        ("Ben", 10, 1, 0, 1, 0),
        ("Cleo", 1, 0, 0, 0, 1),
    ],
}


def outcome(history):
    careers = tell(history).chronicle.careers
    return [
        (p.name, p.level, p.health, p.gold, careers[p.id].kills, careers[p.id].deaths)
        for p in history.game.players
    ]


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.stem)
def test_a_saved_export_opens_whole(path):
    history = checked_game(path.read_bytes())
    assert outcome(history) == OUTCOMES[path.stem]
    assert (
        json.loads(write_game(history.actions))["actions"]
        == json.loads(path.read_bytes())["actions"]
    )


@pytest.mark.parametrize("path", EVENT_LISTS, ids=lambda path: path.stem)
def test_saved_events_are_read_and_written_back_the_same(path):
    assert json.loads(encode(decode(path.read_bytes()))) == json.loads(path.read_bytes())


def test_the_samples_hold_every_kind_of_event():
    stored = {
        tag
        for path in (*EXPORTS, *EVENT_LISTS)
        for tag in re.findall(r'"event":"(.*?)"', path.read_text("utf-8"))
    }
    assert stored == {event.__struct_config__.tag for event in EVENT_TYPES}


def test_the_first_database_opens_with_its_seats_and_host(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((SAMPLES / "database-1.sql").read_text("utf-8"))
    with closing(Laptop(tmp_path)) as laptop:
        phone = laptop.client()
        phone.http.set_cookie("quest_device", "sample-browser")
        phone.table = laptop.tables.by_code("ACD EFH")
        assert "Your turn!" in phone.page()
        assert [(p.name, p.gold) for p in phone.table.game.players] == [("Ana", 800), ("Zoë", 300)]
        assert (phone.table.game.foes[0].level, laptop.store.host_secret) == (
            4,
            "sample-host-secret",
        )
        assert "Delete" in phone.get("/history").text


def test_the_examples_in_the_docs_are_valid():
    example = re.search(
        r'(?s)```json\n({"format".*?)```', (ROOT / "docs/formats.md").read_text("utf-8")
    )
    assert checked_game(example[1].encode()).seq == 3


def test_the_first_database_is_backed_up_before_it_gets_a_box(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((SAMPLES / "database-1.sql").read_text("utf-8"))
        before = list(database.iterdump())
    Laptop(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / "quest-companion.before-upgrade-2.sqlite3")) as backup:
        assert list(backup.iterdump()) == before


def test_the_second_database_opens_with_its_box(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((SAMPLES / "database-2.sql").read_text("utf-8"))
    with closing(Laptop(tmp_path)) as laptop:
        box = laptop.host().get("/_/box/quest/box.json").json
    assert box == json.loads((SAMPLES / "box-1.json").read_bytes()) | {"version": 2}


def test_the_third_database_opens_with_its_history(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((SAMPLES / "database-3.sql").read_text("utf-8"))
    with closing(Laptop(tmp_path)) as laptop:
        history = Page(laptop.host().get("/history").text).text
    assert "1 finished game Player Wins Games Ben 1 1 Ana 0 1 Cleo 0 1" in history


def test_the_fourth_database_opens_and_its_copy_of_a_game_does_not_count(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((SAMPLES / "database-4.sql").read_text("utf-8"))
    with closing(Laptop(tmp_path)) as laptop:
        history = Page(laptop.host().get("/history").text).text
    assert "1 finished game" in history
    assert "Copies that do not count" in history
