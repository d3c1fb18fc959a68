import pytest

from companion.rules.commands.combat.helpers import ChooseHelper
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.table import ChooseStarter, Join, MoveSeat, RemovePlayer, StartGame
from companion.rules.commands.turns import GiveTurn
from companion.rules.refusals import Why
from companion.rules.state.records import PlayerFacts
from companion.rules.state.vocabulary import Color
from tests.support.sittings import ANA, BEN, CLEO, Sitting, refused


def test_everyone_starts_with_the_rulebooks_values():
    ana = Sitting().ana
    assert (ana.level, ana.health, ana.max_health, ana.move, ana.gold) == (1, 4, 4, 3, 300)


def test_each_player_gets_the_next_free_color():
    table = Sitting(0, start=False)
    table.do(Join("Ana", Color.BLUE), Join("Ben"), Join("Cleo"))
    assert [player.color for player in table.game.players] == ["blue", "red", "green"]


def test_a_color_that_was_only_preselected_gives_way_when_taken():
    table = Sitting(1, start=False)
    table.do(Join("Ben", Color.RED, suggested=Color.RED))
    assert table.ben.color is Color.BLUE
    with refused(Why.COLOR_TAKEN):
        table.do(Join("Cleo", Color.RED, suggested=Color.GREEN))


@pytest.mark.parametrize("name", ["ANA", "Ana\ufe0f"])
def test_names_differ_by_more_than_case_or_what_cannot_be_seen(name):
    with refused(Why.NAME_TAKEN):
        Sitting(1, start=False).do(Join(name))


def test_quest_seats_two_to_four():
    with refused(Why.TOO_FEW_PLAYERS):
        Sitting(1)
    with refused(Why.TABLE_FULL):
        Sitting(5)


def test_seat_order_is_turn_order():
    table = Sitting(start=False)
    table.do(MoveSeat(CLEO, -1), StartGame())
    table.next_turn()
    assert table.game.active == CLEO


def test_the_highest_roll_starts_and_ties_roll_again():
    table = Sitting(start=False)
    table.do(ChooseStarter(), StartGame(), dice=[2, 5, 5, 1, 3])
    assert table.game.active == CLEO


def test_an_away_player_is_skipped_until_they_are_back():
    table = Sitting()
    table.do(EditPlayer(BEN, PlayerFacts(away=True)))
    table.next_turn()
    assert table.game.active == CLEO
    table.do(EditPlayer(BEN, PlayerFacts(away=False)))
    table.next_turn(2)
    assert table.game.active == BEN


def test_stepping_away_passes_the_turn():
    table = Sitting()
    table.meet()
    table.do(EditPlayer(ANA, PlayerFacts(away=True)), anyway=True)
    assert (table.game.active, table.game.fight) == (BEN, None)


def test_a_late_player_takes_the_last_seat():
    table = Sitting(2)
    table.next_turn()
    table.do(Join("Cleo"))
    table.next_turn()
    assert table.game.active_player.name == "Cleo"


def test_a_leavers_monsters_move_to_free_bases_or_leave_too():
    table = Sitting()
    table.monster("blue")
    table.monster("green")
    table.do(RemovePlayer(BEN), RemovePlayer(CLEO, with_monsters=True))
    assert [monster.color for monster in table.game.monsters] == ["red"]


def test_a_helper_can_leave_in_mid_roll():
    table = Sitting()
    table.meet(level=3)
    table.do(ChooseHelper(CLEO))
    table.roll(1, 1, 1)
    table.do(RemovePlayer(CLEO))
    assert (table.game.fight.players, table.game.roll) == ((ANA,), None)


def test_the_last_player_cannot_leave():
    table = Sitting(2)
    table.do(RemovePlayer(ANA))
    with refused(Why.LAST_PLAYER):
        table.do(RemovePlayer(BEN))


def test_whose_turn_it_is_can_be_corrected_without_a_monster_turn():
    table = Sitting()
    table.do(GiveTurn(CLEO), GiveTurn(CLEO))
    assert (table.game.active, table.game.turn, table.game.monster_turn) == (CLEO, 2, None)
