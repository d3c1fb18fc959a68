"""One person and one evening each count once, however they were typed or copied."""

import io
import unicodedata
from contextlib import closing

import pytest

from tests.support.clients import Laptop, Page, Stream


def evening(client, *names):
    client.laptop.now += 1
    client.start(*names)
    client.do("adjust", player=1, counter="level", by=2)
    client.do("call_it_a_night")
    return client.table


def export(client):
    return client.get(f"/t/{client.table.id}/export.json").data


def upload(host, data):
    return host.follow(host.post("/_/import", {"game": (io.BytesIO(data), "game.json")}))


def hall(client):
    return Page(client.get("/history").text).text


def first_names(laptop):
    return [laptop.store.history(id_).game.players[0].name for id_ in laptop.store.lengths(None)]


def test_the_same_export_imports_again_and_counts_once_even_after_a_correction(laptop):
    host = laptop.host()
    evening(host, "Ana", "Ben")
    data = export(host)
    upload(host, data).do("edit_player", player=1, name="Anna")
    upload(host, data)
    assert (laptop.store.count_tables(), "1 finished game" in hall(host)) == (3, True)
    evening(host, "Ana", "Ben")
    assert "2 finished games" in hall(host)


def test_copies_of_an_unfinished_game_that_are_played_on_count_apart(laptop):
    host = laptop.host().start("Ana", "Ben")
    data = export(host)
    for player in (1, 2):
        upload(host, data).do("adjust", player=player, counter="level", by=1)
        host.do("call_it_a_night")
    assert "2 finished games" in hall(host)


@pytest.mark.parametrize("spelling", [unicodedata.normalize("NFD", "ZOË"), "Zo\u200dë"])
def test_a_name_that_only_is_stored_differently_is_the_same_player(laptop, spelling):
    host = laptop.host()
    copied = evening(host, "Zoë", "Ben")
    upload(host, export(host).replace("Zoë".encode(), spelling.encode()))
    host.post(f"/_/t/{copied.id}/delete")
    evening(host, "Zoë", "Ben")
    assert "Zoë against Ben 2 : 0" in hall(host)
    host.post("/_/rename", {"old": "Zoë", "new": "Zoe"})
    assert first_names(laptop) == ["Zoe", "Zoe"]


@pytest.mark.parametrize(
    "name", ["\u200d", "\u3164", "\u2800 \u2800", "\ufe0f\xad", "\u115f\u1160", "\U000e0041"]
)
def test_a_name_that_cannot_be_seen_is_empty(laptop, name):
    assert laptop.client().new_table().tap("join", name=name) == "Enter a name."


@pytest.mark.parametrize("name", ["👩\u200d🚀", "❤\ufe0f", "علی\u200cرضا"])
def test_unseen_characters_stay_in_a_name_that_needs_them(laptop, name):
    phone = laptop.client().new_table()
    phone.do("join", name=name)
    assert phone.table.game.players[0].name == name


def test_a_disk_that_fills_during_a_rename_changes_all_games_or_none(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        first = evening(laptop.client(), "Ana", "Ben")
        for _ in range(100):
            laptop.tables.add(first.history.actions, None)
    with closing(Laptop(tmp_path)) as laptop:
        host, renaming = laptop.host(), {"old": "Ana", "new": "Anna"}
        awake = laptop.tables.get(first.id)
        with laptop.store.transaction() as db:
            pages = db.execute("PRAGMA max_page_count = 1").fetchone()[0]
        refusals = 0
        while "disk is full" in host.post("/_/rename", renaming).text:
            assert {*first_names(laptop), awake.game.players[0].name} == {"Ana"}
            refusals += 1
            with laptop.store.transaction() as db:
                db.execute(f"PRAGMA max_page_count = {pages + refusals}")
        assert refusals > 1
        assert {*first_names(laptop), awake.game.players[0].name} == {"Anna"}
        assert awake.history.actions == laptop.store.history(awake.id).actions


def test_a_phone_that_has_played_is_offered_its_name_and_color(laptop):
    phone = laptop.client().scan(laptop.client().new_table().table)
    phone.do("sit_down", name="Zoë")
    phone.do("recolor", player=1, color="yellow")
    page = phone.scan(laptop.client().new_table().table).page()
    join = next(offer.fields for offer in Page(page).offers if offer.fields.get("do") == "sit_down")
    assert (join["color"], 'value="Zoë"' in page) == ("yellow", True)


def test_a_phone_is_offered_its_name_as_the_host_has_since_corrected_it(laptop):
    host, phone = laptop.host().new_table(), laptop.client()
    phone.scan(host.table).do("sit_down", name="Anan")
    host.do("join", name="Ben")
    for verb in ("start_game", "call_it_a_night"):
        host.do(verb)
    host.post("/_/rename", {"old": "Anan", "new": "Ana"})
    assert 'value="Ana"' in phone.scan(host.new_table().table).page()


def test_the_host_is_offered_all_past_players_and_others_only_their_own(laptop):
    guest, host = laptop.client(), laptop.host()
    evening(guest, "Ana", "Ben")
    evening(laptop.client(), "Cleo", "Dev")

    def offered(client):
        client.get("/")
        client.new_table().do("join", name="ben")
        return [offer.fields.get("name") for offer in Page(client.sheet("add_player")).offers]

    assert offered(host) == ["Cleo", "Dev", "Ana", None]
    assert offered(guest) == ["Ana", None]


def test_a_new_address_costs_every_cookie_and_nothing_that_matters(laptop):
    for _ in range(2):
        evening(laptop.client(), "Ana", "Ben")
    host = laptop.host()
    assert "2 finished games" in hall(host)
    assert "Wins" in Page(host.get("/_/player?name=ana").text).text
    offered = {
        offer.fields.get("name") for offer in Page(host.new_table().sheet("add_player")).offers
    }
    assert {"Ana", "Ben"} <= offered
    host.do("join", name="Ana")
    tv = Page(laptop.client().scan(host.table).page("/screen")).text
    assert "Wins" in tv
    assert "New here" not in tv


def test_an_open_table_screen_still_knows_a_regular_who_is_renamed(laptop):
    host = laptop.host()
    host.follow(host.post(f"/_/t/{evening(host, 'Anna', 'Ben').id}/rematch"))
    with closing(Stream(host, "/screen")) as events:
        events.read()
        host.post("/_/rename", {"old": "Anna", "new": "Ana"})
        shown = "".join(events.read()["regions"].values())
    assert ("Ana" in shown, "New here" in shown) == (True, False)
