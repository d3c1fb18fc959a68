"""Many undos and redos in seeded games, checked as a player would check them."""

import pytest

from companion.formats.export import write_game
from companion.rules.events import evolve
from companion.rules.log.history import History
from companion.rules.refusals import Refused
from companion.rules.state.game import Game
from tests.support.evenings import TABLES, Evening
from tests.support.invariants import flaws
from tests.support.logs import checked_game


def play(evening, taps=300):
    """The distance of each undo or redo that was accepted."""
    history, random, first = evening.history, evening.random, evening.history.seq + 1
    for _ in range(taps):
        if evening.game.in_play:
            evening.play_on()
        if history.seq < first or (evening.game.in_play and random.random() < 0.4):
            continue
        entry = history.entry(max(first, history.seq - random.randrange(random.choice((2, 9, 80)))))
        before = evening.game
        try:
            evening.undo(entry.undone_by or entry.action.seq)
        except Refused:
            continue
        yield history.seq - entry.action.seq
        assert [flaw for each in history.live(entry.action.seq) for flaw in flaws(each.after)] == []
        if random.random() < 0.7:
            evening.undo(entry.undone_by or entry.action.seq)
            assert evening.game == before, "it can be taken back at once"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("table", TABLES)
def test_every_state_after_an_undo_is_sound_and_the_game_reopens_and_imports(table, seed):
    evening = Evening(TABLES[table], seed)
    distances, history = list(play(evening)), evening.history
    live = (event for entry in history.live() for event in entry.action.events)
    assert history.game == History(history.actions).game == evolve(Game(), live)
    assert history.game == checked_game(write_game(history.actions)).game
    assert sum(distance > 5 for distance in distances) > 5
