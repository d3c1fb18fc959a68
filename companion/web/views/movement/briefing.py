"""The Monster Turn without a map: a list of the monsters that do not just follow the arrows."""

from collections.abc import Iterator

from companion.i18n import gettext as _
from companion.i18n import ngettext
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Color
from companion.web.text.names import word
from companion.web.views.base import View
from companion.web.views.components import Line
from companion.web.views.movement.standies import Standies, with_exceptions


def briefing(game: Game, color: Color) -> Iterator[View]:
    in_order = sorted(
        game.monsters, key=lambda m: (not m.smashes, m.is_lurking, m.footprints is None)
    )
    lines = tuple(line for line in map(with_exceptions, in_order) if line.orders)
    ordinary = len(in_order) - len(lines)
    yield Line(_("Follow the arrows for %(color)s.", color=word(color)), tone="question")
    count = (
        ngettext("%(num)s ordinary one.", "%(num)s ordinary ones.", ordinary) if ordinary else ""
    )
    yield Standies(lines, " ".join([count, _("Each stops at its own player.")]).strip())
