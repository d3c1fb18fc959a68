"""What each phone is shown, without any HTML."""

from itertools import combinations

import pytest

from companion.rules.commands.combat.fights import CountFight
from companion.rules.commands.combat.results import Kill
from companion.rules.commands.dice import TryPower
from companion.rules.commands.dungeon.mapmaking import FinishLayout, MoveRoom, PlacePiece
from companion.rules.commands.monsters.roster import ListMonster, NewMonster
from companion.rules.commands.movement import AllMoved, EndTurn, LeaveMonster
from companion.rules.commands.munchkins.character import ChooseClass
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import ChangeSettings, Join, StartGame
from companion.rules.commands.time_limits import CallLastRound, FinishBy
from companion.rules.commands.turns import GiveTurn
from companion.rules.movement.turn import map_plan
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


class Foursome:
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
def four(laptop):
    return Foursome(laptop)


def test_only_the_phone_whose_step_it_is_has_a_gold_button(four):
    assert four.gold_buttons() == {"Ana": EndTurn()}
    four.do(NewMonster(), dice=["red"])
    assert four.gold_buttons() == {}  # What comes next is a level, not "Killed it".
    four.do(EndTurn(), dice=["purple"])
    assert four.gold_buttons() == {"Ben": AllMoved()}


def test_any_phone_can_answer_a_step_one_tap_further_away(four):
    assert {EndTurn(), NewMonster()} <= set(four.more("Ben"))
    assert EndTurn() not in four.more("Ana")
    four.do(NewMonster(), dice=["red"])
    assert Kill(fearsome=False) in four.more("Ben")
    assert EndTurn() in four.more("Ana")


def test_a_waiting_phone_says_who_is_next(four):
    shown = [four.frame(phone).stage.status for phone in PHONES[1:]]
    assert [(s.now, s.then) for s in shown] == [
        ("Ana's turn", "You're next"),
        ("Ana's turn", "Ben is next"),
    ]


def test_the_strip_and_my_row_give_way(four):
    def parts():
        return [(bool(shown.strip), bool(shown.my_row)) for shown in map(four.frame, PHONES[:2])]

    assert parts() == [(True, False), (True, False)]
    four.do(NewMonster(), dice=["red"])
    assert parts() == [(False, False), (True, False)]
    four.do(CountFight(four.table.game.foes[0].id, 1))
    assert parts() == [(False, False), (False, True)]
    four.do(EndTurn(), dice=["purple"])
    assert parts() == [(False, False), (False, False)]


def test_a_death_notice_leaves_when_the_next_turn_starts(four):
    four.do(DeclareDead(3))
    assert "Cleo died" in four.lines("Ben")
    assert "Discard your hand" in four.lines("Cleo")
    four.pass_turns(1)
    assert "died" not in four.lines("Ana")
    assert four.frame("Cleo").stage.status.then == "You are dead"


def test_a_reminder_is_on_the_phone_that_it_concerns_and_is_not_added_to_an_older_one(four):
    four.do(EndTurn(), dice=["green"])
    assert ["DxM" in four.lines(phone) for phone in PHONES] == [False, True, True]
    four.do(EndTurn(), dice=["green"])
    assert four.lines("Cleo") == "Draw 2 DxM."  # This roll's, and her own turn's.


def test_the_reminder_of_a_player_without_a_phone_is_on_the_minders(four):
    four.do(EndTurn(), dice=["yellow"])
    assert ["Dov draws a DxM." in four.lines(phone) for phone in PHONES] == [True, False, False]


def test_a_phone_that_follows_a_player_without_one_says_whose_cards_are_whose(four):
    four.do(GiveTurn(4), NewMonster(), dice=["green"])
    assert four.lines("Cleo") == "Draw a DxM."
    four.do(Kill())
    assert four.lines("Ana") == "Dov draws the Treasures face down."


def test_nobody_is_next_in_the_games_last_turn(four):
    four.do(FinishBy(int(four.table.now()) + 9000), CallLastRound())
    while four.table.game.yet_to_play:
        four.pass_turns(1)
    four.table.sit("Dov", [4])
    shown = [f"{four.frame(phone).stage} {four.lines(phone)}" for phone in PHONES]
    assert all("ends with this turn" in each and " next" not in each for each in shown)


def test_a_counter_tap_leaves_the_views_of_others_equal_but_for_that_number(four):
    before = four.frame("Ben")
    four.do(Adjust(1, Counter.GOLD, 100))
    after = four.frame("Ben")
    assert (after.stage, after.bar, after.strip[1:]) == (before.stage, before.bar, before.strip[1:])
    assert after.strip[0].values[-1].number == "400"


def test_the_map_follows_a_monster_that_was_put_by_hand_when_its_tile_is_moved():
    table = Sitting(map=True)
    table.room((1, 0), green="none")
    monster = table.monster(at=(1, 0))
    table.monster(at=(2, 0))
    table.end_turn("green")
    table.do(PlacePiece(monster, (1, 0)), LeaveMonster(monster), MoveRoom((1, 0), (0, 1)))
    table.room((2, 0), green="none")
    board, _lines = answer(table.game, map_plan(table.game))
    assert board.marks.focus == (0, 1)


def test_a_turn_that_starts_with_a_fight_says_so_on_that_phone(four):
    four.do(ChangeSettings(SettingFacts(map=True)), FinishLayout())
    four.do(*(PlacePiece(player, (player, 0)) for player in range(1, 5)), ListMonster(Color.BLUE))
    four.do(PlacePiece(5, (2, 0)))
    four.pass_turns(1)
    assert ("Your turn!" in four.lines("Ben"), "turn" in four.lines("Ana")) == (True, False)
    four.do(CountFight(5, 3))
    assert "Your turn!" in four.lines("Ben")


def test_only_the_latest_actions_cards_are_to_be_drawn_now(four):
    four.do(NewMonster(), dice=["red"])
    four.do(Kill(treasures=2))
    assert four.lines("Ana") == "Draw 2 Treasures face down and a DxM."


def test_the_d10_is_under_more_only_for_a_player_with_a_class(four):
    four.do(NewMonster(), ChooseClass(2, True, Class.WIZARD), dice=["red"])
    assert (TryPower(1) in four.more("Ana"), TryPower(2) in four.more("Ben")) == (False, True)


@pytest.mark.parametrize("crowd", range(3, 9))
def test_no_piece_in_a_crowded_room_covers_another(crowd):
    pieces = (*(Monster(n, Color.RED) for n in range(1, crowd + 1)), Pile(9, "Ana", "", 0, None))
    tokens = room_cell((1, 0), UNKNOWN_ROOM, pieces, (0,) * len(pieces), None, False, False).tokens
    for one, other in combinations(tokens, 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) >= one.size


def test_a_mover_is_drawn_even_in_a_room_with_too_many_pieces_to_draw():
    crowd = tuple(Monster(id_, Color.RED) for id_ in range(1, 10))
    cell = room_cell((1, 0), UNKNOWN_ROOM, crowd, (0,) * 8 + (1,), None, False, False)
    assert [token.piece for token in cell.tokens if token.number] == [9]
