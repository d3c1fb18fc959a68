"""What the views of one app share."""

import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING, cast
from weakref import WeakKeyDictionary

from flask import current_app

from companion.addresses import Call, Site
from companion.service.archive import Archive
from companion.service.table import Table
from companion.service.tables import Tables
from companion.web.limits import Limits, Streams, Throttle
from companion.web.resending import Answers

if TYPE_CHECKING:
    from companion.web.regions import Painter

MOST_CALLS = 100

Quit = Callable[[], None]
"""It stops the server."""


class Companion:
    def __init__(self, tables: Tables, site: Site, limits: Limits, quit_: Quit | None) -> None:
        self.tables = tables
        self.site = site
        self.limits = limits
        self.quit = quit_
        self.run = secrets.token_hex(4)
        """A Quit names it, as one from a leftover tab would be resent until the next start."""
        self.archive = Archive(tables)
        self.answers = Answers()
        self.throttle = Throttle()
        self.streams = Streams(limits)
        self.painters: WeakKeyDictionary[Table, dict[str | None, Painter]] = WeakKeyDictionary()
        self.calls: frozenset[Call] = frozenset()
        """The first few that differ."""

    def note(self, call: Call) -> None:
        if call not in self.calls and len(self.calls) < MOST_CALLS:
            self.calls |= {call}

    def count_new_table(self, address: str) -> None:
        self.throttle.spend(self.limits.new_tables, "tables", address)


def companion() -> Companion:
    return cast(Companion, current_app.extensions["companion"])
