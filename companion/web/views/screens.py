"""A table's three screens: a phone's, the TV's, and the story so far."""

from itertools import islice

from companion.rules.state.game import Game
from companion.web.text import log
from companion.web.views.base import View, Viewer
from companion.web.views.dungeon.board import overview
from companion.web.views.frame import frame, stage_view
from companion.web.views.log import LatestChange, latest_change
from companion.web.views.movement.color import rolled_color
from companion.web.views.munchkins.player import Standing, standing
from companion.web.views.story import story_so_far, summary
from companion.web.views.table.invitation import Invitation, invitation
from companion.web.views.table.lobby import lobby
from companion.web.views.turns import notes
from companion.web.views.turns.stage import turn_banner
from companion.web.views.turns.steps import Stage, stage_of

LINES_ON_TV = 4


class TableScreen(View, frozen=True):
    template = "story/table_screen.html"
    regions = ("standings", "stage", "latest", "earlier", "invitation")

    standings: tuple[Standing, ...]
    name: str
    stage: tuple[View, ...]
    latest: LatestChange
    earlier: tuple[str, ...]
    invitation: Invitation


def screen(name: str | None, viewer: Viewer) -> View:
    game = viewer.table.game
    if name == "story":
        return story_so_far(game, viewer)
    if game.ending:
        return summary(viewer, on_tv=name == "screen")
    if name == "screen":
        return _table_screen(game, viewer)
    return lobby(game, viewer) if game.in_lobby else frame(game, viewer)


def shows_the_time(name: str | None, game: Game) -> bool:
    """Whether the screen changes as time passes, without a tap."""
    return name == "screen" or (name is None and game.in_play and game.settings.turn_minutes > 0)


def _table_screen(game: Game, viewer: Viewer) -> TableScreen:
    listed = (entry for entry in viewer.history.latest_first() if entry.is_listed)
    return TableScreen(
        tuple(standing(game, player, tappable=False) for player in game.players),
        stage_of(game),
        _on_tv(game, viewer) if game.in_play else (),
        latest_change(viewer.table),
        tuple(log.Latest.of(entry).text for entry in islice(listed, 1, LINES_ON_TV)),
        invitation(viewer),
    )


def _on_tv(game: Game, viewer: Viewer) -> tuple[View, ...]:
    stage = stage_of(game)
    turn = (turn_banner(game), rolled_color(viewer.history), *notes.deaths(game))
    shown: list[View | None] = [*turn] if stage is Stage.TURN else [stage_view(game)]
    if game.settings.map and stage not in (Stage.MONSTER_TURN, Stage.LAYOUT, Stage.PLACING):
        shown.append(overview(game))
    return tuple(filter(None, shown))
