"""The whole map in a sheet, to look at and to put right."""

from flask import url_for

from companion.i18n import gettext as _
from companion.rules.commands.movement import AllMoved
from companion.rules.commands.table import ChangeSettings
from companion.rules.movement.mapped import Plan, Question
from companion.rules.movement.turn import map_plan
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.records import SettingFacts
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel, Url, offered
from companion.web.views.dungeon.board import Marks, board, unexplored, walked
from companion.web.views.dungeon.room import RoomSheet, correctable
from companion.web.views.movement.standies import RecapSheet, movers


def without_the_map() -> Button:
    return Button(_("Go on without the map"), ChangeSettings(SettingFacts(map=False)), look="quiet")


class MapSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play and game.settings.map)
        mapped = map_plan(game)
        asked = mapped.at if isinstance(mapped, Question) else None
        marks = Marks(
            asked or viewer.me(game).at or ENTRANCE,
            asked=bool(asked),
            paths=walked(game, movers(game, mapped)) if isinstance(mapped, Plan) else (),
            arrows_of=game.the_monster_turn.color if mapped else None,
        )
        skip = Button(_("Skip the questions"), AllMoved(), hint=_("Then say where they ended."))
        actions = offered(
            game,
            skip if isinstance(mapped, Question) else None,
            Button(_("Why each one stops"), RecapSheet()) if isinstance(mapped, Plan) else None,
            without_the_map() if mapped else None,
            Button(_("Download this position"), Url(url_for("table.position")), look="quiet")
            if mapped
            else None,
        )
        blocks = (
            Line(_("Tap a room to correct it. Hold a piece to drag it.")),
            correctable(board(game, marks, RoomSheet, unexplored(game))),
            Buttons(actions),
        )
        return Panel(_("Map"), blocks)
