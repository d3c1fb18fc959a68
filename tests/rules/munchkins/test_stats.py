import pytest

from companion.rules.commands.dice import RollTrayMonsterDie, TryPower
from companion.rules.commands.munchkins.stats import Adjust, BuyLevels, HealForLevel, Pay
from companion.rules.commands.turns import charity
from companion.rules.refusals import Why
from companion.rules.state.vocabulary import Counter
from tests.support.sittings import ANA, BEN, CLEO, Sitting, objection, refused


def test_no_one_goes_below_level_1_even_if_they_insist():
    with refused(Why.LOWEST_LEVEL):
        Sitting().do(Adjust(ANA, Counter.LEVEL, -1), anyway=True)


def test_level_10_by_the_plus_button_asks_if_it_was_a_kill():
    table = Sitting()
    table.set(ANA, level=9)
    with objection(Why.FROM_A_KILL):
        table.do(Adjust(ANA, Counter.LEVEL, 1))
    table.do(Adjust(ANA, Counter.LEVEL, 1), anyway=True)
    assert table.ana.level == 10
    with refused(Why.TOP_LEVEL):
        table.do(Adjust(ANA, Counter.LEVEL, 1), anyway=True)


def test_gold_and_health_keep_their_bounds():
    table = Sitting()
    with refused(Why.NOT_ENOUGH_GOLD):
        table.do(Adjust(ANA, Counter.GOLD, -500))
    with refused(Why.FULL_HEALTH):
        table.do(Adjust(ANA, Counter.HEALTH, 1))


def test_an_extra_health_token_comes_red_and_a_black_one_goes_first():
    table = Sitting()
    table.do(Adjust(ANA, Counter.MAX_HEALTH, 1), Adjust(ANA, Counter.HEALTH, -1))
    assert (table.ana.health, table.ana.max_health) == (4, 5)
    table.do(Adjust(ANA, Counter.MAX_HEALTH, -1))
    assert (table.ana.health, table.ana.max_health) == (4, 4)
    table.do(Adjust(ANA, Counter.MAX_HEALTH, -1))
    assert (table.ana.health, table.ana.max_health) == (3, 3)


def test_move_refills_and_never_blocks():
    table = Sitting()
    table.do(Adjust(ANA, Counter.MOVE, -3))
    table.survivor()
    table.next_turn(3)
    assert (table.game.active, table.ana.move) == (ANA, 3)


def test_a_move_that_changes_in_mid_turn_counts_from_the_turns_start():
    table = Sitting()
    table.do(Adjust(ANA, Counter.MOVE, -3), Adjust(ANA, Counter.MAX_MOVE, -1))
    table.do(Adjust(ANA, Counter.MAX_MOVE, 1))
    assert table.ana.move == 0
    table.do(Adjust(ANA, Counter.MAX_MOVE, -1), Adjust(ANA, Counter.MOVE, 1))
    assert table.ana.move == 1


def test_each_big_item_after_the_first_costs_a_move():
    table = Sitting()
    moves = []
    for count in (1, 3, 6, 0):
        table.set(ANA, big_items=count)
        moves.append(table.ana.move)
    assert moves == [3, 1, 0, 3]


def test_paying_moves_gold():
    table = Sitting()
    table.do(Pay(ANA, BEN, 250))
    assert (table.ana.gold, table.ben.gold) == (50, 550)
    with refused(Why.NOT_ENOUGH_GOLD):
        table.do(Pay(ANA, BEN, 51))


@pytest.mark.parametrize(
    ("levels", "items", "gold_left"), [(1, 0, 500), (1, 1200, 1500), (2, 700, 200), (3, 3400, 1500)]
)
def test_items_count_first_and_give_no_change(levels, items, gold_left):
    table = Sitting()
    table.set(ANA, gold=1500)
    table.do(BuyLevels(ANA, levels, items))
    assert (table.ana.level, table.ana.gold) == (1 + levels, gold_left)


def test_selling_items_worth_more_levels_than_are_asked_for_is_objected_to():
    table = Sitting()
    with objection(Why.WORTH_MORE):
        table.do(BuyLevels(ANA, 1, 2000))
    table.do(BuyLevels(ANA, 1, 1999))
    assert table.ana.level == 2


def test_levels_are_bought_on_your_own_turn_up_to_9():
    table = Sitting()
    table.set(ANA, level=8)
    with refused(Why.CANNOT_BUY_TOP_LEVEL):
        table.do(BuyLevels(ANA, 2, 2000), anyway=True)
    with objection(Why.NOT_YOUR_TURN):
        table.do(BuyLevels(BEN, 1, 1000))
    with objection(Why.CANNOT_AFFORD):
        table.do(BuyLevels(ANA))


@pytest.mark.parametrize(("health", "healed"), [(1, 4), (3, 5)])
def test_a_level_restores_up_to_three_hits(health, healed):
    table = Sitting()
    table.set(ANA, level=3, max_health=5, health=health)
    table.do(HealForLevel(ANA))
    assert (table.ana.level, table.ana.health) == (2, healed)


def test_there_is_no_healing_at_level_1_or_in_combat():
    table = Sitting()
    table.set(ANA, health=1)
    with refused(Why.LOWEST_LEVEL):
        table.do(HealForLevel(ANA))
    table.set(ANA, level=2)
    table.meet(level=1)
    with objection(Why.IN_COMBAT):
        table.do(HealForLevel(ANA))


@pytest.mark.parametrize(
    ("levels", "receivers"), [((3, 1, 2), [BEN]), ((3, 2, 2), [BEN, CLEO]), ((2, 2, 3), [])]
)
def test_charity_goes_to_the_lowest_unless_you_are_among_them(levels, receivers):
    table = Sitting()
    for player, level in zip((ANA, BEN, CLEO), levels, strict=True):
        table.set(player, level=level)
    assert [player.id for player in charity(table.game, table.ana)] == receivers


def test_the_dead_receive_charity_in_quest():
    table = Sitting()
    table.set(ANA, level=3)
    table.set(CLEO, level=2)
    table.set(BEN, health=0)
    assert charity(table.game, table.ana) == (table.ben,)


def test_a_reminder_stays_until_the_players_next_turn_ends():
    table = Sitting()
    table.end_turn("blue")
    table.do(RollTrayMonsterDie(), dice=["green"])
    assert table.owed(BEN) == table.owed(CLEO) == [("dxm", 1, "monster_die")]
    table.next_turn()
    assert (table.owed(BEN), len(table.owed(CLEO))) == ([], 1)
    table.next_turn()
    assert table.owed(CLEO) == []


def test_a_d10_power_is_rolled_against_the_level():
    table = Sitting()
    table.set(ANA, level=5)
    table.do(TryPower(ANA), dice=[7])
    assert (table.game.tray.pips, table.game.tray.level) == ((7,), 5)
