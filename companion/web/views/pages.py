"""Whole pages."""

from typing import NamedTuple

from flask import url_for
from markupsafe import Markup

from companion.addresses import Site
from companion.i18n import gettext as _
from companion.web.views.base import View
from companion.web.views.components import Button, Url
from companion.web.views.story.games import GameList
from companion.web.views.table.menu import Preferences


class CodeForm(View, frozen=True):
    template = "pages/code_form.html"

    typed: str = ""
    problem: str = ""


class Running(NamedTuple):
    """What the home page tells the host about the running app, beside the Quit button."""

    origin: str
    run: str
    is_in_use: bool


class Home(View, frozen=True):
    template = "pages/home.html"

    code: CodeForm
    games: GameList
    has_history: bool
    box: str
    preferences: Preferences
    running: Running | None
    demo: str


class Goodbye(View, frozen=True):
    template = "pages/goodbye.html"

    folder: str


class ErrorPage(View, frozen=True):
    template = "pages/error.html"

    message: str
    code: CodeForm = CodeForm()


class TablePage(View, frozen=True):
    """The page around a screen, which its stream then keeps current."""

    template = "pages/table.html"

    html: Markup
    stream: str
    build: str
    seq: int
    step: int
    last_tap: str
    on_tv: bool
    notice: str


def demo_notice(site: Site) -> str:
    text = _("This is a demo. A bot played these games: tap anything, as nothing is kept.")
    return text if site.showcase else ""


def back_to(table: str | None) -> Button | None:
    """A link to the table, or to its rematch if there is one by the time that it is pressed."""
    if table is None:
        return None
    return Button(_("Back to the table"), Url(url_for("table.newest", table_id=table)))


class WayBack(View, frozen=True):
    """A page's bar with the link back. By `stream`, the page follows that table's rematch."""

    template = "pages/way_back.html"

    button: Button
    stream: str = ""
