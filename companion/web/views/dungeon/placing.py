"""Putting a piece or a tile somewhere else, with a tap on the map."""

from companion.i18n import gettext as _
from companion.rules.commands.dungeon.mapmaking import MoveRoom, PlacePiece
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Piece
from companion.rules.state.records import Id, Place
from companion.rules.state.vocabulary import At
from companion.web.text.names import name
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.components import Line, Panel
from companion.web.views.dungeon.board import Board, Marks, board, unexplored


def where_is(piece: Piece) -> str:
    return _("Where is %(name)s? Tap the room.", name=name(piece))


def placing_board(game: Game, piece: Piece) -> Board:
    def place(at: At) -> PlacePiece | None:
        shunned = isinstance(piece, Monster) and not piece.may_stand_in(at)
        return None if shunned else PlacePiece(piece.id, at)

    return board(game, Marks(piece.at or ENTRANCE), place, unexplored(game))


class PlaceSheet(Sheet, frozen=True):
    piece: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(PlacePiece.is_open(game))
        piece = game.piece(self.piece)
        return Panel(where_is(piece), (placing_board(game, piece),))


class MoveTileSheet(Sheet, frozen=True):
    at: Place

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(MoveRoom.is_open(game) and self.at in game.dungeon.rooms)

        def move(to: At) -> MoveRoom | None:
            return None if to in game.dungeon.rooms else MoveRoom(self.at, to)

        squares = board(game, Marks(self.at, asked=True), move, game.dungeon.darkness)
        return Panel(_("Move the tile"), (Line(_("Tap the square that it goes to.")), squares))
