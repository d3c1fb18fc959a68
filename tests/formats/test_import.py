import copy
import io
import json
from random import Random

import pytest

from companion.formats.export import MOST_BYTES
from companion.formats.reading import BadFile
from companion.service.archive import checked_game
from tests.support.clients import Page
from tests.support.servers import ROOT

SAMPLES = sorted((ROOT / "tests" / "samples").glob("export-*.json"))
GOOD = (ROOT / "tests" / "samples" / "export-1-quest.json").read_bytes()


def upload(client, data):
    return client.post("/_/import", {"game": (io.BytesIO(data), "game.json")})


def edited(change):
    document = json.loads(GOOD)
    change(document)
    return json.dumps(document).encode()


def test_an_import_is_a_separate_game_with_the_same_summary_and_no_old_secrets(laptop):
    host = laptop.host().start("Ana", "Ben")
    host.do("adjust", player=1, counter="level", by=3)
    host.do("call_it_a_night")
    old, summary = host.table, Page(host.page()).text
    exported = host.get(f"/t/{old.id}/export.json").data
    secrets = [old.id, old.row.secret, old.row.code, laptop.store.host_secret, *old.visitors]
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
    "binary": (lambda: bytes(range(256)), "not JSON"),
    "foreign": (lambda: b'{"rooms": []}', "not a Quest Companion export"),
    "a list": (lambda: b"[1]", "not a Quest Companion export"),
    "newer": (lambda: edited(lambda d: d.update(version=2)), "newer Quest Companion"),
    "oversized": (lambda: b" " * (MOST_BYTES + 1), "limit of 16 MB"),
    "far oversized": (lambda: b" " * (MOST_BYTES + 20_000), "limit of 16 MB"),
    "nested": (lambda: b"[" * 100_000, "nested too deeply"),
    "action cut": (lambda: edited(lambda d: d["actions"].pop()), "actions, not"),
    "reordered": (lambda: edited(lambda d: d["actions"].reverse()), "out of order"),
    "unknown event": (lambda: GOOD.replace(b"game_started.1", b"game_started.9"), "$.actions["),
    "level 50": (lambda: GOOD.replace(b'"level":1,', b'"level":50,', 1), "level is out of range"),
    "half a letter": (lambda: GOOD.replace(b'"Ana"', b'"\\ud800"', 1), "edited or damaged"),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_stored(laptop, kind):
    data, cause = BAD[kind]
    response = upload(laptop.host(), data())
    assert response.status_code in (413, 422)
    assert cause in Page(response.text).text
    assert laptop.store.count_tables() == 0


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
