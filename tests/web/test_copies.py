"""An imported game that the laptop has already."""

import re
from io import BytesIO

import pytest

from tests.support.clients import Page


@pytest.fixture
def host(laptop):
    host = laptop.host().start("Anna", "Ben")
    host.do("call_it_a_night")
    return host


def export(host):
    return host.get(f"/t/{host.table.id}/export.json").data


def import_(host, data):
    """The new table's id, and what its page tells the importer."""
    way = host.post("/_/import", {"game": (BytesIO(data), "game.json")}).location
    return re.search(r"/t/(\w+)", way)[1], re.search(r'notice="(.*?)"', host.get(way).text)[1]


def listed(host):
    """The games that count, on which Home and History must agree."""
    pages = (host.get(path).text.split("Copies that do not")[0] for path in ("/", "/history"))
    home, history = (re.findall(r'href="/t/(\w+)"', page) for page in pages)
    assert home == history
    return home


def hall(host):
    return Page(host.get("/history").text).text


def play_on(host):
    host.do("undo", seq=host.table.history.seq)
    host.do("adjust", player=2, counter="level", by=3)
    host.do("call_it_a_night")


@pytest.mark.parametrize(
    "since",
    [
        lambda host: None,
        play_on,
        lambda host: host.do("undo", seq=host.table.history.seq),
        lambda host: host.post("/_/rename", {"old": "Anna", "new": "Ana"}),
        lambda host: host.post(f"/_/t/{host.table.id}/leave-out"),
    ],
    ids=["nothing", "played on", "still playing", "renamed", "left out"],
)
def test_an_older_copy_changes_nothing_that_has_happened_since(host, since):
    older = export(host)
    since(host)
    before = hall(host).split(" An exported game")[0]
    for _ in range(2):
        _, told = import_(host, older)
        assert told.endswith("That copy still counts, and this one does not.")
        assert listed(host) == [host.table.id]
        assert hall(host).split(" Copies that do not count")[0] == before


def test_a_continuation_counts_instead_and_a_later_rename_leaves_it_so(host, laptop):
    older = export(host)
    play_on(host)
    newer = export(host)
    host.post(f"/_/t/{host.table.id}/delete")
    assert import_(host, older)[1] == ""
    continuation, told = import_(host, newer)
    assert told.endswith("counts in its place.")
    host.post("/_/rename", {"old": "Anna", "new": "Ana"})
    assert listed(host) == [continuation]
    assert ("1 finished game" in hall(host), "Anna" in hall(host)) == (True, False)


def test_a_longer_game_that_went_another_way_is_no_continuation(host, laptop):
    original, older = host.table, export(host)
    host.post("/_/rename", {"old": "Anna", "new": "Ana"})
    host.table = laptop.tables.get(import_(host, older)[0])
    play_on(host)
    assert "still counts" in import_(host, export(host))[1]
    assert listed(host) == [original.id]


def test_delete_says_which_copy_stays_and_the_other_then_counts(host):
    copy, _ = import_(host, export(host))
    assert "The copy that counts stays." in host.get(f"/_/t/{copy}/delete").text
    assert "counts in its place" in host.get(f"/_/t/{host.table.id}/delete").text
    host.post(f"/_/t/{host.table.id}/delete")
    assert listed(host) == [copy]
    assert "Its wins and records" in host.get(f"/_/t/{copy}/delete").text


def test_an_export_restores_a_game_that_was_damaged_after_history_had_read_it(host, laptop):
    data = export(host)
    hall(host)
    with laptop.store.transaction() as db:
        db.execute("UPDATE actions SET events = '[{' WHERE seq = 2")
    restored, _ = import_(host, data)
    assert listed(host) == [restored]


def test_an_export_from_the_middle_of_a_game_is_a_copy_of_the_whole_game(laptop):
    host = laptop.host().start("Anna", "Ben")
    middle = export(host)
    host.do("call_it_a_night")
    assert "still counts" in import_(host, middle)[1]
    assert listed(host) == [host.table.id]


def test_the_end_of_a_paused_game_takes_its_place(laptop):
    host = laptop.host().start("Anna", "Ben")
    middle = export(host)
    host.do("call_it_a_night")
    whole = export(host)
    host.post(f"/_/t/{host.table.id}/delete")
    import_(host, middle)
    finished, told = import_(host, whole)
    assert (told.endswith("counts in its place."), listed(host)) == (True, [finished])
