"""A table's three screens: a phone's, the TV's, and the story so far."""

from companion.rules.state.game import Game
from companion.web.views.base import View, Viewer
from companion.web.views.frame import frame
from companion.web.views.story.summary import story_so_far, summary
from companion.web.views.table.lobby import lobby
from companion.web.views.tv.play import table_screen
from companion.web.views.tv.slides import slides, welcome

TV = "screen"


def screen(name: str | None, viewer: Viewer) -> View:
    game = viewer.table.game
    if name == "story":
        return story_so_far(game, viewer)
    if game.ending:
        return slides(viewer) if name == TV else summary(viewer)
    if game.in_lobby:
        return welcome(game, viewer) if name == TV else lobby(game, viewer)
    return table_screen(game, viewer) if name == TV else frame(game, viewer)


def shows_the_time(name: str | None, game: Game) -> bool:
    """Whether the screen changes as time passes, without a tap."""
    return name == TV or (name is None and game.in_play and game.settings.turn_minutes > 0)
