"""Dropped piles, and Deals."""

from collections.abc import Iterator

from companion.i18n import gettext as _
from companion.i18n import number, signed
from companion.rules.commands.dungeon.mapmaking import EditRoom
from companion.rules.commands.loot.piles import ClearPile, Deal, Drop, PickUp, PickUpSome, find_pile
from companion.rules.state.game import Game
from companion.rules.state.pieces import Pile, Player
from companion.rules.state.records import Id, RoomFacts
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
    own_turn = me.id == game.active
    ways = (
        Button(_("Pick up, for 1 Move") if own_turn else _("Pick up"), PickUp(pile.id, me.id)),
        Button(_("Free with a search"), PickUp(pile.id, me.id, free=True)) if own_turn else None,
        Button(_("Take a part"), PartSheet(pile.id, me.id), look="quiet"),
        Button(_("Remove"), ClearPile(pile.id), look="quiet", stays=True),
    )
    yield Buttons(tuple(filter(None, ways)))


def _contents(pile: Pile) -> str:
    gear = [_("gear %(change)s", change=signed(pile.gear))] * bool(pile.gear)
    return ", ".join([_("%(gold)s gold", gold=number(pile.gold)), *gear])


class PartSheet(Sheet, frozen=True):
    pile: Id
    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(PickUpSome.is_open(game))
        pile = find_pile(game, self.pile)
        gold, gear = ask_number(_("Amount of gold")), ask_number(_("Gear bonus"))
        ways = {False: _("Pick up, for 1 Move"), True: _("Free with a search")}
        if self.player != game.active:
            ways = {False: _("Pick up")}
        take = (
            Button(ways[free], PickUpSome(pile.id, self.player, free, gold, gear)) for free in ways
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
            Button(_("Pay, for 1 Move"), Deal(gold)),
            Button(_("Sell, for 1 Move"), Deal(gold, sell=True)),
        )
        left = Line(f"{name(player)}: " + _("%(move)s Move left", move=player.move), player.color)
        terms = EditRoom(player.at, RoomFacts(deal=ask_text(_("This room's Deal"), room.deal)))
        noted = Form(Button("", terms)) if (player.at or room.name) and not room.entrance else None
        return Panel(_("Make a Deal"), (left, noted, one_of(ways)), aside=purse(player))
