"""Small scripted games, with every figure worked out in the test."""

import pytest

from companion.rules.commands.combat.fights import StartFight
from companion.rules.commands.combat.helpers import Bribe, ChooseHelper
from companion.rules.commands.combat.modifiers import Enhance, PlayModifier, TakeBack
from companion.rules.commands.combat.results import BeatOne, Kill, LoseFight, PassFight, SettleFight
from companion.rules.commands.combat.rolling import AnnounceRoll, RollFight
from companion.rules.commands.combat.running import MeetFate, RollToRun
from companion.rules.commands.dice import SetDie
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.loot.searching import ChangeSearch, Search, SettleSearch
from companion.rules.commands.monsters.roster import (
    EditMonster,
    FightBoss,
    NewMonster,
    RemoveMonster,
)
from companion.rules.commands.movement import AllMoved, AnswerPad, EndTurn, UsePad
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.munchkins.effects import AddEffect
from companion.rules.commands.munchkins.stats import Adjust, BuyLevels
from companion.rules.commands.story import NameInStory
from companion.rules.commands.table import Join, RemovePlayer
from companion.rules.commands.time_limits import CallLastRound
from companion.rules.commands.turns import CallItANight
from companion.rules.state.records import MonsterFacts
from companion.rules.state.vocabulary import Answer, Counter, Edition, Fate, Side
from companion.story.digests import Win, digest
from companion.story.moments import Kind
from companion.story.race import Lead
from companion.story.story import tell
from companion.story.titles import Honor, Title
from companion.web.text import story as words
from tests.support.sittings import ANA, BEN, CLEO, Sitting


def level(player, by=1):
    return Adjust(player, Counter.LEVEL, by)


def sentences(story):
    return [words.moment(story, moment)[1] for moment in story.moments]


def dealings(story):
    return {heading: " ".join(text.split()) for heading, text in words.dealings(story)}


def pairs(story, deed):
    careers = story.chronicle.careers.items()
    return {
        (one, other): n for one, career in careers for other, n in getattr(career, deed).items()
    }


@pytest.fixture(scope="module")
def evening():
    table = Sitting()

    # Turn 1, 60 s. Ana, 1 against 4 with a die each, wins 3 rolls in 36. She rolls 6 against 1.
    table.meet("blue", name="Rat", level=4)
    table.roll(6, 1)
    table.do(SettleFight())
    table.time = 60
    table.end_turn("red")

    # Turn 2, 120 s. Ben, 1 + 3 against 1, wins 30 in 36. Cleo's +2 makes that 21. He loses.
    table.set(BEN, gear=3, health=2)
    ooze = table.meet("green", name="Ooze", level=1)
    table.do(PlayModifier(Side.MONSTERS, 2), by=CLEO)
    table.roll(1, 6)
    table.do(SettleFight(), RollToRun(BEN, ooze), MeetFate(BEN, ooze, Fate.HITS), dice=[2])
    table.time = 180
    table.end_turn("red")
    table.do(UsePad())
    table.do(*(AnswerPad(ooze, Answer(tap)) for tap in ("east", "south", "stops")), AllMoved())

    # Turn 3, 30 s around a night's sleep. Cleo finds 500, and pays Ana 200 to help kill the Ooze.
    table.time = 200
    table.do(Search(), SettleSearch(), dice=[4])
    table.time += 9 * 3600
    table.do(StartFight(ooze), ChooseHelper(ANA), Bribe(200), Kill(main_levels=2))
    table.time += 10
    table.end_turn("purple")
    table.do(CallItANight())
    return tell(table.history)


def test_each_players_figures(evening):
    figures = {c.player.name: dict(words.figures(evening, c)) for c in evening.standings}
    labels = ("Level", "Kills", "Deaths", "Escapes", "Peak gold", "Per turn")
    assert list(figures) == ["Cleo", "Ana", "Ben"]
    assert figures["Ana"] == dict(zip(labels, ["2", "1", "0", "0", "500", "1:00"], strict=True))
    assert figures["Ben"] == dict(zip(labels, ["1", "0", "1", "0", "300", "2:00"], strict=True))
    assert figures["Cleo"] == dict(zip(labels, ["3", "1", "0", "0", "800", "0:30"], strict=True))


def test_a_pause_counts_in_no_duration(evening):
    assert evening.chronicle.seconds == 210


def test_the_level_race(evening):
    careers = evening.chronicle.careers
    assert list(careers[ANA].levels.values()) == [1, 2, 2, 2, 2]
    assert list(careers[CLEO].levels.values()) == [1, 1, 1, 3, 3]
    assert (evening.leads, careers[BEN].death_turns) == ([Lead(1, ANA), Lead(3, CLEO, ANA)], [2])
    assert words.headline(evening) == "Cleo was ahead"


def test_the_three_moments(evening):
    assert sentences(evening) == [
        "The odds were 8%, and Ana beat Rat anyway.",
        "The odds were 58%, and Ben still lost to Ooze.",
        "Cleo gained 2 levels in one turn.",
    ]


def test_a_title_is_earned_and_a_tie_earns_none(evening):
    assert evening.titles == {
        CLEO: Title(Honor.SABOTEUR, 1),
        ANA: Title(Honor.HELPER, 1),
        BEN: Title(Honor.CORPSE, 1),
    }


def test_one_pip_of_bad_luck_is_no_title():
    table = Sitting()
    table.do(Search(), SettleSearch(), dice=[2])
    assert tell(table.history).titles == {}


def test_the_deadliest_monster_and_its_career(evening):
    (ooze,) = evening.villains
    assert words.life(evening, ooze) == (
        "Appeared in turn 2. Won 1 fight. Killed Ben. Took 2 steps. Lasted 1 turn. "
        "Slain by Cleo (with Ana)."
    )


def test_who_sabotaged_helped_and_paid_whom(evening):
    assert [*dealings(evening).items()] == [
        ("Most sabotage", "Cleo sabotaged Ben 1×."),
        ("Most help, in person or with cards", "Ana helped Cleo 1×."),
        ("Most gold paid", "Cleo paid Ana 200 gold."),
    ]


def test_a_title_and_the_dealings_count_help_alike():
    table = Sitting()
    table.meet(level=1)
    table.do(ChooseHelper(BEN), Kill())
    table.meet(level=1)
    table.do(PlayModifier(Side.MUNCHKINS, 1), by=BEN)
    table.do(PlayModifier(Side.MUNCHKINS, 1), by=CLEO)
    table.do(Kill())
    table.next_turn(2)
    table.meet(level=1)
    table.do(ChooseHelper(BEN), Kill())
    story = tell(table.history)
    assert words.fact(story.titles[BEN]) == "Helped in 3 fights"
    assert [*dealings(story).values()] == ["Ben helped Ana 2× and Cleo 1×."]


def test_everyone_who_ties_for_the_most_sabotage_is_told():
    table = Sitting()
    table.do(AddEffect(ANA, -2, by=BEN), AddEffect(BEN, -2, by=CLEO))
    assert dealings(tell(table.history)) == {
        "Most sabotage": "Ben sabotaged Ana 1×. Cleo sabotaged Ben 1×."
    }


def test_a_card_counts_for_the_fight_as_it_stood_when_it_was_played():
    table = Sitting()
    table.meet(level=1)
    table.do(PlayModifier(Side.MONSTERS, 5), PlayModifier(Side.MUNCHKINS, 1), by=BEN)
    table.do(ChooseHelper(BEN), PlayModifier(Side.MONSTERS, 1), by=BEN)
    table.do(Kill())
    story = tell(table.history)
    assert (pairs(story, "sabotaged"), pairs(story, "helped")) == ({(BEN, ANA): 1}, {(BEN, ANA): 1})


@pytest.mark.parametrize("health", [1, 2])
def test_the_hits_of_a_lost_fight_kill_for_all_its_monsters(health):
    table = Sitting()
    table.set(ANA, health=health, level=4)
    table.meet(name="Goblin", level=17)
    table.meet(name="Rat", level=6)
    table.do(LoseFight())
    story = tell(table.history)
    assert sentences(story) == ["At Level 4, Ana was finished off by Goblin and Rat."]
    assert [villain.victims for villain in story.villains] == [[ANA], [ANA]]


def test_bad_stuff_kills_for_one_monster_alone():
    table = Sitting()
    table.meet(name="Goblin", level=17)
    rat = table.meet(name="Rat", level=6)
    table.do(LoseFight(), MeetFate(ANA, rat, Fate.DEATH))
    story = tell(table.history)
    assert [villain.monster.name for villain in story.villains] == ["Rat"]
    assert [each.killed_by for each in digest(story, "").results if each.deaths] == [("Rat",)]


def test_a_shared_win_names_the_helper_and_every_monster():
    table = Sitting()
    table.meet(name="Rat", level=1)
    table.meet(name="Goblin", level=4)
    table.do(ChooseHelper(BEN))
    table.roll(6, 6, 1, 1)
    table.do(SettleFight(), CallItANight())
    story = tell(table.history)
    assert "The odds were 16%, and Ana (with Ben) beat Rat and Goblin anyway." in sentences(story)
    assert [line for _, line in words.landmarks(story)] == [
        "Biggest kill: Goblin, Level 4, by Ana (with Ben)."
    ]
    fights = {each.name: each.best_fight for each in digest(story, "").results}
    assert fights == {
        "Ana": Win(16, 4, "Goblin"),
        "Ben": Win(16, 4, "Goblin", as_helper=True),
        "Cleo": None,
    }


def test_a_comeback_is_dated_to_the_turn_of_catching_up():
    table = Sitting()
    for player, gain in ((ANA, 3), (BEN, 1), (CLEO, 0), (BEN, 2), (BEN, 1)):
        table.do(level(player, gain))
        table.next_turn()
    told = [m for m in tell(table.history).moments if m.kind is Kind.COMEBACK]
    assert [(m.turn, m.players, m.amount) for m in told] == [(4, (BEN,), 3)]


def test_a_correction_is_no_comeback():
    table = Sitting()
    table.do(level(ANA, 3))
    table.next_turn()
    table.set(BEN, level=5)
    assert Kind.COMEBACK not in [moment.kind for moment in tell(table.history).moments]


def test_luck(evening):
    luck = {c.player.name: (c.dice, c.pips, c.luck) for c in evening.standings}
    assert luck == {"Ana": (1, 6, 2), "Ben": (2, 3, -4), "Cleo": (1, 4, 0)}


@pytest.mark.parametrize(("played_by", "sabotaged"), [(BEN, {(BEN, ANA): 1}), (None, {})])
def test_a_curse_is_the_sabotage_of_whoever_played_it_not_of_who_entered_it(played_by, sabotaged):
    table = Sitting()
    table.do(AddEffect(ANA, -2, by=played_by), by=CLEO)
    assert pairs(tell(table.history), "sabotaged") == sabotaged


def test_the_dungeon_has_each_trail_each_death_and_the_biggest_kill():
    table = Sitting(map=True)
    for at, strength in (((1, 0), 3), ((2, 0), 8)):
        table.do(Go(at), dice=["blue"])
        table.do(EditMonster(table.game.foes[0].id, MonsterFacts(level=strength)), Kill())
    table.do(DeclareDead(ANA))
    story = tell(table.history)
    assert story.chronicle.careers[ANA].trail == [(0, 0), (1, 0), (2, 0)]
    assert [death.at for death in story.chronicle.deaths] == [(2, 0)]
    assert (story.biggest_kill.monster.level, story.biggest_kill.monster.at) == (8, (2, 0))


def test_a_slain_monster_can_be_named_afterwards():
    table = Sitting()
    monster = table.meet(level=4)
    table.roll(6, 1)
    table.do(SettleFight(), CallItANight(), NameInStory(monster, "Rat"))
    assert "The odds were 8%, and Ana beat Rat anyway." in sentences(tell(table.history))


def test_the_card_that_swung_it_must_have_stayed_in_the_fight():
    table = Sitting()
    table.set(ANA, gear=6)
    table.meet(level=1)
    table.do(PlayModifier(Side.MONSTERS, 20), by=BEN)
    table.do(TakeBack(table.game.last_id), PlayModifier(Side.MONSTERS, 10), by=CLEO)
    table.roll(3, 3)
    table.do(SettleFight())
    story = tell(table.history)
    assert sentences(story) == ["Cleo's +10 took Ana from 100% to 3%."]
    assert pairs(story, "sabotaged") == {(CLEO, ANA): 1}


def test_a_card_for_the_munchkins_counts_as_help():
    table = Sitting()
    table.meet(level=1)
    table.do(PlayModifier(Side.MUNCHKINS, 5), by=BEN)
    table.roll(3, 3)
    table.do(SettleFight())
    assert pairs(tell(table.history), "helped") == {(BEN, ANA): 1}


def test_a_lead_is_not_kept_by_someone_who_is_caught_up():
    table = Sitting()
    for player, gain in ((ANA, 1), (BEN, 2), (ANA, 1)):
        table.do(level(player, gain))
        table.next_turn()
    table.do(CallItANight())
    assert Kind.LAST_LEAD not in [moment.kind for moment in tell(table.history).moments]


def test_a_table_that_only_tapped_counters_gets_a_story_and_no_zeros():
    table = Sitting()
    for player, gain in ((ANA, 4), (BEN, 2), (CLEO, 0), (ANA, 0), (BEN, 3)):
        table.do(level(player, gain))
        table.next_turn()
    table.do(CallItANight())
    story = tell(table.history)
    assert [moment.kind for moment in story.moments] == [Kind.LEAP, Kind.COMEBACK, Kind.LAST_LEAD]
    assert sentences(story)[1] == "Ben had been 4 levels behind, took it personally, and caught up."
    assert words.figures(story, story.standings[0]) == [("Level", "6")]
    assert story.titles == {BEN: Title(Honor.CLIMBER, 6)}
    assert (story.villains, [*words.dealings(story)]) == ([], [])


@pytest.mark.parametrize(("gain", "titles"), [(1, {}), (4, {ANA: Title(Honor.CLIMBER, 8)})])
def test_a_climb_counts_from_the_starting_level(gain, titles):
    table = Sitting(starting_level=4)
    table.do(level(ANA, gain), CallItANight())
    assert tell(table.history).titles == titles


def test_a_monster_that_a_card_killed_first_counts_for_the_best_fight():
    table = Sitting()
    big, _ = table.meet(level=18), table.meet(level=1)
    table.do(BeatOne(big), Kill(), CallItANight())
    assert digest(tell(table.history), "").results[0].best_fight.level == 18


def test_a_game_that_ends_at_once_is_a_tie():
    table = Sitting()
    table.do(CallItANight())
    story = tell(table.history)
    assert (words.headline(story), story.moments, len(story.front)) == ("Neck and neck", [], 3)


def test_undone_actions_and_corrections_count_for_nothing():
    table = Sitting()
    table.undo(table.do(Adjust(ANA, Counter.GOLD, 5000)))
    table.set(ANA, gold=9000, level=7)
    table.set(BEN, health=0)
    table.do(Adjust(CLEO, Counter.HEALTH, -4))
    table.set(CLEO, health=2)
    phantom = table.monster()
    table.next_turn(2)
    table.do(RemoveMonster(phantom))
    story = tell(table.history)
    assert (story.chronicle.careers[ANA].peak_gold, story.chronicle.careers[ANA].level) == (300, 7)
    assert (story.chronicle.deaths, story.moments, story.leads, story.villains) == ([], [], [], [])


def test_a_changed_die_is_not_luck():
    table = Sitting()
    table.do(Search(), ChangeSearch(dice=1), SetDie(0, 1), SettleSearch(), dice=[6, 2])
    ana = tell(table.history).chronicle.careers[ANA]
    assert (ana.dice, ana.pips, ana.searches) == (1, 2, 1)


def test_harmless_monsters_compete_on_age_and_share_a_tie():
    table = Sitting()
    table.survivor(name="Old")
    table.survivor(name="Twin")
    table.next_turn(2)
    table.survivor(name="Young")
    story = tell(table.history)
    assert [villain.monster.name for villain in story.villains] == ["Old", "Twin"]
    assert words.villain_heading(story) == "Longest-lived monster"
    assert words.villain_text(story).endswith("Still at large. It ties with 1 other monster.")


def test_nobody_has_come_back_from_behind_a_player_who_left():
    table = Sitting()
    table.do(level(BEN, 5))
    table.next_turn(2)
    table.do(RemovePlayer(BEN), level(ANA), CallItANight())
    assert [moment.kind for moment in tell(table.history).moments] == [Kind.LEAP]


@pytest.mark.parametrize(
    ("lead", "byline"),
    [
        ({"level": 2}, "The last round is over. Level 2 was the highest."),
        ({"gold": 900}, "The last round is over. Gold broke a tie at Level 1, 900 to 300."),
    ],
)
def test_a_win_on_points_says_what_decided_it(lead, byline):
    table = Sitting(2)
    table.set(BEN, **lead)
    table.do(CallLastRound())
    table.next_turn()
    table.do(EndTurn())
    story = tell(table.history)
    assert (words.headline(story), words.byline(story)) == ("Ben wins on points!", byline)


def test_late_and_departed_players_keep_their_part_of_the_race():
    table = Sitting()
    table.do(level(BEN, 5))
    table.next_turn(2)
    table.do(RemovePlayer(BEN), Join("Dev"))
    table.next_turn()
    story = tell(table.history)
    assert {c.player.name: [*c.levels] for c in story.standings[-2:]} == {
        "Dev": [2, 3, 4],
        "Ben": [0, 1, 2],
    }
    assert BEN not in [career.player.id for career in story.front]


def test_exploring_buying_and_escaping_are_counted():
    table = Sitting(map=True)
    table.do(Go((1, 0)), LoseFight(), dice=["blue"])
    table.do(MeetFate(ANA, table.game.foes[0].id, Fate.ESCAPED), BuyLevels(ANA, 2, 2000))
    ana = tell(table.history).chronicle.careers[ANA]
    assert (ana.rooms, ana.escapes, ana.levels_bought, ana.hits) == (1, 1, 2, 1)


def test_a_clock_that_jumps_back_makes_no_negative_time():
    table = Sitting()
    for table.time in (100, -5000, -4990):
        table.next_turn()
    assert tell(table.history).chronicle.seconds == 110


def test_a_slip_that_is_corrected_at_once_sets_no_record():
    table = Sitting()
    table.do(Adjust(ANA, Counter.GOLD, 50_000), level(ANA, 5))
    table.set(ANA, gold=600, level=2)
    table.set(BEN, level=10)
    story = tell(table.history)
    assert (story.chronicle.careers[ANA].peak_gold, story.moments) == (600, [])


def test_correcting_health_to_nothing_and_back_leaves_a_real_death_standing():
    table = Sitting()
    table.do(DeclareDead(ANA))
    table.next_turn(3)
    table.set(ANA, health=0)
    table.set(ANA, health=3)
    assert tell(table.history).chronicle.careers[ANA].deaths == 1


def test_enhancing_a_bystander_is_no_sabotage():
    table = Sitting()
    bystander = table.monster()
    table.meet(level=1)
    table.do(Enhance(bystander, 5), Kill(), by=BEN)
    assert pairs(tell(table.history), "sabotaged") == {}


def test_an_undo_takes_back_no_time_that_was_played():
    table = Sitting()
    for table.time in (600, 1800, 3000):
        last = table.do(Adjust(ANA, Counter.GOLD, 100))
    table.undo(last - 1)
    assert tell(table.history).chronicle.seconds == 3000


@pytest.mark.parametrize(("dice", "told"), [((3, 3), True), ((6, 1), False)])
def test_a_card_did_it_only_if_the_dice_would_have_lost_without_it(dice, told):
    table = Sitting()
    table.meet(level=3, dice=1)
    table.do(PlayModifier(Side.MUNCHKINS, 3), PlayModifier(Side.MUNCHKINS, 1), by=BEN)
    table.roll(*dice)
    table.do(SettleFight())
    story = tell(table.history)
    assert (Kind.SWING in [moment.kind for moment in story.moments]) == told
    assert pairs(story, "helped") == {(BEN, ANA): 1}


def test_a_lead_is_taken_from_whoever_had_it_even_if_they_came_by_it_in_a_corrected_turn():
    table = Sitting()
    table.do(level(ANA))
    table.next_turn()
    table.do(level(BEN, 2))
    table.set(CLEO, level=2)
    table.next_turn()
    table.do(level(ANA, 2))
    assert "Ana took the lead from Ben, and kept it." in sentences(tell(table.history))


def test_nobody_takes_the_lead_while_a_player_who_later_left_is_ahead():
    table = Sitting()
    for player, gain in ((ANA, 1), (CLEO, 5), (BEN, 2)):
        table.do(level(player, gain))
        table.next_turn()
    table.do(RemovePlayer(CLEO))
    story = tell(table.history)
    assert story.leads == [Lead(1, ANA), Lead(2, CLEO, ANA)]
    assert [moment.kind for moment in story.moments] == [Kind.LEAP]


def test_a_comeback_takes_a_climb():
    table = Sitting()
    table.do(level(ANA, 3))
    table.next_turn()
    table.do(level(ANA, -3))
    assert Kind.COMEBACK not in [moment.kind for moment in tell(table.history).moments]


def test_in_a_card_game_only_the_card_that_decided_the_fight_did_it():
    table = Sitting(edition=Edition.MUNCHKIN)
    table.set(ANA, level=5)
    monster = table.meet(level=3)
    table.do(PlayModifier(Side.MONSTERS, 3), by=BEN)
    table.do(PlayModifier(Side.MUNCHKINS, 5), by=ANA)
    table.do(Enhance(monster, 10), by=CLEO)
    table.do(AnnounceRoll(), RollFight(), SettleFight())
    assert sentences(tell(table.history)) == ["Cleo's +10 cost Ana the fight."]


def test_no_card_did_it_if_the_app_never_saw_the_dice():
    table = Sitting()
    table.meet(level=3, dice=1)
    table.do(PlayModifier(Side.MUNCHKINS, 3), Kill(), by=BEN)
    assert tell(table.history).moments == []


def test_a_monster_that_was_escaped_has_no_part_in_the_death():
    table = Sitting(edition=Edition.MUNCHKIN)
    rat, _ = table.meet(name="Rat", level=1), table.meet(name="Dragon", level=18)
    table.do(LoseFight(), MeetFate(ANA, rat, Fate.ESCAPED), DeclareDead(ANA))
    assert [villain.monster.name for villain in tell(table.history).villains] == ["Dragon"]


def test_a_card_in_a_fight_that_is_passed_on_was_played_on_the_first_fighter():
    table = Sitting()
    table.set(ANA, gear=7)
    table.do(Enhance(table.meet(level=1), 10), by=BEN)
    table.do(PassFight(CLEO))
    table.roll(6, 1)
    table.do(SettleFight())
    story = tell(table.history)
    assert (pairs(story, "sabotaged"), story.moments) == ({(BEN, ANA): 1}, [])


def test_a_kill_by_a_card_stays_its_slayers_and_had_no_odds():
    table = Sitting()
    dragon, _ = table.meet(name="Dragon", level=12), table.meet(name="Rat", level=2)
    table.do(BeatOne(dragon), PassFight(BEN))
    table.roll(6, 1)
    table.do(SettleFight())
    fights = {each.name: each.best_fight for each in digest(tell(table.history), "").results}
    assert fights == {"Ana": Win(100, 12, "Dragon"), "Ben": Win(28, 2, "Rat"), "Cleo": None}


def test_an_early_enhancer_is_sabotage_of_the_first_to_fight_that_monster():
    table = Sitting()
    monster = table.survivor(level=1)
    table.do(Enhance(monster, 10), by=BEN)
    table.do(StartFight(monster), LoseFight(), MeetFate(ANA, monster, Fate.ESCAPED))
    table.next_turn(2)
    table.do(StartFight(monster), Kill())
    assert pairs(tell(table.history), "sabotaged") == {(BEN, ANA): 1}


@pytest.mark.parametrize(("numbers", "times"), [({}, 1), ({"amount": 2}, 0)])
def test_a_curse_with_only_a_name_is_sabotage_and_a_blessing_is_not(numbers, times):
    table = Sitting()
    table.do(AddEffect(ANA, name="Itchy hat", by=BEN, **numbers))
    assert tell(table.history).chronicle.careers[BEN].sabotaged[ANA] == times


def test_a_corrected_level_is_no_climb():
    table = Sitting()
    table.set(ANA, level=8)
    assert tell(table.history).titles == {}


def test_a_slip_that_is_corrected_turns_later_sets_no_record():
    table = Sitting()
    table.do(Adjust(ANA, Counter.GOLD, 5000))
    table.next_turn(2)
    table.set(ANA, gold=400)
    story = tell(table.history)
    assert (story.chronicle.careers[ANA].peak_gold, story.moments, story.titles) == (400, [], {})


def test_a_small_correction_leaves_a_fortune_that_was_spent():
    table = Sitting()
    table.do(Adjust(ANA, Counter.GOLD, 1000), BuyLevels(ANA))
    table.set(ANA, gold=200)
    assert tell(table.history).chronicle.careers[ANA].peak_gold == 1200


@pytest.mark.parametrize(("by", "sabotaged"), [(BEN, {(BEN, ANA): 1}), (ANA, {}), (None, {})])
def test_a_monster_that_is_sent_into_anothers_fight_is_sabotage(by, sabotaged):
    table = Sitting()
    table.meet(level=1)
    table.do(NewMonster(), by=by, dice=["blue"])
    table.do(Kill())
    assert pairs(tell(table.history), "sabotaged") == sabotaged


def test_the_growth_spurt_is_the_biggest_one():
    table = Sitting()
    table.do(level(ANA, 4), level(BEN, 5))
    assert sentences(tell(table.history)) == ["Ben gained 5 levels in one turn."]


def test_losing_to_the_boss_is_told():
    table = Sitting()
    table.set(ANA, level=10)
    table.do(FightBoss(), LoseFight(), dice=["blue"])
    assert sentences(tell(table.history)) == ["Ana was one fight from winning, and lost it."]
