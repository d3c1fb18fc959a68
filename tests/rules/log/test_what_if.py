"""Undo against an oracle, which plays the later commands again on the same dice."""

from collections import Counter as Tally

import pytest

from companion.rules.commands.munchkins.stats import Adjust, Pay
from companion.rules.events import evolve
from companion.rules.log.history import History
from companion.rules.referee import decide
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game, Missing
from companion.rules.state.values import replace
from tests.support.evenings import TABLES, Evening


class Diverged(Exception):
    pass


class SameDice:
    def __init__(self, faces):
        self.left = list(faces)

    def choice(self, faces):
        if not self.left or self.left[0] not in faces:
            raise Diverged
        return self.left.pop(0)


def what_if(evening, game, entries):
    """Each command's events and the game after it, as far as the rules accept them."""
    for entry in entries:
        played = evening.played[entry.action.seq]
        command, dice = played.command, SameDice(played.faces)
        # Later commands name pieces by their ids, so each gets the id that it got before.
        game = replace(game, last_id=played.last_id)
        try:
            events = decide(game, command, dice, played.actor, played.anyway)
        except (Refused, Diverged, Missing):
            return
        game = evolve(game, events)
        yield events, game


def table_of(game):
    """The game, less its supply of ids and the odds that are noted on cards for the story."""

    def bare(cards):
        return tuple(replace(c, chance_before=None, chance_after=None) for c in cards)

    return replace(
        game,
        last_id=0,
        tray=game.tray and replace(game.tray, id=0),
        monsters=tuple(replace(m, enhancers=bare(m.enhancers)) for m in game.monsters),
        fight=game.fight and replace(game.fight, one_shots=bare(game.fight.one_shots)),
    )


def try_undo(evening, seq):
    """Says "accepted", "refused", or "needless" if every later command would go as it did."""
    history, entry = evening.history, evening.history.entry(seq)
    start = next(history.latest_first(until=entry.action.seq - 1)).after
    later = [entry] * bool(entry.undone_by) + list(history.live(since=entry.action.seq + 1))
    oracle = list(what_if(evening, start, later))
    try:
        evening.undo(entry.undone_by or entry.action.seq)
    except Refused as refusal:
        named = refusal.why, history.entry(refusal.facts["seq"]) is entry
    else:
        assert len(oracle) == len(later), evening.played[later[len(oracle)].action.seq]
        for each, (_, game) in zip(later, oracle, strict=True):
            assert table_of(each.after) == table_of(game), evening.played[each.action.seq]
        assert history.game == (later[-1].after if later else start)
        return "accepted"
    assert named == (Why.DEPENDED_ON, False)
    same = [events for events, _ in oracle] == [each.action.events for each in later]
    return "needless" if same else "refused"


def play(settings, seed, taps=350):
    evening, verdicts = Evening(settings, seed), Tally()
    history, random, first = evening.history, evening.random, evening.history.seq + 1
    for _ in range(taps):
        if evening.game.in_play:
            evening.play_on()
        if history.seq >= first and (random.random() < 0.6 or not evening.game.in_play):
            seq = max(first, history.seq - random.randrange(random.choice((2, 6, 20, 80))))
            verdict = try_undo(evening, seq)
            command = evening.played[history.entry(seq).action.seq].command
            verdicts[verdict] += 1
            verdicts[verdict, "tap"] += isinstance(command, Adjust | Pay)
            if verdict == "accepted" and random.random() < 0.7:
                assert try_undo(evening, seq) == "accepted", "it can be taken back at once"
    return history, verdicts


@pytest.mark.parametrize("table", TABLES)
def test_an_undo_leaves_the_game_that_would_have_been_or_names_what_is_in_the_way(table):
    verdicts = Tally()
    for seed in range(6):
        history, more = play(TABLES[table], seed)
        verdicts += more
        live = (event for entry in history.live() for event in entry.action.events)
        assert history.game == History(history.actions).game == evolve(Game(), live)

    assert verdicts["accepted"] > verdicts["refused"] + verdicts["needless"] > 100
    assert verdicts["needless", "tap"] < verdicts["accepted", "tap"] / 10
