import pytest

from companion.rules.commands.combat.fights import ChooseHelper, Ignore, StartFight
from companion.rules.commands.combat.results import Kill, LoseFight
from companion.rules.commands.combat.running import MeetFate, RollToRun, RunTo
from companion.rules.commands.dungeon.mapmaking import (
    AnswerMap,
    MoveRoom,
    PlacePiece,
    RemoveRoom,
    SetArrow,
    SetFullyExplored,
    SetLink,
)
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.loot.piles import Deal
from companion.rules.commands.loot.searching import Search, SettleSearch
from companion.rules.commands.monsters.roster import FightBoss, ListMonster, NewMonster
from companion.rules.commands.movement import AllMoved, AnswerPad, SayFootprint, UsePad, map_plan
from companion.rules.commands.table import ChangeSettings
from companion.rules.refusals import Why
from companion.rules.state.records import SettingFacts
from companion.rules.state.vocabulary import Answer, Arrow, Barrier, Color, Direction, Fate, Link
from tests.support.sittings import ANA, BEN, CLEO, Sitting, objection, refused

EAST, SOUTH, WEST = Direction.EAST, Direction.SOUTH, Direction.WEST


@pytest.fixture
def table():
    """Three rooms in a row, east of the Entrance, with Ana in the first."""
    table = Sitting(map=True)
    for x in (1, 2, 3):
        table.room((x, 0))
    table.do(PlacePiece(ANA, (1, 0)))
    return table


def test_exploring_adds_the_room_owes_a_dxm_and_brings_a_monster():
    table = Sitting(map=True)
    table.do(Go(EAST), dice=["blue"])
    assert (table.ana.at, table.ana.move, table.game.foes[0].at) == ((1, 0), 2, (1, 0))
    assert table.owed(ANA) == [("dxm", 1, "exploring")]


@pytest.mark.parametrize(
    ("link", "cost"), [("passage", 1), ("door", 1), ("locked", 3), ("hidden", 3)]
)
def test_a_link_is_asked_once_and_stays_what_it_is(table, link, cost):
    with refused(Why.LINK_UNKNOWN):
        table.do(Go(EAST))
    table.do(Go(EAST, Link(link)))
    assert (table.ana.move, table.game.dungeon.link((2, 0), WEST)) == (3 - cost, link)


def test_link_costs_are_table_settings(table):
    table.do(ChangeSettings(SettingFacts(door_cost=2)), Go(EAST, Link.DOOR))
    assert table.ana.move == 1


@pytest.mark.parametrize("move", [0, 2])
def test_all_your_move_buys_one_exit_and_only_one(table, move):
    table.set(ANA, max_move=move)
    table.do(Go(EAST, Link.LOCKED))
    assert (table.ana.at, table.ana.move) == ((2, 0), 0)
    with objection(Why.NOT_ENOUGH_MOVE):
        table.do(Go(WEST))


def test_a_wall_is_noted_and_then_takes_magic(table):
    table.do(Go(EAST, Link.WALL))
    assert (table.ana.at, table.ana.move) == ((1, 0), 3)
    with objection(Why.WALL):
        table.do(Go(EAST))


def test_a_fully_explored_dungeon_ends_at_its_edges_and_has_monsters_on_request(table):
    table.do(SetFullyExplored(True))
    with objection(Why.FULLY_EXPLORED):
        table.do(Go(SOUTH, Link.DOOR))
    table.meet()
    assert (table.game.foes[0].at, table.ana.move) == ((1, 0), 3)


def test_a_monster_that_ignores_you_can_be_passed_but_allows_no_search_or_deal(table):
    table.monster(at=(2, 0))
    table.do(Go(EAST, Link.DOOR))
    for command in (Search(), Deal()):
        with objection(Why.MONSTER_HERE):
            table.do(command)
    table.do(Go(EAST, Link.DOOR))
    assert table.ana.at == (3, 0)


def test_a_mob_is_fought_together(table):
    first, second = table.monster(at=(1, 0)), table.monster(at=(1, 0))
    table.do(StartFight(second))
    assert table.game.fight.monsters == (first, second)


def test_rooms_remember_markers_and_who_searched_this_turn(table):
    table.do(Search(), SettleSearch(), dice=[5])
    with objection(Why.ALREADY_SEARCHED):
        table.do(Search())
    table.next_turn(3)
    table.do(Search(modifier=1), SettleSearch(), dice=[6])
    assert table.game.dungeon.rooms[1, 0].marker == "looted_out"


def test_a_helper_comes_from_next_door_even_through_a_locked_door(table):
    table.do(SetLink((1, 0), EAST, Link.LOCKED), PlacePiece(BEN, (2, 0)), PlacePiece(CLEO, (3, 0)))
    table.meet()
    with objection(Why.TOO_FAR_TO_HELP):
        table.do(ChooseHelper(CLEO))
    table.do(ChooseHelper(BEN), Kill())
    assert (table.ben.at, table.ben.move) == ((1, 0), 3)


def test_running_into_another_monster_offers_a_new_fight_and_keeps_the_move(table):
    waiting, monster = table.monster(at=(2, 0)), table.meet()
    table.do(LoseFight())
    with objection(Why.NOT_ADJACENT):
        table.do(RunTo(ANA, (3, 0)))
    table.do(RunTo(ANA, (2, 0)), MeetFate(ANA, monster, Fate.OTHER), StartFight(waiting))
    assert (table.ana.at, table.ana.move, table.game.fight.monsters) == ((2, 0), 3, (waiting,))


def test_the_slain_stay_with_their_pile_and_return_in_the_entrance(table):
    monster = table.meet()
    table.do(LoseFight(), RunTo(ANA, (2, 0)), MeetFate(ANA, monster, Fate.DEATH))
    assert table.ana.at == table.game.piles[0].at == (1, 0)
    table.next_turn(3)
    assert table.ana.at == (0, 0)


def test_the_entrance_cannot_change_or_hold_any_monster_but_the_boss():
    table = Sitting(map=True)
    table.room((1, 0))
    for command in (RemoveRoom((0, 0)), MoveRoom((0, 0), (5, 5)), SetLink((1, 0), WEST, Link.WALL)):
        with refused(Why.ENTRANCE_IS_FIXED):
            table.do(command, anyway=True)
    for command in (NewMonster(), PlacePiece(table.monster(), (0, 0))):
        with refused(Why.MONSTER_IN_ENTRANCE):
            table.do(command, anyway=True)
    table.set(ANA, level=10)
    table.do(FightBoss(), dice=["red"])
    assert table.game.foes[0].at == (0, 0)


def test_a_moved_tile_takes_its_pieces_and_arrows_along(table):
    table.do(SetArrow((1, 0), Color.RED, Arrow.EAST), MoveRoom((1, 0), (0, 1)))
    assert (table.ana.at, table.game.dungeon.rooms[0, 1].arrows) == ((0, 1), {"red": "east"})
    with refused(Why.ROOM_OCCUPIED):
        table.do(RemoveRoom((0, 1)))


def test_the_monster_turn_asks_only_what_it_needs_and_never_again(table):
    table.do(ListMonster(Color.BLUE))
    monster = table.game.monsters[0].id
    table.end_turn("green")
    asked = []
    for answer in (
        PlacePiece(monster, (2, 0)),
        SayFootprint(monster),
        AnswerMap(arrow=Arrow.EAST),
        AnswerMap(link=Link.DOOR),
        AnswerMap(arrow=Arrow.NONE),
    ):
        asked.append(map_plan(table.game).about)
        table.do(answer)
    assert asked == ["monster_place", "footprint", "arrow", "link", "arrow"]
    table.do(AllMoved())
    assert table.game.monster(monster).at == (3, 0)
    table.do(PlacePiece(monster, (2, 0)))
    table.end_turn("green")
    assert map_plan(table.game).trails[0].end == (3, 0)


def test_when_the_map_knows_that_nothing_moves_the_turn_passes_at_once(table):
    table.room((2, 0), green="none")
    table.monster(at=(2, 0))
    table.end_turn("green")
    assert table.game.active == BEN


def test_correcting_a_fact_walks_the_turn_again_at_once(table):
    table.room((2, 0), green="east", east="door")
    table.room((3, 0), green="none")
    table.monster(at=(2, 0))
    table.end_turn("green")
    table.do(SetLink((3, 0), WEST, Link.WALL))
    assert map_plan(table.game).trails[0].stop == "blocked"


def test_a_smashed_door_stays_open(table):
    table.room((2, 0), green="east", east="locked")
    table.room((3, 0), green="none")
    table.monster(at=(2, 0), smashes=True, passes=frozenset([Barrier.LOCKED]))
    table.end_turn("green")
    table.do(AllMoved())
    assert table.game.dungeon.link((2, 0), EAST) is Link.PASSAGE


def test_after_a_turn_by_hand_the_map_asks_where_the_movers_are(table):
    mover, lurker = table.monster(at=(2, 0)), table.monster("blue", "lurking", at=(3, 0))
    table.end_turn()
    table.do(UsePad(), AllMoved())
    assert (table.game.monster(mover).at, table.game.monster(lurker).at) == (None, (3, 0))


def test_switching_the_map_off_keeps_the_rooms_and_forgets_the_pieces(table):
    table.do(ChangeSettings(SettingFacts(map=False)), ChangeSettings(SettingFacts(map=True)))
    assert (table.ana.at, len(table.game.dungeon.rooms)) == (None, 4)


def test_a_monster_that_ignores_you_stays_out_of_its_mobs_fight(table):
    aloof, other, third = (table.monster(at=(1, 0)) for _ in range(3))
    table.do(Kill(monster=third), StartFight(other), Ignore(aloof), Kill())
    assert ([monster.id for monster in table.game.monsters], table.ana.level) == ([aloof], 3)


def test_a_monster_turn_that_the_pad_has_begun_is_finished_on_the_pad():
    table = Sitting()
    monster = table.monster()
    table.end_turn()
    table.do(AnswerPad(monster, Answer.EAST), ChangeSettings(SettingFacts(map=True)))
    assert map_plan(table.game) is None


def test_a_runner_picks_a_room_unless_there_is_only_one(table):
    monster = table.meet()
    table.do(LoseFight())
    with objection(Why.RUN_WHERE):
        table.do(RollToRun(ANA, monster))
    table.do(SetLink((1, 0), EAST, Link.WALL), MeetFate(ANA, monster, Fate.ESCAPED))
    assert table.ana.at == (0, 0)
