"""A table, as the browser that is asking sees it."""

from functools import partial
from typing import NamedTuple

from flask import request

from companion.service.table import Table
from companion.story.past import NO_PAST, Past
from companion.web.access import device, is_host
from companion.web.context import companion
from companion.web.habits import usual_seat
from companion.web.recent import Recent
from companion.web.regions import Painter, Region
from companion.web.views.base import Laptop, Told, View, Viewer
from companion.web.views.screens import TV, screen


class Painting(NamedTuple):
    screen: Region
    version: int
    seq: int
    step: int


def origins() -> list[str]:
    """The addresses that other phones could use. They change when the laptop's network does."""
    return companion().site.origins(f"{request.scheme}://{request.host}")


def viewer(table: Table, opened_at: int | None, past: Past = NO_PAST) -> Viewer:
    app = companion()
    laptop = Laptop(app.site, origins(), app.calls)
    return Viewer(table, device(), laptop, usual_seat(), opened_at, past)


def _past_of(table: Table) -> Past:
    """A TV is seldom the browser that was at the earlier games. Whoever opened the table was."""
    witness = device() if is_host() else table.history.actions[0].device or device()
    games = companion().archive.shelf(witness).games
    return Past(game for each, game in games.items() if each != table.id)


class Easel:
    """Paints one browser's screen, again and again for a stream."""

    def __init__(self, table: Table, screen_name: str | None) -> None:
        self._table, self._screen = table, screen_name
        self._names: set[str] | None = None
        self._past = NO_PAST
        self._opened_at = table.history.seq
        self._painter = (
            companion().painters.setdefault(table, {}).setdefault(screen_name, Painter())
        )
        self._told = Recent[object, View](most=1)

    def paint(self, shown: Region | None = None) -> Painting:
        """Views are frozen, so the table is held only while one is made, not while it is drawn."""
        table = self._table
        if self._screen == TV and self._names != (names := {p.name for p in table.game.players}):
            # A name that is corrected here has been corrected in the past games too.
            self._names, self._past = names, _past_of(table)
        with self._painter.lock:
            with table.lock:
                made = screen(self._screen, viewer(table, self._opened_at, self._past))
                moment = table.version, table.history.seq, table.history.step
            view = made if isinstance(made, View) else self._tell(made)
            return Painting(self._painter.paint(view, shown), *moment)

    def _tell(self, told: Told) -> View:
        story = partial(companion().tables.story, self._table.id)
        return self._told.get(told.as_of, lambda _: told.view(story()))
