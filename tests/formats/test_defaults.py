"""A stored field that was left out means the default of the release that wrote it."""

import json

import msgspec
from msgspec.structs import asdict

from companion.registry import defined_in
from companion.rules.state.records import Facts, Record, WalkStep
from companion.rules.state.rule_sets import Settings
from companion.store.codec import EVENT_TYPES
from tests.support.logs import checked_game
from tests.support.servers import ROOT

SAMPLES = ROOT / "tests" / "samples"
PINNED_AS = {WalkStep: "Step"}
NOW_NONE = [f"MonsterCard {fact}" for fact in ("fearsome", "undead", "passes", "smashes")]
NOW_NONE += [f"RoomCard {fact}" for fact in ("good", "bad", "search", "no_search", "sunlit")]


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def test_every_default_that_is_left_out_of_a_stored_event_is_pinned():
    """A new default goes into a new `defaults-*.json`. A changed one needs a new event version."""
    pinned = {}
    for path in sorted(SAMPLES.glob("defaults-*.json"), reverse=True):
        pinned |= json.loads(path.read_bytes())
    # A card's left-out fact has always meant "unknown", which is now None, apart from "no".
    pinned |= dict.fromkeys(NOW_NONE)
    today = {f"Settings {name}": value for name, value in asdict(Settings()).items()}
    for record in (*EVENT_TYPES, *defined_in("companion.rules.state", Record)):
        for field in msgspec.structs.fields(record):
            if issubclass(record, Facts):
                assert field.default is msgspec.UNSET
            elif not field.required:
                name = record.__struct_config__.tag or PINNED_AS.get(record, record.__name__)
                today[f"{name} {field.name}"] = (
                    field.default_factory() if field.default is msgspec.NODEFAULT else field.default
                )
    assert as_json(today) == pinned


def test_a_log_that_leaves_out_all_it_can_means_what_it_always_did():
    game = as_json(checked_game((SAMPLES / "sparse-1.json").read_bytes()).game.pieces)
    expected = json.loads((SAMPLES / "sparse-1-pieces.json").read_bytes())
    for piece in expected:
        piece.pop("number", None)  # It only gave nameless monsters a letter, and was never stored.
    assert [
        {name: piece[name] for name in known} for piece, known in zip(game, expected, strict=True)
    ] == expected
