"""Correcting one link, and giving a portal its color."""

from companion.i18n import gettext as _
from companion.rules.commands.dungeon.mapmaking import SetLink
from companion.rules.state.dungeon import JOKER, Dungeon, edge
from companion.rules.state.game import Game
from companion.rules.state.records import Place
from companion.rules.state.vocabulary import At, Color, Direction, Link
from companion.web.text.names import portal, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Panel
from companion.web.views.forms import Form, ask_text


class LinkSheet(Sheet, frozen=True):
    at: Place
    side: Direction

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(SetLink.is_open(game) and self.at in game.dungeon.rooms)
        known = game.dungeon.link(self.at, self.side)
        kinds = (
            Button(
                word(link),
                SetLink(self.at, self.side, link),
                pressed=link is known,
                stays=link is Link.PORTAL,
            )
            for link in game.rules.links
        )
        colors = portal_colors(game.dungeon, self.at, self.side) if known is Link.PORTAL else ()
        return Panel(_("What is this link?"), (Buttons(tuple(kinds)), *colors))


def portal_colors(dungeon: Dungeon, at: At, side: Direction) -> tuple[View, ...]:
    """Buttons for a portal's color: the usual six, any that this table named, and a joker."""

    def paint(color: str) -> SetLink:
        return SetLink(at, side, Link.PORTAL, color)

    chosen = dungeon.portals.get(edge(at, side))
    shapes: dict[str, Color] = {color: color for color in Color}
    chips = (
        Button(
            portal(each), paint(each), shapes.get(each), name=portal(each), pressed=each == chosen
        )
        for each in dict.fromkeys([*Color, *dungeon.portals.values(), JOKER])
    )
    other = Form(Button("", paint(ask_text(_("Another color")))))
    return Buttons(tuple(chips), _("Color of the portal"), "chips"), other
