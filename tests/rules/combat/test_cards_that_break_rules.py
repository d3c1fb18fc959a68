import pytest

from companion.rules.combat.strength import totals
from companion.rules.commands.combat.fights import LeaveFight
from companion.rules.commands.combat.helpers import Bribe, ChooseHelper, OfferHelp, WithdrawOffer
from companion.rules.commands.combat.modifiers import Enhance, PlayModifier
from companion.rules.commands.combat.results import BeatOne, Kill, LoseFight, PassFight, SettleFight
from companion.rules.commands.combat.rewards import rewards
from companion.rules.commands.combat.rolling import ChangeRoomDice
from companion.rules.commands.combat.running import RollToRun
from companion.rules.commands.dungeon.mapmaking import EditRoom, PlacePiece
from companion.rules.commands.monsters.roster import FightBoss, RemoveMonster
from companion.rules.commands.movement import EndTurn
from companion.rules.commands.munchkins.effects import AddEffect, EndEffect
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import RemovePlayer
from companion.rules.refusals import Why
from companion.rules.state.records import Offer, RoomFacts, Totals
from companion.rules.state.vocabulary import Class, Counter, Race, Side, Trait
from tests.support.sittings import ANA, BEN, CLEO, Sitting, objection, refused


@pytest.fixture
def table():
    return Sitting()


@pytest.mark.parametrize(("spared", "level"), [(False, 4), (True, 2)])
def test_one_of_two_is_beaten_by_a_card_and_its_rewards_wait_for_the_other(table, spared, level):
    first = table.meet("red", level=9, treasures=2, fearsome=True)
    table.meet(level=1, treasures=1)
    table.do(BeatOne(first, spared))
    assert (totals(table.game).monsters, table.ana.level) == (1, 1)
    table.do(Kill())
    assert table.ana.level == level
    assert table.owed(ANA)[-2:] == [("treasure", 3, "kill"), ("dxm", 1, "own_monster")]


def test_they_are_won_when_the_other_vanishes(table):
    first, second = table.meet("blue", treasures=2), table.meet()
    table.do(BeatOne(first), RemoveMonster(second, vanished=True))
    assert (table.ana.level, table.owed(ANA)) == (2, [("treasure", 2, "kill")])


def test_they_are_lost_with_the_fight(table):
    first, _second = table.meet(treasures=2), table.meet()
    table.do(BeatOne(first), LoseFight())
    assert (table.ana.level, table.ana.health, table.owed(ANA)) == (1, 3, [])


def test_a_fight_that_is_passed_on_keeps_the_monsters_cards_and_the_turn(table):
    monster = table.meet(level=4)
    table.set(BEN, level=3)
    table.do(Enhance(monster, 5), PlayModifier(Side.MONSTERS, 2), PlayModifier(Side.MUNCHKINS, 3))
    table.do(ChooseHelper(CLEO), PassFight(BEN))
    assert totals(table.game) == Totals(3, 1, 11, 1)
    table.do(Kill())
    assert (table.ana.level, table.ben.level, table.game.active) == (1, 4, ANA)


def test_on_a_map_the_new_fighter_comes_in_and_the_old_one_need_not_run():
    table = Sitting(map=True)
    table.do(PlacePiece(ANA, (1, 0)))
    table.meet()
    table.do(PassFight(BEN), LeaveFight())
    assert (table.ben.at, table.game.must_run) == ((1, 0), False)


def test_a_fight_ends_when_the_player_that_it_was_passed_to_leaves(table):
    table.meet("red")
    table.do(PassFight(BEN), RemovePlayer(BEN))
    assert table.game.can_act


def test_the_hits_of_a_lost_fight_can_be_changed(table):
    table.meet(level=20)
    table.do(ChooseHelper(BEN))
    table.roll(1, 1, 1)
    table.do(SettleFight(main_hits=3, helper_hits=0))
    assert (table.ana.health, table.ben.health) == (1, 4)


class TestRewards:
    def test_a_one_shots_extra_treasures_count(self, table):
        table.meet(level=1, treasures=1)
        table.do(PlayModifier(Side.MONSTERS, 2, treasures=2), Kill())
        assert table.owed(ANA) == [("treasure", 3, "kill")]

    def test_no_more_levels_are_promised_than_there_are(self, table):
        table.set(ANA, level=9)
        table.meet(level=1, fearsome=True)
        assert rewards(table.game).main_levels == 1

    @pytest.mark.parametrize(
        ("bribe", "why"), [(Bribe(treasures=2), Why.BRIBE_TREASURES), (Bribe(300), Why.BRIBE_GOLD)]
    )
    def test_a_bribe_that_cannot_be_paid_in_full_is_objected_to(self, table, bribe, why):
        table.meet(level=1, treasures=1)
        table.do(ChooseHelper(BEN), bribe, Adjust(ANA, Counter.GOLD, -100))
        with objection(why):
            table.do(Kill())
        table.do(Kill(), anyway=True)
        assert table.ben.gold == 300 + 200 * bool(bribe.gold)


class TestOffers:
    def test_they_line_up_and_the_accepted_price_is_paid_with_the_rewards(self, table):
        table.meet("red", level=9, treasures=3)
        table.do(OfferHelp(Offer(BEN)), OfferHelp(Offer(CLEO, 500)), OfferHelp(Offer(BEN, 100, 1)))
        assert table.game.fight.offers == (Offer(CLEO, 500), Offer(BEN, 100, 1))
        table.do(ChooseHelper(BEN, 100, 1))
        assert table.ben.gold == 300
        table.do(Kill())
        assert (table.ben.gold, table.owed(BEN)) == (400, [("treasure", 1, "bribe")])

    def test_one_can_be_withdrawn_until_it_is_accepted(self, table):
        table.meet()
        table.do(
            OfferHelp(Offer(BEN)), OfferHelp(Offer(CLEO)), ChooseHelper(BEN), WithdrawOffer(CLEO)
        )
        assert table.game.fight.offer(CLEO) is None
        with refused(Why.STALE):
            table.do(WithdrawOffer(BEN))


class TestTheBoss:
    @pytest.fixture
    def table(self):
        table = Sitting()
        for player in (ANA, BEN):
            table.set(player, level=10)
        table.do(FightBoss(), dice=["red"])
        return table

    @pytest.mark.parametrize("way_out", [EndTurn(), LeaveFight()])
    def test_leaving_is_objected_to_and_never_leaves_it_on_the_board(self, table, way_out):
        with objection(Why.BOSS_FIGHTS):
            table.do(way_out)
        table.do(way_out, anyway=True)
        assert table.game.monsters == ()

    def test_a_helper_who_falls_below_level_10_is_out(self, table):
        table.do(ChooseHelper(BEN), Adjust(BEN, Counter.LEVEL, -1))
        assert (table.game.fight.helper, totals(table.game).munchkins) == (None, 10)


class TestEffects:
    def test_one_for_the_next_fight_counts_in_it_and_its_run_and_then_ends(self, table):
        table.do(AddEffect(ANA, -3, 1, run=1, once=True), AddEffect(ANA, 2))
        monster = table.meet(level=9)
        assert totals(table.game) == Totals(0, 2, 9, 1)
        table.do(LoseFight(), RollToRun(ANA, monster), dice=[4])
        assert table.game.fight is None
        (lasting,) = table.ana.effects
        table.do(EndEffect(ANA, lasting.id))
        assert (lasting.amount, table.ana.effects) == (2, ())

    def test_a_curse_from_the_bad_stuff_is_for_the_next_fight(self, table):
        table.meet()
        table.do(LoseFight(), AddEffect(ANA, -3, once=True), LeaveFight())
        assert table.ana.effects

    def test_it_waits_through_a_fight_that_never_was_and_through_other_peoples(self, table):
        table.do(AddEffect(ANA, -3, once=True), AddEffect(BEN, -3, once=True))
        table.do(RemoveMonster(table.meet()))
        assert table.ana.effects
        table.meet()
        table.do(Kill())
        assert (len(table.ana.effects), len(table.ben.effects)) == (0, 1)


class TestRoomIcons:
    def test_they_count_for_each_fighter_by_race_and_class_and_stay_with_the_room(self):
        table = Sitting(map=True)
        table.make(ANA, Class.WARRIOR)
        table.make(BEN, Race.ELF, Class.WIZARD)
        table.do(
            PlacePiece(ANA, (1, 0)), EditRoom((1, 0), RoomFacts(bad=frozenset([Trait.WARRIOR])))
        )
        table.do(EditRoom((1, 0), RoomFacts(good=frozenset([Trait.ELF, Trait.WIZARD]))))
        table.next_turn(3)
        table.meet(level=1)
        assert totals(table.game).munchkin_dice == 0
        table.do(ChooseHelper(BEN))
        assert totals(table.game).munchkin_dice == 3

    def test_one_more_die_is_one_die_in_a_room_that_is_bad_twice_over(self, table):
        table.make(ANA, Race.ELF)
        table.meet(level=1)
        table.do(EditRoom(None, RoomFacts(bad=frozenset([Trait.ELF, Trait.EVERYONE]))))
        table.do(ChangeRoomDice(ANA, 1))
        assert totals(table.game).munchkin_dice == 1
