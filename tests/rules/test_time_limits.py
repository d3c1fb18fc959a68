"""Short games, other winning levels, rounds, and the win on points."""

import pytest

from companion.rules.commands.movement import EndTurn
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import (
    ChangeSettings,
    ChooseStarter,
    Join,
    RemovePlayer,
    StartGame,
)
from companion.rules.commands.time_limits import CallLastRound, FinishBy
from companion.rules.refusals import Why
from companion.rules.state.records import PlayerFacts, SettingFacts
from companion.rules.state.vocabulary import Counter, Edition, Ending
from tests.support.sittings import ANA, BEN, CLEO, Sitting, objection, refused


def test_a_short_game_starts_everyone_at_its_level_whenever_they_join():
    table = Sitting(2, start=False)
    table.do(ChangeSettings(SettingFacts(starting_level=4)), Join("Cleo"), StartGame(), Join("Dev"))
    assert [player.level for player in table.game.players] == [4, 4, 4, 4]
    with refused(Why.NOT_NOW):
        table.do(ChangeSettings(SettingFacts(starting_level=1)))


def test_going_back_to_standard_takes_the_levels_back():
    table = Sitting(2, start=False, starting_level=4)
    table.do(ChangeSettings(SettingFacts(starting_level=1)), StartGame())
    assert [player.level for player in table.game.players] == [1, 1]


def test_an_epic_game_is_won_at_level_20_by_a_kill():
    table = Sitting(edition=Edition.MUNCHKIN, winning_level=20)
    table.do(Adjust(ANA, Counter.LEVEL, 18))
    with objection(Why.FROM_A_KILL_OR_THE_GODS):
        table.do(Adjust(ANA, Counter.LEVEL, 1))
    table.do(Adjust(ANA, Counter.LEVEL, 1), anyway=True)
    assert table.game.winners == (ANA,)


def test_without_a_winning_level_no_level_ends_the_game():
    table = Sitting(edition=Edition.MUNCHKIN, winning_level=0)
    table.do(Adjust(ANA, Counter.LEVEL, 98))
    assert (table.ana.level, table.game.ending) == (99, None)


def test_the_board_game_keeps_its_level_10():
    assert Sitting(winning_level=20).game.rules.top_level == 10


@pytest.mark.parametrize("edition", [Edition.QUEST, Edition.MUNCHKIN])
@pytest.mark.parametrize("called_in_turn", [1, 2, 3, 4, 6])
def test_the_last_round_gives_everyone_as_many_turns(edition, called_in_turn):
    table = Sitting(start=False, edition=edition)
    table.do(ChooseStarter(BEN), StartGame())
    table.next_turn(called_in_turn - 1)
    table.do(CallLastRound())
    while table.game.yet_to_play:
        table.next_turn()
    table.do(EndTurn())
    assert (table.game.ending, table.game.active) == (Ending.POINTS, ANA)
    assert table.game.turn == (3 if called_in_turn <= 3 else 6)


@pytest.mark.parametrize(
    ("ben", "winners"), [({"level": 2}, (BEN,)), ({"gold": 400}, (BEN,)), ({}, (ANA, BEN))]
)
def test_the_highest_level_wins_on_points_and_gold_breaks_ties(ben, winners):
    table = Sitting(2)
    table.set(BEN, **ben)
    table.do(CallLastRound())
    table.next_turn()
    table.do(EndTurn())
    assert table.game.winners == winners


@pytest.mark.parametrize("finish", [None, 2_000_000_000])
def test_a_new_time_or_none_takes_back_the_last_round(finish):
    table = Sitting(2)
    table.do(CallLastRound(), FinishBy(finish))
    table.next_turn(3)
    assert (table.game.ending, table.game.round) == (None, 2)


def test_the_last_round_does_not_wait_for_someone_who_is_away():
    table = Sitting()
    table.do(CallLastRound(), EditPlayer(CLEO, PlayerFacts(away=True)))
    table.next_turn()
    table.do(EndTurn())
    assert table.game.ending is Ending.POINTS


def test_the_game_ends_when_the_player_with_the_last_turn_leaves():
    table = Sitting()
    table.do(CallLastRound())
    table.next_turn(2)
    table.do(RemovePlayer(CLEO))
    assert (table.game.ending, table.game.winners) == (Ending.POINTS, (ANA, BEN))
