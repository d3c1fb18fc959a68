"""Turning a view into HTML. A template gets its view and these few functions, and no more."""

from functools import cache
from typing import Any

from flask import request, url_for
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from companion import i18n
from companion.paths import TEMPLATES
from companion.web.actions import does
from companion.web.drawing import COLORS
from companion.web.routes import assets
from companion.web.text.names import word
from companion.web.views.base import Slot, View


def draw(view: View | str | None) -> Markup:
    match view:
        case Slot():
            return Markup(f"<!--{view.name}-->")
        case View():
            return Markup(environment().get_template(view.template).render(view=view))
    return escape(view or "")


def warm_up() -> None:
    """Load templates and languages at startup, so that no phone has to wait for them."""
    for name in environment().list_templates():
        environment().get_template(name)
    i18n.load_languages()
    assets.build()


def _theme() -> str | None:
    chosen = request.cookies.get("theme")
    return chosen if chosen in ("dark", "light") else None


@cache
def environment() -> Environment:
    """One for the process, so that a template is compiled once however many apps there are."""
    made = Environment(
        loader=FileSystemLoader(TEMPLATES),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    translated: Any = made  # Its i18n extension adds a method that it does not declare.
    translated.install_gettext_callables(i18n.translate, i18n.translate_plural, newstyle=True)
    made.globals.update(
        draw=draw,
        does=does,
        url_for=url_for,
        asset=assets.url,
        language=i18n.language,
        theme=_theme,
        HEX=COLORS,
    )
    made.filters.update(word=word)
    return made
