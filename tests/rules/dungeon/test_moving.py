import pytest

from companion.rules.commands.combat.fights import Ignore, StartFight
from companion.rules.commands.combat.helpers import ChooseHelper
from companion.rules.commands.combat.results import Kill, LoseFight
from companion.rules.commands.combat.running import MeetFate, NowhereToRun, RollToRun, RunTo
from companion.rules.commands.dungeon.mapmaking import (
    PlacePiece,
    SetLink,
)
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.dungeon.travel import darkness_in_reach
from companion.rules.commands.loot.piles import Deal
from companion.rules.commands.loot.searching import ChangeSearch, Search, SettleSearch
from companion.rules.commands.table import ChangeSettings
from companion.rules.events.dungeon import MunchkinMoved
from companion.rules.refusals import Why
from companion.rules.state.records import SettingFacts
from companion.rules.state.vocabulary import Direction, Fate, Link
from tests.support.sittings import ANA, BEN, CLEO, Sitting, objection

EAST = Direction.EAST


def rooms_passed(table):
    events = table.history.actions[-1].events
    return [event.at for event in events if isinstance(event, MunchkinMoved)]


def detour(table):
    """A second row of rooms, south of the first."""
    for x in (1, 2, 3):
        table.room((x, 1))


def test_one_tap_lays_the_room_spends_the_move_owes_a_dxm_and_brings_a_monster():
    table = Sitting(map=True)
    before, seq = table.game, table.do(Go((1, 0)), dice=["blue"])
    assert (table.ana.at, table.ana.move, table.game.foes[0].at) == ((1, 0), 2, (1, 0))
    assert table.owed(ANA) == [("dxm", 1, "exploring")]
    table.undo(seq)
    assert table.game == before


@pytest.mark.parametrize(
    ("link", "cost"),
    [("passage", 1), ("open", 1), ("door", 1), ("locked", 3), ("hidden", 3), ("blocked", 3)],
)
def test_next_door_is_entered_directly_at_the_cost_of_its_link(table, link, cost):
    detour(table)
    table.do(SetLink((1, 0), EAST, Link(link)), Go((2, 0)))
    assert (rooms_passed(table), table.ana.move) == ([(2, 0)], 3 - cost)


def test_an_unknown_link_costs_1_and_stays_unknown(table):
    table.do(Go((3, 0)))
    assert (table.ana.move, table.game.dungeon.links) == (1, {})


def test_link_costs_are_table_settings(table):
    table.do(ChangeSettings(SettingFacts(door_cost=2)), SetLink((1, 0), EAST, Link.DOOR))
    table.do(Go((2, 0)))
    assert table.ana.move == 1


@pytest.mark.parametrize("move", [0, 2])
def test_all_your_move_buys_one_exit_and_only_one(table, move):
    table.set(ANA, max_move=move)
    table.do(SetLink((1, 0), EAST, Link.LOCKED), Go((2, 0)))
    assert (table.ana.at, table.ana.move) == ((2, 0), 0)
    with objection(Why.TOO_FAR_TO_GO):
        table.do(Go((3, 0)))
    table.do(Go((3, 0)), anyway=True)
    assert (table.ana.at, table.ana.move) == ((3, 0), 0)


def test_a_route_goes_round_a_wall_and_objects_where_there_is_no_way_round(table):
    table.do(SetLink((1, 0), EAST, Link.WALL))
    with objection(Why.WALL):
        table.do(Go((2, 0)))
    detour(table)
    table.do(Go((2, 0)))
    assert rooms_passed(table) == [(1, 1), (2, 1), (2, 0)]


@pytest.mark.parametrize("obstacle", ["blocked link", "monster"])
def test_a_route_avoids_what_it_can(table, obstacle):
    detour(table)
    if obstacle == "monster":
        table.monster(at=(2, 0))
    else:
        table.do(SetLink((1, 0), EAST, Link.BLOCKED))
    table.do(Go((3, 1)))
    assert (rooms_passed(table), table.game.fight) == ([(1, 1), (2, 1), (3, 1)], None)


def test_a_route_that_must_pass_a_monster_stops_there_and_fights(table):
    monster = table.monster(at=(2, 0))
    table.do(Go((3, 0)))
    assert (table.ana.at, table.ana.move, table.game.fight.monsters) == ((2, 0), 2, (monster,))


def test_a_dark_square_beside_several_rooms_is_entered_by_the_cheapest_way(table):
    table.room((1, 1), east="locked")
    table.do(Go((2, 1)), dice=["blue"])
    assert (rooms_passed(table), table.ana.move) == ([(2, 0), (2, 1)], 1)


def test_the_darkness_in_reach_is_what_the_move_allows_short_of_any_monster(table):
    table.set(ANA, move=2)
    table.monster(at=(2, 0))
    beside_the_entrance = {(-1, 0), (0, -1), (0, 1)}
    assert {*darkness_in_reach(table.game, (1, 0))} == {(1, -1), (1, 1), *beside_the_entrance}


def test_with_all_tiles_laid_the_dungeon_ends_and_has_monsters_on_request(table):
    table.do(ChangeSettings(SettingFacts(tiles=4)))
    assert not table.game.all_tiles_laid
    table.do(ChangeSettings(SettingFacts(tiles=3)))
    with objection(Why.FULLY_EXPLORED):
        table.do(Go((1, 1)))
    table.meet()
    assert (table.game.foes[0].at, table.ana.move) == ((1, 0), 3)


def test_a_monster_that_ignores_you_can_be_passed_but_allows_no_search_or_deal(table):
    monster = table.monster(at=(2, 0))
    table.do(Go((2, 0)), Ignore(monster))
    for command in (Search(), Deal()):
        with objection(Why.MONSTER_HERE):
            table.do(command)
    table.do(Go((3, 0)))
    assert (table.ana.at, table.ana.move) == ((3, 0), 1)
    table.do(Go((2, 0)))
    assert table.game.fight is None


def test_a_turn_that_starts_with_a_mob_opens_one_fight_with_all_of_it(table):
    table.do(PlacePiece(BEN, (2, 0)))
    mob = tuple(table.monster("blue", "lurking", at=(2, 0), level=2) for _ in range(2))
    table.end_turn()
    assert (table.game.fight.main, table.game.fight.monsters) == (BEN, mob)


def test_level_10_in_the_entrance_brings_the_boss(table):
    table.set(ANA, level=10)
    table.do(Go((0, 0)), dice=["red"])
    assert [(foe.boss, foe.at) for foe in table.game.foes] == [(True, (0, 0))]


def test_rooms_remember_markers_and_who_searched_this_turn(table):
    table.do(Search(), SettleSearch(), dice=[5])
    with objection(Why.ALREADY_SEARCHED):
        table.do(Search())
    table.next_turn(3)
    table.do(Search(), ChangeSearch(bonus=1), SettleSearch(), dice=[6])
    assert table.game.dungeon.rooms[1, 0].marker == "looted_out"


def test_a_helper_from_next_door_moves_in_when_accepted_even_through_a_locked_door(table):
    table.do(SetLink((1, 0), EAST, Link.LOCKED), PlacePiece(BEN, (2, 0)), PlacePiece(CLEO, (3, 0)))
    table.meet()
    with objection(Why.TOO_FAR_TO_HELP):
        table.do(ChooseHelper(CLEO))
    table.do(ChooseHelper(BEN))
    assert (table.ben.at, table.ben.move) == ((1, 0), 3)
    table.do(ChooseHelper(None))
    assert table.ben.at == (2, 0)


def test_after_it_survives_the_next_tap_is_where_the_munchkin_ran_for_no_move(table):
    table.survivor()
    with objection(Why.RUN_NEXT_DOOR):
        table.do(Go((3, 0)))
    table.do(Go((2, 0)))
    assert (table.ana.at, table.ana.move) == ((2, 0), 3)
    table.do(Go((3, 0)))
    assert table.ana.move == 2


def test_running_into_another_monster_opens_a_new_fight_and_keeps_the_move(table):
    waiting, monster = table.monster(at=(2, 0)), table.meet()
    table.do(LoseFight())
    with objection(Why.NOT_ADJACENT):
        table.do(RunTo(ANA, (3, 0)))
    table.do(RunTo(ANA, (2, 0)), MeetFate(ANA, monster, Fate.OTHER), dice=[1])
    assert (table.ana.at, table.ana.move, table.game.fight.monsters) == ((2, 0), 3, (waiting,))


def test_the_slain_stay_with_their_pile_and_return_in_the_entrance(table):
    monster = table.meet()
    table.do(LoseFight(), RunTo(ANA, (2, 0)), MeetFate(ANA, monster, Fate.DEATH))
    assert table.ana.at == table.game.piles[0].at == (1, 0)
    table.next_turn(3)
    assert table.ana.at == (0, 0)


def test_a_monster_that_ignores_you_stays_out_of_its_mobs_fight(table):
    aloof, other, third = (table.monster(at=(1, 0)) for _ in range(3))
    table.do(Kill(monster=third), StartFight(other), Ignore(aloof), Kill())
    assert ([monster.id for monster in table.game.monsters], table.ana.level) == ([aloof], 3)


def test_a_runner_picks_a_room_unless_there_is_only_one(table):
    monster = table.meet()
    table.do(LoseFight())
    with objection(Why.RUN_WHERE):
        table.do(RollToRun(ANA, monster))
    table.do(SetLink((1, 0), EAST, Link.WALL), MeetFate(ANA, monster, Fate.ESCAPED))
    assert table.ana.at == (0, 0)


def test_neither_the_cornered_nor_the_dead_are_asked_where_they_ran(table):
    monster = table.meet()
    lost = table.do(LoseFight())
    table.do(NowhereToRun(ANA), MeetFate(ANA, monster, Fate.OTHER))
    assert not table.game.must_run
    for seq in range(table.history.seq, lost, -1):
        table.undo(seq)
    table.do(MeetFate(ANA, monster, Fate.DEATH))
    assert not table.game.must_run


def test_the_one_exit_that_is_always_open_may_lead_into_the_dark(table):
    table.room((2, 0), north="locked")
    table.room((3, -1))
    table.do(PlacePiece(ANA, (2, 0)), ChangeSettings(SettingFacts(locked_cost=4)))
    table.set(ANA, max_move=2)
    table.do(Go((2, -1)), dice=["blue"])
    assert (rooms_passed(table), table.ana.move) == ([(2, -1)], 0)
