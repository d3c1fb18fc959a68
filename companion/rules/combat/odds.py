"""Exact chances, as fractions."""

from fractions import Fraction
from math import comb, nextafter

from companion.rules.state.records import Totals
from companion.rules.state.values import Frozen

ESCAPES_ON = 5


class Odds(Frozen, frozen=True):
    win: Fraction
    tie: Fraction


def odds(totals: Totals) -> Odds:
    # A monster's die d weighs the same as 7 - d on the munchkins' side, so one pool of all the
    # dice decides the fight.
    dice = totals.munchkin_dice + totals.monster_dice
    level = totals.monsters - totals.munchkins + 7 * totals.monster_dice
    at_most, below, rolls = _ways_up_to(dice, level), _ways_up_to(dice, level - 1), 6**dice
    return Odds(win=Fraction(rolls - at_most, rolls), tie=Fraction(at_most - below, rolls))


def escape_chance(bonus: int) -> Fraction:
    return Fraction(sum(pips + bonus >= ESCAPES_ON for pips in range(1, 7)), 6)


def percent(chance: Fraction | float) -> int:
    """Whole percent, never rounding something possible to 0 or something unsure to 100."""
    if chance in (0, 1):
        return int(chance * 100)
    return min(99, max(1, round(chance * 100)))


def as_recorded(chance: Fraction) -> float:
    """The chance as a float for the log. Only a certainty becomes 1.0."""
    return 1.0 if chance == 1 else min(float(chance), nextafter(1, 0))


def _ways_up_to(dice: int, total: int) -> int:
    """How many rolls come to at most `total`, by inclusion and exclusion of dice that pass six."""
    total = min(total, 6 * dice)
    return sum(
        (-1) ** over * comb(dice, over) * comb(total - 6 * over, dice)
        for over in range((total - dice) // 6 + 1)
    )
