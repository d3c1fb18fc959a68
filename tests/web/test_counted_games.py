"""Whole games against cards on paper, pressing only what the phones offer."""

from collections import Counter

import pytest

from companion.demo.paper import paper_box
from companion.rules.commands.dungeon.moving import Go
from companion.rules.state.vocabulary import Edition
from tests.support.presses import MAPMAKER, CountedGame

# A sheet is how the app asks which: of several monsters, of several doors, or of abilities.
ASKED_IN_A_SHEET = {"edit_monster", "pay_for_door", "say_footprint"}
# The player's own doing: gear from my row, my own card, and a monster without exploring.
NOT_A_FACT = {"adjust", "play_modifier", "new_monster"}


def total(games, tally):
    return sum((tally(game) for game in games), Counter())


def test_a_player_who_answers_truly_and_sets_what_differs_gets_the_papers_numbers(laptop):
    games = [CountedGame(laptop, seed, box=seed).play() for seed in range(4)]
    games += [CountedGame(laptop, 4, mapped=False).play()]
    checked, in_sheets = (
        total(games, lambda g: g.check.checked),
        total(games, lambda g: g.in_sheets),
    )
    kinds = ("odds", "levels", "hits", "gold", "move", "walks", "enhanced", "bonus", "fearsome")
    assert [kind for kind in kinds if checked[kind] < 3] == []
    assert in_sheets.keys() - NOT_A_FACT <= ASKED_IN_A_SHEET
    assert in_sheets["edit_monster"] + in_sheets["pay_for_door"] < checked["odds"] / 20


def test_with_a_mapmaker_no_room_is_asked_about_and_the_box_comes_to_equal_the_paper(laptop):
    games = [CountedGame(laptop, seed, copies=True).play() for seed in range(2)]
    assert total(games, lambda game: game.commands)["answer_map"] == 0
    assert total(games, lambda game: game.check.checked)["walks"] > 20
    saved, paper = (
        laptop.tables.boxes[Edition.QUEST].cards,
        {c.key: c for cs in paper_box(0) for c in cs},
    )
    assert len(saved) > 40
    assert saved == {key: paper[key] for key in saved}
    first, second = (game.presses[MAPMAKER] / game.commands["name_room"] for game in games)
    assert second < first


@pytest.mark.parametrize("slip", ["_setting_controls", "_searching", "_winning"])
def test_a_player_who_leaves_out_one_of_those_is_noticed(laptop, slip):
    games = [CountedGame(laptop, seed, box=seed) for seed in range(4)]
    for game in games:
        setattr(game.bot, slip, lambda _: ())
    with pytest.raises(AssertionError, match="on paper"):
        [game.play() for game in games]


def test_a_command_that_no_screen_offers_is_noticed(laptop):
    game = CountedGame(laptop, seed=0)
    game.bot.next_move = lambda *_: (1, Go((7, 7)))
    with pytest.raises(AssertionError, match="No screen offers"):
        game.play()
