import pytest

from companion.rules.combat.strength import totals
from companion.rules.commands.combat.modifiers import PlayModifier
from companion.rules.commands.combat.results import Kill
from companion.rules.commands.combat.rolling import AnnounceRoll, RollFight
from companion.rules.commands.dungeon.mapmaking import PlacePiece, SetArrow
from companion.rules.commands.loot.piles import Drop
from companion.rules.commands.monsters.roster import FightBoss, ListMonster, NewMonster
from companion.rules.commands.movement import AllMoved
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.munchkins.stats import Adjust, Correct, Pay
from companion.rules.commands.table import ChangeSettings
from companion.rules.log.history import UNDO_REACH, Action, History
from companion.rules.refusals import Why
from companion.rules.state.records import SettingFacts
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Arrow, Color, Counter, Edition, Side
from tests.support.sittings import ANA, BEN, Sitting, refused


def blocker(table, seq):
    with refused(Why.DEPENDED_ON) as caught:
        table.undo(seq)
    return caught.value.facts["seq"]


def test_an_old_counter_tap_is_undone_without_touching_what_followed():
    table = Sitting()
    old = table.do(Adjust(ANA, Counter.GOLD, 100))
    table.next_turn(4)
    table.do(Adjust(ANA, Counter.GOLD, 500))
    table.undo(old)
    assert (table.ana.gold, table.game.turn) == (800, 5)


def test_an_undo_that_would_put_a_counter_out_of_range_names_the_action_in_the_way():
    table = Sitting()
    gain = table.do(Adjust(ANA, Counter.GOLD, 500))
    spending = table.do(Pay(ANA, BEN, 700))
    assert blocker(table, gain) == spending


def test_an_undo_neither_cancels_nor_causes_a_death():
    table = Sitting()
    hit = table.do(Adjust(ANA, Counter.HEALTH, -1))
    death = table.do(Adjust(ANA, Counter.HEALTH, -3))
    assert blocker(table, hit) == death

    healing = table.do(Adjust(BEN, Counter.HEALTH, -2), Adjust(BEN, Counter.HEALTH, 1))
    hit = table.do(Adjust(BEN, Counter.HEALTH, -2))
    assert blocker(table, healing) == hit


def test_an_undo_does_not_hand_out_level_10():
    table = Sitting()
    table.set(ANA, level=9)
    loss = table.do(Adjust(ANA, Counter.LEVEL, -1))
    gain = table.do(Adjust(ANA, Counter.LEVEL, 1))
    assert blocker(table, loss) == gain


def test_steps_are_undone_newest_first():
    table = Sitting()
    before = table.game
    drawn = table.do(NewMonster(), dice=["blue"])
    killed = table.do(Kill())
    assert blocker(table, drawn) == killed
    table.undo(killed)
    table.undo(drawn)
    assert table.game == before


def test_modifiers_do_not_block_each_other_but_the_roll_needs_them():
    table = Sitting()
    table.meet(level=1)
    first = table.do(PlayModifier(Side.MONSTERS, 2))
    second = table.do(PlayModifier(Side.MONSTERS, 3))
    table.undo(first)
    assert totals(table.game).monsters == 4
    table.roll(1, 1)
    assert blocker(table, second) == table.history.seq - 1


def test_undoing_an_undo_is_a_redo_with_the_same_dice():
    table = Sitting()
    drawn = table.do(NewMonster(), dice=["green"])
    after = table.game
    table.undo(table.undo(drawn))
    assert table.game == after


def test_a_redo_is_refused_once_the_game_has_gone_another_way():
    table = Sitting()
    undone = table.undo(table.do(NewMonster(), dice=["green"]))
    instead = table.do(NewMonster(), dice=["blue"])
    assert blocker(table, undone) == instead


def test_a_redo_is_refused_while_what_it_built_on_is_undone():
    table = Sitting()
    drawn = table.do(NewMonster(), dice=["green"])
    unkilled = table.undo(table.do(Kill()))
    table.undo(drawn)
    assert blocker(table, unkilled) == drawn


def test_one_action_is_undone_once():
    table = Sitting()
    tap = table.do(Adjust(ANA, Counter.GOLD, 100))
    table.undo(tap)
    with refused(Why.STALE):
        table.undo(tap)


def test_only_the_turns_flow_moves_the_step_and_undos_do_too():
    table = Sitting()
    started = table.history.step
    table.do(Adjust(ANA, Counter.GOLD, 100))
    assert table.history.step == started
    assert table.undo(table.do(NewMonster(), dice=["red"])) == table.history.step


def test_the_map_cannot_be_undone_from_under_a_piece():
    table = Sitting()
    switched = table.do(ChangeSettings(SettingFacts(map=True)))
    placed = table.do(PlacePiece(ANA, (0, 0)))
    assert blocker(table, switched) == placed


def test_an_undo_does_not_take_level_10_from_under_the_boss_fight():
    table = Sitting()
    climb = table.do(Adjust(ANA, Counter.LEVEL, 8))
    table.meet()
    boss = table.do(Kill(), FightBoss(), dice=["red"])
    assert blocker(table, climb) == boss


def test_an_undo_neither_wins_nor_unwins_a_card_game():
    table = Sitting(edition=Edition.MUNCHKIN)
    climb = table.do(Adjust(ANA, Counter.LEVEL, 4), Adjust(ANA, Counter.LEVEL, 4))
    slip = table.do(Adjust(ANA, Counter.LEVEL, -1))
    table.meet()
    kill = table.do(Kill())
    assert blocker(table, slip) == kill
    table.meet()
    win = table.do(Kill())
    assert blocker(table, climb) == win


def test_the_totals_that_were_announced_keep_the_gear_in_them():
    table = Sitting()
    gear = table.do(Adjust(ANA, Counter.GEAR, 5))
    others = table.do(Adjust(BEN, Counter.GEAR, 5))
    table.meet(level=1)
    announced = table.do(AnnounceRoll())
    assert blocker(table, gear) == announced
    table.undo(others)
    assert table.ben.gear == 0


@pytest.mark.parametrize("slip", [Adjust(ANA, Counter.GOLD, 100), Adjust(ANA, Counter.LEVEL, 1)])
def test_a_death_keeps_what_it_took(slip):
    table = Sitting()
    tap = table.do(slip)
    death = table.do(DeclareDead(ANA))
    table.next_turn(3)
    assert blocker(table, tap) == death
    assert (table.ana.dead, table.ana.gold, table.ana.level) == (False, 300, 1)


def test_a_level_that_a_death_did_not_need_is_undone_from_under_it():
    table = Sitting()
    table.set(ANA, level=3)
    tap = table.do(Adjust(ANA, Counter.LEVEL, 1))
    table.do(DeclareDead(ANA))
    table.undo(tap)
    assert table.ana.level == 2


def test_a_lower_maximum_keeps_the_health_that_it_took():
    table = Sitting()
    table.set(ANA, health=3)
    first = table.do(Adjust(ANA, Counter.MAX_HEALTH, -1))
    second = table.do(Adjust(ANA, Counter.MAX_HEALTH, -1))
    assert blocker(table, first) == second


def test_a_correction_keeps_the_number_that_it_set():
    table = Sitting()
    tap = table.do(Adjust(ANA, Counter.GOLD, 100))
    correction = table.do(Correct(ANA, Counter.GOLD, 700))
    assert blocker(table, tap) == correction


def test_an_arrow_stays_once_a_monster_has_followed_it_and_another_does_not():
    table = Sitting(map=True)
    table.room((1, 0), east="passage")
    table.room((2, 0), green="none")
    followed = table.do(SetArrow((1, 0), Color.GREEN, Arrow.EAST))
    unused = table.do(SetArrow((1, 0), Color.RED, Arrow.EAST))
    table.monster(at=(1, 0))
    table.end_turn("green")
    moved = table.do(AllMoved())
    assert blocker(table, followed) == moved
    table.undo(unused)
    assert table.game.dungeon.rooms[1, 0].arrows == {Color.GREEN: Arrow.EAST}


def test_a_stored_undo_replays_as_it_did_though_it_would_now_be_refused():
    table = Sitting()
    tap = table.do(Adjust(ANA, Counter.GOLD, 100))
    table.do(DeclareDead(ANA))
    table.next_turn(3)
    stored = [*table.history.actions, Action(table.history.seq + 1, 0, undoes=tap)]
    assert History(stored).game.player(ANA).gold == 200


def test_a_stored_undo_during_the_pause_calls_the_roll_off():
    table = Sitting()
    gear = table.do(Adjust(ANA, Counter.GEAR, 5))
    table.meet(level=1)
    table.do(AnnounceRoll())
    table.history.append(Action(table.history.seq + 1, 0, undoes=gear))
    table.do(RollFight())
    assert (table.game.roll, table.game.fight.announced) == (None, None)


def test_later_pieces_keep_their_ids_and_no_id_is_given_twice():
    table = Sitting()
    dropped = table.do(Drop(ANA, 100))
    monster = table.monster("red", level=4)
    table.undo(dropped)
    assert (table.game.piles, table.game.monster(monster).level) == ((), 4)

    undone = table.undo(table.do(ListMonster(Color.BLUE)))
    instead = table.do(ListMonster(Color.GREEN))
    assert blocker(table, undone) == instead


@pytest.mark.parametrize("kept", ["", "{", '{"verb":"gone","fields":{}}', '{"verb":"pay"}'])
def test_without_its_command_an_action_is_undone_newest_first_and_redone(kept):
    table = Sitting()
    first, second = table.do(Adjust(ANA, Counter.GOLD, 100)), table.do(Pay(BEN, ANA, 100))
    table.history = History([replace(action, command=kept) for action in table.history.actions])
    with refused(Why.NOT_KEPT) as caught:
        table.undo(first)
    assert caught.value.facts == {"seq": second}
    undos = [table.undo(seq) for seq in (second, first)]
    assert table.ana.gold == 300
    for seq in reversed(undos):
        table.undo(seq)
    table.do(Adjust(ANA, Counter.GOLD, 1))
    table.undo(second)
    assert table.ana.gold == 401


def test_an_undo_reaches_back_2000_actions():
    table = Sitting()
    taps = [table.do(Adjust(ANA, Counter.GOLD, 1)) for _ in range(UNDO_REACH + 2)]
    with refused(Why.TOO_LONG_AGO):
        table.undo(taps[0])
    table.undo(taps[1])
    assert table.ana.gold == 300 + 2001
