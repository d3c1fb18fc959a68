"""Lists of games, and deleting one."""

from collections.abc import Mapping
from typing import NamedTuple

from flask import url_for

from companion.i18n import gettext as _
from companion.i18n import ngettext
from companion.rules.state.vocabulary import Color, Ending
from companion.service.archive import PastGames
from companion.story.digests import Digest
from companion.web.text.names import word
from companion.web.text.story import variant
from companion.web.text.times import day, o_clock
from companion.web.views.base import View


class ListedGame(NamedTuple):
    """One game in a list. A winner's color is None, and a crown is drawn instead."""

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
    about = (
        _("Practice") if game.practice else _("Not in the records") if game.left_out else "",
        word(game.edition),
        variant(game.variant),
        _("Won on points") if game.ending is Ending.POINTS else "",
        "" if game.started is None else f"{day(game.started)}, {o_clock(game.started)}",
    )
    resume = _("Resume at turn %(turn)s", turn=game.turn) if game.turn else _("In the lobby")
    return ListedGame(
        url_for("table.page", table_id=table),
        tuple(
            (r.name, None if r.won else r.color) for r in game.results if game.ending or not r.left
        ),
        " · ".join(filter(None, about)),
        "" if game.ending else resume,
        url_for("history.delete", table_id=table) if deletable else None,
    )


class DeletePage(View, frozen=True):
    """`game` is None if it is damaged. `leave_out` is the URL that only drops it from records."""

    template = "story/delete.html"

    game: GameList | None = None
    losses: tuple[str, ...] = ()
    export: str = ""
    leave_out: str = ""


def delete_page(table: str, game: Digest, past: PastGames) -> DeletePage:
    if table in past.copies:
        stays = _("The copy that counts stays.")
    elif any(each.identity == game.identity for each in past.copies.values()):
        stays = _("Another copy of it stays, and counts in its place.")
    else:
        stays = ""
    log = ngettext(
        "Its log and story, of %(num)s turn.", "Its log and story, of %(num)s turns.", game.turn
    )
    in_the_hall = game.counts and not stays
    losses = (
        log if game.turn else "",
        _("Its wins and records in the hall of fame.") if in_the_hall else "",
        _("Its link and code, on every phone.")
        if game.ending
        else _("Its table, even if people are playing at it."),
        stays,
    )
    return DeletePage(
        game_list({table: game}),
        tuple(filter(None, losses)),
        url_for("table.export", table_id=table),
        url_for("history.leave_out", table_id=table)
        if game.counts and table not in past.copies
        else "",
    )
