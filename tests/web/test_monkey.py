"""Random taps, undos and nonsense, in every game and language."""

from collections import Counter
from contextlib import closing
from itertools import cycle, islice
from random import Random

import pytest

from companion.rules.referee import COMMANDS
from companion.service.archive import checked_game
from companion.service.requests import REQUESTS
from companion.web.views.sheets import SHEETS
from tests.support.clients import Laptop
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
    monkey = Monkey(phone, seed=1)
    for _ in range(8):
        for _ in range(8):
            monkey.play(4)
            phone.page()
            for counter in ("gold", "health", "move"):
                phone.tap("adjust", player=phone.table.game.active, counter=counter, by=1)
            monkey.check_for_stale_regions()
        if phone.table.game.in_play:
            phone.reach_next_turn()
    exported = phone.get(f"/t/{phone.table.id}/export.json").data
    assert (
        checked_game(exported).game
        == phone.laptop.store.history(phone.table.id).game
        == phone.table.game
    )


def in_the_lobby(client):
    return client.new_table()


def at_level_10(client):
    client.start("Ana", "Ben", edition="big_box").do(
        "correct", player=1, counter="level", amount=10, anyway=1
    )
    return client


def out_of_bases(client):
    client.start("Ana", "Ben")
    for color in ("red", "blue") * 3:
        client.do("list_monster", color=color)
    return client


def test_the_monkey_gets_every_command_accepted_from_a_screen_that_offers_it(laptop):
    starts = [in_the_lobby, at_level_10, out_of_bases] + [
        lambda client, settings=settings: client.start("Ana", "Ben", "Cleo", **settings)
        for _, settings in TABLES.values()
    ]
    accepted, opened = Counter(), Counter()

    def unreached():
        return {*COMMANDS, *REQUESTS} - {*+accepted} | {
            f"{s} sheet" for s in SHEETS.keys() - opened
        }

    for seed, start in enumerate(islice(cycle(starts), 30 * len(starts))):
        if unreached():
            client = laptop.client()
            client.http.environ_base["REMOTE_ADDR"] = f"127.0.1.{seed % 200}"  # Past the rate limit.
            Monkey(start(client), seed, accepted, opened).play(40)
            print(seed, unreached())
    assert unreached() == set()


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
