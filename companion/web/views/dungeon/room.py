"""A room's sheet, where its pieces and facts are corrected."""

from companion.i18n import gettext as _
from companion.rules.commands.dungeon.mapmaking import (
    AddRoom,
    EditRoom,
    PlacePiece,
    RemoveRoom,
    SetArrow,
    SetLink,
)
from companion.rules.state.dungeon import JOKER, Dungeon, Room, edge
from companion.rules.state.game import Game
from companion.rules.state.pieces import Pile
from companion.rules.state.records import Place, RoomFacts
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Arrow, At, Color, Direction, Link, Marker
from companion.web.text.names import capitalized, icons, landmark, name, portal, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Compass, Line, Panel, Way
from companion.web.views.dungeon.board import Board, pieces_by_room
from companion.web.views.dungeon.placing import MoveTileSheet, PlaceSheet
from companion.web.views.dungeon.tile import TileSheet
from companion.web.views.forms import Form, ask_text, sent_later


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
        printed = Button(_("Name or icons of the room"), TileSheet(at), "pencil", hint=icons(room))
        blocks = (
            Buttons(() if room.entrance else (printed,), layout="one"),
            Buttons(tuple(pieces), _("Put in another room"), "chips"),
            *(() if room.entrance else _links_and_arrows(game.dungeon, at)),
            Buttons(tuple(markers), layout="three"),
            *(() if room.entrance else _tile(at, room)),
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


def _tile(at: At, room: Room) -> tuple[View, ...]:
    sunlit = EditRoom(at, RoomFacts(sunlit=not room.sunlit))
    deeds = (
        Button(_("Move the tile"), MoveTileSheet(at)),
        Button(_("Remove"), RemoveRoom(at), look="danger"),
    )
    return (
        Buttons(
            (Button(_("Sunlit: monsters cannot stop here"), sunlit, pressed=room.sunlit),),
            layout="one",
        ),
        Buttons(deeds),
    )


def _back_to(at: At) -> Buttons:
    return Buttons((Button(_("Back to the room"), RoomSheet(at), look="quiet"),), layout="one")


class ArrowSheet(Sheet, frozen=True):
    at: Place
    color: Color

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(SetArrow.is_open(game) and self.at in game.dungeon.rooms)
        known = game.dungeon.rooms[self.at].arrows.get(self.color)

        def choice(arrow: Arrow) -> Button:
            command = SetArrow(self.at, self.color, arrow)
            if arrow is Arrow.NONE:
                return Button(word(arrow), command, pressed=arrow is known)
            return Button(
                "", command, name=word(arrow), pressed=arrow is known, way=Way(Direction(arrow))
            )

        sides = {side: (choice(Arrow(side)),) for side in Direction}
        arrows = Compass(dict(sides), choice(Arrow.NONE), color=self.color)
        title = _("Where does %(color)s point?", color=word(self.color))
        return Panel(title, (arrows, _back_to(self.at)), self.color)


class LinkSheet(Sheet, frozen=True):
    at: Place
    side: Direction

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(SetLink.is_open(game) and self.at in game.dungeon.rooms)
        known = game.dungeon.link(self.at, self.side)
        kinds = (
            Button(word(link), SetLink(self.at, self.side, link), pressed=link is known)
            for link in game.rules.links
        )
        colors = self._portals(game.dungeon) if known is Link.PORTAL else ()
        return Panel(_("What is this link?"), (Buttons(tuple(kinds)), *colors, _back_to(self.at)))

    def _portals(self, dungeon: Dungeon) -> tuple[View, ...]:
        """Buttons for the portal's color: the usual six, any that this table named, and a joker."""

        def paint(color: str) -> SetLink:
            return SetLink(self.at, self.side, Link.PORTAL, color)

        chosen = dungeon.portals.get(edge(self.at, self.side))
        shapes: dict[str, Color] = {color: color for color in Color}
        chips = (
            Button(
                portal(each),
                paint(each),
                shapes.get(each),
                name=portal(each),
                pressed=each == chosen,
            )
            for each in dict.fromkeys([*Color, *dungeon.portals.values(), JOKER])
        )
        other = Form(Button("", paint(ask_text(_("Another color")))))
        return Buttons(tuple(chips), _("Color of the portal"), "chips"), other
