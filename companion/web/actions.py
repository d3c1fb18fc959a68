"""A button's action as HTML attributes for the scripts. `forms.read` parses the result."""

from collections.abc import Iterable
from urllib.parse import urlencode

from flask import url_for
from markupsafe import Markup

from companion.rules.commands.base import Intent
from companion.web.views.base import Sheet
from companion.web.views.components import Dismiss
from companion.web.views.forms import Blank, flat_fields

Fields = Iterable[tuple[str, object]]


def does(action: Intent | Dismiss | None) -> Markup:
    if action is None:
        return Markup("disabled")
    if isinstance(action, Dismiss):
        return Markup()
    if isinstance(action, Sheet):
        return Markup('hx-get="{}"').format(sheet_url(action))
    return tap(type(action), _given(action))


def tap(kind: type[Intent], fields: Fields) -> Markup:
    attribute = Markup('data-tap="{}"').format(_query([("do", kind.verb()), *fields]))
    return attribute + Markup(" data-step") if kind.answers_step else attribute


def sheet_url(sheet: Sheet, **more: int) -> str:
    query = sheet_query(sheet, **more)
    return url_for("sheets.sheet", name=sheet.verb()) + (query and f"?{query}")


def sheet_query(sheet: Sheet, **more: int) -> str:
    return _query([*_given(sheet), *more.items()])


def _given(action: Intent) -> Fields:
    """The action's fields, without the blanks that the player fills in."""
    return [pair for pair in flat_fields(action) if not isinstance(pair[1], Blank)]


def _query(fields: Fields) -> str:
    return urlencode([(name, _text(value)) for name, value in fields], safe=",")


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    if isinstance(value, tuple | list):
        return ",".join(map(_text, value))
    if isinstance(value, frozenset):
        return ",".join(sorted(map(_text, value)))
    return "" if value is None else str(value)
