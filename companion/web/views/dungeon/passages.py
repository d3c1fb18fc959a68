"""The Big Box's junky passages, and its portals for a table without a map."""

from companion.i18n import gettext as _
from companion.rules.commands.dungeon.moving import CrossJunk, UsePortal
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Direction, Link
from companion.web.text.names import word
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.components import Button, Buttons, Compass, Line, Panel, Way


class JunkSheet(Sheet, frozen=True):
    """For a junky passage that the map does not know yet."""

    answers_step = True

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(CrossJunk.is_open(game) and game.active_player.at)
        here = game.active_player.at or ENTRANCE

        def by(side: Direction) -> Button:
            command = None if game.dungeon.touches_entrance(here, side) else CrossJunk(side)
            return Button("", command, name=word(side), way=Way(side))

        sides = Compass({side: (by(side),) for side in Direction}, Line(_("Which way?")))
        return Panel(word(Link.JUNKY), (sides,))


class PortalSheet(Sheet, frozen=True):
    answers_step = True

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(UsePortal.is_open(game))
        exits = (
            Button(_("Into an explored room"), UsePortal()),
            Button(_("Into the darkness"), UsePortal(exploring=True)),
        )
        how = Line(_("For 1 Move, step out on either side of a matching portal."))
        return Panel(word(Link.PORTAL), (how, Buttons(exits)))
