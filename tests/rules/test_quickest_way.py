"""The quickest way gives the right result: nothing is assumed that a card could say otherwise."""

import pytest

from companion.rules.combat.strength import totals
from companion.rules.commands.box import DescribeMonster, DescribeRoom
from companion.rules.commands.combat.fights import Ignore, StartFight
from companion.rules.commands.combat.helpers import ChooseHelper
from companion.rules.commands.combat.modifiers import ChangeEnhancer, Enhance
from companion.rules.commands.combat.results import BeatOne, Kill, LoseFight, PassFight, SettleFight
from companion.rules.commands.combat.rewards import fearsome_to_ask
from companion.rules.commands.combat.rolling import (
    ChangeBonus,
    ChangeMonsterDice,
    ChangeRoomDice,
    RollFight,
)
from companion.rules.commands.combat.running import MeetFate
from companion.rules.commands.dungeon.mapmaking import (
    AddRoom,
    CopyLinks,
    EditRoom,
    PlacePiece,
    SetLink,
)
from companion.rules.commands.dungeon.moving import Explore, Go, PayForDoor, SettleJunk
from companion.rules.commands.loot.piles import Drop, PickUp
from companion.rules.commands.loot.searching import ChangeSearch, Search, SettleSearch
from companion.rules.commands.monsters.roster import FightBoss
from companion.rules.commands.movement import EndTurn
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.munchkins.stats import Adjust, BuyLevels, HealForLevel, Pay
from companion.rules.refusals import Why
from companion.rules.state.box import MonsterCard, RoomCard
from companion.rules.state.records import PlayerFacts, RoomFacts, Totals
from companion.rules.state.vocabulary import (
    Cause,
    Class,
    Counter,
    Deck,
    Direction,
    Edition,
    Fate,
    Link,
    Race,
    Trait,
)
from tests.support.sittings import ANA, BEN, CLEO, Sitting, objection

HERE, NEXT, FAR = (1, 0), (2, 0), (3, 0)
ELVES = frozenset([Trait.ELF])


@pytest.fixture
def table():
    table = Sitting(map=True)
    for at in (HERE, NEXT, FAR):
        table.room(at)
    table.do(PlacePiece(ANA, HERE))
    return table


def dice(table):
    return totals(table.game).munchkin_dice


@pytest.mark.parametrize(("fearsome", "level"), [(True, 3), (False, 2)])
def test_fearsome_is_answered_by_the_tap_that_wins(table, fearsome, level):
    table.meet(level=1)
    assert len(fearsome_to_ask(table.game)) == 1
    table.do(Kill(fearsome=fearsome))
    assert table.ana.level == level


def test_fearsome_is_not_asked_where_it_changes_nothing(table):
    table.set(ANA, level=9)
    table.meet(level=1)
    assert fearsome_to_ask(table.game) == []


def test_a_bonus_against_a_race_counts_by_itself_and_once(table):
    table.meet(level=4, bonus=6, against=Trait.ELF)
    table.make(BEN, Race.ELF)
    assert totals(table.game).monsters == 4
    table.do(ChooseHelper(BEN))
    table.make(ANA, Race.ELF)
    assert totals(table.game).monsters == 10


def test_what_was_set_by_hand_is_not_counted_again_when_the_cards_are_entered(table):
    table.make(ANA, Race.ELF)
    monster = table.meet(level=4)
    table.do(ChangeRoomDice(ANA, 1), ChangeBonus(1), ChangeBonus(1))
    table.do(DescribeRoom(HERE, RoomCard("Glade", good=ELVES)))
    table.do(DescribeMonster(monster, MonsterCard("Slime", 4, 1, bonus=2, against=Trait.ELF)))
    assert totals(table.game) == Totals(1, 2, 6, 1)


def test_nor_is_it_when_the_race_is_said_last(table):
    monster = table.meet(level=4)
    table.do(ChangeRoomDice(ANA, 1), ChangeBonus(1), ChangeBonus(1))
    table.do(DescribeRoom(HERE, RoomCard("Glade", good=ELVES)))
    table.do(DescribeMonster(monster, MonsterCard("Slime", 4, 1, bonus=2, against=Trait.ELF)))
    table.make(ANA, Race.ELF)
    assert totals(table.game) == Totals(1, 2, 6, 1)


def test_what_was_set_by_hand_for_something_else_stays(table):
    table.make(ANA, Race.ELF)
    monster = table.meet(level=4)
    table.do(ChangeRoomDice(ANA, 1), ChangeBonus(1))
    table.do(DescribeRoom(HERE, RoomCard("Mine", bad=ELVES)))
    table.do(DescribeMonster(monster, MonsterCard("Slime", 4, 1, bonus=6, against=Trait.ELF)))
    assert totals(table.game) == Totals(1, 1, 11, 1)


def test_a_card_that_is_saved_without_dice_leaves_those_that_the_fighter_said(table):
    monster = table.meet(level=4, dice=3)
    table.do(DescribeMonster(monster, MonsterCard("Slime")))
    assert totals(table.game) == Totals(1, 1, 4, 3)


def test_the_entrance_keeps_no_search_modifier():
    table = Sitting(map=True)
    table.do(Search(), ChangeSearch(bonus=1), dice=[3])
    assert (table.game.the_roll.bonus, table.game.here.search) == (1, 0)


def test_healing_beside_a_monster_that_survived_is_objected_to(table):
    table.set(ANA, level=2, health=1)
    table.survivor()
    with objection(Why.IN_COMBAT):
        table.do(HealForLevel(ANA))


def test_a_forgotten_die_is_added_and_the_others_stay(table):
    monster = table.meet(level=1)
    table.roll(3, 4)
    table.do(ChangeRoomDice(ANA, 1), ChangeMonsterDice(monster, 1), dice=[6, 1])
    assert [die.pips for die in table.game.roll.dice] == [3, 6, 4, 1]
    table.do(SettleFight())
    assert table.ana.level == 2


def test_icons_that_come_after_the_roll_offer_the_missing_die(table):
    table.make(ANA, Race.ELF)
    table.meet(level=1)
    table.roll(3, 4)
    table.do(DescribeRoom(HERE, RoomCard("Glade", good=ELVES)))
    with objection(Why.WRONG_DICE):
        table.do(SettleFight())
    table.do(RollFight(), dice=[2])
    assert [die.pips for die in table.game.roll.dice] == [3, 2, 4]


@pytest.mark.parametrize(
    ("races", "half_breed", "expected"),
    [([Race.ELF], False, 0), ([Race.ELF], True, 1), ([Race.ELF, Race.DWARF], True, 0)],
)
def test_a_half_breed_with_one_race_ignores_its_red_icon(table, races, half_breed, expected):
    table.make(ANA, *races)
    table.do(
        EditPlayer(ANA, PlayerFacts(half_breed=half_breed)), EditRoom(HERE, RoomFacts(bad=ELVES))
    )
    table.meet(level=1)
    assert dice(table) == expected


def test_a_super_munchkin_with_one_class_ignores_its_red_icon(table):
    table.make(ANA, Class.THIEF)
    table.do(EditPlayer(ANA, PlayerFacts(super_munchkin=True)))
    table.do(EditRoom(HERE, RoomFacts(bad=frozenset([Trait.THIEF]))))
    table.meet(level=1)
    assert dice(table) == 1


def test_an_enhancers_treasures_can_be_changed(table):
    table.do(Enhance(table.meet(level=1, treasures=2), 10, 2))
    table.do(ChangeEnhancer(table.game.last_id, -1), Kill())
    assert (Deck.TREASURE, 3, Cause.KILL) in table.owed(ANA)


def test_an_unknown_link_leaves_the_move_unsure_until_its_door_is_paid_for(table):
    table.do(Go(NEXT))
    assert (table.ana.move, table.game.unsure_links) == (2, ((HERE, Direction.EAST),))
    table.do(PayForDoor(HERE, Direction.EAST))
    assert (table.ana.move, table.game.unsure_links) == (0, None)
    assert table.game.dungeon.link(NEXT, Direction.WEST) is Link.BLOCKED


def test_spending_more_move_means_that_it_was_open_and_teaches_the_map_nothing(table):
    table.do(Go(NEXT), Search(), SettleSearch(), dice=[2])
    assert (table.game.unsure_links, table.game.dungeon.links) == (None, {})


def test_the_mapmakers_word_on_that_link_charges_it_too(table):
    table.do(Go(NEXT), CopyLinks(NEXT, {Direction.WEST: Link.HIDDEN}))
    assert (table.ana.move, table.game.unsure_links) == (0, None)


def test_exploring_without_a_map_costs_the_move_and_earns_the_dxm():
    table = Sitting()
    table.do(Explore(), Kill(), dice=["blue"])
    assert (table.ana.move, (Deck.DXM, 1, Cause.EXPLORING) in table.owed(ANA)) == (2, True)
    table.do(PayForDoor())
    assert table.ana.move == 0


def test_move_that_a_locked_door_overspent_is_not_won_back(table):
    table.set(ANA, max_move=1)
    table.room(HERE, east="locked")
    table.do(Go(NEXT), Adjust(ANA, Counter.MAX_MOVE, 1))
    assert table.ana.move == 0


def test_a_searchs_modifier_is_remembered_for_the_room(table):
    table.do(Search(), ChangeSearch(bonus=1), ChangeSearch(bonus=1), SettleSearch(), dice=[1])
    table.next_turn(3)
    table.do(Search(), SettleSearch(), dice=[2])
    assert table.ana.gold == 300 + 400 + 500


def test_known_junk_has_the_rooms_modifier():
    table = Sitting(edition=Edition.BIG_BOX, map=True)
    table.room(HERE, east="junky")
    table.room(NEXT)
    table.do(PlacePiece(ANA, HERE), EditRoom(HERE, RoomFacts(search=2)))
    table.do(Go(NEXT), SettleJunk(), dice=[1])
    assert (table.ana.gold, table.ana.at) == (600, NEXT)


@pytest.mark.parametrize("said", [ChangeSearch(bonus=1), EditRoom(HERE, RoomFacts(search=1))])
def test_a_modifier_that_comes_after_the_roll_for_junk_counts_and_is_remembered(said):
    table = Sitting(edition=Edition.BIG_BOX, map=True)
    table.room(HERE, east="junky")
    table.room(NEXT)
    table.do(PlacePiece(ANA, HERE), Go(NEXT), said, SettleJunk(), dice=[1])
    assert (table.ana.gold, table.ana.at, table.game.room(HERE).search) == (500, NEXT, 1)


@pytest.mark.parametrize(("pips", "gold"), [(2, 300 + 300 + 200), (1, 300)])
def test_a_pile_comes_free_with_a_search_unless_that_finds_a_monster(table, pips, gold):
    table.do(PlacePiece(BEN, HERE), Drop(BEN, 200))
    table.do(Search(), SettleSearch(), dice=[pips, "blue"][: 1 + (pips == 1)])
    assert table.ana.gold == gold
    for pile in table.game.piles:
        table.do(Kill(), PickUp(pile.id, ANA))
    assert (table.ana.move, table.game.piles) == (2, ())


def test_a_dead_players_items_are_there_to_equip_and_add_nothing_by_themselves(table):
    table.set(ANA, gear=8)
    table.set(BEN, gear=9)
    table.do(PlacePiece(BEN, HERE), DeclareDead(BEN), anyway=True)
    table.do(PickUp(table.game.piles[0].id, ANA))
    assert (table.ana.gear, table.game.may_equip) == (8, {ANA})


def test_leaving_after_a_card_has_killed_one_of_two_wins_nothing(table):
    table.set(ANA, level=9)
    first, _ = table.meet(level=1), table.meet(level=20)
    table.do(BeatOne(first))
    with objection(Why.FIGHT_OPEN):
        table.do(PlacePiece(ANA, NEXT))
    table.do(PlacePiece(ANA, NEXT), anyway=True)
    assert (table.ana.level, table.game.fight) == (9, None)


def test_a_monster_that_is_dragged_into_a_fight_joins_it(table):
    other = table.monster("green", at=NEXT, level=5)
    table.meet(level=1)
    table.do(PlacePiece(other, HERE))
    assert totals(table.game).monsters == 6


@pytest.mark.parametrize(
    ("edition", "levels"), [(Edition.MUNCHKIN, (2, 2)), (Edition.QUEST, (1, 3))]
)
def test_who_gets_a_monster_that_was_killed_before_the_fight_was_passed_on(edition, levels):
    table = Sitting(edition=edition)
    first, _ = table.meet(level=1), table.meet(level=1)
    table.do(BeatOne(first), PassFight(BEN), Kill())
    assert (table.ana.level, table.ben.level) == levels


def boss_and_companion():
    table = Sitting()
    table.set(ANA, level=10)
    table.do(FightBoss(), dice=["red"])
    return table, table.game.foes[0].id, table.meet(level=15)


def test_the_game_is_won_the_moment_that_a_card_slays_the_boss():
    table, boss, _ = boss_and_companion()
    table.do(BeatOne(boss))
    assert table.game.winners == (ANA,)


def test_the_bosss_companion_may_ignore_you():
    table, boss, companion = boss_and_companion()
    table.do(Ignore(companion))
    assert [monster.id for monster in table.game.monsters] == [boss]


def test_a_fight_that_is_lost_between_four_walls_brings_the_bad_stuff_at_once(table):
    table.room(NEXT, north="wall", east="wall", south="wall", west="wall")
    table.do(PlacePiece(ANA, NEXT))
    table.meet()
    table.do(LoseFight())
    assert (table.game.fight.fighters[0].cornered, table.ana.move, table.ana.health) == (True, 0, 3)


def test_walls_that_are_learned_after_the_loss_corner_too_and_the_bad_stuff_ends_the_turn(table):
    table.do(PlacePiece(ANA, NEXT))
    monster = table.meet()
    table.do(LoseFight(), *(SetLink(NEXT, side, Link.WALL) for side in Direction))
    assert table.game.fight.fighters[0].cornered
    table.do(MeetFate(ANA, monster, Fate.HITS), dice=["red"])
    assert (table.game.in_monster_turn, table.ana.health) == (True, 2)


def test_a_helper_who_is_dragged_out_of_the_room_no_longer_counts(table):
    table.do(PlacePiece(BEN, HERE))
    table.meet()
    table.do(ChooseHelper(BEN), PlacePiece(BEN, NEXT))
    assert table.game.fight.players == (ANA,)


@pytest.mark.parametrize("rolled", ["red", "purple"], ids=["a fight", "picking a base"])
def test_without_a_map_a_monster_is_not_left_behind_in_silence_either(rolled):
    table = Sitting()
    table.do(Drop(BEN, 100), Explore(), dice=[rolled])
    with objection(Why.MONSTER_HERE):
        table.do(PickUp(table.game.piles[0].id, ANA))
    for leaving in (EndTurn(), Adjust(ANA, Counter.MOVE, -1)):
        with objection(Why.FIGHT_OPEN):
            table.do(leaving)


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (HealForLevel(ANA), Why.IN_COMBAT),
        (BuyLevels(ANA, items=1000), Why.IN_COMBAT),
        (Pay(ANA, BEN, 100), Why.IN_COMBAT),
        (Pay(BEN, ANA, 100), Why.IN_COMBAT),
        (EndTurn(), Why.FIGHT_OPEN),
        (Adjust(ANA, Counter.MOVE, -1), Why.FIGHT_OPEN),
    ],
)
def test_in_front_of_a_monster_these_are_objected_to(table, command, why):
    table.set(ANA, level=3, health=1)
    table.meet()
    with objection(why):
        table.do(command)


def test_walking_away_from_a_monster_is_objected_to_unless_it_ignores_you(table):
    monster = table.monster(at=HERE)
    with objection(Why.MONSTER_HERE):
        table.do(Go(NEXT))
    table.do(StartFight(monster), Ignore(monster), Go(NEXT))
    assert table.ana.at == NEXT


def test_trading_across_the_map_and_gains_for_the_dead_are_objected_to(table):
    table.do(PlacePiece(BEN, FAR), DeclareDead(CLEO), anyway=True)
    with objection(Why.TOO_FAR_TO_TRADE):
        table.do(Pay(ANA, BEN, 100))
    for gain in (
        Adjust(CLEO, Counter.LEVEL, 1),
        Adjust(CLEO, Counter.GOLD, 100),
        Pay(ANA, CLEO, 100),
    ):
        with objection(Why.THE_DEAD_GAIN_NOTHING):
            table.do(gain)


def test_plain_quest_can_start_with_move_2():
    assert Sitting(faster_start=True).ana.move == 2


@pytest.mark.parametrize("mapped", [False, True])
def test_paying_for_a_door_leaves_the_gear_to_equip_and_moving_on_does_not(mapped):
    table = Sitting(map=mapped)
    table.do(*[AddRoom((1, 0)), PlacePiece(ANA, (1, 0))] * mapped)
    table.do(Go((2, 0)) if mapped else Explore(), Kill(), dice=["red"])
    table.do(PayForDoor(*next(iter(table.game.unsure_links), ())))
    assert (table.ana.move, table.game.may_equip) == (0, {ANA})
    table.do(Go((1, 0)) if mapped else Explore(), anyway=True, dice=["red"] * (not mapped))
    assert not table.game.may_equip
