"""Searches, Deals and dropped piles."""

from companion.i18n import gettext as _
from companion.i18n import number
from companion.rules.commands.loot.piles import Deal
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.web.text.names import name
from companion.web.views.base import Sheet, UntypedSheet, Viewer, require
from companion.web.views.components import Button, Line, Panel
from companion.web.views.forms import Form, ask_number


class SearchSheet(UntypedSheet, frozen=True):
    template = "loot/search_sheet.html"
    answers_step = True


class PilesSheet(UntypedSheet, frozen=True):
    template = "loot/piles_sheet.html"

    player: Id | None = None


class DealSheet(Sheet, frozen=True):
    void_after = Deal.void_after

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(Deal.is_open(game))
        player, gold = game.active_player, ask_number(_("Amount of gold"))
        ways = (
            Button(_("Pay, for 1 Move"), Deal(gold)),
            Button(_("Sell, for 1 Move"), Deal(gold, sell=True)),
        )
        left = Line(f"{name(player)}: " + _("%(move)s Move left", move=player.move), player.color)
        form = Form(Button(_("Done"), Deal(gold), look="gold"), ways, _("What"))
        return Panel(
            _("Make a Deal"), (left, form), aside=_("%(gold)s gold", gold=number(player.gold))
        )
