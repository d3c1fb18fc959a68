"""Browsing, correcting and moving the box."""

import json
from io import BytesIO

import pytest

from companion.rules.state.box import MOST_CARDS, MonsterCard
from companion.rules.state.vocabulary import Edition
from companion.web.views.box import as_fields
from tests.support.clients import Page
from tests.support.servers import ROOT

BOX = "/_/box/quest"
SAMPLE = (ROOT / "tests/samples/box-1.json").read_bytes()


def upload(client, data):
    return client.post(f"{BOX}/import", {"box": (BytesIO(data), "box.json")})


def monsters(*cards):
    games = {"quest": {"monsters": cards}}
    return json.dumps({"format": "quest-companion-box", "version": 1, "games": games}).encode()


@pytest.fixture
def host(laptop):
    host = laptop.host()
    assert "New: 4. Completed: 0." in upload(host, SAMPLE).text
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


def test_every_card_survives_its_own_page(host, laptop):
    for card in laptop.tables.boxes[Edition.QUEST].cards.values():
        url = f"{BOX}/{card.kind}?name={card.name}"
        assert card.name in host.get(url).text
        assert host.post(url, as_fields(card)).status_code == 303
    assert exported(host) == json.loads(SAMPLE)


def test_a_stranger_only_reads_a_player_saves_and_the_host_forgets(host, laptop):
    stranger, player, url = laptop.client(), laptop.client(), f"{BOX}/monster?name=Moldy Loaf"
    player.scan(host.new_table().table)
    pages = [Page(each.get(url).text).text for each in (stranger, player, host)]
    assert [("Save" in page, "Forget it" in page) for page in pages] == [(0, 0), (1, 0), (1, 1)]
    refused = [stranger.post(url, {"name": "Loaf"}), stranger.post(url, {"forget": ""})]
    refused += [player.post(url, {"forget": ""})]
    assert {answer.status_code for answer in refused} == {403}
    assert exported(host) == json.loads(SAMPLE)


def test_a_card_is_corrected_and_forgotten_and_a_refusal_loses_nothing(host, laptop):
    guest, url = laptop.client().new_table(), f"{BOX}/monster?name=moldy loaf"
    refused = guest.post(url, {"name": "<b>Loaf", "level": "lots"})
    assert (refused.status_code, "&lt;b&gt;Loaf" in refused.text) == (422, True)
    assert "Your box has tax gnome already" in guest.post(url, {"name": "tax gnome"}).text
    guest.post(url, {"name": "<b>Loaf", "level": " 2"})
    page = guest.get(BOX).text
    assert ("<b>Loaf" in page, "Moldy" in page, "Level 2" in page) == (False, False, True)
    assert "Forgotten" in host.post(f"{BOX}/monster?name=<b>Loaf", {"forget": ""}).text
    assert "Loaf" not in guest.get(BOX).text


def test_only_the_host_exports_imports_and_empties_it(host, laptop):
    guest = laptop.client()
    answers = [guest.get(f"{BOX}/box.json"), upload(guest, SAMPLE)]
    answers += [guest.post(f"{BOX}/empty")]
    assert {answer.status_code for answer in answers} == {403}
    host.post(f"{BOX}/empty")
    assert exported(host)["games"].keys() == {"munchkin"}
