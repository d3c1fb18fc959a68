"""The Big Box's junky passages, and its portals for a table without a map."""

from companion.i18n import gettext as _
from companion.i18n import signed
from companion.rules.commands.dungeon.moving import CrossJunk, UsePortal
from companion.rules.state.game import Game
from companion.rules.state.records import SearchModifier
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Direction, Link
from companion.web.text.names import word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Compass, Line, Panel, Way


class JunkSheet(Sheet, frozen=True):
    """Its fields are what has been picked so far."""

    answers_step = True

    modifier: SearchModifier = 0
    flying: bool = False

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(CrossJunk.is_open(game))
        modifiers = (
            Button(
                signed(by) if by else "0", replace(self, modifier=by), pressed=by == self.modifier
            )
            for by in range(-2, 3)
        )
        flight = Button(_("Fly over"), replace(self, flying=not self.flying), pressed=self.flying)
        blocks = (
            Buttons(tuple(modifiers), _("Search icon and other modifiers"), "five"),
            Buttons((flight,), layout="one"),
            self._crossing(game),
        )
        return Panel(word(Link.JUNKY), blocks)

    def _crossing(self, game: Game) -> View:
        cross, here = CrossJunk(None, self.flying, self.modifier), game.active_player.at
        if not here:
            label = _("Fly, for 1 Move") if self.flying else _("Wade through, for 2 Move")
            return Buttons((Button(label, cross, look="gold"),), layout="one")

        def by(side: Direction) -> Button:
            command = (
                None if game.dungeon.touches_entrance(here, side) else replace(cross, side=side)
            )
            return Button("", command, name=word(side), way=Way(side))

        return Compass({side: (by(side),) for side in Direction}, Line(_("Which way?")))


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
