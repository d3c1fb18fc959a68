"""A finished game among the others: its link to BG Stats, History's filter, and old games."""

import html
import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.clients import Page

DAY = 24 * 60 * 60


def evening(client, *names, **settings):
    client.start(*names, **settings)
    client.laptop.now += 600
    client.do("adjust", player=2, counter="level", by=2)
    client.do("call_it_a_night")
    return client


def bg_stats_link(client):
    found = re.search(r'href="(https://app\.bgstatsapp\.com[^"]*)"', client.page())
    return found and html.unescape(found[1])


def test_the_link_to_bg_stats_carries_the_play_and_nothing_of_the_table(laptop):
    phone = laptop.client().start("Ana & Co", "Ben", "Cleo")
    phone.do("edit_player", player=2, races="elf", classes="wizard")
    laptop.now += 600
    phone.do("adjust", player=2, counter="level", by=2)
    phone.do("call_it_a_night")
    phone.do("add_line", line='50% luck, "100%" #skill')
    link = bg_stats_link(phone)
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert (play["game"]["bggId"], play["durationMin"]) == (29678, 10)
    assert (play["playDate"], play["comments"]) == (
        "2027-01-15 08:10:00",
        '50% luck, "100%" #skill',
    )
    facts = ("name", "score", "rank", "role", "winner", "startPlayer")
    assert [tuple(player[fact] for fact in facts) for player in play["players"]] == [
        ("Ben", 3, 1, "Elf Wizard", False, False),
        ("Ana & Co", 1, 2, "", False, True),
        ("Cleo", 1, 2, "", False, False),
    ]
    for private in (phone.table.id, phone.table.row.secret, "localhost"):
        assert private not in link


def test_a_practice_table_has_no_such_link_and_is_not_among_the_plays(laptop):
    phone = laptop.client()
    assert not bg_stats_link(phone.follow(phone.post("/_/practice/summary")))
    evening(phone, "Ana", "Ben").new_table()
    plays, _heading, others = phone.get("/history").text.partition("Lobbies and practice tables")
    assert [len({*re.findall(r'href="/t/([\w-]+)"', part)}) for part in (plays, others)] == [1, 2]


def test_the_hall_of_fame_follows_the_filter(laptop):
    phone = evening(laptop.client(), "Ana", "Ben")
    evening(phone, "Cleo", "Dev", "Gus", edition="munchkin")
    laptop.now += 365 * DAY
    evening(phone, "Eve", "Finn")

    def regulars(query):
        text = Page(phone.get(f"/history?{query}").text).text
        return [name for name in ("Ben", "Dev", "Finn") if name in text]

    assert regulars("") == ["Ben", "Dev", "Finn"]
    assert regulars("game=quest") == ["Ben", "Finn"]
    assert regulars("year=2027") == ["Ben", "Dev"]
    assert regulars("game=quest&year=2028") == ["Finn"]


def leads_back_to(phone, page):
    link = re.findall(r'href="([^"]*)"', page.partition("Back to the table")[0])[-1]
    return phone.follow(phone.get(link)).table


def test_an_old_game_leads_back_to_the_one_in_play_and_asks_before_it_changes(laptop):
    phone = evening(laptop.client(), "Ana", "Ben")
    old = phone.table
    laptop.now += 7 * DAY
    tonight = phone.start("Ana", "Ben").table
    phone.table = old
    assert leads_back_to(phone, phone.page()) is tonight
    phone.table = old
    assert "ended a while ago" in phone.tap("undo", seq=old.history.seq)
    assert "ended a while ago" in phone.tap("leave_out", left_out=1)
    assert old.game.ending
    assert not old.game.left_out
    phone.post(f"/_/t/{old.id}/rematch")
    assert leads_back_to(phone, phone.get("/history").text) is tonight


@pytest.mark.parametrize("over", [False, True])
def test_an_old_game_also_leads_back_to_tonights_lobby_or_summary(laptop, over):
    phone = evening(laptop.client(), "Ana", "Ben")
    old = phone.table
    laptop.now += 7 * DAY
    tonight = (evening(phone, "Ana", "Ben") if over else phone.new_table()).table
    phone.table = old
    assert "Open a second table" in phone.page()
    assert leads_back_to(phone, phone.page()) is tonight


def test_a_lobby_that_was_left_behind_does_not_capture_tonights_summary(laptop):
    phone = laptop.client().start("Ana", "Ben")
    tonight = phone.table
    laptop.now += 60
    phone.new_table().table = tonight
    laptop.now += 60
    phone.do("call_it_a_night")
    assert "Back to the table" not in phone.page()


def test_a_phone_that_has_typed_no_name_takes_none_from_a_seat(laptop):
    phone = laptop.client().scan(laptop.client().start("Ana", "Ben").table)
    phone.do("sit", players=2)
    assert 'value="Ben"' not in phone.new_table().page()


def test_a_borrowed_seat_does_not_give_its_name_to_the_phone(laptop):
    ana = laptop.client().start("Ana", "Ben")
    cleo = laptop.client().start("Cleo", "Dev")
    cleo.scan(ana.table).do("sit", players=2)
    cleo.do("adjust", player=2, counter="level", by=1)
    lobby = cleo.new_table().page()
    assert ('value="Cleo"' in lobby, 'value="Ben"' in lobby) == (True, False)


def test_someone_who_left_and_came_back_is_one_player_in_the_link_and_marked_in_the_story(laptop):
    phone = laptop.client().start("Ana", "Ben", "Cleo")
    phone.do("remove_player", player=3, anyway=1)
    phone.do("join", name="Cleo")
    phone.do("call_it_a_night")
    play = json.loads(parse_qs(urlsplit(bg_stats_link(phone)).query)["data"][0])
    assert [(each["name"], each["rank"]) for each in play["players"]] == [
        ("Ana", 1),
        ("Ben", 1),
        ("Cleo", 1),
    ]
    assert Page(phone.page()).text.count("Cleo (left)") == 1
