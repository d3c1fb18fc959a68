"""A phone's stage as the TV shows it: without its controls, and cut to fit."""

from collections.abc import Iterable, Iterator

from companion.i18n import ngettext
from companion.rules.state.values import replace
from companion.web.views.base import View
from companion.web.views.combat.duel import Corner, Duel, Odds
from companion.web.views.combat.results import Verdict
from companion.web.views.components import Banner, Line, Rolled, Row, Stack, Way
from companion.web.views.dice import Throw, ThrownDie
from companion.web.views.dungeon.board import Board
from companion.web.views.movement.pad import Instruction
from companion.web.views.movement.standies import Standie, Standies

MOST_LINES = 5
MOST_ARROWS = 5


class Movers(View, frozen=True):
    """The moving monsters, as lines that share the available height."""

    template = "tv/movers.html"

    movers: tuple[Standie, ...]
    most_arrows: int = MOST_ARROWS


class Order(View, frozen=True):
    template = "tv/order.html"

    text: str
    ways: tuple[Way, ...]


def without_controls(view: View | None) -> Iterator[View]:
    """The parts of a phone's stage that the TV shows. Controls are left out."""
    match view:
        case Stack(parts) | Row(parts):
            for part in parts:
                yield from without_controls(part)
        case Duel(corners):
            yield replace(view, corners=tuple(map(_corner, corners)))
        case Throw():
            yield replace(view, dice=_untappable(view.dice))
        case Rolled():
            yield replace(view, opens=None)
        case Instruction(text, ways):
            yield Order(text, ways[:MOST_ARROWS])
        case Verdict():
            # A line without an icon says what can be tapped.
            yield replace(view, lines=tuple(line for line in view.lines if line.icon))
        case Standie():
            yield Movers((view,))
        case Standies(lines, rest):
            yield from [Movers(lines)] if lines else ()
            yield from [Line(rest)] if rest else ()
        case Odds() | Line() | Banner() | Board():
            yield view


def _corner(corner: Corner) -> Corner:
    lines = corner.lines
    if len(lines) > MOST_LINES:
        more = len(lines) - MOST_LINES + 1
        lines = (*lines[: MOST_LINES - 1], ngettext("and %(num)s more", "and %(num)s more", more))
    return replace(corner, lines=lines, dice=_untappable(corner.dice), opens=None)


def _untappable(dice: Iterable[ThrownDie]) -> tuple[ThrownDie, ...]:
    return tuple(replace(die, change=None) for die in dice)
