import pytest

from companion.rules.commands.combat.fights import ChooseHelper, still_running
from companion.rules.commands.combat.results import LoseFight
from companion.rules.commands.combat.running import (
    ChangeRunBonus,
    MeetFate,
    NowhereToRun,
    RollToRun,
    escapes,
)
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
def test_five_or_more_escapes(table, pips, bonus, away):
    if bonus:
        table.do(ChangeRunBonus(ANA, bonus))
    table.do(RollToRun(ANA, table.second), dice=[pips])
    assert escapes(table.game) is away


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
