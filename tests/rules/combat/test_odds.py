from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules.combat.odds import as_recorded, escape_chance, odds, percent
from companion.rules.state.records import Totals


@pytest.mark.parametrize(
    ("totals", "win", "tie"),
    [
        ((7, 0, 12, 1), "0", "0"),
        ((12, 0, 12, 1), "0", "0"),
        ((30, 1, 22, 1), "1", "0"),
        ((30, 1, 27, 1), "5/6", "1/12"),
        ((1, 1, 1, 1), "5/12", "1/6"),
        ((9, 2, 8, 2), "721/1296", "35/324"),
        ((18, 1, 20, 2), "1/54", "1/36"),
        ((6, 3, 10, 1), "493/648", "13/162"),
    ],
)
def test_the_worked_cases(totals, win, tie):
    found = odds(Totals(*totals))
    assert (found.win, found.tie) == (Fraction(win), Fraction(tie))


@given(st.integers(-20, 20), st.integers(0, 3), st.integers(0, 2))
def test_the_odds_match_a_count_of_every_roll(lead, ours, theirs):
    margins = [
        lead + sum(roll[:ours]) - sum(roll[ours:])
        for roll in product(range(1, 7), repeat=ours + theirs)
    ]
    found = odds(Totals(lead, ours, 0, theirs))
    assert found.win == Fraction(sum(margin > 0 for margin in margins), len(margins))
    assert found.tie == Fraction(margins.count(0), len(margins))


def test_one_roll_in_six_to_the_24th_is_neither_0_nor_100_percent():
    hopeless, certain = odds(Totals(0, 12, 59, 12)), odds(Totals(60, 12, 0, 12))
    assert (hopeless.win, 1 - certain.win) == (Fraction(1, 6**24), Fraction(1, 6**24))
    assert (percent(hopeless.win), percent(certain.win)) == (1, 99)
    assert (percent(as_recorded(hopeless.win)), percent(as_recorded(certain.win))) == (1, 99)
    assert (percent(Fraction(0)), percent(Fraction(1))) == (0, 100)


def test_the_chance_to_escape():
    assert [escape_chance(bonus) for bonus in (-2, 0, 1, 4)] == [
        0,
        Fraction(1, 3),
        Fraction(1, 2),
        1,
    ]
