"""A table, as the browser that is asking sees it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from flask import request

from companion.service.table import Table
from companion.web.access import device
from companion.web.context import companion
from companion.web.habits import usual_name
from companion.web.regions import Painter, Region
from companion.web.views.base import Viewer
from companion.web.views.screens import screen


class Painting(NamedTuple):
    screen: Region
    version: int
    seq: int
    step: int


def viewing(table: Table, opened_at: int | None) -> Callable[[], Viewer]:
    """It lists the laptop's adapters once, as that is slow, and makes a viewer at each call."""
    origins = companion().site.origins(f"{request.scheme}://{request.host}")
    return partial(Viewer, table, device(), origins, usual_name(), opened_at)


class Easel:
    """Paints one browser's screen, again and again for a stream."""

    def __init__(self, table: Table, screen_name: str | None) -> None:
        self._table, self._screen, self._viewer = (
            table,
            screen_name,
            viewing(table, table.history.seq),
        )
        painters = companion().painters.setdefault(table, {})
        self._painter = painters.setdefault(screen_name, Painter())

    def paint(self, shown: Region | None = None) -> Painting:
        """Views are frozen, so the table is held only while one is made, not while it is drawn."""
        table = self._table
        with self._painter.lock:
            with table.lock:
                view = screen(self._screen, self._viewer())
                moment = table.version, table.history.seq, table.history.step
            return Painting(self._painter.paint(view, shown), *moment)
