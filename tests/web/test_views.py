"""What each phone is shown, without any HTML."""

from itertools import combinations

import pytest

from companion.rules.commands.combat.fights import CountFight
from companion.rules.commands.combat.results import Kill
from companion.rules.commands.dice import SkipStep, TryPower
from companion.rules.commands.dungeon.mapmaking import FinishLayout, MoveRoom, PlacePiece
from companion.rules.commands.monsters.roster import ListMonster, NewMonster
from companion.rules.commands.movement import AllMoved, EndTurn, map_plan
from companion.rules.commands.munchkins.character import ChooseClass
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import ChangeSettings, Join, StartGame
from companion.rules.commands.time_limits import CallLastRound, FinishBy
from companion.rules.commands.turns import GiveTurn
from companion.rules.state.dungeon import UNKNOWN_ROOM
from companion.rules.state.pieces import Monster, Pile
from companion.rules.state.records import SettingFacts
from companion.rules.state.vocabulary import Class, Color, Counter
from companion.service.taps import Tap
from companion.web.views.base import Viewer
from companion.web.views.components import Line
from companion.web.views.dungeon.cells import room_cell
from companion.web.views.frame import frame
from companion.web.views.movement.mapped import answer
from companion.web.views.turns.bar import MoreSheet
from tests.support.sittings import Sitting

PHONES = ("Ana", "Ben", "Cleo")


class Night:
    """Each browser is called after its player. Dov has none."""

    def __init__(self, laptop):
        self.dice, self.table = laptop.dice, laptop.tables.open("Ana")
        for name in (*PHONES, "Dov"):
            self.table.act(Join(name), Tap(name), sit_down=name in PHONES)
        self.do(StartGame())

    def do(self, *commands, dice=()):
        self.dice.load(*dice)
        for command in commands:
            self.table.act(command, Tap("Ana", anyway=True))

    def pass_turns(self, count):
        self.do(*[EndTurn()] * count, dice=["purple"] * count)

    def frame(self, phone):
        return frame(self.table.game, Viewer(self.table, phone))

    def lines(self, phone):
        shown = self.frame(phone)
        notes = shown.stage.notes.lines if shown.name == "turn" else shown.notes
        return " ".join(line.text for line in notes if isinstance(line, Line))

    def gold_buttons(self):
        mains = {phone: self.frame(phone).bar.main for phone in PHONES}
        return {phone: main.action for phone, main in mains.items() if main and main.look == "gold"}

    def more(self, phone):
        panel = MoreSheet().view(self.table.game, Viewer(self.table, phone))
        return [button.action for block in panel.blocks for button in block.buttons]


@pytest.fixture
def night(laptop):
    return Night(laptop)


def test_only_the_phone_whose_step_it_is_has_a_gold_button(night):
    assert night.gold_buttons() == {"Ana": EndTurn()}
    night.do(NewMonster(), dice=["red"])
    assert night.gold_buttons() == {}  # What comes next is a level, not "Killed it".
    night.do(EndTurn(), dice=["purple"])
    assert night.gold_buttons() == dict.fromkeys(PHONES, AllMoved())


def test_any_phone_can_answer_a_step_one_tap_further_away(night):
    assert {EndTurn(), NewMonster()} <= set(night.more("Ben"))
    assert EndTurn() not in night.more("Ana")
    night.do(NewMonster(), dice=["red"])
    assert Kill() in night.more("Ben")
    assert EndTurn() in night.more("Ana")


def test_every_phone_follows_a_player_who_has_none(night):
    night.pass_turns(3)
    assert night.gold_buttons() == dict.fromkeys(PHONES, EndTurn())
    shown = night.frame("Ben")
    assert (shown.stage.banner.title, shown.my_turn) == ("Dov's turn", "")
    assert shown.stage.body.steppers[0].more[0].action == Adjust(4, Counter.HEALTH, 1)
    assert [standing.name for standing in shown.strip] == list(PHONES)


def test_a_waiting_phone_says_who_is_next(night):
    titles = [night.frame(phone).stage.banner.title for phone in PHONES]
    assert titles == ["Your turn!", "You're next", "Ana's turn"]
    assert night.lines("Cleo") == "Ben is next"


def test_the_strip_and_my_row_give_way(night):
    def parts():
        return [(bool(shown.strip), bool(shown.my_row)) for shown in map(night.frame, PHONES[:2])]

    assert parts() == [(True, False), (True, False)]
    night.do(NewMonster(), dice=["red"])
    assert parts() == [(False, False), (False, True)]
    night.do(EndTurn(), dice=["purple"])
    assert parts() == [(False, False), (False, False)]


def test_charity_shows_only_to_the_giver(night):
    for _ in ("in their turn", "in the Monster Turn"):
        assert ["Charity" in night.lines(phone) for phone in PHONES] == [True, False, False]
        if not night.table.game.in_monster_turn:
            night.do(NewMonster(), EndTurn(), dice=["red", "purple"])


def test_a_death_notice_leaves_when_the_next_turn_starts(night):
    night.do(DeclareDead(3))
    assert "Cleo died" in night.lines("Ben")
    assert "Discard your hand" in night.lines("Cleo")
    night.pass_turns(1)
    assert "died" not in night.lines("Ana")
    assert night.lines("Cleo") == "Ben's turn You are back on your next turn."


def test_a_reminder_is_on_the_phone_that_it_concerns_and_is_not_added_to_an_older_one(night):
    night.do(EndTurn(), dice=["green"])
    assert ["DxM" in night.lines(phone) for phone in PHONES] == [False, False, True]
    night.do(EndTurn(), dice=["green"])
    assert night.lines("Cleo").startswith("Draw a DxM. ")


def test_a_reminder_goes_quiet_once_the_table_has_moved_on_and_goes_with_the_next_turn(night):
    night.do(NewMonster(), dice=["green"])
    night.do(CountFight(night.table.game.foes[0].id, 1))
    assert night.lines("Cleo") == "Draw a DxM."
    night.do(Kill(), NewMonster(), dice=["purple"])
    assert night.lines("Cleo") == ""
    night.do(SkipStep())
    assert night.lines("Cleo") == "Ben is next Have you drawn a DxM?"
    night.pass_turns(3)
    night.do(GiveTurn(1))
    assert "DxM" not in night.lines("Cleo")


def test_a_death_takes_the_old_reminders_and_the_dead_get_new_ones(night):
    night.do(NewMonster(), Kill(), DeclareDead(3), dice=["green"])
    assert "DxM" not in night.lines("Cleo")
    night.do(NewMonster(), Kill(), dice=["green"])
    assert "Have you drawn a DxM?" in night.lines("Cleo")


def test_the_reminder_of_a_player_without_a_phone_is_on_every_phone(night):
    night.do(EndTurn(), dice=["yellow"])
    assert all("Dov draws a DxM." in night.lines(phone) for phone in PHONES)


def test_a_phone_that_follows_a_player_without_one_says_whose_cards_are_whose(night):
    night.do(GiveTurn(4), NewMonster(), dice=["green"])
    assert night.lines("Cleo") == "Draw a DxM."
    night.do(Kill())
    assert all(night.lines(phone).startswith("Dov draws") for phone in PHONES)


def test_nobody_is_next_in_the_games_last_turn(night):
    night.do(FinishBy(int(night.table.now()) + 9000), CallLastRound())
    while night.table.game.yet_to_play:
        night.pass_turns(1)
    night.table.sit("Dov", [4])
    shown = [f"{night.frame(phone).stage} {night.lines(phone)}" for phone in PHONES]
    assert all("ends with this turn" in each and " next" not in each for each in shown)


def test_a_counter_tap_leaves_the_views_of_others_equal_but_for_that_number(night):
    before = night.frame("Ben")
    night.do(Adjust(1, Counter.GOLD, 100))
    after = night.frame("Ben")
    assert (after.stage, after.bar, after.strip[1:]) == (before.stage, before.bar, before.strip[1:])
    assert after.strip[0].values[-1].number == "400"


def test_the_map_follows_a_monster_that_was_put_by_hand_when_its_tile_is_moved():
    table = Sitting(map=True)
    table.room((1, 0), green="none")
    monster = table.monster(at=(1, 0))
    table.monster(at=(2, 0))
    table.end_turn("green")
    table.do(PlacePiece(monster, (1, 0)), MoveRoom((1, 0), (0, 1)))
    table.room((2, 0), green="none")
    board, _lines = answer(table.game, map_plan(table.game), Color.GREEN)
    assert board.marks.focus == (0, 1)


def test_a_turn_that_starts_with_a_fight_says_so_on_that_phone(night):
    night.do(ChangeSettings(SettingFacts(map=True)), FinishLayout())
    night.do(*(PlacePiece(player, (player, 0)) for player in range(1, 5)), ListMonster(Color.BLUE))
    night.do(PlacePiece(5, (2, 0)))
    night.pass_turns(1)
    assert ("Your turn!" in night.lines("Ben"), "turn" in night.lines("Ana")) == (True, False)
    night.do(CountFight(5, 3))
    assert "Your turn!" in night.lines("Ben")


def test_only_the_latest_actions_cards_are_to_be_drawn_now(night):
    night.do(NewMonster(), dice=["red"])
    night.do(Kill(treasures=2))
    assert night.lines("Ana").startswith("Draw 2 Treasures face down and a DxM. Charity")


def test_the_d10_is_under_more_only_for_a_player_with_a_class(night):
    night.do(NewMonster(), ChooseClass(2, True, Class.WIZARD), dice=["red"])
    assert (TryPower(1) in night.more("Ana"), TryPower(2) in night.more("Ben")) == (False, True)


@pytest.mark.parametrize("crowd", range(3, 9))
def test_no_piece_in_a_crowded_room_covers_another(crowd):
    pieces = (*(Monster(n, Color.RED, n) for n in range(1, crowd + 1)), Pile(9, "Ana", "", 0, None))
    tokens = room_cell((1, 0), UNKNOWN_ROOM, pieces, None, False, False).tokens
    for one, other in combinations(tokens, 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) >= one.size
