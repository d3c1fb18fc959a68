"""A game that is damaged, or from a newer version, among others that are fine."""

from contextlib import closing, contextmanager

import pytest

from companion.cli import main
from tests.support.clients import Laptop

JOIN = "WHERE table_id = :id AND seq = 2"

DAMAGE = {
    "not JSON": f"UPDATE actions SET events = '[{{' {JOIN}",
    "not UTF-8": f"UPDATE actions SET events = replace(events, 'Ana', x'41ff61') {JOIN}",
    "a wrong type": f"""UPDATE actions SET events = replace(events, '"Ana"', 7) {JOIN}""",
    "a missing player": f"""UPDATE actions SET events = replace(events, 'r":1', 'r":9') {JOIN}""",
    "no events": f"UPDATE actions SET events = '[]' {JOIN}",
    "a time in words": f"UPDATE actions SET time = 'noon' {JOIN}",
    "an undo of itself": f"UPDATE actions SET events = '[]', undoes = 2 {JOIN}",
    "a missing row": "DELETE FROM actions WHERE table_id = :id AND seq = 3",
    "no rows": "DELETE FROM actions WHERE table_id = :id",
}
NEWER = {
    "event": ("player_joined.1", "player_joined.2"),
    "field": ('"name"', '"hat":true,"name"'),
    "word": ('"red"', '"mauve"'),
}


@contextmanager
def restarted_after(folder, statement, **values):
    """The host's browser, and the id of the game that the statement changed."""
    with closing(Laptop(folder)) as laptop:
        changed = laptop.client().start("Ana", "Ben").table.id
        laptop.client().start("Cleo", "Dev")
        with laptop.store.transaction() as db:
            db.execute(statement, {"id": changed, **values})
    with closing(Laptop(folder)) as laptop:
        yield laptop.host(), changed


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_game_says_so_hides_no_other_and_can_be_deleted(tmp_path, kind):
    with restarted_after(tmp_path, DAMAGE[kind]) as (host, bad):
        assert "This game is damaged" in host.get(f"/t/{bad}").text
        assert "Cleo" in host.get("/").text
        assert f"/_/t/{bad}/delete" in host.get("/history").text
        (good,) = host.laptop.store.lengths(None).keys() - {bad}
        assert "Cleo" in host.get(f"/_/t/{good}/delete").text
        assert "A damaged game" in host.get(f"/_/t/{bad}/delete").text
        host.post(f"/_/t/{bad}/delete")
        assert [*host.laptop.store.lengths(None)] == [good]


@pytest.mark.parametrize("column", ["actions.device", "visits.device", "tables.code"])
def test_a_bad_byte_beside_the_events_loses_no_game(tmp_path, column):
    table, name = column.split(".")
    statement = f"UPDATE {table} SET {name} = {name} || x'ff' WHERE :id IS NOT NULL"
    with restarted_after(tmp_path, statement) as (host, game):
        assert all("Ana" in host.get(path).text for path in ("/history", f"/t/{game}"))


@pytest.mark.parametrize("kind", NEWER)
def test_a_game_from_a_newer_version_says_so_and_is_left_alone(tmp_path, capsys, kind):
    statement = f"UPDATE actions SET events = replace(events, :old, :new) {JOIN}"
    old, new = NEWER[kind]
    with restarted_after(tmp_path, statement, old=old, new=new) as (host, newer):
        lengths, delete = host.laptop.store.lengths(None), f"/_/t/{newer}/delete"
        history = host.get("/history")
        assert ("Cleo" in history.text, delete in history.text) == (True, False)
        for answer in (history, host.get(f"/t/{newer}"), host.get(delete), host.post(delete)):
            assert "made by a newer version" in answer.text
        assert host.laptop.store.lengths(None) == lengths
    assert main(["export", newer, "--data", str(tmp_path)]) == 1
    assert "made by a newer version" in capsys.readouterr().err
