import pytest

from companion.rules.combat.strength import totals, with_helper
from companion.rules.commands.combat.fights import LeaveFight, StartFight
from companion.rules.commands.combat.helpers import Bribe, ChooseHelper
from companion.rules.commands.combat.modifiers import Enhance, PlayModifier, TakeBack
from companion.rules.commands.combat.results import Kill, LoseFight, SettleFight
from companion.rules.commands.combat.rewards import helper_might_be, rewards
from companion.rules.commands.combat.rolling import (
    AnnounceRoll,
    CallOffRoll,
    ChangeRoomDice,
    RollFight,
)
from companion.rules.commands.combat.running import MeetFate
from companion.rules.commands.dice import RollTheRest, SetDie
from companion.rules.commands.monsters.roster import EditMonster, FightBoss, RemoveMonster
from companion.rules.commands.movement import AllMoved, EndTurn
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.refusals import Why
from companion.rules.state.records import MonsterFacts, Totals
from companion.rules.state.vocabulary import Class, Counter, Ending, Fate, Race, Side
from tests.support.sittings import ANA, BEN, CLEO, Sitting, objection, refused


def test_a_fight_starts_with_one_die_a_side_and_what_is_known():
    table = Sitting()
    table.set(ANA, level=5, gear=2)
    table.meet(level=6)
    assert totals(table.game) == Totals(7, 1, 6, 1)


def test_several_monsters_add_their_levels_and_dice():
    table = Sitting()
    table.meet(level=3, dice=2)
    table.do(StartFight(table.monster(level=4)))
    assert totals(table.game) == Totals(1, 1, 7, 3)


def test_a_monsters_level_has_a_floor_that_other_modifiers_come_after():
    table = Sitting()
    monster = table.meet(level=3)
    table.do(Enhance(monster, -5), PlayModifier(Side.MONSTERS, -2))
    assert totals(table.game).monsters == -1


def test_bad_rooms_take_dice_down_to_none():
    table = Sitting()
    table.meet(level=1)
    table.do(ChooseHelper(BEN), ChangeRoomDice(ANA, -1))
    with refused(Why.OUT_OF_RANGE):
        table.do(ChangeRoomDice(ANA, -1))
    assert totals(table.game).munchkin_dice == 1


def test_a_cleric_rolls_an_extra_die_against_undead():
    table = Sitting()
    table.make(BEN, Class.CLERIC)
    table.meet(level=1, undead=True)
    assert totals(with_helper(table.game, BEN)).munchkin_dice == 3
    assert totals(with_helper(table.game, CLEO)).munchkin_dice == 2


def test_enhancers_stay_with_a_survivor_and_one_shots_do_not():
    table = Sitting()
    monster = table.meet(level=2)
    table.do(Enhance(monster, 5), PlayModifier(Side.MONSTERS, 3), LeaveFight(), StartFight(monster))
    assert totals(table.game).monsters == 7


def test_one_shots_are_discarded_when_all_monsters_vanish():
    table = Sitting()
    monster = table.meet(level=2)
    table.do(PlayModifier(Side.MUNCHKINS, 3), RemoveMonster(monster, vanished=True))
    assert table.game.fight is None
    table.meet(level=2)
    assert totals(table.game).munchkins == 1


def test_a_modifier_records_who_moved_the_odds_and_can_be_taken_back():
    table = Sitting()
    table.meet(level=1)
    table.do(PlayModifier(Side.MONSTERS, 5), by=BEN)
    (card,) = table.game.fight.one_shots
    assert (card.by, card.chance_before, card.chance_after) == (BEN, 5 / 12, 0)
    table.do(TakeBack(card.id))
    assert totals(table.game).monsters == 1


@pytest.mark.parametrize(
    "change", [PlayModifier(Side.MONSTERS, 1), Adjust(ANA, Counter.GEAR, -1), CallOffRoll()]
)
def test_any_change_cancels_an_announced_roll(change):
    table = Sitting()
    table.meet(level=1)
    table.do(AnnounceRoll(), change)
    with refused(Why.NOT_NOW):
        table.do(RollFight())


def test_without_the_pause_the_dice_roll_at_once():
    table = Sitting(pause=False)
    table.meet(level=1)
    table.do(AnnounceRoll(), dice=[4, 2])
    assert [(die.player, die.pips) for die in table.game.roll.dice] == [(ANA, 4), (BEN, 2)]


def test_nobody_rolls_on_totals_that_they_have_not_seen():
    table = Sitting()
    table.meet(level=1)
    seen = totals(table.game).signature
    table.do(PlayModifier(Side.MONSTERS, 5))
    with refused(Why.TOTALS_CHANGED):
        table.do(AnnounceRoll(seen))


def test_a_card_after_the_roll_is_objected_to_and_then_counts():
    table = Sitting()
    table.meet(level=1)
    table.roll(4, 2)
    with objection(Why.TOO_LATE_FOR_CARDS):
        table.do(PlayModifier(Side.MONSTERS, 5))
    table.do(PlayModifier(Side.MONSTERS, 5), anyway=True)
    table.do(SettleFight())
    assert table.game.fight.lost


def test_real_dice_are_entered_one_by_one_and_the_app_can_roll_the_rest():
    table = Sitting(real_dice=True)
    table.do(StartFight(table.monster(level=1)), AnnounceRoll(), RollFight(), SetDie(0, 6))
    assert not SettleFight.offered(table.game)
    table.do(RollTheRest(), dice=[2])
    assert [(die.pips, die.by_hand) for die in table.game.roll.dice] == [(6, True), (2, False)]


def test_a_tie_is_lost_even_for_a_warrior_unless_the_table_breaks_it():
    table = Sitting()
    table.make(ANA, Class.WARRIOR)
    table.meet(level=1)
    table.roll(3, 3)
    settled = table.do(SettleFight())
    assert table.game.fight.lost
    table.undo(settled)
    table.do(SettleFight(break_tie=True))
    assert table.ana.level == 2


def test_only_a_tie_can_be_broken():
    table = Sitting()
    table.meet(level=1)
    table.roll(2, 3)
    with refused(Why.NOT_A_TIE):
        table.do(SettleFight(break_tie=True))


@pytest.mark.parametrize(
    ("fearsome", "helper", "levels"),
    [
        ([False], None, (1, 0)),
        ([True], None, (2, 0)),
        ([True, False], None, (3, 0)),
        ([False], [], (1, 0)),
        ([True], [], (1, 1)),
        ([False], [Race.ELF], (1, 1)),
        ([True], [Race.ELF], (1, 1)),
        ([True, False], [], (2, 1)),
        ([True, False], [Race.ELF], (2, 2)),
    ],
)
def test_levels_for_a_win(fearsome, helper, levels):
    table = Sitting()
    for each in fearsome:
        table.meet(fearsome=each)
    if helper is not None:
        table.make(CLEO, *helper)
        table.do(ChooseHelper(CLEO))
    table.do(Kill())
    assert (table.ana.level - 1, table.cleo.level - 1) == levels


def test_levels_can_be_edited_and_never_pass_10():
    table = Sitting()
    table.set(ANA, level=8)
    table.meet()
    table.do(Kill(main_levels=3))
    assert (table.ana.level, table.game.ending) == (10, None)


def test_elf_is_asked_only_when_it_matters_and_only_once():
    table = Sitting()
    monster = table.meet(fearsome=True)
    table.do(ChooseHelper(CLEO))
    assert helper_might_be(table.game) == []
    table.do(EditMonster(monster, MonsterFacts(fearsome=False)))
    assert helper_might_be(table.game) == [Race.ELF]
    table.make(CLEO)
    assert helper_might_be(table.game) == []


def test_defeating_without_killing_gives_treasure_and_no_level():
    table = Sitting()
    table.meet(treasures=2)
    table.do(Kill(spared=True))
    assert (table.ana.level, table.owed(ANA)) == (1, [("treasure", 2, "kill")])


def test_treasures_follow_enhancers_but_not_below_none():
    table = Sitting()
    table.do(Enhance(table.meet(treasures=1), -5, -2), Enhance(table.meet(treasures=2), 5, 1))
    assert rewards(table.game).treasures == 3


def test_a_win_pays_the_bribe_and_the_cards():
    table = Sitting()
    table.meet("green", treasures=3)
    table.do(ChooseHelper(CLEO), Bribe(200, 1), Kill())
    assert (table.ana.gold, table.cleo.gold, table.game.monsters) == (100, 500, ())
    assert table.owed(ANA) == [("treasure", 2, "kill")]
    assert table.owed(CLEO)[1:] == [("treasure", 1, "bribe"), ("dxm", 1, "own_monster")]
    assert all(owed.face_up for owed in table.game.owed if owed.deck == "treasure")


def test_treasure_is_face_down_when_nobody_else_is_in_the_room():
    table = Sitting()
    table.meet(treasures=1)
    table.do(Kill())
    assert not table.game.owed[-1].face_up


def test_the_turn_can_end_at_any_step_of_a_fight():
    steps = [AnnounceRoll(), RollFight(), SettleFight()]
    for taken in range(len(steps) + 1):
        table = Sitting()
        table.do(StartFight(table.monster(level=20)), *steps[:taken])
        table.do(EndTurn(), AllMoved(), anyway=True)
        assert (table.game.active, table.game.fight, table.game.roll) == (BEN, None, None)


class TestTheBoss:
    @pytest.fixture
    def table(self):
        table = Sitting()
        table.set(ANA, level=10)
        table.set(BEN, level=10)
        table.do(FightBoss(), dice=["green"])
        return table

    def test_only_level_10_meets_it(self):
        with refused(Why.NOT_NOW):
            Sitting().do(FightBoss())

    def test_it_is_level_20_whatever_its_card_says(self, table):
        boss = table.game.foes[0].id
        table.do(EditMonster(boss, MonsterFacts(level=1, dice=2)))
        assert totals(table.game) == Totals(10, 1, 20, 2)

    def test_killing_it_wins_alone(self, table):
        table.do(Kill())
        assert (table.game.ending, table.game.winners) == (Ending.VICTORY, (ANA,))

    def test_only_level_10_helps_and_shares_the_victory(self, table):
        with objection(Why.BOSS_HELPER):
            table.do(ChooseHelper(CLEO))
        table.do(ChooseHelper(BEN), Kill())
        assert table.game.winners == (ANA, BEN)

    def test_it_cannot_be_sent_away_or_spared(self, table):
        with refused(Why.BOSS_STAYS):
            table.do(RemoveMonster(table.game.foes[0].id, vanished=True))
        with refused(Why.BOSS_STAYS):
            table.do(Kill(spared=True))

    def test_losing_costs_a_level_and_the_usual_hits_and_then_all_vanish(self, table):
        table.meet("red")
        table.do(LoseFight())
        assert (table.ana.level, table.ana.health, len(table.game.monsters)) == (9, 2, 2)
        table.do(*(MeetFate(ANA, foe.id, Fate.ESCAPED) for foe in table.game.foes))
        assert (table.game.monsters, table.game.fight, table.game.ending) == ((), None, None)

    def test_dying_there_costs_deaths_level_too(self, table):
        table.set(ANA, health=1)
        table.do(LoseFight())
        assert (table.ana.level, table.ana.dead, table.game.monsters) == (8, True, ())


def test_ending_the_turn_does_not_throw_away_a_win_unasked():
    table = Sitting()
    table.meet(level=1)
    table.roll(6, 1)
    with objection(Why.UNSETTLED):
        table.do(EndTurn())
