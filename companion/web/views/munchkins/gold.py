"""Amounts that are typed: gold, buying levels, and corrections."""

from companion.i18n import gettext as _
from companion.i18n import ngettext, number
from companion.rules.commands.munchkins.stats import (
    LEVEL_PRICE,
    AdjustGold,
    BuyLevels,
    Correct,
    Pay,
)
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id
from companion.rules.state.vocabulary import Counter
from companion.web.text.names import name, word
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.components import Button, Line, Panel
from companion.web.views.forms import Form, ask_number, one_of


class GoldSheet(Sheet, frozen=True):
    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(Pay.is_open(game))
        player, amount = game.player(self.player), ask_number(_("Amount of gold"))
        ways = (
            Button(_("Gain"), AdjustGold(player.id, amount)),
            Button(_("Lose"), AdjustGold(player.id, amount, lose=True)),
            Button(_("Set to"), Correct(player.id, Counter.GOLD, amount)),
            *(
                Button(_("Pay %(name)s", name=name(to)), Pay(player.id, to.id, amount), to.color)
                for to in game.players
                if to is not player
            ),
        )
        return Panel(name(player), (one_of(ways),), player.color, purse(player))


class BuySheet(Sheet, frozen=True):
    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        player, board = game.player(self.player), game.rules.board
        items = ask_number(_("Value of the Items sold"))
        ways = tuple(
            Button(ngettext("%(num)s level", "%(num)s levels", n), BuyLevels(player.id, n, items))
            for n in (1, 2, 3, 4)
        )
        price = _("Each level costs %(price)s. Items give no change.", price=number(LEVEL_PRICE))
        label = _("Buy levels") if board else _("Sell for levels")
        form = Form(Button(label, ways[0].action, look="gold"), ways, word(Counter.LEVEL))
        has = _("Level %(level)s", level=player.level) + (f", {purse(player)}" if board else "")
        return Panel(name(player), (Line(price), form), player.color, has)


class CorrectSheet(Sheet, frozen=True):
    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        player, amount = game.player(self.player), ask_number(_("Should be"), signed=True)
        counters = tuple(
            Button(word(each), Correct(player.id, each, amount), hint=number(player.count(each)))
            for each in game.rules.counters
        )
        form = Form(Button(_("Save"), counters[0].action, look="gold"), counters, _("What"))
        why = Line(_("A correction counts in no statistic."))
        return Panel(name(player), (why, form), player.color)


def gold_buttons(game: Game, player: Player) -> tuple[Button, ...]:
    if not game.rules.board:
        return (Button(_("Sell for levels"), BuySheet(player.id), "coin"),)
    return (
        Button(_("Pay, gain or lose gold"), GoldSheet(player.id), "coin"),
        Button(_("Buy levels"), BuySheet(player.id), "level"),
    )


def purse(player: Player) -> str:
    return _("%(gold)s gold", gold=number(player.gold))
