import json
import re

import pytest

from companion.cli import main
from tests.support.servers import ROOT

CASES = json.loads((ROOT / "tests/samples/monster-turns.json").read_bytes())
DOCUMENTED = re.findall(r"(?s)```json\n(.*?)```", (ROOT / "docs/formats.md").read_text("utf-8"))


@pytest.fixture
def walk(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "position.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return main(["walk", str(path), *flags]), *capsys.readouterr()

    return run


def position(*rooms, **more):
    return {"color": "green", "rooms": list(rooms) or [{"at": [0, 0]}], **more}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_the_worked_cases(walk, case):
    result = json.loads(walk(case, "--json")[1])
    for move in result.get("moves", ()):
        del move["stop"]
    assert result == case["expected"]


def test_the_documented_example(walk):
    assert json.loads(walk(DOCUMENTED[1].encode(), "--json")[1]) == json.loads(DOCUMENTED[2])


@pytest.mark.parametrize(
    ("link", "monster", "result"),
    [
        ("open", {}, {"path": [[1, 0]], "smashed": []}),
        ("open", {"smashes": True}, {"path": [[1, 0]], "smashed": []}),
        ("blocked", {"smashes": True}, {"path": [], "smashed": []}),
        ("blocked", {"passes": ["wall"]}, {"about": "link", "at": [0, 0], "side": "east"}),
    ],
)
def test_a_link_may_be_known_only_as_open_or_blocked(walk, link, monster, result):
    rooms = (
        {"at": [0, 0], "arrows": {"green": "east"}, "links": {"east": link}},
        {"at": [1, 0], "arrows": {"green": "none"}},
    )
    out = json.loads(walk(position(*rooms, monsters=[{"at": [0, 0], **monster}]), "--json")[1])
    told = out.get("question") or {"path": out["moves"][0]["path"], "smashed": out["smashed"]}
    assert told == result


def test_a_list_gives_a_line_each_or_words(walk):
    assert len(walk(CASES, "--json")[1].splitlines()) == len(CASES)
    assert walk(CASES[1])[1].splitlines()[1] == (
        "  Horror: west to Room 11, west across the darkness to Room 9; the way is shut to it."
    )


def test_case_spaces_a_bom_and_windows_line_ends_make_no_difference(walk):
    clean = json.dumps(CASES[:6], indent=1)
    messy = re.sub(r'"([a-z]+)"', lambda word: f'" {word[1].upper()} "', clean).replace(
        "\n", "\r\n"
    )
    assert walk(messy.encode("utf-8-sig"), "--json") == walk(clean.encode(), "--json")


def test_whole_numbers_may_be_written_as_a_spreadsheet_would(walk):
    written = position({"at": [1.0, "2"]}, monsters=[{"at": [1, 2]}])
    assert json.loads(walk(written, "--json")[1]) == {"question": {"about": "arrow", "at": [1, 2]}}


BROKEN = {
    "two rooms at [2, 1]": position({"at": [2, 1]}, {"at": [2, 1]}),
    "monsters[0] is at [4, 4], where there is no room": position(monsters=[{"at": [4, 4]}]),
    "munchkins[0] is at [4, 4]": position(munchkins=[{"color": "red", "at": [4, 4]}]),
    "[0, 0] and [1, 0] disagree": position(
        {"at": [0, 0], "links": {"east": "wall"}}, {"at": [1, 0], "links": {"west": "door"}}
    ),
    "Entrance at both": position(
        {"at": [0, 0], "entrance": True}, {"at": [1, 0], "entrance": True}
    ),
    "'up' - at `$.rooms[0].arrows": position({"at": [0, 0], "arrows": {"green": "up"}}),
    "position 2: Invalid enum value 'pink'": [position(), position(color="pink")],
    "'green' is given twice": position(
        {"at": [0, 0], "arrows": {"green": "east", "Green": "west"}}
    ),
    "line 2 column 1": b'{"color":\n',
    "nested too deeply": b"[" * 1_999_999,
    "more than 10,000 positions": [0] * 10_001,
    "length <= 10000 - at `$.rooms`": position(*[{"at": [0, 0]}] * 10_001),
}


@pytest.mark.parametrize("message", BROKEN)
def test_a_broken_position_is_named_in_one_line(walk, message):
    status, out, err = walk(BROKEN[message], "--json")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


def test_an_oversized_file_is_refused(walk):
    assert "limit of 2 MB" in walk(b" " * 2_000_001)[2]


def test_a_tables_download_walks_as_the_table_does(laptop, walk):
    phone = laptop.client()
    phone.follow(phone.post("/_/practice/table"))
    laptop.dice.load("green")
    phone.do("end_turn")
    while phone.tap("answer_map", arrow="east", link="door") is None:
        pass
    moves = json.loads(walk(phone.sheet("position.json").encode(), "--json")[1])["moves"]
    phone.do("all_moved")
    trails = phone.table.game.monster_turn.trails
    assert [move["path"] for move in moves] == [[[*step.at] for step in t.steps] for t in trails]
    assert any(move["path"] for move in moves)
