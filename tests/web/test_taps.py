"""Taps that arrive twice, late, out of order or all at once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from limits import RateLimitItemPerMinute

from companion.web.limits import Limits
from tests.support.clients import Laptop, Page, Stream

GOLD = {"do": "adjust", "player": 1, "counter": "gold", "by": 100}


@pytest.fixture
def ana(laptop):
    return laptop.client().start("Ana", "Ben")


@pytest.fixture
def ben(laptop, ana):
    ben = laptop.client().scan(ana.table)
    ben.do("sit", players=2)
    return ben


def gold(phone):
    return phone.table.game.players[0].gold


def test_repeated_and_reordered_taps_from_many_threads_each_apply_once(laptop, ana):
    keys = [f"k{n}" for n in range(40)] * 3
    Random(1).shuffle(keys)
    phones = [laptop.client().scan(ana.table) for _ in keys]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda phone, key: phone.send({**GOLD, "key": key}), phones, keys))
    assert (gold(ana), all("seq" in answer.json for answer in answers)) == (4300, True)


def test_a_retry_applies_once_even_after_a_restart_or_an_undo(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        ana = laptop.client().start("Ana", "Ben")
        ana.do("undo", seq=ana.send({**GOLD, "key": "k"}).json["seq"])
    with closing(Laptop(tmp_path)) as laptop:
        host = laptop.host()
        host.table = laptop.tables.get(ana.table.id)
        host.send({**GOLD, "key": "k"})
        assert gold(host) == 300


def test_a_delayed_end_turn_does_not_end_the_next_one(ana, ben):
    step = ana.table.history.step
    ana.do("end_turn")
    assert ben.tap("end_turn", seen=step) == "Ana got there first."
    assert ana.table.game.turn == 2


def test_of_two_phones_that_run_for_one_munchkin_the_first_counts(laptop):
    ana = laptop.client().start("Ana", "Ben", map=1)
    ben = laptop.client().scan(ana.table)
    ana.do("sit", players=1)
    ana.do("add_room", at="2,0")
    laptop.dice.load("red", 1)
    ana.do("go", to="1,0")
    ana.do("lose_fight")
    caught = {"monster": ana.table.game.monsters[0].id, "fate": "hits"}
    for verb, first, second in (
        ("run_to", {"at": "0,0"}, {"at": "2,0"}),
        ("meet_fate", caught, caught),
    ):
        seen = ana.table.history.seq
        ana.do(verb, player=1, **first)
        assert ben.tap(verb, player=1, seen=seen, **second) == "Ana got there first."
    assert ana.table.game.player(1).at == (0, 0)


def test_undo_takes_back_this_browsers_taps_one_by_one_and_nobody_elses(ana, ben):
    ana.send(GOLD)
    named = ana.send({**GOLD, "by": 500}).json["seq"]
    ben.send({**GOLD, "by": 1})
    assert 'aria-label="Undo Ana: +500 Gold."' in ana.page()
    ana.do("undo_own", seq=named)
    ana.do("undo_own", seq=named)
    assert gold(ana) == 301


def test_undo_does_not_go_further_back_because_someone_else_was_quicker(ana, ben):
    ana.send(GOLD)
    named = ana.send(GOLD).json["seq"]
    ben.do("undo", seq=named)
    assert (ana.tap("undo_own", seq=named), gold(ana)) == ("Ben got there first.", 400)


def test_undo_asks_first_once_the_table_has_long_moved_on(laptop, ana, ben):
    named = ben.send(GOLD).json["seq"]
    laptop.now += 60
    ana.do("end_turn")
    answer = ben.send({"do": "undo_own", "seq": named}).json
    assert (answer["message"].endswith("Take it back? Ana: +100 Gold."), gold(ana)) == (True, 400)
    ben.do("undo_own", seq=named, anyway=1)
    assert gold(ana) == 300


@pytest.mark.parametrize(("seconds", "moves_on"), [(600, False), (5, True)])
def test_undo_does_not_ask_about_a_fresh_tap_or_the_latest(laptop, ana, ben, seconds, moves_on):
    named = ben.send(GOLD).json["seq"]
    laptop.now += seconds
    if moves_on:
        ana.do("end_turn")
    ben.do("undo_own", seq=named)
    assert gold(ana) == 300


def test_in_a_monster_turn_any_phones_undo_takes_back_the_last_answer(laptop, ana, ben):
    ben.send(GOLD)
    laptop.dice.load("red", "purple")
    for verb in ("new_monster", "leave_fight", "end_turn", "use_pad"):
        ana.do(verb)
    asked = ana.table.game.monster_turn
    ana.do("answer_pad", monster=ana.table.game.monsters[0].id, answer="north")
    (undo,) = (offer for offer in Page(ben.page()).offers if offer.fields["do"] == "undo_own")
    ben.send(undo.fields)
    assert (ana.table.game.monster_turn, gold(ana)) == (asked, 400)
    assert ana.send(undo.fields).json["message"] == "Ben got there first."


def test_a_blocked_undo_names_the_action_in_the_way(ana, ben):
    gain = ana.send(GOLD).json["seq"]
    ben.do("pay", player=1, to=2, amount=400)
    assert ana.tap("undo_own", seq=gain) == "A later step rests on it: “Ana paid Ben 400 gold.”"
    assert "by Ben" in ana.sheet("log")


@pytest.mark.parametrize(
    ("rolling", "entering"), [("new_monster", "roll_owner"), ("end_turn", "roll_movement")]
)
def test_changing_the_monster_die_takes_back_what_it_settled(laptop, ana, rolling, entering):
    laptop.dice.load("red")
    ana.do(rolling)
    ana.do("change_die")
    assert ana.table.game.owed == ()
    ana.do(entering, color="blue")
    assert [owed.player for owed in ana.table.game.owed] == [2]


class TestTheReasonableTime:
    @pytest.fixture(autouse=True)
    def announced(self, laptop, ana):
        laptop.dice.load("red")
        ana.do("new_monster")
        ana.do("count_fight", monster=ana.table.game.foes[0].id, level=1)
        ana.do("announce_roll")

    def test_the_dice_roll_when_it_is_over_and_not_on_viewing(self, laptop, ana):
        ana.page()
        assert ana.table.game.roll is None
        laptop.timers.pop()()
        assert len(ana.table.game.roll.dice) == 2

    def test_an_old_timer_does_not_cut_a_new_pause_short(self, laptop, ana):
        ana.do("play_modifier", side="monsters", amount=1)
        ana.do("announce_roll")
        laptop.timers[0]()
        assert ana.table.game.roll is None

    def test_a_fight_survives_a_restart(self, laptop, ana):
        with closing(Laptop(laptop.folder)) as restarted:
            host = restarted.host()
            host.table = restarted.tables.get(ana.table.id)
            host.do("sit", players=1)
            assert (host.table.game, "Roll now" in host.page()) == (ana.table.game, True)


def test_a_page_from_before_an_upgrade_is_told_to_reload_and_its_tap_waits(ana):
    old, base = {"X-Build": "00000000"}, f"/_/t/{ana.table.id}"
    assert ana.post(f"{base}/tap", {**GOLD, "key": "k", "seen": 0}, old).json == {"reload": True}
    assert ana.get(f"{base}/menu", headers=old).headers["HX-Refresh"] == "true"
    assert (ana.get(f"{base}/stream?build=00000000").text, gold(ana)) == (
        'data: {"reload":true}\n\n',
        300,
    )


def test_each_stream_speaks_its_own_language_and_sends_only_what_changed(laptop, ana):
    german = laptop.client("de-AT,de;q=0.9,en;q=0.5").scan(ana.table)
    german.do("sit", players=2)
    with closing(Stream(german)) as stream:
        assert "Stufe" in stream.read()["regions"]["screen"]
        ana.send({**GOLD, "by": 1000})
        regions = stream.read()["regions"]
    latest, gold = regions.values()
    assert ("+1.000" in latest, Page(gold).text) == (True, "1300")


def test_a_rematch_keeps_the_seats_and_settings_and_opens_once(laptop, ana, ben):
    ana.do("change_settings", locked_cost=2)
    ana.do("call_it_a_night")
    url = f"/_/t/{ana.table.id}/rematch"
    first, second = ana.post(url), ben.post(url)
    assert first.location == second.location
    game = ben.follow(second).table.game
    assert (game.in_lobby, game.settings.locked_cost) == (True, 2)
    assert "You are in, Ben." in ben.page()


def test_an_undone_join_does_not_leave_its_seat_to_the_next_player(laptop):
    ana = laptop.client().new_table()
    ana.do("undo", seq=ana.send({"do": "sit_down", "name": "Ana"}).json["seq"])
    laptop.client().scan(ana.table).do("sit_down", name="Ben")
    assert "You are in" not in ana.page()


def test_a_tap_that_was_held_up_does_not_land_in_a_later_fight(laptop, ana):
    steps = []
    for _ in range(2):
        laptop.dice.load("red")
        ana.do("new_monster")
        ana.do("count_fight", monster=ana.table.game.foes[0].id, level=1)
        steps.append(ana.table.history.step)
        if len(steps) == 1:
            ana.do("announce_roll")
            ana.do("roll_fight")
            ana.do("leave_fight")
    for verb, fields in (
        ("play_modifier", {"side": "monsters", "amount": 5}),
        ("set_die", {"index": 0}),
    ):
        assert ana.tap(verb, seen=steps[0], **fields) == "Another tap got there first."
    assert ana.tap("play_modifier", seen=steps[1], side="monsters", amount=5) is None


def test_change_die_reopens_a_settled_search(laptop, ana):
    laptop.dice.load(2)
    for verb in ("search", "settle_search", "change_die"):
        ana.do(verb)
    assert (gold(ana), ana.table.game.roll.pips()) == (300, 2)


def test_change_die_means_the_bosss_when_the_same_tap_rolled_the_movement_color(laptop):
    ana = laptop.client().start("Ana", "Ben", map=1)
    ana.do("adjust", player=2, counter="level", by=9, anyway=1)
    laptop.dice.load("purple", "red")
    ana.do("end_turn")
    ana.do("change_die")
    game = ana.table.game
    assert (game.active, game.arrival.cause, game.arrival.rolled) == (2, "boss", None)


def test_deleting_a_rematch_frees_the_old_game(laptop):
    host = laptop.host().start("Ana", "Ben")
    host.do("call_it_a_night")
    rematch = host.post(f"/_/t/{host.table.id}/rematch").location
    host.post(f"/_{rematch}/delete")
    assert "Undo the ending" in host.page()


def test_rewards_that_were_tapped_before_a_late_card_are_not_handed_out(laptop, ana, ben):
    laptop.dice.load("red", 4, 2)
    ana.do("new_monster")
    ana.do("count_fight", monster=ana.table.game.foes[0].id, level=1)
    ana.do("announce_roll")
    ana.do("roll_fight")
    take, *_ = Page(ana.sheet("rewards", rolled=1)).offers
    ben.do("play_modifier", side="monsters", amount=5, anyway=1)
    assert ana.send({**take.fields, "anyway": 1}).json["message"] == "Another tap got there first."
    assert "moved on" in ana.sheet("rewards", rolled=1)


def test_a_deal_that_was_held_up_is_not_made_by_the_next_player(ana):
    step = ana.table.history.step
    ana.do("end_turn")
    assert ana.tap("deal", gold=100, seen=step) == "Another tap got there first."
    assert "moved on" in ana.sheet("deal", since=step)


def test_a_tap_past_the_rate_limit_is_refused_before_it_applies(tmp_path):
    with closing(Laptop(tmp_path, Limits(taps=RateLimitItemPerMinute(3)))) as laptop:
        ana = laptop.client().start("Ana", "Ben")
        assert (ana.send(GOLD).status_code, gold(ana)) == (429, 300)


def test_a_stream_says_whether_a_change_was_this_browsers_own_tap(laptop, ana, ben):
    laptop.dice.load("red")
    ana.do("new_monster")
    ana.do("count_fight", monster=ana.table.game.foes[0].id, level=1)
    with closing(Stream(ana)) as stream:
        stream.read()
        for change, mine in (
            (lambda: ben.send(GOLD), False),
            (lambda: ana.do("announce_roll"), True),
            (lambda: laptop.timers.pop()(), False),
        ):
            change()
            assert stream.read()["mine"] is mine


def test_quick_chips_drawn_from_one_sheet_all_count(ana):
    for chip in Page(ana.sheet("character", player=1)).offers:
        if chip.fields.get("race") in ("elf", "dwarf"):
            ana.send(chip.fields)
    assert ana.table.game.player(1).races == {"elf", "dwarf"}
    assert ana.tap("choose_race", player=1, race="halfling", chosen=1) == "Pick 2 at most."


def test_an_undone_end_turn_voids_the_next_players_deal(ana, ben):
    ended = ana.send({"do": "end_turn"}).json["seq"]
    ana.do("undo", seq=ended)
    assert ben.tap("deal", gold=100, seen=ended) == "Another tap got there first."


def test_a_tap_for_an_undone_monster_does_not_hit_the_one_that_got_its_id(ana, ben):
    listed = ana.send({"do": "list_monster", "color": "red"}).json["seq"]
    ana.do("undo", seq=listed)
    ana.do("list_monster", color="blue")
    assert "moved on" in ben.sheet("monster", monster=3, since=listed)
    assert ben.tap("remove_monster", monster=3, seen=listed) == "Another tap got there first."
    assert ben.tap("remove_monster", monster=3) is None


def test_the_retry_of_a_tap_that_changed_nothing_changes_nothing(ana, ben):
    same = {"do": "correct", "player": 1, "counter": "gold", "amount": 300, "key": "k"}
    ana.send(same)
    ben.send(GOLD)
    ana.send(same)
    assert gold(ana) == 400


def test_more_closes_when_the_turn_that_it_could_end_is_over(ana, ben):
    opened = ana.table.history.seq
    ana.do("end_turn")
    assert "moved on" in ben.sheet("more", since=opened)


def test_only_saying_who_it_is_or_starting_the_game_ends_the_question(laptop, ana):
    stranger = laptop.client().scan(ana.table)
    stranger.do("change_settings", real_dice=1)
    assert "Who are you?" in stranger.page()


def test_the_browser_that_opened_a_table_has_its_rematchs_qr_code(ana, ben):
    ana.do("call_it_a_night")
    lobbies = [
        each.follow(each.post(f"/_/t/{each.table.id}/rematch")).page() for each in (ben, ana)
    ]
    assert ["QR code" in lobby for lobby in lobbies] == [False, True]


def test_divine_intervention_from_two_phones_comes_once(laptop):
    ana = laptop.client().start("Ana", "Ben", "Cleo", edition="munchkin")
    ana.do("choose_class", player=1, chosen=1, kind="cleric")
    seen = ana.table.history.seq
    answers = [ana.tap("divine_intervention", seen=seen) for _ in range(2)]
    assert (answers, ana.table.game.player(1).level) == ([None, "Another tap got there first."], 2)


def meet_a_monster(laptop):
    phone = laptop.client().start("Ana", "Ben", pause=0)
    laptop.dice.load("blue")
    phone.do("new_monster")
    return phone, phone.table.game.monsters[0].id


def test_of_two_levels_tapped_at_once_the_second_is_told_so(laptop):
    phone, monster = meet_a_monster(laptop)
    seen = phone.table.history.seq
    answers = [phone.tap("count_fight", monster=monster, level=n, seen=seen) for n in (12, 11)]
    assert (answers, phone.table.game.foes[0].level) == ([None, "Another tap got there first."], 12)


def test_a_card_from_before_the_roll_does_not_overturn_it(laptop):
    phone, monster = meet_a_monster(laptop)
    phone.do("count_fight", monster=monster, level=1)
    seen = phone.table.history.seq
    phone.do("announce_roll")
    assert phone.tap("play_modifier", side="monsters", amount=10, seen=seen)
    phone.do("play_modifier", side="monsters", amount=10, anyway=1)
