"""What the untyped templates reach for. It goes when the last of them has a view."""

from typing import Any

from flask import request
from markupsafe import Markup

from companion import i18n
from companion.rules.referee import COMMANDS
from companion.rules.state import vocabulary
from companion.service.requests import REQUESTS
from companion.web import access, actions
from companion.web.drawing import chart, picture
from companion.web.text import names as naming
from companion.web.text import story
from companion.web.views.base import Untyped
from companion.web.views.dungeon.board import overview
from companion.web.views.sheets import SHEETS
from companion.web.views.story import game_list

FILTERS = {
    "name": naming.name,
    "number": i18n.number,
    "signed": i18n.signed,
    "listed": i18n.listed,
    "isolated": i18n.isolated,
}


def _tap(verb: str, /, **values: object) -> Markup:
    return actions.tap(COMMANDS.get(verb) or REQUESTS[verb], values.items())


def names() -> dict[str, Any]:
    reached = (access, chart, picture, game_list, overview)
    return {
        **{each.__name__.rpartition(".")[2]: each for each in reached},
        **{name: kind for name, kind in vars(vocabulary).items() if name[0].isupper()},
        "tap": _tap,
        "sheet": lambda name, /, **about: actions.does(SHEETS[name](**about)),
        "part": lambda template, /, **values: Untyped(template, values),
        "names": naming,
        "telling": story,
        "request": request,
    }
