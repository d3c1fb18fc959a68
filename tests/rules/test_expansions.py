import pytest

from companion.rules.combat.strength import totals
from companion.rules.commands.combat.helpers import ChooseHelper
from companion.rules.commands.combat.results import Kill
from companion.rules.commands.combat.rolling import ChangeRoomDice
from companion.rules.commands.combat.traps import LeaveTrap, MeetTrap, SpringTrap
from companion.rules.commands.dungeon.mapmaking import PlacePiece, SetLink
from companion.rules.commands.dungeon.moving import (
    CrossJunk,
    FlyOverJunk,
    Go,
    SettleJunk,
    UsePortal,
)
from companion.rules.commands.dungeon.travel import adjacent_rooms, portal_exits
from companion.rules.commands.loot.searching import ChangeSearch
from companion.rules.commands.monsters.bases import free_bases
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.table import ChangeSettings, RemovePlayer
from companion.rules.events.traps import TrapSprung
from companion.rules.movement.turn import map_plan
from companion.rules.refusals import Why
from companion.rules.state.dungeon import JOKER
from companion.rules.state.records import PlayerFacts, SettingFacts
from companion.rules.state.vocabulary import Color, Direction, Edition, Fate, Link, Sex
from companion.web.text.reference import topics
from tests.support.sittings import ANA, BEN, CLEO, Sitting, objection, refused

EAST, SOUTH = Direction.EAST, Direction.SOUTH


def big_box(players=3, **settings):
    return Sitting(players, edition=Edition.BIG_BOX, **settings)


def test_six_players_have_eighteen_bases():
    table = big_box(6)
    assert [player.color for player in table.game.players[4:]] == ["orange", "purple"]
    assert sum(free_bases(table.game, color) for color in Color) == 18


def test_the_faster_start_has_move_2():
    assert (big_box().ana.move, big_box(faster_start=True).ana.move) == (3, 2)


@pytest.mark.parametrize(
    ("command", "switch"),
    [
        (SpringTrap(), "quest_2"),
        (CrossJunk(), "quest_2"),
        (EditPlayer(ANA, PlayerFacts(sex=Sex.FEMALE)), "quest_2"),
        (UsePortal(), "portal_kombat"),
    ],
)
def test_each_expansion_is_a_switch_and_plain_quest_has_neither(command, switch):
    big_box().do(command)
    for table in (big_box(**{switch: False}), Sitting()):
        with refused(Why.NOT_IN_THIS_GAME):
            table.do(command)


def test_a_male_or_female_icon_is_one_more_good_or_bad_icon():
    table = big_box()
    table.do(EditPlayer(ANA, PlayerFacts(sex=Sex.FEMALE)))
    table.meet(level=1)
    table.do(ChangeRoomDice(ANA, 1))
    assert (table.ana.sex, totals(table.game).munchkin_dice) == ("female", 2)


def test_line_of_sight_is_in_the_reference():
    assert [title for title, *_ in topics(big_box().game.rules, "SIGHT")] == ["Line of sight"]
    assert topics(Sitting().game.rules, "sight") == []


def test_changing_the_game_keeps_the_seats_or_says_that_there_are_too_many():
    table = big_box(5, start=False)
    quest = ChangeSettings(SettingFacts(edition=Edition.QUEST))
    with refused(Why.TOO_MANY_SEATED):
        table.do(quest)
    table.do(RemovePlayer(BEN), quest)
    seats = [(player.name, player.color) for player in table.game.players]
    assert seats == [("Ana", "red"), ("Cleo", "green"), ("Dev", "yellow"), ("Eve", "blue")]


def test_the_game_cannot_change_once_it_has_begun():
    with refused(Why.NOT_NOW):
        Sitting().do(ChangeSettings(SettingFacts(edition=Edition.MUNCHKIN)))


class TestJunk:
    @pytest.mark.parametrize(("pips", "modifier", "gold"), [(3, 0, 300), (3, 2, 500), (1, -3, 0)])
    def test_it_costs_2_move_and_finds_gold(self, pips, modifier, gold):
        table = big_box()
        changes = [ChangeSearch(bonus=1 if modifier > 0 else -1)] * abs(modifier)
        table.do(CrossJunk(), *changes, SettleJunk(), dice=[pips])
        assert (table.ana.gold, table.ana.move) == (300 + gold, 1)

    def test_flight_costs_1_move_and_finds_nothing(self):
        table = big_box()
        table.do(CrossJunk(), FlyOverJunk())
        assert (table.ana.gold, table.ana.move) == (300, 2)

    @pytest.mark.parametrize(("pips", "link"), [(3, "junky"), (4, "passage")])
    def test_400_gold_clears_it_on_the_map(self, pips, link):
        table = big_box(map=True)
        table.do(PlacePiece(ANA, (1, 0)), CrossJunk(EAST), SettleJunk(), dice=[pips, "blue"])
        assert (table.ana.at, table.ana.move, len(table.game.foes)) == ((2, 0), 1, 1)
        assert table.game.dungeon.link((1, 0), EAST) == link

    def test_a_tap_across_known_junk_wades_through_it(self):
        table = big_box(map=True)
        table.room((1, 0), east="junky")
        table.room((2, 0))
        table.do(Go((2, 0)), SettleJunk(), dice=[2])
        assert (table.ana.at, table.ana.move, table.ana.gold) == ((2, 0), 0, 500)


class TestTraps:
    def test_the_rulebooks_example(self):
        table = big_box()
        table.do(SpringTrap(), MeetTrap(ANA, Fate.HITS))
        table.do(SpringTrap(), MeetTrap(ANA, Fate.ESCAPED), LeaveTrap(), dice=["blue"])
        table.do(SpringTrap(), MeetTrap(ANA, Fate.HITS), LeaveTrap(), dice=["green"])
        assert len(table.game.foes) == 2
        table.do(Kill())
        assert (table.ana.health, table.ana.level) == (2, 3)
        assert [owed for owed in table.owed(ANA) if owed[0] == "dxm"] == [("dxm", 1, "trap")]

    def test_it_takes_no_base_and_hits_everyone_in_the_room(self):
        table = big_box(map=True)
        table.do(PlacePiece(ANA, (1, 0)), PlacePiece(CLEO, (1, 0)), SpringTrap())
        assert (table.game.trap.victims, table.game.monsters) == ((ANA, CLEO), ())

    def test_without_a_map_the_table_says_who_else_is_there(self):
        table = big_box()
        table.do(SpringTrap(), MeetTrap(BEN, Fate.ESCAPED), MeetTrap(CLEO, Fate.OTHER))
        assert (table.owed(BEN), table.owed(CLEO)) == ([("dxm", 1, "trap")], [])

    def test_it_takes_back_the_base_and_its_dxm_and_the_next_card_rolls_anew(self):
        table = big_box(map=True)
        table.do(Go((1, 0)), SpringTrap(already_drawn=True), dice=["blue"])
        assert (table.game.monsters, table.owed(BEN)) == ((), [])
        assert table.owed(ANA) == [("dxm", 1, "exploring")]
        table.do(LeaveTrap(), dice=["green"])
        assert [monster.color for monster in table.game.foes] == ["green"]

    def test_dying_in_it_leaves_no_undrawn_monster_in_the_new_room(self):
        table = big_box(map=True)
        table.do(Go((1, 0)), SpringTrap(already_drawn=True), dice=["blue"])
        table.do(MeetTrap(ANA, Fate.DEATH), LeaveTrap())
        assert (table.game.monsters, table.game.arrival) == ((), None)

    def test_it_can_be_left_in_the_entrance(self):
        table = big_box(map=True)
        table.do(SpringTrap(), LeaveTrap())
        assert (table.game.can_act, table.game.monsters) == (True, ())

    @pytest.mark.parametrize("drawn", [False, True])
    def test_nothing_is_drawn_if_the_main_player_died(self, drawn):
        table = big_box()
        if drawn:
            table.meet()
        table.do(SpringTrap(drawn), MeetTrap(ANA, Fate.HITS, 4), LeaveTrap())
        assert (table.ana.dead, table.game.monsters, table.game.fight) == (True, (), None)

    def test_traps_chain_before_a_boss(self):
        table = big_box()
        table.set(ANA, level=10)
        table.do(SpringTrap(), SpringTrap(), LeaveTrap(), dice=["red"])
        assert table.game.foes[0].boss

    @pytest.mark.parametrize(
        ("then", "dice", "left"),
        [(MeetTrap(ANA, Fate.DEATH), [], []), (SpringTrap(), ["green"], ["green"])],
    )
    def test_an_old_log_that_kept_the_drawn_monster_gives_it_back(self, then, dice, left):
        table = big_box()
        table.meet("blue")
        table.log(TrapSprung((ANA,), replaces_draw=True))
        table.do(then, LeaveTrap(), dice=dice)
        assert [monster.color for monster in table.game.monsters] == left

    def test_one_drawn_for_another_room_is_discarded(self):
        table = big_box()
        table.do(SpringTrap(), LeaveTrap("none"))
        assert (table.game.can_act, table.ana.health, table.game.owed) == (True, 4, ())


class TestPortals:
    @pytest.fixture
    def table(self):
        """Ana's room has a Teal portal to the east. A far room has an unnamed one to the south."""
        table = big_box(map=True)
        table.room((2, 0))
        table.do(PlacePiece(ANA, (1, 0)), SetLink((1, 0), EAST, Link.PORTAL, "Teal"))
        table.do(PlacePiece(BEN, (4, 4)), SetLink((4, 4), SOUTH, Link.PORTAL))
        return table

    def test_without_a_match_it_is_a_passage(self, table):
        table.do(SetLink((4, 4), SOUTH, Link.PORTAL, "red"))
        with objection(Why.NOT_ADJACENT):
            table.do(Go((4, 4)))
        table.do(Go((2, 0)))
        assert (table.ana.at, table.ana.move) == ((2, 0), 2)

    @pytest.mark.parametrize("color", ["teal", JOKER])
    def test_a_match_leads_to_either_side_and_makes_rooms_adjacent(self, table, color):
        table.do(SetLink((4, 4), SOUTH, Link.PORTAL, color))
        assert portal_exits(table.game.dungeon, (1, 0)) == [(4, 4), (4, 5)]
        assert (4, 4) in adjacent_rooms(table.game.dungeon, (1, 0))
        table.meet()
        table.do(ChooseHelper(BEN), Kill(), Go((4, 5)), dice=["blue"])
        assert (table.ana.at, table.ana.move, table.game.foes[0].at) == ((4, 5), 2, (4, 5))

    def test_monsters_take_it_for_a_passage(self, table):
        table.do(SetLink((4, 4), SOUTH, Link.PORTAL, JOKER))
        table.room((1, 0), green="east")
        table.room((2, 0), green="none")
        table.monster(at=(1, 0))
        table.end_turn("green")
        assert map_plan(table.game).trails[0].end == (2, 0)

    def test_it_explores_without_a_map_too(self):
        table = big_box()
        table.do(UsePortal(exploring=True), dice=["blue"])
        assert (table.ana.move, table.owed(ANA), len(table.game.foes)) == (
            2,
            [("dxm", 1, "exploring")],
            1,
        )
