"""What the views of one app share."""

from typing import TYPE_CHECKING, cast
from weakref import WeakKeyDictionary

from flask import current_app

from companion.addresses import Site
from companion.service.archive import Archive
from companion.service.table import Table
from companion.service.tables import Tables
from companion.web.limits import Limits, Streams, Throttle

if TYPE_CHECKING:
    from companion.web.regions import Painter


class Companion:
    def __init__(self, tables: Tables, site: Site, limits: Limits) -> None:
        self.tables = tables
        self.site = site
        self.limits = limits
        self.archive = Archive(tables)
        self.throttle = Throttle()
        self.streams = Streams(limits)
        self.painters: WeakKeyDictionary[Table, dict[str | None, Painter]] = WeakKeyDictionary()

    def count_new_table(self, address: str) -> None:
        self.throttle.spend(self.limits.new_tables, "tables", address)


def companion() -> Companion:
    return cast(Companion, current_app.extensions["companion"])
