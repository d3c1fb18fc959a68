"""The stages that show the map: walking, running away, laying out tiles and placing pieces."""

from collections.abc import Sequence

from companion.i18n import gettext as _
from companion.rules.commands.combat.fights import still_running
from companion.rules.commands.combat.running import RunTo
from companion.rules.commands.dungeon.mapmaking import AddRoom, RemoveRoom
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.dungeon.travel import adjacent_rooms, darkness_in_reach
from companion.rules.events.dungeon import MunchkinFled, MunchkinMoved
from companion.rules.log.history import History
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Pile, Player
from companion.rules.state.records import Id
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import At, Direction
from companion.web.drawing import dungeon as geometry
from companion.web.text.names import looks, name
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.components import Button, Line, Panel, Stack, stack
from companion.web.views.dungeon.board import Board, Marks, Path, board, unexplored
from companion.web.views.dungeon.placing import placing_board, where_is
from companion.web.views.dungeon.room import RoomSheet, correctable

# While tiles are entered, the grid has this size from the start, so that it does not shift.
_LAYOUT_CORNERS = ((-7, -7), (7, 7))


def walking_board(history: History, shortcut: Button | None) -> Board:
    game = history.game
    here, may_go, dark = game.active_player.at or ENTRANCE, Go.is_open(game), unexplored(game)
    if game.must_run:
        in_reach = adjacent_rooms(game.dungeon, here)
    else:
        in_reach = darkness_in_reach(game, here) if may_go and dark else []

    def tap(at: At) -> Go | RoomSheet:
        return Go(at) if may_go and at != here else RoomSheet(at)

    marks = Marks(here, in_reach=in_reach, paths=latest_route(history))
    return replace(correctable(board(game, marks, tap, dark)), shortcut=shortcut or "")


def latest_route(history: History) -> Sequence[Path]:
    entry = history.latest_step()
    events = entry.action.events if entry else ()
    rooms = [event.at for event in events if isinstance(event, MunchkinMoved | MunchkinFled)]
    if not (entry and rooms and (start := entry.before.active_player.at)):
        return ()
    steps = [
        (there, next((side for side in Direction if side.of(here) == there), None))
        for here, there in zip([start, *rooms], rooms, strict=False)
    ]
    return [Path(entry.before.active_player.color, *geometry.path(start, steps))]


def rooms_to_run_to(game: Game, runner: Player) -> Board:
    here = runner.at or ENTRANCE
    marks = Marks(here, in_reach=adjacent_rooms(game.dungeon, here))
    return board(game, marks, lambda at: RoomSheet(at) if at == here else RunTo(runner.id, at))


class RunSheet(Sheet, frozen=True):
    void_after = RunTo.void_after

    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(RunTo.is_open(game) and self.player in dict(still_running(game)))
        runner = game.player(self.player)
        title = _("Tap the room that %(name)s runs to.", name=name(runner))
        return Panel(title, (rooms_to_run_to(game, runner),))


def layout_stage(game: Game) -> Stack:
    def tap(at: At) -> AddRoom | RemoveRoom | None:
        if at == ENTRANCE:
            return None
        return RemoveRoom(at) if at in game.dungeon.rooms else AddRoom(at)

    dark = game.dungeon.darkness
    ask = Line(_("Tap out the tiles that are on the table."), tone="question")
    return stack(ask, board(game, Marks(in_reach=sorted(dark)), tap, dark, _LAYOUT_CORNERS))


def placing_stage(game: Game) -> Stack:
    piece = game.unplaced[0]
    aside = looks(piece) if isinstance(piece, Monster) else ""
    ask = Line(
        where_is(piece), "sack" if isinstance(piece, Pile) else piece.color, "question", aside=aside
    )
    return stack(ask, placing_board(game, piece))
