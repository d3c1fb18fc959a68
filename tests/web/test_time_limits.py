"""The night by the laptop's clock."""

from contextlib import closing
from datetime import datetime

import pytest

from companion.rules.state.vocabulary import Ending
from companion.web.routes import stream
from tests.support.clients import Page, Stream

MINUTE = 60


def play_turns(phone, count, minutes=2):
    for _ in range(count):
        phone.laptop.now += minutes * MINUTE
        phone.reach_next_turn()


def screen(phone, name=""):
    return Page(phone.page(name)).text


@pytest.mark.parametrize("minutes_left", [20, 25, 31, 60])
def test_the_last_round_is_called_so_that_the_game_ends_in_time(laptop, minutes_left):
    phone = laptop.client().start("Ana", "Ben", "Cleo")
    finish = int(laptop.now) + minutes_left * MINUTE
    phone.do("finish_by", finish=finish)
    while phone.table.game.last_round is None:
        play_turns(phone, 1)
    assert "Last round" in screen(phone)
    play_turns(phone, 3)
    assert phone.table.game.ending is Ending.POINTS
    assert phone.table.game.turn % 3 == 0
    assert finish - 6 * MINUTE <= laptop.now <= finish


def test_a_last_round_that_was_called_by_hand_is_not_logged_as_time_running_out(laptop):
    phone = laptop.client().start("Ana", "Ben")
    phone.do("adjust", player=1, counter="level", by=1)
    phone.do("call_last_round")
    play_turns(phone, 2)
    log = Page(phone.sheet("log")).text
    assert ("Victory on points for Ana!" in log, "Time" in log) == (True, False)


def test_more_time_takes_the_last_round_back(laptop):
    phone = laptop.client().start("Ana", "Ben")
    phone.do("finish_by", finish=int(laptop.now) + 7 * MINUTE)
    play_turns(phone, 2)
    assert "Last round" in screen(phone)
    sheet = Page(phone.sheet("finish"))
    half_an_hour_more = str(phone.table.game.finish_by + 30 * MINUTE)
    phone.send(next(o.fields for o in sheet.offers if o.fields.get("finish") == half_an_hour_more))
    play_turns(phone, 4)
    assert "Last round" not in screen(phone)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("23:15", datetime(2027, 1, 15, 23, 15)),
        ("00:30", datetime(2027, 1, 16, 0, 30)),
        ("20:00", "That time has passed"),
        ("late", "Enter a time"),
        ("", "Enter a time"),
    ],
)
def test_a_typed_time_is_the_next_that_the_clock_shows(laptop, typed, answer):
    laptop.now = datetime(2027, 1, 15, 21, 0, 30).timestamp()
    phone = laptop.client().new_table()
    refusal = phone.tap("finish_at", o_clock=typed)
    if isinstance(answer, str):
        assert answer in refusal
    else:
        assert phone.table.game.finish_by == answer.timestamp()


@pytest.mark.parametrize(
    ("now", "typed", "finish"),
    [
        ("2027-01-15 11:11Z", "13:00", "2027-01-15 12:00Z"),
        # In this night Berlin's clocks show 02:30 twice.
        ("2027-10-31 00:10Z", "02:30", "2027-10-31 01:30Z"),
    ],
)
def test_times_are_read_and_shown_in_the_phones_own_zone(laptop, now, typed, finish):
    laptop.now = datetime.fromisoformat(now).timestamp()
    phone = laptop.client("de").new_table()
    phone.http.set_cookie("zone", "Europe/Berlin")
    form = next(o for o in Page(phone.sheet("finish")).offers if "o_clock" in o.inputs)
    phone.send({**form.fields, "o_clock": typed})
    assert phone.table.game.finish_by == datetime.fromisoformat(finish).timestamp()
    assert typed in screen(phone)


def test_a_time_that_is_minutes_away_is_asked_about(laptop):
    laptop.now = datetime(2027, 1, 15, 21, 0).timestamp()
    phone = laptop.client().start("Ana", "Ben")
    assert "under 10 minutes away" in phone.tap("finish_at", o_clock="21:05")
    assert phone.table.game.finish_by is None


@pytest.mark.parametrize("took_a_break", [True, False])
def test_a_time_that_passed_overnight_is_dropped_with_a_word(laptop, took_a_break):
    phone = laptop.client().start("Ana", "Ben")
    phone.do("finish_by", finish=int(laptop.now) + 90 * MINUTE)
    play_turns(phone, 2)
    if took_a_break:
        phone.do("take_break")
    laptop.now += 24 * 60 * MINUTE
    if took_a_break:
        phone.do("take_break", over=1)
    play_turns(phone, 3)
    assert (phone.table.game.finish_by, phone.table.game.last_round) == (None, None)
    assert "passed during the break" in Page(phone.sheet("log")).text


def test_the_menu_has_the_time_played_and_after_three_rounds_a_rough_finish(laptop):
    phone = laptop.client().start("Ana", "Ben")
    play_turns(phone, 5)
    phone.do("take_break")
    laptop.now += 20 * MINUTE
    assert "Round 3 · 10 min The story" in Page(phone.sheet("menu")).text
    phone.do("take_break", over=1)
    play_turns(phone, 1)
    assert "Round 4 · 12 min · ends about" in Page(phone.sheet("menu")).text


@pytest.mark.parametrize(
    ("stop", "go_on"),
    [("take_break", {"do": "take_break", "over": 1}), ("new_monster", {"do": "kill"})],
)
def test_the_turn_clock_stops_for_fights_and_breaks_and_only_nudges(laptop, stop, go_on):
    phone = laptop.client().start("Ana", "Ben", turn_minutes=2)
    laptop.now += MINUTE
    laptop.dice.load("red")
    phone.do(stop)
    laptop.now += 10 * MINUTE
    phone.send(go_on)
    assert "Turn clock: 50%" in phone.page()
    assert "Tick, tock" not in screen(phone)
    seq = phone.table.history.seq
    laptop.now += MINUTE
    assert "Tick, tock" in screen(phone)
    assert phone.table.history.seq == seq
    phone.reach_next_turn()
    assert "Turn clock: 0%" in phone.page()


def test_the_turn_clock_reaches_an_open_page_without_a_tap(laptop, monkeypatch):
    monkeypatch.setattr(stream, "PING_SECONDS", 0.001)
    phone = laptop.client().start("Ana", "Ben", turn_minutes=1)
    with closing(Stream(phone)) as events:
        events.read()
        assert [events.read(), events.read()] == [{}, {}]
        laptop.now += MINUTE
        assert "Tick, tock" in "".join(events.read()["regions"].values())


def test_a_clock_that_has_run_out_does_not_hide_the_last_round_and_gold_orders_equals(laptop):
    phone = laptop.client().start("Ana", "Ben", "Cleo", turn_minutes=1)
    for player, gold in ((2, 100), (3, 200)):
        phone.do("adjust", player=player, counter="gold", by=gold)
    phone.do("finish_by", finish=int(laptop.now + MINUTE))
    play_turns(phone, 1)
    laptop.now += 2 * MINUTE
    assert "Last round" in screen(phone)
    play_turns(phone, 2)
    standings = phone.table.story().standings
    assert [career.player.name for career in standings] == ["Cleo", "Ben", "Ana"]


def test_the_table_screen_tells_a_run_of_taps_once_and_drops_a_remark_that_is_outdated(laptop):
    phone = laptop.client().start("Ana", "Ben")
    for _ in range(8):
        phone.do("adjust", player=1, counter="level", by=1)
    shown = screen(phone, "/screen")
    assert ("+8 Level" in shown, "+1 Level" in shown, "Level 9" in shown) == (True, False, True)
    phone.do("adjust", player=1, counter="level", by=-1)
    assert "Level 9" not in screen(phone, "/screen")
