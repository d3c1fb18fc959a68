"""Searches, Deals and dropped piles."""

from companion.i18n import gettext as _
from companion.i18n import number, signed
from companion.rules.commands.dungeon.moving import GOLD_THAT_CLEARS_JUNK, junk_gold
from companion.rules.commands.loot.piles import Deal
from companion.rules.commands.loot.searching import find
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.rules.state.steps import Roll
from companion.rules.state.vocabulary import Link, Marker
from companion.web.text.cards import finds
from companion.web.text.names import name, word
from companion.web.views.base import Sheet, UntypedSheet, View, Viewer, require
from companion.web.views.components import Button, Line, Panel
from companion.web.views.dice import Faces, ThrownDie, dice_to_enter, thrown_dice
from companion.web.views.forms import ask_number, one_of
from companion.web.views.table.menu import rules_button


class SearchSheet(UntypedSheet, frozen=True):
    template = "loot/search_sheet.html"
    answers_step = True


class PilesSheet(UntypedSheet, frozen=True):
    template = "loot/piles_sheet.html"

    player: Id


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
        return Panel(
            _("Make a Deal"),
            (left, one_of(ways)),
            aside=_("%(gold)s gold", gold=number(player.gold)),
        )


class Haul(View, frozen=True):
    """A search, or a wade through junk: its dice, and what they turned up."""

    template = "loot/haul.html"

    title: str
    help: Button
    dice: tuple[ThrownDie | Faces, ...]
    total: str = ""
    found: tuple[Line, ...] = ()


def search_stage(game: Game) -> Haul:
    roll, title = game.the_roll, _("%(name)s searches", name=name(game.active_player))
    if not roll.is_complete:
        return Haul(title, rules_button("search"), dice_to_enter(game))
    found = find(game)
    loot = _("Found: %(loot)s.", loot=finds(found.gold, found.treasures, found.monster))
    lines = [Line(loot, "monster" if found.monster else "coin" if found.gold else "card", "strong")]
    if found.marker is not Marker.NONE:
        lines.append(Line(_("Mark the room: %(marker)s.", marker=word(found.marker))))
    return Haul(title, rules_button("search"), thrown_dice(game), _total(roll), tuple(lines))


def junk_stage(game: Game) -> Haul:
    roll, title = game.the_roll, word(Link.JUNKY)
    if not roll.is_complete:
        return Haul(title, rules_button("junk"), dice_to_enter(game))
    gold = junk_gold(game)
    loot = _("Found: %(loot)s.", loot=_("%(gold)s gold", gold=number(gold)))
    lines = [Line(loot, "coin", "strong")]
    if gold >= GOLD_THAT_CLEARS_JUNK:
        lines.append(Line(_("That clears it. Flip the link to its open side.")))
    return Haul(title, rules_button("junk"), thrown_dice(game), _total(roll), tuple(lines))


def _total(roll: Roll) -> str:
    if not roll.bonus and len(roll.dice) == 1:
        return ""
    return f"{signed(roll.bonus) if roll.bonus else ''} = {number(roll.pips() + roll.bonus)}"
