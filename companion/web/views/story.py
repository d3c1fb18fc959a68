"""The story of a game, and the list of games."""

from collections.abc import Mapping
from typing import NamedTuple

from flask import url_for

from companion.i18n import gettext as _
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Color
from companion.story.fame import Digest
from companion.story.story import Story
from companion.web.context import companion
from companion.web.text.names import word
from companion.web.text.times import day
from companion.web.views.base import Untyped, View, Viewer


class LazyStory(NamedTuple):
    """Stands for a table's story, which is told again only when `as_of` changes."""

    table_id: str
    as_of: object

    def tell(self) -> Story:
        return companion().tables.story(self.table_id)


def summary(viewer: Viewer, on_tv: bool) -> Untyped:
    table, ending = viewer.table, viewer.history.latest_step()
    values = {
        "story": LazyStory(table.id, viewer.history.seq),
        "ending": ending and ending.action.seq,
        "rematch": table.row.rematch,
        "on_tv": on_tv,
    }
    return Untyped("story/summary.html", values)


def story_so_far(game: Game, viewer: Viewer) -> Untyped:
    """Telling it reads the whole log, so in play an open page waits for a turn or a level."""
    seq, opened_at = viewer.history.seq, viewer.opened_at
    as_of = seq if game.ending else (opened_at, game.turn, [p.level for p in game.players])
    story = None if game.in_lobby else LazyStory(viewer.table.id, as_of)
    return Untyped("story/so_far.html", {"story": story})


class ListedGame(NamedTuple):
    """A winner has no color, and wears the crown instead."""

    url: str
    players: tuple[tuple[str, Color | None], ...]
    about: str
    resume: str
    delete: str | None


class GameList(View, frozen=True):
    template = "story/games.html"

    games: tuple[ListedGame, ...]


def game_list(games: Mapping[str, Digest], deletable: bool = False) -> GameList:
    return GameList(tuple(_listed(table, game, deletable) for table, game in games.items()))


def _listed(table: str, game: Digest, deletable: bool) -> ListedGame:
    played = day(game.started) if game.ending and game.started is not None else ""
    mark = _("Practice") if game.practice else _("Not in the records") if game.left_out else ""
    about = (mark, word(game.edition), played)
    resume = _("Resume at turn %(turn)s", turn=game.turn) if game.turn else _("In the lobby")
    return ListedGame(
        url_for("table.page", table_id=table),
        tuple((result.name, None if result.won else result.color) for result in game.results),
        " · ".join(filter(None, about)),
        "" if game.ending else resume,
        url_for("history.delete", table_id=table) if deletable else None,
    )
