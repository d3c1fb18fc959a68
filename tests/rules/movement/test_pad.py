import pytest

from companion.rules.commands.monsters.roster import EditMonster, ListMonster
from companion.rules.commands.movement import AllMoved, AnswerPad, SameRoom
from companion.rules.movement import pad
from companion.rules.refusals import Why
from companion.rules.state.records import MonsterFacts
from companion.rules.state.vocabulary import Answer, Barrier, Color, Footprint
from tests.support.sittings import BEN, CLEO, Sitting, refused


def tap(table, monster, taps):
    table.do(*(AnswerPad(monster, Answer(word)) for word in taps.split()))
    return told(table, monster)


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
        ("fast", "west south stops", "west south south", "no_way_on"),
        ("fast", "stops", "", "no_way_on"),
        ("fast", "west east", "west west", "retrace"),
        ("fast", "west reached", "west", "target"),
        ("slow", "south", "south", "slow"),
        ("slow", "south entrance", "south south", "slow"),
        ("slow fast", "south", "south", "slow"),
        ("contrary", "south east stops", "north east", "no_way_on"),
        ("contrary", "south south", "north", "retrace"),
        ("contrary", "south shut", "", "blocked"),
        ("special", "stops", "", "read_card"),
    ],
)
def test_what_the_taps_mean(footprints, taps, path, stop):
    table = Sitting()
    monster = table.monster("blue", *footprints.split())
    table.end_turn()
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


def test_a_forgotten_monster_reopens_the_pad_without_costing_a_turn():
    table = Sitting()
    table.end_turn("green")
    table.do(ListMonster(Color.RED))
    assert pad.on_the_pad(table.game) == table.game.monsters[0]
    table.do(AllMoved())
    assert (table.game.active, table.game.turn) == (BEN, 2)


def test_smashers_go_first_and_the_pad_moves_on_unasked():
    table = Sitting()
    plain, smasher = table.monster(), table.monster(smashes=True)
    table.end_turn()
    assert pad.on_the_pad(table.game).id == smasher
    tap(table, smasher, "stops")
    assert pad.on_the_pad(table.game).id == plain


def test_a_longer_loop_is_only_a_hint():
    table = Sitting()
    monster = table.monster()
    table.end_turn()
    assert tap(table, monster, "east south west north")[1] is None
    assert pad.may_have_looped(table.game.monster_turn.trail(monster))


def test_a_finished_walk_takes_no_more_taps():
    table = Sitting()
    monster = table.monster("blue", "slow")
    table.end_turn()
    with refused(Why.NOT_NOW):
        tap(table, monster, "east east")


def test_an_arrow_says_that_an_unasked_monster_has_no_footprint():
    table = Sitting()
    monster = table.survivor()
    table.end_turn()
    assert table.game.monster(monster).footprints is None
    tap(table, monster, "east")
    assert table.game.monster(monster).footprints == frozenset()


def test_correcting_a_footprint_walks_the_same_taps_again():
    table = Sitting()
    monster = table.monster()
    table.end_turn()
    tap(table, monster, "east north stops")
    table.do(EditMonster(monster, MonsterFacts(footprints=frozenset([Footprint.SLOW]))))
    assert told(table, monster) == ("east", "slow")


@pytest.mark.parametrize(
    ("first", "taps", "second", "path", "stop"),
    [
        ({}, "east north stops", {"footprint": "fast"}, "east north north", "no_way_on"),
        ({}, "east north stops", {"footprint": "slow"}, "east", "slow"),
        ({}, "east north stops", {"footprint": "contrary"}, "west", None),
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
    table.end_turn()
    tap(table, one, taps)
    table.do(SameRoom(other))
    assert told(table, other) == (path, stop)


def test_a_path_through_walls_is_not_replayed_for_an_ordinary_monster():
    table = Sitting()
    ghost, plain = table.monster(passes=frozenset([Barrier.WALL])), table.monster()
    table.end_turn()
    tap(table, ghost, "east stops")
    assert pad.known_from_last(table.game, table.game.monster(plain)) == ()
