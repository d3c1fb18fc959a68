import pytest

from companion.rules.commands.dungeon.mapmaking import (
    AnswerMap,
    PlacePiece,
    SetLink,
)
from companion.rules.commands.monsters.roster import ListMonster, Rebase
from companion.rules.commands.movement import (
    AllMoved,
    AnswerPad,
    LeaveMonster,
    SayFootprint,
    UsePad,
    WalkMonster,
)
from companion.rules.commands.table import ChangeSettings, RemovePlayer
from companion.rules.commands.turns import GiveTurn
from companion.rules.events.movement import PadChosen
from companion.rules.movement.turn import map_plan
from companion.rules.state.records import SettingFacts
from companion.rules.state.vocabulary import (
    Answer,
    Arrow,
    Barrier,
    Color,
    Direction,
    Footprint,
    Link,
)
from tests.support.sittings import ANA, BEN, Sitting

EAST, WEST = Direction.EAST, Direction.WEST


def test_it_asks_only_what_it_needs_and_never_again(table):
    table.do(ListMonster(Color.BLUE))
    monster = table.game.monsters[0].id
    table.end_turn("green")
    asked = []
    for answer in (
        PlacePiece(monster, (2, 0)),
        AnswerMap(Arrow.EAST, Link.OPEN),
        SayFootprint(monster),
        AnswerMap(Arrow.NONE),
    ):
        asked.append(map_plan(table.game).about)
        table.do(answer)
    assert asked == ["monster_place", "arrow", "footprint", "arrow"]
    table.do(AllMoved())
    assert table.game.monster(monster).at == (3, 0)
    table.do(PlacePiece(monster, (2, 0)))
    table.end_turn("green")
    assert map_plan(table.game).trails[0].end == (3, 0)


def test_which_kind_blocks_is_asked_only_for_a_monster_that_might_pass(table):
    table.room((2, 0), green="east", east="blocked")
    table.room((3, 0), green="none")
    table.monster(at=(2, 0))
    table.end_turn("green")
    assert table.game.active == BEN
    table.monster(at=(2, 0), passes=frozenset([Barrier.HIDDEN]))
    table.end_turn("green")
    assert map_plan(table.game).side is EAST
    table.do(AnswerMap(link=Link.HIDDEN))
    assert [trail.end for trail in map_plan(table.game).trails] == [(2, 0), (3, 0)]


def test_a_smasher_crosses_an_open_link_unasked(table):
    table.room((2, 0), green="east", east="open")
    table.room((3, 0), green="none")
    table.monster(at=(2, 0), smashes=True)
    table.end_turn("green")
    assert (map_plan(table.game).trails[0].end, map_plan(table.game).smashed) == ((3, 0), ())


def test_the_last_answer_is_one_undo_away_though_it_started_the_next_turn(table):
    table.monster(at=(2, 0))
    table.end_turn("green")
    asking, seq = table.game, table.do(AnswerMap(Arrow.NONE))
    assert table.game.active == BEN
    table.undo(seq)
    assert table.game == asking


def test_skipping_the_questions_keeps_the_sure_walks_and_opens_no_fight_on_a_guess(table):
    table.room((5, 0), green="east", east="door")
    table.room((6, 0), green="none")
    sure, unsure = table.monster(at=(5, 0)), table.monster(at=(2, 0))
    table.do(PlacePiece(BEN, (2, 0)))
    table.do(Rebase(unsure, Color.RED))
    table.end_turn("green")
    table.do(AllMoved())
    assert (table.game.monster(sure).at, table.game.monster(unsure).at) == ((6, 0), None)
    assert (table.game.active, table.game.fight) == (BEN, None)


@pytest.mark.parametrize(("answer", "end"), [(WalkMonster, (6, 0)), (LeaveMonster, (5, 0))])
def test_a_monster_that_is_put_during_a_question_starts_or_ends_there(table, answer, end):
    table.room((5, 0), green="east", east="door")
    table.room((6, 0), green="none")
    monster = table.monster(at=(2, 0))
    table.end_turn("green")
    table.do(PlacePiece(monster, (5, 0)))
    assert map_plan(table.game).about == "start_or_end"
    table.do(answer(monster), AllMoved())
    assert table.game.monster(monster).at == end


def test_a_monster_whose_card_says_what_it_passes_is_walked(table):
    table.room((5, 0), green="east", east="wall")
    table.room((6, 0), green="none")
    table.do(ListMonster(Color.BLUE))
    monster = table.game.monsters[0].id
    table.do(PlacePiece(monster, (5, 0)))
    table.end_turn("green")
    table.do(SayFootprint(monster, Footprint.SPECIAL, frozenset([Barrier.WALL])), AllMoved())
    assert table.game.monster(monster).at == (6, 0)


@pytest.mark.parametrize(("then", "end"), [(None, (2, 0)), (WalkMonster, (3, 0))])
def test_a_monster_that_is_corrected_stays_where_it_was_put_unless_told_to_walk(table, then, end):
    table.room((2, 0), green="east", east="open")
    table.room((3, 0), green="none")
    monster, _other = (table.monster(at=(2, 0)) for _ in range(2))
    table.end_turn("green")
    table.do(PlacePiece(monster, (2, 0)), *([then(monster)] if then else []), AllMoved())
    assert table.game.monster(monster).at == end


def test_when_the_map_knows_that_nothing_moves_the_turn_passes_at_once(table):
    table.room((2, 0), green="none")
    table.monster(at=(2, 0))
    table.end_turn("green")
    assert table.game.active == BEN


def test_correcting_a_fact_walks_the_turn_again_at_once(table):
    table.room((2, 0), green="east", east="door")
    table.room((3, 0), green="none")
    table.monster(at=(2, 0))
    table.end_turn("green")
    table.do(SetLink((3, 0), WEST, Link.WALL))
    assert map_plan(table.game).trails[0].stop == "blocked"


def test_a_smashed_door_stays_open(table):
    table.room((2, 0), green="east", east="locked")
    table.room((3, 0), green="none")
    table.monster(at=(2, 0), smashes=True, passes=frozenset([Barrier.LOCKED]))
    table.end_turn("green")
    table.do(AllMoved())
    assert table.game.dungeon.link((2, 0), EAST) is Link.PASSAGE


def test_a_monster_turn_that_the_pad_has_begun_is_finished_on_the_pad():
    table = Sitting()
    monster = table.monster()
    table.end_turn()
    table.do(UsePad(), AnswerPad(monster, Answer.EAST), ChangeSettings(SettingFacts(map=True)))
    assert map_plan(table.game) is None


def test_the_map_asks_where_the_pad_has_left_the_monsters(table):
    monster = table.monster(at=(2, 0))
    table.end_turn("green")
    table.log(PadChosen())
    table.do(AnswerPad(monster, Answer.EAST), AllMoved())
    assert [piece.id for piece in table.game.unplaced] == [monster]


@pytest.mark.parametrize("ending", [AllMoved(), RemovePlayer(ANA), GiveTurn(BEN)])
def test_the_monsters_move_on_the_map_however_their_turn_ends(table, ending):
    monster = table.monster("green", at=(2, 0))
    table.end_turn("green")
    table.do(AnswerMap(Arrow.EAST, Link.OPEN), AnswerMap(Arrow.NONE), ending)
    assert (table.game.monster(monster).at, table.game.active) == ((3, 0), BEN)
