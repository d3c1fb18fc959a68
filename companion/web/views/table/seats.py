"""Taking a seat, and changing one."""

from itertools import islice

from flask import url_for

from companion.i18n import gettext as _
from companion.i18n import isolated
from companion.rules.commands.dungeon.mapmaking import ChooseMapmaker
from companion.rules.commands.monsters.bases import owned_by
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.table import (
    ChooseMinder,
    ChooseStarter,
    Join,
    MoveSeat,
    Recolor,
    RemovePlayer,
    open_colors,
)
from companion.rules.commands.turns import GiveTurn
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id, PlayerFacts
from companion.rules.state.vocabulary import Color
from companion.service.requests import Sit, SitDown
from companion.spelling import name_key
from companion.story.fame import HallOfFame, Regular
from companion.web.context import companion
from companion.web.text.names import name, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Look, Panel, Url, offered
from companion.web.views.dungeon.tile import mapmaker
from companion.web.views.forms import Form, ask_text

REGULARS_OFFERED = 9


def join_form(
    game: Game, viewer: Viewer, look: Look = "gold", colors: bool = True, inline: bool = False
) -> Form:
    usual, free = viewer.usual, open_colors(game)
    typed = ask_text(_("Your name"), "" if _is_seated(game, usual.name) else usual.name)
    first = usual.color if usual.color and usual.color in free else free[0]

    def as_color(color: Color) -> SitDown:
        return SitDown(Join(typed, color, suggested=color if color is first else None))

    choices = tuple(
        Button(word(color), as_color(color) if color in free else None, color)
        for color in game.rules.colors
    )
    join = Button(_("Join"), as_color(first), look=look)
    return Form(join, choices if colors else (), _("Color"), inline)


def _is_seated(game: Game, called: str) -> bool:
    return any(name_key(player.name) == name_key(called) for player in game.players)


def seats(game: Game, viewer: Viewer, to_take: bool = False) -> tuple[Button, ...]:
    """In turn order. A tap opens the seat or, with `to_take`, takes it."""
    taken = (
        Button(
            name(player),
            Sit(frozenset([player.id])) if to_take else SeatSheet(player.id),
            player.color,
            "quiet",
            hint=_seat_note(game, viewer, player),
        )
        for player in game.players
    )
    add = Button(_("+ No phone"), AddPlayerSheet(), look="quiet")
    return (*taken, add) if open_colors(game) else tuple(taken)


def _seat_note(game: Game, viewer: Viewer, player: Player) -> str:
    if game.in_lobby and game.starter == player.id:
        return _("goes first")
    if player.away:
        return _("away")
    if player.id in viewer.seats:
        return _("you")
    if minder := game.find_player(viewer.minders.get(player.id)):
        return _("with %(name)s", name=name(minder))
    return "" if player.id in viewer.with_phones else _("no phone")


class WhoAreYou(View, frozen=True):
    template = "table/who.html"

    seats: Buttons
    others: Buttons


def who_are_you(game: Game, viewer: Viewer) -> WhoAreYou:
    players = (
        Button(name(p), Sit(frozenset([p.id])), p.color, hint=_seat_note(game, viewer, p))
        for p in game.players
    )
    new = Button(_("Someone new"), JoinSheet(), look="quiet") if open_colors(game) else None
    watch = Button(_("Just watch"), Sit(frozenset()), look="quiet")
    tv = Button(_("Table screen"), Url(url_for("table.page", screen="screen")), look="quiet")
    return WhoAreYou(Buttons(tuple(players)), Buttons(offered(game, new, watch, tv)))


class JoinSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play and open_colors(game))
        return Panel(_("Someone new"), (join_form(game, viewer),))


class AddPlayerSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(Join.is_open(game) and open_colors(game))
        add = Button(_("Add"), Join(ask_text(_("Name"))), look="gold")
        hall = HallOfFame(companion().archive.already_read(viewer.device))
        absent = (each for each in hall.latest_first if not _is_seated(game, each.name))
        regulars = tuple(_seat_for(game, each) for each in islice(absent, REGULARS_OFFERED))
        return Panel(_("A player without a phone"), (Buttons(regulars, layout="chips"), Form(add)))


def _seat_for(game: Game, regular: Regular) -> Button:
    color = regular.color if regular.color in open_colors(game) else None
    return Button(isolated(regular.name), Join(regular.name, color, color), color)


class SeatsSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(not game.ending)
        return Panel(_("Seats, in turn order"), (Buttons(seats(game, viewer), layout="one"),))


class SeatSheet(Sheet, frozen=True):
    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(not game.ending)
        player = game.player(self.player)
        rename = EditPlayer(player.id, PlayerFacts(name=ask_text(_("Name"), player.name)))
        colors = (
            Button(word(color), Recolor(player.id, color), color, pressed=color is player.color)
            for color in game.rules.colors
            if game.player_of(color) in (None, player)
        )
        blocks = (
            Form(Button("", rename)),
            Buttons(offered(game, *colors), layout="chips"),
            _minding(game, viewer, player),
            _mapmaking(game, viewer, player),
            Buttons(_holding(viewer, player) + _order(game, player)),
            Buttons(_removal(game, player), layout="one"),
        )
        seat = _("Seat %(seat)s", seat=game.players.index(player) + 1)
        return Panel(name(player), blocks, player.color, seat)


def _minding(game: Game, viewer: Viewer, player: Player) -> Buttons | None:
    if not (minder := viewer.minders.get(player.id)):
        return None
    choices = (
        Button(name(each), ChooseMinder(player.id, each.id), each.color, pressed=each.id == minder)
        for each in game.present
        if each.id in viewer.with_phones
    )
    return Buttons(tuple(choices), _("Who taps for %(name)s?", name=name(player)), "chips")


def _mapmaking(game: Game, viewer: Viewer, player: Player) -> Buttons | None:
    if player.id not in viewer.with_phones:
        return None
    is_it, hint = mapmaker(game, viewer) is player, _("Copies each new tile into the map.")
    button = Button(_("Mapmaker"), ChooseMapmaker(player.id), hint=hint, pressed=is_it)
    return Buttons(offered(game, button), layout="one")


def _holding(viewer: Viewer, player: Player) -> tuple[Button, ...]:
    if player.id in viewer.seats:
        return (Button(_("Not on this phone"), Sit(viewer.seats - {player.id})),)
    mine = Button(_("This is me"), Sit(frozenset([player.id])))
    shared = Button(_("Share this phone"), Sit(viewer.seats | {player.id}))
    return (mine, shared) if viewer.seats else (mine,)


def _order(game: Game, player: Player) -> tuple[Button, ...]:
    away = EditPlayer(player.id, PlayerFacts(away=not player.away))
    waits = player.id != game.active and not player.away
    return offered(
        game,
        Button(_("Goes first"), ChooseStarter(player.id)),
        Button(_("Away for now"), away, pressed=player.away) if game.in_play else None,
        Button(_("It is their turn"), GiveTurn(player.id)) if waits else None,
        Button(_("One seat earlier"), MoveSeat(player.id, -1), stays=True),
    )


def _removal(game: Game, player: Player) -> tuple[Button, ...]:
    alone, along = RemovePlayer(player.id), RemovePlayer(player.id, with_monsters=True)
    if not owned_by(game, player.color):
        return (Button(_("Remove"), alone, look="danger"),)
    return (
        Button(_("Remove, and move their monsters to free bases"), alone, look="danger"),
        Button(_("Remove, along with their monsters"), along, look="danger"),
    )
