"""Dropped piles, and Deals."""

from collections.abc import Iterator

from companion.i18n import gettext as _
from companion.i18n import isolated, number, signed
from companion.rules.commands.loot.piles import (
    ClearPile,
    Deal,
    Drop,
    PickUp,
    costs_a_move,
    find_pile,
)
from companion.rules.state.game import Game
from companion.rules.state.pieces import Pile, Player
from companion.rules.state.records import Id
from companion.web.text.names import name
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel
from companion.web.views.forms import Form, ask_number, ask_text, one_of
from companion.web.views.munchkins.gold import purse


class PilesSheet(Sheet, frozen=True):
    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(Drop.is_open(game))
        me = game.player(self.player)
        players = (
            Button(name(p), PilesSheet(p.id), p.color, pressed=p is me) for p in game.players
        )
        nearest_first = sorted(game.piles, key=lambda pile: pile.at != me.at)
        blocks = (
            Buttons(tuple(players), _("Player"), "chips"),
            *(block for pile in nearest_first for block in _pile(game, pile, me)),
            Buttons((Button(_("Drop something"), DropSheet(me.id), "sack"),), layout="one"),
        )
        return Panel(_("Dropped things"), blocks)


def _pile(game: Game, pile: Pile, me: Player) -> Iterator[View]:
    near = _("in the same room") if pile.at and pile.at == me.at else ""
    yield Line(f"{name(pile)}: {_contents(pile)}", "sack", "strong", aside=near)
    ways = (
        *_ways_to_take(game, pile, me),
        Button(_("Take a part"), PartSheet(pile.id, me.id), look="quiet"),
        Button(_("Remove"), ClearPile(pile.id), look="quiet", stays=True),
    )
    yield Buttons(ways)


def pick_up_button(game: Game, pile: Pile, player: Player, gold: int | None = None) -> Button:
    label = _("Pick up, for 1 Move") if costs_a_move(game, player) else _("Pick up")
    return Button(label, PickUp(pile.id, player.id, gold=gold), "sack")


def _ways_to_take(
    game: Game, pile: Pile, player: Player, gold: int | None = None
) -> Iterator[Button]:
    yield pick_up_button(game, pile, player, gold)
    if costs_a_move(game, player) and not player.at:
        yield Button(_("Free with a search"), PickUp(pile.id, player.id, True, gold))


def _contents(pile: Pile) -> str:
    gear = [_("Items that gave %(change)s", change=signed(pile.gear))] * bool(pile.gear)
    return ", ".join([_("%(gold)s gold", gold=number(pile.gold)), *gear])


class PartSheet(Sheet, frozen=True):
    pile: Id
    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(PickUp.is_open(game))
        pile = find_pile(game, self.pile)
        take = _ways_to_take(
            game, pile, game.player(self.player), ask_number(_("Amount of gold"), 0)
        )
        return Panel(name(pile), (one_of(tuple(take)),), "sack", _contents(pile))


class DropSheet(Sheet, frozen=True):
    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(Drop.is_open(game))
        player, items = game.player(self.player), ask_text(_("Items, or the token's letter"))
        drop = Button(
            _("Drop"), Drop(player.id, ask_number(_("Amount of gold")), items), look="gold"
        )
        return Panel(name(player), (Form(drop),), player.color, purse(player))


class DealSheet(Sheet, frozen=True):
    void_after = Deal.void_after

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(Deal.is_open(game))
        player, gold, room = game.active_player, ask_number(_("Amount of gold")), game.here
        ways = (
            Button(_("Pay"), Deal(gold)),
            Button(_("Gain"), Deal(gold, sell=True)),
        )
        left = Line(f"{name(player)}: " + _("%(move)s Move left", move=player.move), player.color)
        terms = Line(isolated(room.deal), "pencil") if room.deal else None
        return Panel(_("A Deal with gold"), (left, terms, one_of(ways)), aside=purse(player))


def deal_button(game: Game) -> Button:
    return Button(_("Make a Deal"), Deal(), hint=_("1 Move"), name=_("Make a Deal"))
