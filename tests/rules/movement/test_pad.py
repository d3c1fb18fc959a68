import pytest

from companion.rules.commands.monsters.roster import EditMonster, ListMonster
from companion.rules.commands.movement import AllMoved, AnswerPad, ClosePad, SameRoom, UsePad
from companion.rules.events.movement import MonsterWalked
from companion.rules.movement import pad
from companion.rules.movement.turn import pad_is_open
from companion.rules.refusals import Why
from companion.rules.state.records import MonsterFacts
from companion.rules.state.vocabulary import Answer, Barrier, Color, Footprint
from tests.support.sittings import BEN, CLEO, Sitting, refused


def tap(table, monster, taps):
    table.do(*(AnswerPad(monster, Answer(word)) for word in taps.split()))
    return told(table, monster)


def open_the_pad(table):
    table.end_turn()
    table.do(UsePad())


def told(table, monster):
    trail = table.game.monster_turn.trail(monster)
    return " ".join(step.direction for step in trail.steps), trail.stop


@pytest.mark.parametrize(
    ("footprints", "taps", "path", "stop"),
    [
        ("", "east north stops", "east north", "no_way_on"),
        ("", "east north", "east north", None),
        ("", "reached", "", "target"),
        ("", "east reached", "east", "target"),
        ("", "east west", "east", "retrace"),
        ("", "east south been_there", "east south", "retrace"),
        ("", "east south west north was_there", "east south west", "retrace"),
        ("", "east entrance south stops", "east east south", "no_way_on"),
        ("fast", "west south stops", "west south", None),
        ("fast", "west south stops clear", "west south south", "no_way_on"),
        ("fast", "west south stops shut", "west south", "no_way_on"),
        ("fast", "stops", "", "no_way_on"),
        ("fast", "west east clear", "west west", "retrace"),
        ("fast", "west reached", "west", "target"),
        ("slow", "south", "south", "slow"),
        ("slow", "south entrance", "south south", "slow"),
        ("slow fast", "south", "south", "slow"),
        ("contrary", "south", "", None),
        ("contrary", "south clear east stops", "north east", "no_way_on"),
        ("contrary", "south clear south", "north", "retrace"),
        ("contrary", "south shut", "", "blocked"),
        ("special", "stops", "", "read_card"),
    ],
)
def test_what_the_taps_mean(footprints, taps, path, stop):
    table = Sitting()
    monster = table.monster("blue", *footprints.split())
    open_the_pad(table)
    assert tap(table, monster, taps) == (path, stop)


def test_the_color_is_rolled_after_every_turn_even_with_no_monsters():
    table = Sitting()
    table.end_turn("green")
    assert (table.game.active, table.game.monster_turn.color) == (BEN, "green")
    assert table.owed(CLEO) == [("dxm", 1, "monster_die")]


def test_lurkers_hold_nobody_up():
    table = Sitting()
    table.monster("blue", "lurking")
    table.end_turn()
    assert table.game.active == BEN


def test_a_forgotten_monster_reopens_the_monster_turn_without_costing_a_turn():
    table = Sitting()
    table.end_turn("green")
    table.do(ListMonster(Color.RED))
    assert table.game.in_monster_turn
    table.do(AllMoved())
    assert (table.game.active, table.game.turn) == (BEN, 2)


def test_smashers_go_first_and_the_pad_moves_on_unasked():
    table = Sitting()
    plain, smasher = table.monster(), table.monster(smashes=True)
    open_the_pad(table)
    assert pad.on_the_pad(table.game).id == smasher
    tap(table, smasher, "stops")
    assert pad.on_the_pad(table.game).id == plain


def test_a_step_that_may_close_a_loop_is_asked_about_before_it_is_ordered():
    table = Sitting()
    monster = table.monster()
    open_the_pad(table)
    assert tap(table, monster, "north east south west") == ("north east south", None)
    assert tap(table, monster, "clear") == ("north east south west", None)


def test_after_a_contrary_monster_the_next_ones_link_is_checked_first():
    table = Sitting()
    contrary, plain = table.monster("blue", "contrary"), table.monster()
    open_the_pad(table)
    tap(table, contrary, "east clear stops")
    table.do(SameRoom(plain))
    trail = table.game.monster_turn.trail(plain)
    assert pad.doubt(table.game.monster(plain), trail).direction == "east"
    assert tap(table, plain, "shut") == ("", "blocked")


def test_after_a_partial_replay_each_tap_orders_only_its_own_step():
    table = Sitting()
    slow, plain = table.monster("blue", "slow"), table.monster()
    open_the_pad(table)
    tap(table, slow, "east")
    table.do(SameRoom(plain))
    tap(table, plain, "north")
    trail = table.game.monster_turn.trail(plain)
    assert [s.direction for s in pad.latest_steps(table.game.monster(plain), trail)] == ["north"]


def test_a_door_smasher_found_late_reopens_the_walks_that_a_door_may_have_ended():
    table = Sitting()
    stopped, arrived, late = (table.monster() for _ in range(3))
    open_the_pad(table)
    for monster, taps in ((stopped, "east stops"), (arrived, "reached"), (late, "north stops")):
        tap(table, monster, taps)
    table.do(EditMonster(late, MonsterFacts(smashes=True)))
    assert (pad.on_the_pad(table.game).id, told(table, arrived)[1]) == (stopped, "target")
    assert tap(table, stopped, "south stops") == ("east south", "no_way_on")


def test_a_table_that_used_the_pad_gets_it_open_until_it_goes_back_to_the_briefing():
    table = Sitting()
    monster = table.monster()
    open_the_pad(table)
    table.do(AnswerPad(monster, Answer.STOPS), AllMoved())
    table.end_turn()
    assert pad_is_open(table.game)
    table.do(ClosePad(), AllMoved())
    table.end_turn()
    assert not pad_is_open(table.game)


def test_a_finished_walk_takes_no_more_taps():
    table = Sitting()
    monster = table.monster("blue", "slow")
    open_the_pad(table)
    with refused(Why.NOT_NOW):
        tap(table, monster, "east east")


def test_an_unasked_monster_walks_as_an_ordinary_one_and_its_footprint_stays_unknown():
    table = Sitting()
    monster = table.survivor()
    open_the_pad(table)
    tap(table, monster, "east north stops")
    assert told(table, monster)[0] == "east north"
    assert table.game.monster(monster).footprints is None


def test_correcting_a_footprint_walks_the_same_taps_again():
    table = Sitting()
    monster = table.monster()
    open_the_pad(table)
    tap(table, monster, "east north stops")
    table.do(EditMonster(monster, MonsterFacts(footprints=frozenset([Footprint.SLOW]))))
    assert told(table, monster) == ("east", "slow")


@pytest.mark.parametrize(
    ("first", "taps", "second", "path", "stop"),
    [
        ({}, "east north stops", {"footprint": "fast"}, "east north", None),
        ({"footprint": "fast"}, "east stops shut", {}, "east", "no_way_on"),
        ({}, "east north stops", {"footprint": "slow"}, "east", "slow"),
        ({}, "east north stops", {"footprint": "contrary"}, "", None),
        ({"footprint": "contrary"}, "east clear stops", {}, "", None),
        ({"footprint": "slow"}, "east", {}, "east", None),
        ({}, "east reached", {}, "east", "target"),
        ({}, "east reached", {"color": "green"}, "east", None),
        ({}, "east stops", {"passes": frozenset([Barrier.WALL])}, "east", None),
    ],
)
def test_same_room_replays_only_what_is_known_for_this_monster(first, taps, second, path, stop):
    table = Sitting()

    def listed(color="blue", footprint="", **facts):
        return table.monster(color, *footprint.split(), **facts)

    one, other = listed(**first), listed(**second)
    open_the_pad(table)
    tap(table, one, taps)
    table.do(SameRoom(other))
    assert told(table, other) == (path, stop)


def test_a_path_through_walls_is_not_replayed_for_an_ordinary_monster():
    table = Sitting()
    ghost, plain = table.monster(passes=frozenset([Barrier.WALL])), table.monster()
    open_the_pad(table)
    tap(table, ghost, "east stops")
    assert pad.known_from_last(table.game, table.game.monster(plain)) == ("east", "unchecked")


def test_an_old_log_that_stops_in_the_middle_of_a_walk_opens_on_the_pad():
    table = Sitting()
    monster = table.monster()
    table.end_turn()
    table.log(MonsterWalked(pad.follow(table.game.monster(monster), [Answer.EAST])))
    assert pad_is_open(table.game)
