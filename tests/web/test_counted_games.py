"""The benchmark's count of taps, on a few of its games."""

import pytest

from companion.rules.commands.dungeon.moving import Go
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Arrow, Color
from tests.support.presses import MONSTER_TURN, MOVING, NAMING, CountedGame


@pytest.mark.parametrize("seed", range(2))
def test_the_screens_offer_a_whole_game_and_the_monsters_end_where_the_board_says(laptop, seed):
    game = CountedGame(laptop, seed).play()
    assert game.table.game.ending
    assert min(game.walks, game.presses[MOVING], game.presses[MONSTER_TURN]) >= 3


def test_a_wrong_answer_is_noticed(laptop):
    game = CountedGame(laptop, seed=0)
    honest = game.bot.paper.known_in_full

    def with_other_arrows(state):
        board = honest(state)
        for at, room in board.dungeon.rooms.items():
            board.dungeon.rooms[at] = replace(room, arrows=dict.fromkeys(Color, Arrow.NONE))
        return board

    game.bot.paper.known_in_full = with_other_arrows
    with pytest.raises(AssertionError, match="turn"):
        game.play()


def test_a_command_that_no_screen_offers_is_noticed(laptop):
    game = CountedGame(laptop, seed=0)
    game.bot.next_move = lambda *_: (1, Go((7, 7)))
    with pytest.raises(AssertionError, match="No screen offers"):
        game.play()


def test_a_table_that_names_everything_finds_a_button_for_it(laptop):
    assert CountedGame(laptop, seed=0, names=True).play(most_turns=6).presses[NAMING] > 0
