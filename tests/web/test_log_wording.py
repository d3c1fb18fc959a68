import re
from collections import Counter as Tally

import pytest

from companion.i18n import LANGUAGES, speaking
from companion.rules.commands.box import NameMonster
from companion.rules.commands.combat.fights import StartFight
from companion.rules.commands.combat.helpers import Bribe, ChooseHelper
from companion.rules.commands.combat.modifiers import Enhance, TakeBack
from companion.rules.commands.combat.results import BeatOne, Kill, LoseFight, SettleFight
from companion.rules.commands.dice import RollTheRest, RollTray, SetDie
from companion.rules.commands.dungeon.mapmaking import SetArrow
from companion.rules.commands.monsters.roster import (
    EditMonster,
    FightBoss,
    NewMonster,
)
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.turns import CallItANight
from companion.rules.events.combat import HelperChosen
from companion.rules.events.munchkins import CounterChanged
from companion.rules.log.history import Action
from companion.rules.state.pieces import Owed
from companion.rules.state.records import MonsterFacts, PlayerFacts
from companion.rules.state.vocabulary import Arrow, Cause, Color, Counter, Deck, Edition
from companion.story.story import tell
from companion.web.text import cards, log, story
from companion.web.text.names import name, word
from companion.web.text.narration import narrate
from companion.web.text.narration.base import Context, sentence
from tests.support.evenings import TABLES, Evening
from tests.support.sittings import ANA, BEN, CLEO, Sitting


def latest(table):
    """As the log has it, bookkeeping included."""
    return log.told(table.history.entry(table.history.seq))


@pytest.fixture(scope="module", params=TABLES)
def entries(request):
    """Every action of a few long games."""
    evenings = [Evening(TABLES[request.param], seed) for seed in range(5)]
    for evening in evenings:
        while evening.game.in_play and evening.history.seq < 500:
            evening.play_on()
    return [entry for evening in evenings for entry in evening.history.live(since=2)]


def changed(before, after):
    """By (name, counter), as the phones show them. A new turn's Move is no news."""
    changes = {}
    for now in after.players:
        was = before.find_player(now.id)
        for counter in after.rules.counters if was else ():
            changes[now.name, word(counter)] = now.count(counter) - was.count(counter)
        refilled = (before.turn, before.turn_over) != (after.turn, after.turn_over)
        if was and (refilled or was.max_move != now.max_move):
            changes.pop((now.name, "Move"), None)
    return {key: by for key, by in changes.items() if by}


def told(text, game):
    """What a reader makes of a line. Each number in it counts, however often it is said."""
    names, changes = "|".join(player.name for player in game.players), Tally()
    for payer, payee, gold in re.findall(rf"({names}) paid ({names}) ([\d,]+) gold", text):
        changes[payer, "Gold"] -= int(gold.replace(",", ""))
        changes[payee, "Gold"] += int(gold.replace(",", ""))
    counters = "|".join(sorted(map(word, Counter), key=len, reverse=True))
    for clause in re.split("[.!] ", text):
        for by, counter in re.findall(rf"([+−][\d,]+) ({counters})", clause):
            who = re.findall(names, clause)[0]
            changes[who, counter] += int(by.replace(",", "").replace("−", "-"))
    return {key: by for key, by in changes.items() if by}


def test_every_change_of_a_number_is_told_once_with_its_amount(entries):
    for entry in entries:
        text = log.told(entry)
        assert told(text, entry.after) == changed(entry.before, entry.after), text
        assert not re.search(r"\d gold", text) or re.search("paid|promised", text), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_action_has_whole_sentences_and_no_name_runs_into_a_number(entries, language):
    with speaking(language):
        for entry in entries:
            cast = Context(entry.action.events, entry.before, entry.after)
            assert [sentence(event, cast) for event in cast.events]  # None of them raises.
            text = log.told(entry)
            assert re.fullmatch(r"[A-ZÄÖÜ].*[.!?]", text), entry.action.events
            assert not re.search(r"\d [+−]?\d|None|  |\.\.", text), text


def test_a_counter_tap_is_three_words():
    table = Sitting()
    table.do(Adjust(ANA, Counter.GOLD, 100))
    assert latest(table) == "Ana: +100 Gold."


def test_two_hits_are_two():
    table = Sitting()
    table.meet("blue"), table.meet("green")
    table.do(LoseFight())
    assert latest(table) == "Ana lost against Blue monster and Green monster: −2 Health."


def test_a_death_tells_what_it_cost_and_a_return_what_it_brought():
    table = Sitting()
    table.set(ANA, level=3)
    table.do(DeclareDead(ANA))
    assert latest(table) == "Ana died: −1 Level, −4 Health, −300 Gold."
    table.next_turn(3)
    assert latest(table).startswith("Ana's turn. Ana is alive again: +4 Health, +300 Gold.")


def test_a_fight_tells_its_bribe_its_dice_and_its_score():
    table = Sitting()
    table.meet(name="Tax Gnome", level=4, treasures=2)
    table.do(ChooseHelper(CLEO), Bribe(200, 1))
    assert latest(table) == "Cleo is promised 200 gold and 1 Treasure."
    table.roll(6, 3, 1)
    assert latest(table) == "Ana rolled 6 + 3 = 9 against 1. That makes 11 to 5."
    table.do(SetDie(2, 5))
    assert latest(table) == "Monsters: a die was changed from 1 to 5."
    table.do(SettleFight())
    assert latest(table) == (
        "Ana killed Tax Gnome: +1 Level. Ana paid Cleo 200 gold. Won 11 to 9. "
        "Ana draws 1 Treasure face up. Cleo draws 1 Treasure face up."
    )


def test_real_dice_that_show_the_same_are_all_told():
    table = Sitting(real_dice=True)
    monster = table.monster(level=1, dice=2)
    table.do(StartFight(monster))
    table.roll()
    table.do(RollTheRest(), dice=[4, 4, 4])
    assert latest(table) == "Ana rolled 4 against 4 + 4 = 8. That makes 5 to 9."


def test_a_card_games_fight_tells_its_totals():
    table = Sitting(edition=Edition.MUNCHKIN)
    table.meet(level=4)
    table.roll()
    assert latest(table) == "Ana's fight stands at 1 to 4."


def test_a_card_that_is_taken_back_is_named():
    table = Sitting()
    table.do(Enhance(table.meet("red"), 5, 1))
    table.do(TakeBack(table.game.last_id))
    assert latest(table) == "Taken back: Red monster +5, +1 Treasure."


def test_tray_dice_give_their_total():
    table = Sitting()
    table.do(RollTray(6, 3), dice=[2, 2, 3])
    assert latest(table) == "Rolled 3 d6: 2 + 2 + 3 = 7."


def test_an_undo_and_a_redo_say_who_did_it_in_the_top_bar_and_in_the_log():
    table = Sitting()
    history, tap = table.history, table.do(Adjust(ANA, Counter.GOLD, 100), by=ANA)
    for actor, said in ((BEN, "Undone by Ben"), (CLEO, "Redone by Cleo"), (None, "Undone")):
        history.append(Action(history.seq + 1, 0, undoes=history.seq, actor=actor))
        top, entry = log.latest(history), log.page(history, 0)[0]
        assert (top.seq, top.text) == (history.seq, f"{said}: Ana: +100 Gold.")
        assert (entry.action.seq, log.origin(entry, history)) == (tap, f"Turn 1 · by Ana · {said}")


def test_a_win_names_the_monster_that_a_card_killed_first():
    table = Sitting()
    table.dice.load("red", "blue")
    table.do(NewMonster(), NewMonster())
    table.do(BeatOne(table.game.foes[0].id), Kill())
    assert latest(table).startswith("Ana killed Red monster and Blue monster: +2 Level.")


def test_an_arrow_is_told_by_what_stands_in_its_rooms():
    table = Sitting(map=True)
    table.monster(at=(1, 0))
    table.do(SetArrow((1, 0), Color.GREEN, Arrow.WEST))
    assert re.fullmatch(r"Arrow for Green: room with \w+ monster → Entrance\.", latest(table))


def test_events_that_no_command_puts_together_are_told_as_far_as_they_go():
    game = Sitting().game
    events = HelperChosen(None), CounterChanged(ANA, Counter.GEAR, 2, Cause.TAP)
    assert narrate(events, game, game) == "Ana: +2 Gear."


def test_a_reward_does_not_repeat_itself():
    table = Sitting()
    table.meet("red")
    table.do(Kill())
    debts = [owed for owed in table.game.owed if owed.player == ANA]
    assert cards.hand(debts) == "2 DxM and the Treasures face down"

    found = Owed(99, ANA, Deck.TREASURE, 2, Cause.SEARCH, 1)
    unknown = next(owed for owed in debts if owed.count is None)
    assert cards.hand([unknown, found]) == "the Treasures +2 face down"


@pytest.mark.parametrize(("fourth", "turns"), [([], 3), ([Adjust(ANA, Counter.MOVE, -1)], 4)])
def test_a_turn_in_which_nothing_was_done_is_not_summed_up(fourth, turns):
    table = Sitting()
    table.next_turn(3)
    table.do(*fourth, CallItANight())
    assert story.occasion(tell(table.history)).endswith(f" · {turns} turns")


def test_a_monster_has_no_letter_and_a_mate_and_the_boss_say_what_they_are():
    table = Sitting()
    table.monster("red"), table.monster("red")
    table.set(ANA, level=10)
    table.do(FightBoss(), dice=["blue"])
    table.do(NameMonster(table.game.foes[0].id, "Goldfish"))
    table.do(NewMonster(table.game.foes[0].id), dice=["blue"])
    names = [
        name(monster).translate({0x2068: None, 0x2069: None}) for monster in table.game.monsters
    ]
    assert names == ["Red monster", "Red monster", "Boss: Goldfish", "Goldfish (twin)"]


def test_a_kill_from_the_list_of_monsters_is_named():
    table = Sitting()
    table.do(Kill(monster=table.monster("green"), fearsome=True))
    assert latest(table).startswith("Ana killed Green monster: +2 Level.")


def test_a_long_run_of_taps_shows_its_whole_sum():
    table = Sitting()
    table.do(*[Adjust(ANA, Counter.GOLD, 100)] * 60)
    assert log.latest(table.history).text == "Ana: +6,000 Gold."


def test_saving_a_name_as_it_is_makes_no_news():
    table = Sitting()
    table.do(Adjust(ANA, Counter.GOLD, 100), EditPlayer(ANA, PlayerFacts(name="Ana")))
    assert log.latest(table.history).text == "Ana: +100 Gold."


def test_a_boss_that_is_named_is_not_called_the_boss_twice():
    table = Sitting()
    table.set(ANA, level=10)
    table.do(FightBoss(), dice=["blue"])
    table.do(EditMonster(table.game.foes[0].id, MonsterFacts(name="Rat")))
    assert log.latest(table.history).text == "The Boss is Rat."
