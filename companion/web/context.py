"""The state that all routes of one app share."""

import secrets
from collections.abc import Callable
from typing import cast

from flask import current_app

from companion.addresses import Call, Site
from companion.service.archive import Archive
from companion.service.tables import Tables
from companion.web.limits import Limits, Streams, Throttle

MOST_CALLS = 100

Quit = Callable[[], None]
"""A function that stops the server."""


class Companion:
    def __init__(self, tables: Tables, site: Site, limits: Limits, quit_: Quit | None) -> None:
        self.tables = tables
        self.site = site
        self.limits = limits
        self.quit = quit_
        self.run = secrets.token_hex(4)
        """A random id in the Quit URL, so that a tab from an earlier run cannot stop this one."""
        self.archive = Archive(tables)
        self.throttle = Throttle()
        self.streams = Streams(limits)
        self.calls: frozenset[Call] = frozenset()
        """The first `MOST_CALLS` distinct calls, for the "Phone can't connect?" sheet."""

    def note(self, call: Call) -> None:
        if call not in self.calls and len(self.calls) < MOST_CALLS:
            self.calls |= {call}

    def count_new_table(self, address: str) -> None:
        self.throttle.spend(self.limits.new_tables, "tables", address)


def companion() -> Companion:
    return cast(Companion, current_app.extensions["companion"])
