import copy
import io
import json
import tracemalloc
from random import Random

import pytest

from companion.formats.export import MOST_BYTES, write_game
from companion.formats.reading import BadFile
from tests.support.clients import Page
from tests.support.logs import START, checked_game, with_gold_taps
from tests.support.servers import ROOT

SAMPLES = sorted((ROOT / "tests" / "samples").glob("export-*.json"))
GOOD = (ROOT / "tests" / "samples" / "export-1-quest.json").read_bytes()
SKIP = {"event": "step_skipped.1"}


def upload(client, data):
    return client.post("/_/import", {"game": (io.BytesIO(data), "game.json")})


def edited(change):
    document = json.loads(GOOD)
    change(document)
    return json.dumps(document).encode()


def followed_by(*rows):
    """Ana and Ben's game, just started, and then these rows."""
    document = json.loads(write_game(with_gold_taps(0)))
    document["actions"] += [{"seq": n, "time": n, **row} for n, row in enumerate(rows, START + 1)]
    return json.dumps({**document, "length": len(document["actions"])}).encode()


def change(counter, by, player=1):
    event = {"event": "counter_changed.1", "player": player, "counter": counter, "by": by}
    return {"events": [{**event, "cause": "tap"}]}


def test_an_import_is_a_separate_game_with_the_same_summary_and_no_old_secrets(laptop):
    host = laptop.host().start("Ana", "Ben")
    host.do("adjust", player=1, counter="level", by=3)
    host.do("call_it_a_night")
    old, summary = host.table, Page(host.page()).text
    exported = host.get(f"/t/{old.id}/export.json").data
    secrets = [
        old.id,
        old.row.secret,
        old.row.code,
        laptop.store.host_secret,
        *old.seating.visitors,
    ]
    assert [secret for secret in secrets if secret.encode() in exported] == []

    host.follow(upload(host, exported))
    assert Page(host.page()).text == summary
    assert (host.table.id, host.table.row.code) != (old.id, old.row.code)
    host.do("undo", seq=old.history.seq)
    assert (host.table.game.ending, old.game.ending) == (None, "called")


@pytest.mark.parametrize(
    "data",
    [b"\xef\xbb\xbf" + GOOD, GOOD.replace(b"\n", b"\r\n"), GOOD.decode().encode("utf-16")],
    ids=["bom", "crlf", "utf-16"],
)
def test_a_file_saved_by_another_editor_is_the_same_game(data):
    assert checked_game(data).game == checked_game(GOOD).game


BAD = {
    "truncated": (lambda: GOOD[:5000], "cut short"),
    "empty": (lambda: b"", "cut short"),
    "a picture": (lambda: (ROOT / "static/icon-192.png").read_bytes(), "not an exported game"),
    "a document": (lambda: b"%PDF-1.7", "not an exported game"),
    "Latin-1": (lambda: GOOD.decode().encode("latin-1", "replace"), "not saved as UTF-8 (byte "),
    "foreign": (lambda: b'{"rooms": []}', "not an exported game"),
    "a list": (lambda: b"[1]", "not an exported game"),
    "newer": (lambda: edited(lambda d: d.update(version=2)), "made by a newer version"),
    "newer, of another shape": (lambda: edited(lambda d: d.update(version=2, actions=7)), "newer"),
    "newer event": (lambda: GOOD.replace(b"game_started.1", b"game_started.9"), "newer version"),
    "newer field": (lambda: GOOD.replace(b'"name":', b'"hat":1,"name":', 1), "newer version"),
    "newer word": (lambda: GOOD.replace(b'"red"', b'"mauve"', 1), "newer version"),
    "newer row": (lambda: edited(lambda d: d["actions"][3].update(mood=1)), "newer version"),
    "no version": (lambda: edited(lambda d: d.pop("version")), "edited or damaged"),
    "oversized": (lambda: b" " * (MOST_BYTES + 1), "limit of 16 MB"),
    "far oversized": (lambda: b" " * (MOST_BYTES + 20_000), "limit of 16 MB"),
    "nested": (lambda: b'{"a":' + b"[" * 2_000_000, "nested too deeply"),
    "action cut": (lambda: edited(lambda d: d["actions"].pop()), "actions, not"),
    "reordered": (lambda: edited(lambda d: d["actions"].reverse()), "out of order"),
    "garbled event": (lambda: GOOD.replace(b"game_started.1", b"g@me"), "damaged (action "),
    "undo of nothing": (lambda: followed_by({"undoes": 999}), "undoes something that is not"),
    "undo of the opening": (lambda: followed_by({"undoes": 1}), "undoes something that is not"),
    "unknown player": (lambda: followed_by(change("gold", 1, player=77)), "is not there"),
    "a thousand hearts": (lambda: followed_by(change("max_health", 996)), "not from 0 to 99"),
    "too many actions": (lambda: followed_by(*[{"undoes": 2}] * 50_000), "over 50000 actions"),
    "too many events": (lambda: followed_by({"events": [SKIP] * 1001}), "over 1000 events"),
    "a huge action": (lambda: followed_by({"events": [SKIP] * 40_000}), "over 1000000 bytes"),
    "half a letter": (lambda: GOOD.replace(b'"Ana"', b'"\\ud800"', 1), "not JSON"),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_stored(laptop, kind):
    data, cause = BAD[kind]
    response = upload(laptop.host(), data())
    assert response.status_code in (413, 422)
    assert cause in Page(response.text).text
    assert laptop.store.count_tables() == 0


def test_a_large_file_of_empty_lists_is_refused_without_being_built():
    data = edited(lambda d: d.update(actions=[])).replace(b"[]", b"[%b[]]" % (b"[]," * 5_000_000))
    tracemalloc.start()
    try:
        with pytest.raises(BadFile, match="actions"):
            checked_game(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2 * len(data)


def test_a_disk_that_fills_during_an_import_keeps_none_of_it(laptop):
    host = laptop.host()
    with laptop.store.transaction() as db:
        db.execute("PRAGMA max_page_count = 40")
    assert "disk is full" in upload(host, write_game(with_gold_taps(2000))).text
    with laptop.store.transaction() as db:
        assert (db.table("actions").count, db.table("tables").count) == (0, 0)


DEATH = {"events": [{"event": "player_died.1", "player": 1, "cause": "tap"}]}
AGAINST_THE_RULES = {
    "level 50": [change("level", 49)],
    "level 0": [change("level", -1)],
    "more Health than hearts": [change("health", 9)],
    "no hearts": [change("max_health", -4)],
    "alive without Health": [change("health", -4)],
    "dead with Health": [DEATH],
    "an undone death that a return rests on": [
        DEATH,
        {"events": [{"event": "player_returned.1", "player": 1, "cause": "return"}]},
        {"undoes": START + 1},
    ],
    "one name twice": [
        {"events": [{"event": "player_edited.1", "player": 2, "facts": {"name": "Ana"}}]}
    ],
    "a color from another box": [
        {"events": [{"event": "player_recolored.1", "player": 1, "color": "purple"}]}
    ],
}


@pytest.mark.parametrize("kind", AGAINST_THE_RULES)
def test_play_that_todays_rules_forbid_imports_and_plays_on(laptop, kind):
    host = laptop.host()
    host.follow(upload(host, followed_by(*AGAINST_THE_RULES[kind])))
    for _ in range(3):
        assert all(host.page(screen) for screen in ("", "/screen", "/story"))
        host.reach_next_turn()
    host.do("call_it_a_night")
    assert "Ana" in host.page()
    assert "1 finished game" in host.get("/history").text


def mutate(document, random):
    """Cut the game short somewhere, and tamper with one of its last actions."""
    actions = document["actions"][: random.randint(2, len(document["actions"]))]
    actions[-4:] = copy.deepcopy(actions[-4:])
    row = random.choice(actions[-4:])
    events = row.setdefault("events", [])
    borrowed = [event for other in document["actions"] for event in other.get("events", ())]
    match random.randrange(5):
        case 0 if events:
            events.pop(random.randrange(len(events)))
        case 1 | 2:
            events.insert(random.randint(0, len(events)), random.choice(borrowed))
        case _:
            holder, key = row, "events"
            while isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.93:
                holder = holder[key]
                key = random.choice([*holder] if isinstance(holder, dict) else range(len(holder)))
            holder[key] = random.choice(
                [0, 1, 2, 3, 7, 99, -1, None, True, [], "", "red", "fight", [5, 5]]
            )
    return json.dumps({**document, "actions": actions, "length": len(actions)}).encode()


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_whatever_is_accepted_opens_renders_and_reaches_the_next_turn(laptop, path):
    host, random, accepted = laptop.host(), Random(path.stem), 0
    document = json.loads(path.read_bytes())
    for _ in range(120):
        try:
            history = checked_game(mutate(document, random))
        except BadFile:
            continue
        accepted += 1
        host.table = laptop.tables.adopt(history.actions, None)
        page = Page(host.page())
        assert all(host.page(screen) for screen in ("/screen", "/story"))
        for url in [
            *random.sample(page.sheets, min(4, len(page.sheets))),
            f"/_/t/{host.table.id}/log",
        ]:
            assert host.get(url).status_code == 200
        if host.table.game.in_play:
            host.reach_next_turn()
    assert host.get("/history").status_code == 200
    assert 10 < accepted < 110
