import json
import re
import unicodedata

import pytest

from companion.formats.box import MOST_BYTES, read_box, write_box
from companion.formats.reading import BadFile, Problem
from companion.rules.state.box import MOST_CARDS, Box, MonsterCard, RoomCard
from tests.support.servers import ROOT

SAMPLE = (ROOT / "tests/samples/box-1.json").read_text("utf-8")


@pytest.mark.parametrize("version", [1, 2])
def test_each_sample_is_read_whole_and_written_back_the_same(version):
    sample = (ROOT / f"tests/samples/box-{version}.json").read_bytes()
    cards = read_box(sample)
    boxes = {game: Box({c.key: c for each, c in cards if each is game}) for game, _ in cards}
    assert json.loads(write_box(boxes)) == json.loads(sample) | {"version": 2}


@pytest.mark.parametrize(
    "saved",
    [
        ("\ufeff" + SAMPLE.replace("\n", "\r\n")).encode(),
        SAMPLE.encode("utf-16"),
        unicodedata.normalize("NFD", SAMPLE).encode(),
        SAMPLE.replace('"fast"', '" FAST"').replace('"level"', '"Level "').encode(),
        SAMPLE.replace("Tax Gnome", " Tax \\t Gnome ").replace('"quest"', '"Quest"').encode(),
    ],
    ids=["windows", "utf-16", "decomposed", "case", "spaces"],
)
def test_a_file_as_people_save_it_means_the_same(saved):
    assert read_box(saved) == read_box(SAMPLE.encode())


@pytest.mark.parametrize(
    ("old", "new", "problem", "place"),
    [
        ('"level": 8', '"level": 800', Problem.INVALID, "$.games.quest.monsters[1].level"),
        ('"treasures": 3', '"tresures": 3', Problem.INVALID, "$.games.quest.monsters[1]"),
        ('"east"', '"up"', Problem.INVALID, "$.games.quest.rooms[0].arrows"),
        ("Moldy Loaf", "\u200d", Problem.INVALID, "$.games.quest.monsters[0]"),
        ("Soup", "\\u001b", Problem.INVALID, "control character - at `$.games.quest.rooms[0].deal"),
        ('"rooms"', '"tiles"', Problem.INVALID, "$.games.quest"),
        ('"munchkin"', '"chess"', Problem.INVALID, "$.games"),
        ('"version": 1', '"version": 3', Problem.NEWER, "3"),
        ("companion-box", "companion-game", Problem.NOT_A_BOX, ""),
        ('"sunlit": true}', '"sunlit": true', Problem.NOT_JSON, "line"),
        ('"Soup for 100"', "[" * 2_000_000, Problem.INVALID, "nested"),
        ('"rooms": [', '"rooms": [' + '{"name":"x"},' * MOST_CARDS, Problem.INVALID, "quest.rooms"),
        ("Soup", " " * MOST_BYTES, Problem.TOO_LARGE, "8"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_file_is_refused_with_its_place(old, new, problem, place):
    with pytest.raises(BadFile) as caught:
        read_box(SAMPLE.replace(old, new).encode())
    assert caught.value.problem is problem
    assert place in caught.value.detail


@pytest.mark.parametrize("unknown", ["", " ", False, None, []], ids=repr)
@pytest.mark.parametrize("kind", [MonsterCard, RoomCard])
def test_any_fact_may_be_written_as_unknown(kind, unknown):
    def read(**facts):
        games = {"quest": {f"{kind.kind}s": [{**facts, "name": "X"}]}}
        return read_box(json.dumps({**json.loads(SAMPLE), "games": games}).encode())[0][1]

    none = {"footprints": frozenset()} if unknown == [] and kind is MonsterCard else {}
    assert read(**dict.fromkeys(kind.__struct_fields__, unknown)) == kind("X", **none)
    if kind is RoomCard:
        assert read(arrows={"red": unknown, "blue": "east"}).arrows == {"blue": "east"}
    else:
        assert read(dice=0, treasures=0).said() == {"dice": 0, "treasures": 0}


def test_the_example_in_the_docs_is_valid():
    docs = (ROOT / "docs/formats.md").read_text("utf-8")
    example = re.search(r'(?s)```json\n({"format": "quest-companion-box".*?)```', docs)
    assert len(read_box(example[1].encode())) == 2


def test_only_version_2_can_say_no():
    written = (ROOT / "tests/samples/box-2.json").read_text("utf-8")
    old = written.replace('"version": 2', '"version": 1')
    (_, loaf), _, (_, cafe) = read_box(written.encode())
    (_, old_loaf), _, (_, old_cafe) = read_box(old.encode())
    assert (loaf.fearsome, loaf.passes, cafe.bad, cafe.search) == (False, set(), set(), 0)
    assert (old_loaf.fearsome, old_loaf.passes, old_cafe.bad, old_cafe.search) == (None,) * 4


def test_half_a_bonus_is_refused_with_its_place():
    written = (ROOT / "tests/samples/box-2.json").read_text("utf-8")
    with pytest.raises(BadFile, match=r"need each other.*monsters\[1\]"):
        read_box(written.replace('"against": "thief", ', "").encode())
