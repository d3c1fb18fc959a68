from contextlib import closing

import pytest

from companion.rules.commands.combat.fights import CountFight
from companion.rules.commands.combat.results import AnnounceRoll, SettleFight
from companion.rules.commands.monsters.roster import FightBoss
from companion.rules.commands.munchkins.stats import Adjust, Correct
from companion.rules.commands.table import Join, StartGame
from companion.rules.refusals import Why
from companion.rules.state.rule_sets import Settings
from companion.rules.state.vocabulary import Counter
from companion.service.table import Tap
from tests.support.clients import Laptop
from tests.support.sittings import ANA, BEN, refused


@pytest.fixture
def tables(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        laptop.dice.load("red")
        yield laptop.tables


@pytest.fixture
def won(tables):
    table = tables.open("phone", Settings(pause=False))
    for command in (
        *(Join("Ana"), Join("Ben"), StartGame(), Adjust(BEN, Counter.GOLD, 100)),
        *(Correct(ANA, Counter.LEVEL, 10), Correct(ANA, Counter.GEAR, 30)),
        *(FightBoss(), CountFight(), AnnounceRoll(), SettleFight()),
    ):
        table.act(command, Tap("phone", anyway=True))
    assert table.game.winners == (ANA,)
    return table


WAYS_BACK = {
    "log": lambda table: table.undo(table.history.seq, Tap("phone")),
    "button": lambda table: table.undo_own(table.history.seq, Tap("phone")),
    "die": lambda table: table.change_die(Tap("phone")),
}


@pytest.mark.parametrize("way", WAYS_BACK)
def test_an_ending_is_undone_only_while_it_has_no_rematch(tables, won, way):
    rematch = tables.rematch(won)
    with refused(Why.REMATCH_STARTED):
        WAYS_BACK[way](won)
    tables.delete(rematch.id)
    WAYS_BACK[way](won)
    assert won.game.in_play


def test_a_slip_that_the_ending_did_not_need_is_undone_after_the_rematch(tables, won):
    tables.rematch(won)
    won.undo(5, Tap("phone"))
    assert (won.game.player(BEN).gold, won.game.winners) == (300, (ANA,))
