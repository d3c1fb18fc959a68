from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.turns import CallItANight
from companion.rules.refusals import Why
from companion.rules.state.records import PlayerFacts
from companion.rules.state.vocabulary import Counter, Ending
from tests.support.sittings import ANA, BEN, Sitting, objection, refused


def test_death_costs_a_level_and_drops_gold_and_items():
    table = Sitting()
    table.set(ANA, level=4, gold=800, gear=5, big_items=2, health=1)
    table.do(Adjust(ANA, Counter.HEALTH, -1))
    ana = table.ana
    assert (ana.dead, ana.level, ana.gold, ana.gear, ana.max_move) == (True, 3, 0, 0, 3)
    assert [(pile.owner, pile.gold) for pile in table.game.piles] == [("Ana", 800)]


def test_the_dead_return_on_their_next_turn_with_health_gold_and_cards():
    table = Sitting()
    table.do(DeclareDead(ANA))
    table.next_turn(2)
    assert table.ana.dead
    table.next_turn()
    assert (table.ana.dead, table.ana.health, table.ana.gold, table.ana.level) == (False, 4, 300, 1)
    assert table.owed(ANA) == [("treasure", 2, "return"), ("dxm", 2, "return")]


def test_death_out_of_turn_lets_the_turn_go_on():
    table = Sitting()
    table.meet()
    table.set(BEN, health=0)
    assert (table.game.active, table.game.fight.main) == (ANA, ANA)


def test_the_dead_meet_no_monsters_but_the_monster_turn_still_follows():
    table = Sitting()
    table.meet()
    table.do(DeclareDead(ANA))
    assert table.game.fight is None
    with refused(Why.IS_DEAD):
        table.meet()
    table.dice.loaded.clear()
    table.end_turn("green")
    assert table.game.in_monster_turn


def test_the_monsters_win_when_all_are_dead_at_once():
    table = Sitting(2)
    table.do(DeclareDead(ANA))
    assert table.game.ending is None
    table.set(BEN, health=0)
    assert table.game.ending is Ending.MONSTERS_WIN


def test_health_brings_the_dead_back_only_as_a_correction():
    table = Sitting()
    table.set(BEN, health=0)
    with objection(Why.REVIVE):
        table.do(Adjust(BEN, Counter.HEALTH, 1))
    table.do(Adjust(BEN, Counter.HEALTH, 1), anyway=True)
    assert (table.ben.dead, table.ben.health, table.owed(BEN)) == (False, 1, [])


def test_an_ending_can_be_undone():
    table = Sitting()
    table.undo(table.do(CallItANight()))
    assert table.game.in_play


def test_a_player_who_is_away_is_still_alive():
    table = Sitting(2)
    table.do(EditPlayer(BEN, PlayerFacts(away=True)), DeclareDead(ANA))
    table.next_turn()
    assert (table.game.ending, table.ana.dead) == (None, False)
