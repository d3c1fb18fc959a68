"""Random taps, undos and nonsense, in every game and language."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest
from limits import RateLimitItemPerSecond

from companion.rules.log.kept_commands import comes_out_the_same
from companion.rules.referee import COMMANDS
from companion.rules.state.vocabulary import Color
from companion.web.limits import Limits
from companion.web.routes.taps import REQUESTS
from companion.web.views.sheets import SHEETS
from tests.support.clients import Laptop, Stream
from tests.support.logs import checked_game
from tests.support.monkey import NONSENSE, Monkey

TABLES = {
    "quest": ("en", {}),
    "quest-map": ("de", {"map": 1}),
    "quest-real-dice": ("nl", {"real_dice": 1}),
    "big-box": ("de", {"edition": "big_box"}),
    "big-box-map": ("en", {"edition": "big_box", "map": 1, "real_dice": 1}),
    "munchkin": ("nl", {"edition": "munchkin"}),
    "star-munchkin": ("de", {"edition": "star_munchkin", "mixed": 1}),
}


@pytest.fixture(params=TABLES)
def phone(request, tmp_path):
    language, settings = TABLES[request.param]
    with closing(Laptop(tmp_path)) as laptop:
        yield laptop.client(language).start("Ana", "Ben", "Cleo", **settings)


def test_tapping_whatever_is_offered_breaks_nothing_and_never_traps_the_table(phone):
    monkey, shown = Monkey(phone, seed=1), phone.page()
    with closing(Stream(phone)) as stream:
        stream.read()
        for _ in range(8):
            for _ in range(8):
                monkey.play(3)
                shown = monkey.check_stream(stream, shown)
                for counter in ("gold", "health", "move"):
                    phone.tap("adjust", player=phone.table.game.active, counter=counter, by=1)
                shown = monkey.check_stream(stream, shown)
            if phone.table.game.in_play:
                phone.reach_next_turn()
    exported = phone.get(f"/t/{phone.table.id}/export.json").data
    assert (
        checked_game(exported).game
        == phone.laptop.store.history(phone.table.id).game
        == phone.table.game
    )


FIGHT = ("new_monster", "count_fight monster=4 level=9")
RED, BLUE = "list_monster color=red", "list_monster color=blue"
NO_ARROWS = " ".join(f"{color}=none" for color in Color)
# Chance alone seldom gets to these: each is a table's settings, and the taps that set the scene.
HEAD_STARTS = [
    (
        {"edition": "big_box"},
        ["adjust player=1 counter=level by=9", "adjust player=1 counter=gold by=500"],
    ),
    (
        {"edition": "big_box"},
        [
            "adjust player=1 counter=gold by=9000",
            "adjust player=1 counter=level by=2",
            "adjust player=1 counter=health by=-2",
            "drop player=1 gold=1",
        ],
    ),
    ({}, [RED, BLUE, "list_monster color=green"] * 3 + ["new_monster"]),
    ({"real_dice": 1}, ["new_monster"]),
    (
        {},
        [
            RED,
            BLUE,
            "end_turn",
            "use_pad",
            "answer_pad monster=4 answer=east",
            "answer_pad monster=4 answer=stops",
        ],
    ),
    ({"map": 1}, [RED, "place_piece piece=4 at=1,0", "end_turn"]),
    ({"map": 1}, ["add_room at=1,0", "add_room at=0,1"]),
    ({"map": 1}, [RED, "place_piece piece=4 at=1,0", "end_turn", "place_piece piece=4 at=2,0"]),
    ({"map": 1}, ["go to=1,0", "name_room at=1,0 name=Hall"]),
    ({"map": 1}, ["go to=1,0", "save_room at=1,0 name=Hall good=, bad=, " + NO_ARROWS]),
    ({}, [RED, "save_monster monster=4 name=Rat level=3 dice=1", "start_fight monster=4"]),
    ({}, [RED, "edit_monster monster=4 level=3 dice=1", "enhance monster=4 amount=5"]),
    ({}, [RED, "start_fight monster=4", "count_fight monster=4 level=3"]),
    ({"real_dice": 1}, ["explore", "skip_step"]),
    ({}, ["change_settings map=1"]),
    ({}, [RED, "end_turn"]),
    ({}, [RED, "edit_monster monster=4 level=3", "start_fight monster=4"]),
    ({"edition": "star_munchkin"}, [*FIGHT, "lose_fight"]),
    ({"edition": "munchkin"}, [*FIGHT, "choose_helper player=2"]),
    ({"edition": "munchkin"}, [*FIGHT, "announce_roll"]),
    ({"edition": "munchkin", "pause": 0}, [*FIGHT, "announce_roll"]),
    ({"edition": "big_box"}, ["cross_junk"]),
    (
        {"map": 1},
        [
            "add_room at=1,0",
            "place_piece piece=1 at=1,0",
            RED,
            "start_fight monster=4",
            "lose_fight",
        ],
    ),
    (
        {},
        [
            "adjust player=2 counter=gold by=9000",
            "adjust player=2 counter=gear by=20",
            "declare_dead player=2",
        ],
    ),
    ({"real_dice": 1}, ["search"]),
    ({}, ["search"]),
    ({"edition": "munchkin"}, ["choose_class player=1 chosen=1 kind=cleric"]),
    ({"edition": "munchkin"}, [*FIGHT, "pass_fight player=2", "offer_help player=1"]),
    ({}, ["add_effect player=1 amount=1"]),
    ({}, ["call_it_a_night"]),
    ({"real_dice": 1}, ["end_turn"]),
    (None, ["join name=Ana", "join name=Ben"]),
]


@pytest.mark.slow
def test_the_monkey_plays_every_command_from_a_screen_and_its_undos_are_sound(tmp_path):
    accepted, opened, undone = Counter(), Counter(), 0
    with closing(Laptop(tmp_path, Limits(new_tables=RateLimitItemPerSecond(1000)))) as laptop:
        for seed, (settings, taps) in enumerate(HEAD_STARTS * 10):
            phone = laptop.client()
            if settings is None:
                phone.new_table()
            else:
                phone.start("Ana", "Ben", "Cleo", **settings)
                if (
                    "pass_fight player=2" in taps
                ):  # With a phone of his own, Ben leaves Ana to look on.
                    laptop.client().scan(phone.table).do("sit", players=2)
            for verb, *fields in map(str.split, taps):
                phone.do(verb, anyway=1, **dict(field.split("=") for field in fields))
            monkey = Monkey(phone, seed, accepted, opened)
            monkey.try_what_is_new()
            monkey.play(10)
            for entry in phone.table.history.live(since=2):
                assert comes_out_the_same(entry.action, entry.before), entry.action.command
            undone += sum(monkey.undo_something() for _ in range(6))
            if not (unreached := {*COMMANDS, *REQUESTS} - {*+accepted}):
                break
    assert (unreached, undone > 100) == (set(), True)


def test_nonsense_sent_to_any_route_is_no_server_error(phone):
    random, base = Random(2), f"/_/t/{phone.table.id}"
    names = sorted({name for command in COMMANDS.values() for name in command.__struct_fields__})
    names += [
        "seq",
        "players",
        "topic",
        "words",
        "way",
        "since",
        "until",
        "address",
        "code",
        "old",
        "new",
        "from",
        "screen",
    ]

    def nonsense():
        return {name: random.choice((*NONSENSE, *"1" * 25)) for name in names}

    for verb in [*COMMANDS, *REQUESTS] * 3:
        if verb != "call_it_a_night":
            assert phone.send({**nonsense(), "do": verb}).status_code == 200
    for name in [*SHEETS, "suggestions", "position.json", "picture.svg"] * 3:
        about = dict(random.sample(sorted(nonsense().items()), 12))
        assert phone.get(f"{base}/{name}", query_string=about).status_code < 500
    for path in ("/_/code", "/_/rename", "/_/import", f"{base}/rematch", f"{base}/delete"):
        assert phone.post(path, nonsense()).status_code < 500
    assert phone.get("/history", query_string=nonsense()).status_code == 200
    phone.reach_next_turn()
