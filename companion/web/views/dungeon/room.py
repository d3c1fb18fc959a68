"""A room's sheet, where its pieces and facts are corrected."""

from companion.i18n import gettext as _
from companion.rules.commands.dungeon.mapmaking import (
    AddRoom,
    EditRoom,
    PlacePiece,
    RemoveRoom,
    SetArrow,
)
from companion.rules.state.dungeon import Dungeon
from companion.rules.state.game import Game
from companion.rules.state.pieces import Pile
from companion.rules.state.records import Place, RoomFacts
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Arrow, At, Color, Direction, Marker
from companion.web.text.names import capitalized, landmark, name, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Compass, Line, Panel, Way, offered
from companion.web.views.dungeon.board import Board, pieces_by_room
from companion.web.views.dungeon.links import LinkSheet
from companion.web.views.dungeon.placing import MoveTileSheet, PlaceSheet
from companion.web.views.dungeon.tile import tile_button
from companion.web.views.forms import sent_later


def correctable(board: Board) -> Board:
    return replace(board, room=RoomSheet(sent_later()), drag=PlacePiece(sent_later(), sent_later()))


class RoomSheet(Sheet, frozen=True):
    at: Place

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(EditRoom.is_open(game))
        at, room = self.at, game.dungeon.rooms.get(self.at)
        if room is None:
            add = Button(_("There is a room here"), AddRoom(at), look="gold")
            return Panel(_("Darkness"), (Buttons((add,), layout="one"),))
        inside = pieces_by_room(game).get(at, ())
        pieces = (
            Button(
                name(piece),
                PlaceSheet(piece.id),
                "sack" if isinstance(piece, Pile) else piece.color,
                name=name(piece),
            )
            for piece in inside
        )
        markers = (
            Button(word(each), EditRoom(at, RoomFacts(marker=each)), pressed=each is room.marker)
            for each in Marker
        )
        tile = (
            Button(_("Move the tile"), MoveTileSheet(at)),
            Button(_("Remove"), RemoveRoom(at), look="danger"),
        )
        blocks = (
            Buttons(offered(game, tile_button(game, at)), layout="one"),
            Buttons(tuple(pieces), _("Put in another room"), "chips"),
            *(() if room.entrance else _links_and_arrows(game.dungeon, at)),
            Buttons(tuple(markers), layout="three"),
            Buttons(() if room.entrance else tile),
        )
        return Panel(capitalized(landmark(game, at, inside)), blocks)


def _links_and_arrows(dungeon: Dungeon, at: At) -> tuple[View, ...]:
    def link(side: Direction) -> Button:
        known = dungeon.link(at, side)
        label = word(known) if known else _("Unknown")
        sheet = None if dungeon.touches_entrance(at, side) else LinkSheet(at, side)
        return Button(label, sheet, name=f"{word(side)}: {label}")

    def arrow(color: Color) -> Button:
        known = dungeon.rooms[at].arrows.get(color)
        way = Way(Direction(known)) if known and known is not Arrow.NONE else None
        said = f"{word(color)}: {word(known) if known else _('Unknown')}"
        label = "" if way else "–" if known else "?"
        return Button(label, ArrowSheet(at, color), color, name=said, way=way)

    return (
        Compass({side: (link(side),) for side in Direction}, Line(_("Links"))),
        Buttons(tuple(map(arrow, Color)), _("Arrows"), "chips"),
    )


class ArrowSheet(Sheet, frozen=True):
    at: Place
    color: Color

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(SetArrow.is_open(game) and self.at in game.dungeon.rooms)
        known = game.dungeon.rooms[self.at].arrows.get(self.color)

        def choice(arrow: Arrow) -> Button:
            command = SetArrow(self.at, self.color, arrow)
            if arrow is Arrow.NONE:
                return Button(word(arrow), command, pressed=arrow is known, stays=False)
            return Button(
                "",
                command,
                name=word(arrow),
                pressed=arrow is known,
                stays=False,
                way=Way(Direction(arrow)),
            )

        sides = {side: (choice(Arrow(side)),) for side in Direction}
        arrows = Compass(dict(sides), choice(Arrow.NONE), color=self.color)
        title = _("Where does %(color)s point?", color=word(self.color))
        return Panel(title, (arrows,), self.color)
