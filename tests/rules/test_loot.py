import pytest

from companion.rules.commands.dice import SetDie, SkipStep
from companion.rules.commands.dungeon.mapmaking import EditRoom
from companion.rules.commands.loot.piles import Deal, Drop, PickUp
from companion.rules.commands.loot.searching import ChangeSearch, Find, Search, SettleSearch, find
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.refusals import Why
from companion.rules.state.records import RoomFacts
from companion.rules.state.vocabulary import Marker, Race, Trait
from tests.support.sittings import ANA, BEN, CLEO, Sitting, objection, refused

EVERYONE = frozenset([Trait.EVERYONE])


def room(**facts):
    return EditRoom(None, RoomFacts(**facts))


@pytest.mark.parametrize(
    ("total", "gold", "treasures", "marker"),
    [
        (2, 300, 0, "none"),
        (3, 400, 0, "none"),
        (4, 500, 0, "none"),
        (5, 100, 1, "ransacked"),
        (6, 300, 1, "ransacked"),
        (8, 500, 1, "ransacked"),
        (9, 0, 2, "looted_out"),
        (10, 500, 2, "looted_out"),
        (11, 0, 3, "looted_out"),
        (14, 0, 3, "looted_out"),
    ],
)
def test_the_search_tables_loot(total, gold, treasures, marker):
    table = Sitting()
    table.do(room(search=total - 3), Search(), dice=[3])
    assert find(table.game).marker == marker
    table.do(SettleSearch())
    assert (table.ana.gold, table.ana.move) == (300 + gold, 2)
    assert table.owed(ANA) == [("treasure", treasures, "search")] * bool(treasures)


@pytest.mark.parametrize("total", [-2, 1, 7])
def test_the_search_tables_monsters(total):
    table = Sitting()
    table.do(room(search=total - 3), Search(), SettleSearch(), dice=[3, "blue"])
    assert (len(table.game.foes), table.ana.gold, table.ana.move) == (1, 300, 2)


def test_good_rooms_add_dice_and_no_dice_roll_0():
    table = Sitting()
    table.do(room(good=EVERYONE), Search(), dice=[6, 4])
    assert find(table.game) == Find(500, 2, Marker.LOOTED_OUT)
    table.do(SkipStep(), room(good=frozenset(), bad=EVERYONE, search=2), Search())
    assert find(table.game) == Find(300)


def test_a_ransacked_room_is_harder_to_search_and_is_looted_out_the_second_time():
    table = Sitting()
    table.do(room(search=1, marker=Marker.RANSACKED), Search(), dice=[6])
    assert find(table.game) == Find(100, 1, Marker.LOOTED_OUT)


def test_the_ransacked_modifier_and_looted_out_are_table_settings():
    with objection(Why.LOOTED_OUT):
        Sitting().do(room(marker=Marker.LOOTED_OUT), Search())
    table = Sitting(ransacked_modifier=-1, search_looted_out=True)
    table.do(room(marker=Marker.LOOTED_OUT), Search(), dice=[4])
    assert find(table.game) == Find(400)


def test_a_search_die_can_be_changed_until_it_is_settled():
    table = Sitting()
    table.do(Search(), SetDie(0, 4), SettleSearch(), dice=[1])
    assert (table.ana.gold, table.game.monsters) == (800, ())


def test_searching_without_move_is_objected_to_but_not_blocked():
    table = Sitting()
    table.set(ANA, move=0)
    with objection(Why.NOT_ENOUGH_MOVE):
        table.do(Search())
    table.do(Search(), SettleSearch(), dice=[2], anyway=True)
    assert (table.ana.gold, table.ana.move) == (600, 0)


def test_anyone_picks_up_a_pile_and_it_costs_the_active_player_a_move():
    table = Sitting()
    table.do(Drop(BEN, 200, "Boots"), Drop(CLEO, 100), Drop(CLEO, 50))
    boots, coins, change = table.game.piles
    table.do(PickUp(boots.id, ANA), PickUp(coins.id, ANA, free=True))
    with objection(Why.NOT_YOUR_TURN):
        table.do(PickUp(change.id, BEN))
    table.do(PickUp(change.id, BEN), anyway=True)
    assert (table.ana.gold, table.ana.move, table.ben.gold, table.cleo.gold) == (600, 2, 150, 150)
    with refused(Why.ALREADY_GONE):
        table.do(PickUp(boots.id, BEN))


def test_a_deal_spends_a_move_and_gold_in_one_step():
    table = Sitting()
    table.do(Deal(200), Deal(500, sell=True))
    assert (table.ana.gold, table.ana.move) == (600, 1)


def test_a_deaths_pile_notes_the_gear_and_can_be_taken_in_parts():
    table = Sitting()
    table.set(BEN, gear=5)
    table.do(DeclareDead(BEN), anyway=True)
    pile = table.game.piles[0].id
    with refused(Why.OUT_OF_RANGE):
        table.do(PickUp(pile, ANA, gold=301))
    table.do(PickUp(pile, ANA, gold=100))
    assert (table.ana.gold, table.ana.gear, table.ana.move) == (400, 0, 2)
    assert (table.game.piles[0].gold, table.game.piles[0].gear) == (200, 5)
    table.do(PickUp(pile, ANA))
    assert (table.ana.gold, table.ana.gear, table.game.piles) == (600, 0, ())


def test_what_is_said_of_the_room_or_the_munchkin_counts_for_the_dice_on_the_table():
    table = Sitting()
    table.do(
        Search(), ChangeSearch(bonus=1), room(search=-2, good=frozenset([Trait.ELF])), dice=[4]
    )
    assert find(table.game) == Find(300)
    table.dice.load(6)
    table.make(ANA, Race.ELF)
    assert ([die.pips for die in table.game.roll.dice], table.game.roll.bonus) == ([4, 6], -2)
    table.do(ChangeSearch(dice=-1), ChangeSearch(dice=-1))
    with refused(Why.OUT_OF_RANGE):
        table.do(ChangeSearch(dice=-1))


def test_a_room_that_cannot_be_searched_objects():
    with objection(Why.CANNOT_SEARCH):
        Sitting().do(room(no_search=True), Search())


def test_without_a_map_a_search_is_the_last_that_is_known_of_its_room():
    table = Sitting()
    table.do(room(search=1), Search(), SettleSearch(), Search(), dice=[2, 2])
    assert table.game.roll.bonus == 0
