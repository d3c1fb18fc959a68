"""The lobby."""

from companion.i18n import gettext as _
from companion.i18n import listed
from companion.rules.commands.table import FEWEST_PLAYERS, ChangeSettings, StartGame, open_colors
from companion.rules.state.game import Game
from companion.rules.state.records import SettingFacts
from companion.rules.state.vocabulary import Color, Edition
from companion.web.text.names import name, word
from companion.web.views.base import View, Viewer
from companion.web.views.components import Button, Line
from companion.web.views.forms import Form, Select
from companion.web.views.table.invitation import (
    Invitation,
    InviteSheet,
    TroubleSheet,
    invitation,
    short_code,
)
from companion.web.views.table.menu import menu_button
from companion.web.views.table.options import length_chips, map_cards, more_options
from companion.web.views.table.seats import join_form, seats


class Lobby(View, frozen=True):
    template = "table/lobby.html"
    regions = ("invitation",)

    edition: Select
    menu: Button
    invitation: Invitation | Button
    welcome: Form | Line
    seats: tuple[Button, ...]
    maps: tuple[Button, ...]
    options: tuple[Button, ...]
    more: Button
    start: Button
    practice: bool


def lobby(game: Game, viewer: Viewer) -> Lobby:
    hosts = viewer.opened_the_table
    newcomer = not hosts and not viewer.seats
    ready = len(game.present) >= FEWEST_PLAYERS and not (newcomer and open_colors(game))
    editions = (Button(word(each), ChangeSettings(SettingFacts(edition=each))) for each in Edition)
    return Lobby(
        Select(_("Game"), tuple(editions), word(game.settings.edition)),
        menu_button(),
        invitation(viewer, help=Button(_("Phone can't connect?"), TroubleSheet(), look="quiet"))
        if hosts
        else Button(_("Invite a phone"), InviteSheet(), "scan", hint=short_code(viewer)),
        _welcome(game, viewer, ready),
        seats(game, viewer, to_take=newcomer),
        map_cards(game),
        tuple(length_chips(game)),
        more_options(game),
        Button(_("Start game"), StartGame(), look="gold" if ready else "plain"),
        game.practice,
    )


def _welcome(game: Game, viewer: Viewer, ready: bool) -> Form | Line:
    if held := [name(player) for player in game.players if player.id in viewer.seats]:
        return Line(_("You are in, %(name)s.", name=listed(held)), "check", "strong")
    if not open_colors(game):
        limit = _("Six colors are the limit.") if len(game.players) == len(Color) else ""
        return Line(
            _("Every seat is taken. Tap your name if one is yours, or just watch."), aside=limit
        )
    # The QR code leaves no room for the colors. A tap on the seat offers them too.
    colors = not viewer.opened_the_table
    return join_form(game, viewer, "plain" if ready else "gold", colors, inline=True)
