import pytest

from companion.rules.combat.strength import totals
from companion.rules.commands.combat.fights import still_running
from companion.rules.commands.combat.helpers import Bribe, ChooseHelper
from companion.rules.commands.combat.modifiers import Enhance, PlayModifier, TakeBack
from companion.rules.commands.combat.results import Kill, LoseFight, SettleFight
from companion.rules.commands.combat.running import (
    ChangeRunBonus,
    MeetFate,
    NowhereToRun,
    RollToRun,
    SacrificeSidekick,
)
from companion.rules.commands.dice import RollTrayMonsterDie
from companion.rules.commands.loot.searching import Search
from companion.rules.commands.monsters.roster import FightBoss, ListMonster, NewMonster
from companion.rules.commands.movement import EndTurn
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.death import DeclareDead, looting_order
from companion.rules.commands.munchkins.stats import Adjust, BuyLevels, DivineIntervention
from companion.rules.commands.table import ChangeSettings, Join, StartGame
from companion.rules.commands.turns import charity, hand_limit
from companion.rules.refusals import Why
from companion.rules.state.records import PlayerFacts, SettingFacts, Totals
from companion.rules.state.vocabulary import Class, Color, Counter, Edition, Fate, Race, Side
from tests.support.sittings import ANA, BEN, CLEO, DEV, Sitting, objection, refused

both = pytest.mark.parametrize("edition", [Edition.MUNCHKIN, Edition.STAR_MUNCHKIN])


def munchkin(**settings):
    return Sitting(edition=Edition.MUNCHKIN, **settings)


def star(**settings):
    return Sitting(edition=Edition.STAR_MUNCHKIN, **settings)


def settle(table):
    table.roll()
    table.do(SettleFight())


def test_the_star_munchkin_example_fight():
    table = star()
    table.set(ANA, level=4, gear=2)
    table.set(BEN, level=5, gear=4)
    table.make(BEN, Class.BOUNTY_HUNTER)
    monster = table.meet(level=4, treasures=2)
    assert totals(table.game) == Totals(6, 0, 4, 0)
    table.do(Enhance(monster, 10, 2), by=BEN)
    assert totals(table.game) == Totals(6, 0, 14, 0)
    table.do(ChooseHelper(BEN), Bribe(treasures=1))
    assert totals(table.game) == Totals(15, 0, 14, 0)
    settle(table)
    assert (table.ana.level, table.ben.level) == (5, 5)
    assert table.owed(ANA) == [("treasure", 3, "kill")]
    assert table.owed(BEN) == [("treasure", 1, "bribe"), ("door", 1, "helping")]


@both
def test_two_may_play_if_they_insist_and_six_colors_are_the_limit(edition):
    assert len(Sitting(6, edition=edition).game.players) == 6
    pair = Sitting(2, start=False, edition=edition)
    with objection(Why.MEANT_FOR_MORE):
        pair.do(StartGame())
    pair.do(StartGame(), anyway=True)
    with refused(Why.NO_MORE_COLORS):
        Sitting(6, edition=edition).do(Join("Gus"))


@both
@pytest.mark.parametrize(
    "command",
    [
        Adjust(ANA, Counter.HEALTH, -1),
        Adjust(ANA, Counter.MOVE, 1),
        Adjust(ANA, Counter.GOLD, 100),
        Search(),
        FightBoss(),
        ListMonster(Color.RED),
        RollTrayMonsterDie(),
        ChangeSettings(SettingFacts(map=True)),
    ],
)
def test_the_board_is_not_in_the_box(edition, command):
    with refused(Why.NOT_IN_THIS_GAME):
        Sitting(edition=edition).do(command)


@both
def test_there_is_no_monster_turn_and_no_monster_outlasts_its_fight(edition):
    table = Sitting(edition=edition)
    table.meet()
    table.do(EndTurn(), anyway=True)
    assert (table.game.active, table.game.monster_turn, table.game.monsters) == (BEN, None, ())


@pytest.mark.parametrize(("table", "cards"), [(munchkin, 2), (star, 4)])
def test_death_keeps_the_character_and_is_over_by_the_next_turn(table, cards):
    table = table()
    kind = table.game.rules.classes[0]
    table.make(ANA, kind)
    table.set(ANA, level=5, gear=7)
    table.do(DeclareDead(ANA))
    assert (table.ana.level, table.ana.gear, table.ana.classes, table.game.piles) == (
        5,
        0,
        {kind},
        (),
    )
    table.end_turn()
    assert (table.game.active, table.ana.dead) == (BEN, False)
    assert table.owed(ANA) == []
    table.next_turn(2)
    assert table.owed(ANA) == [("treasure", cards, "return"), ("door", cards, "return")]


def test_the_cards_dealt_are_a_table_setting():
    table = munchkin()
    table.do(ChangeSettings(SettingFacts(cards_dealt=4)), DeclareDead(BEN))
    table.end_turn()
    assert table.owed(BEN)[0] == ("treasure", 4, "return")


def test_a_corpse_is_looted_from_the_highest_level_down():
    table = Sitting(4, edition=Edition.MUNCHKIN)
    table.set(CLEO, level=4)
    table.do(DeclareDead(ANA))
    assert [[p.id for p in equals] for equals in looting_order(table.game)] == [[CLEO], [BEN, DEV]]


def test_a_dwarf_holds_six_cards_in_munchkin_only():
    for table, limit in ((munchkin(), 6), (Sitting(), 5)):
        table.make(ANA, Race.DWARF)
        assert (hand_limit(table.game, table.ana), hand_limit(table.game, table.ben)) == (limit, 5)


@pytest.mark.parametrize(("table", "receiver"), [(munchkin, CLEO), (star, BEN)])
def test_charity_passes_over_the_dead_in_munchkin_only(table, receiver):
    table = table()
    table.set(ANA, level=5)
    table.set(CLEO, level=2)
    table.do(DeclareDead(BEN))
    assert [player.id for player in charity(table.game, table.ana)] == [receiver]


@pytest.mark.parametrize(
    ("table", "question"), [(munchkin, Why.FROM_A_KILL_OR_THE_GODS), (star, Why.FROM_A_KILL)]
)
def test_the_winning_level_cannot_be_bought(table, question):
    table = table()
    table.do(BuyLevels(ANA, 8, items=8500))
    with refused(Why.CANNOT_BUY_TOP_LEVEL):
        table.do(BuyLevels(ANA, 1, items=1000))
    with objection(question):
        table.do(Adjust(ANA, Counter.LEVEL, 1))
    table.do(Adjust(ANA, Counter.LEVEL, 1), anyway=True)
    assert table.game.winners == (ANA,)


def test_a_cyborg_is_at_least_level_2():
    table = star()
    table.make(ANA, Race.CYBORG)
    assert table.ana.level == 2
    with refused(Why.LOWEST_LEVEL):
        table.do(Adjust(ANA, Counter.LEVEL, -1))


@pytest.mark.parametrize(("warrior", "level"), [(ANA, 2), (BEN, 2), (CLEO, 1)])
def test_a_tie_is_lost_unless_a_warrior_fights_or_helps(warrior, level):
    table = munchkin()
    table.make(warrior, Class.WARRIOR)
    table.meet(level=2)
    table.do(ChooseHelper(BEN))
    settle(table)
    assert table.ana.level == level


def test_a_tie_is_lost_in_space_and_costs_no_hits():
    table = star()
    table.meet(level=1)
    settle(table)
    assert (table.game.fight.lost, table.ana.dead) == (True, False)


@pytest.mark.parametrize(("table", "kind"), [(munchkin, Race.ELF), (star, Class.SPACE_RANGER)])
def test_the_right_helper_gains_a_level_per_kill_and_may_share_the_win(table, kind):
    table = table()
    table.make(BEN, kind)
    table.set(ANA, level=7)
    table.set(BEN, level=8)
    table.meet()
    table.meet(fearsome=True)
    table.do(ChooseHelper(BEN), Kill())
    assert table.game.winners == (ANA, BEN)


@both
def test_a_two_level_monster_gives_both_to_the_main_player(edition):
    table = Sitting(edition=edition)
    table.meet(fearsome=True)
    table.do(ChooseHelper(BEN), Kill())
    assert (table.ana.level, table.ben.level) == (3, 1)


@both
def test_defeating_without_killing_gives_no_level(edition):
    table = Sitting(edition=edition)
    table.meet()
    table.do(Kill(spared=True))
    assert table.ana.level == 1


@both
def test_strength_may_fall_below_1(edition):
    table = Sitting(edition=edition)
    table.meet(level=1)
    table.do(PlayModifier(Side.MUNCHKINS, -4))
    assert totals(table.game).munchkins == -3


@both
def test_a_mate_shares_enhancers_in_any_order(edition):
    table = Sitting(edition=edition)
    monster = table.meet(level=2)
    table.do(Enhance(monster, 5), NewMonster(copy_of=monster), Enhance(monster, 10))
    assert totals(table.game).monsters == 34
    table.do(TakeBack(table.game.foes[0].enhancers[0].id))
    assert totals(table.game).monsters == 24


def test_running_away_takes_five_with_the_cards_modifiers():
    table = munchkin()
    monster = table.meet()
    table.do(LoseFight())
    for leak in (MeetFate(ANA, monster, Fate.HITS), NowhereToRun(ANA)):
        with refused(Why.NOT_IN_THIS_GAME):
            table.do(leak)
    table.do(ChangeRunBonus(ANA, 1), RollToRun(ANA, monster), dice=[4])
    assert table.game.fight is None


@pytest.mark.parametrize(("helper_too", "left"), [(False, [BEN, BEN]), (True, [])])
def test_a_sidekick_escapes_everything_and_its_owner_decides_for_the_helper(helper_too, left):
    table = star()
    table.set(ANA, sidekicks=1)
    table.meet()
    table.meet()
    table.do(ChooseHelper(BEN), LoseFight(), SacrificeSidekick(ANA, helper_too))
    running = still_running(table.game) if table.game.fight else []
    assert ([player for player, _ in running], table.ana.sidekicks) == (left, 0)


@pytest.mark.parametrize(
    ("table", "counter", "kind"),
    [
        (munchkin, Counter.BIG_ITEMS, Race.DWARF),
        (star, Counter.COMPLEX_ITEMS, Class.GADGETEER),
        (star, Counter.SIDEKICKS, Class.TRADER),
    ],
)
def test_the_limits_of_one(table, counter, kind):
    table = table()
    with objection(Why.ONLY_ONE):
        table.do(Adjust(ANA, counter, 1), Adjust(ANA, counter, 1))
    table.make(ANA, kind)
    table.do(Adjust(ANA, counter, 1))
    assert table.ana.count(counter) == 2


def test_super_munchkin_needs_two_classes_in_munchkin_and_one_in_space():
    card = EditPlayer(ANA, PlayerFacts(super_munchkin=True))
    table = star()
    table.make(ANA, Class.PSYCHIC)
    table.do(card)
    assert table.ana.super_munchkin

    table = munchkin()
    table.make(ANA, Class.THIEF)
    with objection(Why.SUPER_MUNCHKIN):
        table.do(card)
    table.make(ANA, Class.THIEF, Class.WIZARD)
    table.do(card)
    table.make(ANA, Class.WIZARD)
    assert not table.ana.super_munchkin


def test_a_half_breed_has_both_races_powers():
    table = munchkin()
    table.make(BEN, Race.ELF, Race.DWARF)
    table.meet()
    table.do(ChooseHelper(BEN), Kill())
    assert (table.ben.level, hand_limit(table.game, table.ben)) == (2, 6)


@pytest.mark.parametrize(("shared", "winners"), [(False, (ANA,)), (True, (ANA, BEN))])
def test_the_option_of_a_shared_victory(shared, winners):
    table = star(helper_wins=shared)
    table.set(ANA, level=9)
    table.meet()
    table.do(ChooseHelper(BEN), Kill())
    assert table.game.winners == winners


def test_mixing_allows_both_boxes_and_turns_on_faster_play():
    with refused(Why.NOT_IN_THIS_GAME):
        star().do(EditPlayer(ANA, PlayerFacts(races=frozenset([Race.ELF]))))
    table = star(mixed=True)
    table.make(ANA, Race.ELF, Race.CYBORG, Class.WARRIOR)
    table.do(Adjust(ANA, Counter.BIG_ITEMS, 1), Adjust(ANA, Counter.COMPLEX_ITEMS, 1))
    table.meet(level=2)
    settle(table)
    assert (table.ana.level, table.game.settings.listening, table.game.settings.helper_wins) == (
        3,
        True,
        True,
    )


def test_divine_intervention_makes_both_level_9_clerics_winners():
    table = munchkin()
    for cleric in (ANA, CLEO):
        table.make(cleric, Class.CLERIC)
        table.set(cleric, level=9)
    table.do(DivineIntervention())
    assert (table.game.winners, table.ben.level) == ((ANA, CLEO), 1)


def test_a_level_for_the_dead_is_objected_to():
    table = munchkin()
    table.set(BEN, level=8)
    table.do(DeclareDead(BEN))
    with objection(Why.THE_DEAD_GAIN_NOTHING):
        table.do(Adjust(BEN, Counter.LEVEL, 1))
    table.do(Adjust(BEN, Counter.LEVEL, 1), anyway=True)
    assert table.ben.level == 9


def test_a_card_after_the_victory_opens_the_fight_again_with_its_helper():
    table = munchkin()
    table.meet(level=1)
    table.do(ChooseHelper(BEN))
    table.roll()
    table.do(PlayModifier(Side.MONSTERS, 5))
    assert (table.game.roll, table.game.fight.helper) == (None, BEN)


def test_items_that_are_too_cheap_are_not_short_of_gold():
    with objection(Why.ITEMS_TOO_CHEAP):
        munchkin().do(BuyLevels(ANA, 1, 900))
