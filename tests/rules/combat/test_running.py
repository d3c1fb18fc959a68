import pytest

from companion.rules.commands.combat.fights import still_running
from companion.rules.commands.combat.helpers import ChooseHelper
from companion.rules.commands.combat.results import LoseFight
from companion.rules.commands.combat.running import (
    ChangeRunBonus,
    MeetFate,
    NowhereToRun,
    RollToRun,
    SufferMix,
    escapes,
)
from companion.rules.commands.dice import SetDie
from companion.rules.commands.monsters.roster import RemoveMonster
from companion.rules.refusals import Why
from companion.rules.state.vocabulary import Fate
from tests.support.sittings import ANA, BEN, Sitting, refused


@pytest.fixture
def table():
    """Ana and her helper Ben have lost to two monsters."""
    table = Sitting()
    table.set(ANA, level=3)
    table.first, table.second = table.meet(), table.meet()
    table.do(ChooseHelper(BEN), LoseFight())
    return table


def test_each_munchkin_takes_a_hit_and_owes_a_roll_per_monster(table):
    assert (table.ana.health, table.ben.health, len(still_running(table.game))) == (2, 2, 4)


@pytest.mark.parametrize(
    ("pips", "bonus", "away"), [(4, 0, False), (5, 0, True), (4, 1, True), (5, -1, False)]
)
def test_five_or_more_escapes_without_another_tap(table, pips, bonus, away):
    if bonus:
        table.do(ChangeRunBonus(ANA, bonus))
    table.do(RollToRun(ANA, table.second), dice=[pips])
    assert ((ANA, table.second) not in table.game.fight.escapes) is away


@pytest.mark.parametrize(
    ("fate", "amount", "health_level_gold"),
    [
        (Fate.ESCAPED, 1, (2, 3, 300)),
        (Fate.HITS, 1, (1, 3, 300)),
        (Fate.LEVELS, 5, (2, 1, 300)),
        (Fate.GOLD, 500, (2, 3, 0)),
        (Fate.DEATH, 1, (0, 2, 0)),
        (Fate.OTHER, 1, (2, 3, 300)),
    ],
)
def test_the_kinds_of_bad_stuff(table, fate, amount, health_level_gold):
    table.do(MeetFate(ANA, table.first, fate, amount))
    assert (table.ana.health, table.ana.level, table.ana.gold) == health_level_gold


def test_bad_stuff_that_cannot_apply_is_a_hit(table):
    table.do(MeetFate(BEN, table.first, Fate.LEVELS))
    assert (table.ben.level, table.ben.health) == (1, 1)


def test_death_stops_further_rolls_but_the_helper_still_runs(table):
    table.do(MeetFate(ANA, table.first, Fate.HITS, 2))
    assert still_running(table.game) == [(BEN, table.first), (BEN, table.second)]
    table.do(MeetFate(BEN, table.first, Fate.ESCAPED), MeetFate(BEN, table.second, Fate.ESCAPED))
    assert (table.game.fight, len(table.game.monsters)) == (None, 2)


def test_with_nowhere_to_run_there_is_no_roll_and_no_more_move(table):
    table.do(NowhereToRun(ANA))
    assert table.ana.move == 0
    with refused(Why.NOT_NOW):
        table.do(RollToRun(ANA, table.first))


def test_one_escape_is_settled_only_once(table):
    table.do(MeetFate(ANA, table.first, Fate.OTHER))
    with refused(Why.NOT_NOW):
        table.do(MeetFate(ANA, table.first, Fate.DEATH))


def test_both_runners_have_a_die_on_the_table_at_once(table):
    table.do(RollToRun(ANA, table.second), RollToRun(BEN, table.first), dice=[1, 2])
    assert (escapes(table.game, ANA), escapes(table.game, BEN)) == (False, False)
    table.do(MeetFate(BEN, table.first, Fate.OTHER), SetDie(0, 4))
    assert (escapes(table.game, ANA), escapes(table.game, BEN)) == (False, None)
    with refused(Why.NOT_NOW):
        table.do(RollToRun(ANA, table.first))


def test_an_automatic_escape_is_from_the_monster_that_the_runner_picks(table):
    table.do(MeetFate(ANA, table.second, Fate.ESCAPED))
    assert [monster for player, monster in still_running(table.game) if player == ANA] == [
        table.first
    ]


def test_bad_stuff_can_be_any_mix_in_one_step(table):
    table.do(SufferMix(ANA, table.first, hits=1, levels=2, gold=100))
    assert (table.ana.health, table.ana.level, table.ana.gold) == (1, 1, 200)


def test_got_away_is_void_while_the_die_says_otherwise(table):
    table.do(RollToRun(ANA, table.first), dice=[1])
    with refused(Why.STALE):
        table.do(MeetFate(ANA, table.first, Fate.ESCAPED, by_the_die=True))


def test_a_chaser_that_vanishes_leaves_the_other_runners_die(table):
    table.do(RollToRun(ANA, table.first), RollToRun(BEN, table.second), dice=[2, 1])
    table.do(RemoveMonster(table.second, vanished=True))
    assert (escapes(table.game, ANA), escapes(table.game, BEN)) == (False, None)
