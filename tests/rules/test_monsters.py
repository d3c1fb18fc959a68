from companion.rules.commands.combat.fights import StartFight
from companion.rules.commands.combat.modifiers import Enhance
from companion.rules.commands.combat.results import Kill
from companion.rules.commands.monsters.bases import free_colors, highest
from companion.rules.commands.monsters.roster import (
    CrowdOut,
    NewMonster,
    PickBase,
    Rebase,
    RemoveMonster,
    RollOwner,
)
from companion.rules.refusals import Why
from companion.rules.state.vocabulary import Color
from tests.support.sittings import BEN, CLEO, Sitting, objection, refused


def full_board(levels):
    table = Sitting(2)
    colors = ["red"] * 3 + ["blue"] * 3
    return table, [table.monster(c, level=n) for c, n in zip(colors, levels, strict=True)]


def test_the_rolled_color_owns_the_monster_and_draws_a_dxm():
    table = Sitting()
    table.do(NewMonster(), dice=["green"])
    assert [monster.color for monster in table.game.foes] == ["green"]
    assert table.owed(CLEO) == [("dxm", 1, "monster_die")]


def test_a_color_without_a_free_base_still_draws_and_the_picked_one_does_not():
    table = Sitting()
    for _ in range(3):
        table.monster("blue")
    table.do(NewMonster(), dice=["blue"])
    with refused(Why.BASES_TAKEN):
        table.do(PickBase(Color.BLUE))
    table.do(PickBase(Color.GREEN))
    assert (len(table.owed(BEN)), table.owed(CLEO), table.game.foes[0].color) == (1, [], "green")


def test_a_color_that_is_not_in_play_draws_nothing_and_has_no_bases():
    table = Sitting()
    table.do(NewMonster(), dice=["yellow"])
    assert (table.game.owed, free_colors(table.game)) == ((), ["red", "blue", "green"])
    assert PickBase.offered(table.game)


def test_with_no_base_free_all_the_highest_leave_counting_enhancers():
    table, listed = full_board([9, 2, 3, 4, 4, 1])
    table.do(Enhance(listed[3], 5), NewMonster(), dice=["blue"])
    assert [monster.id for monster in highest(table.game)] == [listed[0], listed[3]]
    assert len(table.game.monsters) == 6, "someone has yet to take them off the board"
    table.do(CrowdOut(frozenset([listed[0], listed[3]])))
    assert [m.level for m in table.game.monsters] == [2, 3, 4, 1, None]
    assert table.game.foes[0].color == "blue"


def test_the_table_picks_who_leaves_when_a_level_is_unknown():
    table, listed = full_board([9, None, 3, 4, 4, 1])
    table.do(NewMonster(), dice=["blue"])
    assert len(table.game.monsters) == 6
    table.do(CrowdOut(frozenset([listed[1]])))
    assert table.game.foes[0].color == "red"


def test_a_monster_in_the_fight_is_never_crowded_out():
    table, listed = full_board([9, 2, 3, 4, 5, 1])
    table.do(StartFight(listed[0]), NewMonster(), dice=["blue"])
    assert [monster.level for monster in highest(table.game)] == [5]
    with refused(Why.NO_SUCH_MONSTER):
        table.do(CrowdOut(frozenset([listed[0]])))


def test_real_dice_wait_for_the_tables_roll():
    table = Sitting(real_dice=True)
    table.do(NewMonster())
    assert table.game.monsters == ()
    table.do(RollOwner(Color.GREEN))
    assert table.game.foes[0].color == "green"


def test_a_second_new_monster_joins_the_fight_on_its_first_screen():
    table = Sitting()
    table.do(NewMonster(), NewMonster(), Kill(), dice=["red", "blue"])
    assert (table.game.monsters, table.ana.level) == ((), 3)


def test_a_monster_can_be_killed_straight_from_the_roster():
    table = Sitting()
    table.do(Kill(monster=table.monster(fearsome=True)))
    assert (table.game.monsters, table.ana.level) == ((), 3)


def test_corrections_roll_nothing_and_award_nothing():
    table = Sitting()
    monster = table.monster("blue")
    table.do(Rebase(monster, Color.GREEN))
    assert table.game.monster(monster).color == "green"
    table.do(RemoveMonster(monster))
    assert (table.game.owed, table.game.monsters, table.ana.level) == ((), (), 1)


def test_a_fourth_monster_on_one_color_is_objected_to():
    table, listed = full_board([1] * 6)
    with objection(Why.BASES_TAKEN):
        table.do(Rebase(listed[0], Color.BLUE))


def test_a_mate_is_a_copy_on_its_own_rolled_base_and_then_its_own_monster():
    table = Sitting()
    first = table.meet("blue", name="Ooze", level=4, dice=2)
    table.do(Enhance(first, 5, 1), NewMonster(copy_of=first), dice=["green"])
    table.do(Enhance(first, 10, 2))
    mate = table.game.foes[1]
    assert (mate.name, mate.level, mate.dice, mate.color) == ("Ooze", 4, 2, "green")
    assert [card.amount for card in mate.enhancers] == [5]
