"""Browsing, correcting and moving the box."""

import json
from io import BytesIO

import pytest

from companion.rules.state.box import MOST_CARDS, MonsterCard
from companion.rules.state.vocabulary import Edition
from tests.support.clients import Page
from tests.support.servers import ROOT

BOX = "/_/box/quest"
SAMPLE = (ROOT / "tests/samples/box-2.json").read_bytes()


def upload(client, data):
    return client.post(f"{BOX}/import", {"box": (BytesIO(data), "box.json")})


def monsters(*cards):
    games = {"quest": {"monsters": cards}}
    return json.dumps({"format": "quest-companion-box", "version": 1, "games": games}).encode()


@pytest.fixture
def host(laptop):
    host = laptop.host()
    assert "New: 3. Completed: 0." in upload(host, SAMPLE).text
    return host


def exported(host):
    return host.get(f"{BOX}/box.json").json


def test_a_friends_box_fills_the_gaps_and_its_conflicts_are_reported(host, laptop):
    theirs = monsters({"name": " moldy  LOAF", "level": 3, "treasures": 2}, {"name": "Rat"})
    told = Page(upload(host, theirs).text).text
    assert "New: 1. Completed: 1. Moldy Loaf (Munchkin Quest): Level stays 1, not 3." in told
    loaf = laptop.tables.boxes[Edition.QUEST].find(MonsterCard, "Moldy Loaf")
    assert (loaf.name, loaf.level, loaf.treasures) == ("Moldy Loaf", 1, 2)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (monsters({"name": "Rat"}, {"name": "Bat", "dice": "many"}), "monsters[1].dice"),
        (monsters(*({"name": f"Rat {n}"} for n in range(MOST_CARDS))), "2,000 at most"),
        (b" " * 9_000_000, "larger than the limit of 8 MB"),
    ],
    ids=["bad", "too many", "too large"],
)
def test_a_refused_file_changes_nothing(host, data, message):
    assert message in Page(upload(host, data).text).text
    assert exported(host) == json.loads(SAMPLE)


def test_a_stranger_only_reads_a_player_saves_and_the_host_forgets(host, laptop):
    stranger, player, url = laptop.client(), laptop.client(), f"{BOX}/monster?name=Moldy Loaf"
    player.scan(host.new_table().table)
    pages = [Page(each.get(url).text).text for each in (stranger, player, host)]
    assert [("Join a" in page, "Forget it" in page) for page in pages] == [(1, 0), (0, 0), (0, 1)]
    refused = [stranger.post(url, {"name": "Loaf"}), stranger.post(url, {"forget": ""})]
    refused += [player.post(url, {"forget": ""})]
    assert {answer.status_code for answer in refused} == {403}
    assert exported(host) == json.loads(SAMPLE)


def test_only_the_host_exports_imports_and_empties_it(host, laptop):
    guest = laptop.client()
    answers = [guest.get(f"{BOX}/box.json"), upload(guest, SAMPLE)]
    answers += [guest.post(f"{BOX}/empty")]
    assert {answer.status_code for answer in answers} == {403}
    host.post(f"{BOX}/empty")
    assert exported(host)["games"] == {}


def test_a_card_is_saved_respelled_and_forgotten(host, laptop):
    guest, url = laptop.client().new_table(), f"{BOX}/monster?name=moldy loaf"
    assert (
        "not a whole number" in guest.post(url, {"name": "Loaf", "level": "lots"}).json["message"]
    )
    assert guest.post(url, {"name": "Moldy Loaf", "level": " 2"}).json["insist"]
    guest.post(url, {"name": "Moldy Loaf", "level": " 2", "anyway": 1})
    guest.post(url, {"name": "<b>Loaf", "level": 2, "misspelt": "Moldy Loaf"})
    page = guest.get(BOX).text
    assert ("<b>Loaf" in page, "Moldy" in page, "Level 2" in page) == (False, False, True)
    host.post(f"{BOX}/monster?name=<b>Loaf", {"forget": 1})
    assert "Loaf" not in guest.get(BOX).text


def test_it_counts_the_complete_cards_and_leads_from_one_incomplete_card_to_the_next(host):
    upload(host, monsters({"name": "Bat"}, {"name": "Rat"}))
    assert "Monsters: 2 of 4 complete" in Page(host.get(BOX).text).text
    whole = {"level": 1, "dice": 1, "fearsome": 0, "footprints": ","}
    after_bat = host.post(f"{BOX}/monster?name=Bat", {"name": "Bat", **whole}).json["url"]
    assert Page(host.get(after_bat).text).text.count("Rat Your box Saved: Bat.") == 1
    after_rat = host.post(after_bat, {"name": "Rat", **whole}).json["url"]
    assert "New monster Your box Saved: Rat." in Page(host.get(after_rat).text).text
