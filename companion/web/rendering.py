"""A table, as the browser that is asking sees it."""

from typing import NamedTuple

from flask import request

from companion.service.table import Table
from companion.service.taps import last_tap
from companion.story.past import NO_PAST, Past
from companion.web.access import device, is_host
from companion.web.context import companion
from companion.web.habits import usual_seat
from companion.web.regions import Region, render
from companion.web.views.base import Laptop, Viewer
from companion.web.views.screens import TV, screen


class Rendered(NamedTuple):
    screen: Region
    version: int
    seq: int
    step: int
    last_tap: str


def origins() -> list[str]:
    """The addresses that other phones could use. They change when the laptop's network does."""
    return companion().site.origins(f"{request.scheme}://{request.host}")


def viewer(table: Table, opened_at: int | None, past: Past = NO_PAST) -> Viewer:
    app = companion()
    laptop = Laptop(app.site, origins(), app.calls)
    gone_on_to = app.tables.gone_on_to(device(), table) if table.game.ending else None
    return Viewer(table, device(), laptop, usual_seat(), opened_at, past, gone_on_to)


def _past_of(table: Table) -> Past:
    """The past games for a TV: all for the host, or else those that the table's opener saw."""
    browser = device() if is_host() else table.history.actions[0].device or device()
    games = companion().archive.past_games(browser).games
    return Past(game for each, game in games.items() if each != table.id)


class ScreenRenderer:
    """Renders one browser's screen: once for a page, and after every change for a stream."""

    def __init__(self, table: Table, screen_name: str | None) -> None:
        self._table, self._screen = table, screen_name
        self._opened_at = table.history.seq
        self._names: set[str] | None = None
        self._past = NO_PAST

    def render(self, shown: Region | None = None) -> Rendered:
        """Build the view under the table's lock, and render it after releasing the lock."""
        table = self._table
        if self._screen == TV and self._names != (names := {p.name for p in table.game.players}):
            # Read the past games again, as a new name may come from a rename in all of them.
            self._names, self._past = names, _past_of(table)
        with table.lock:
            view = screen(self._screen, viewer(table, self._opened_at, self._past))
            moment = table.version, table.history.seq, table.history.step
            tap = last_tap(table.history, device())
        return Rendered(render(view, shown, table.id), *moment, tap)
