"""What the untyped templates reach for. It goes when the last of them has a view."""

from typing import Any

from flask import request
from markupsafe import Markup

from companion import i18n
from companion.rules.combat import odds, strength
from companion.rules.commands.combat import fights, results, rewards, running
from companion.rules.commands.loot import searching
from companion.rules.commands.monsters import bases, roster
from companion.rules.referee import COMMANDS
from companion.rules.state import vocabulary
from companion.rules.state.game import Game
from companion.service.requests import REQUESTS
from companion.web import access, actions
from companion.web.drawing import chart, picture
from companion.web.text import cards, story
from companion.web.text import names as naming
from companion.web.views.base import Untyped, require
from companion.web.views.combat.encounter import helper_question
from companion.web.views.dice import dice_to_enter, latest_roll, thrown_dice
from companion.web.views.dungeon.board import overview
from companion.web.views.munchkins.character import traits
from companion.web.views.munchkins.counters import stepper
from companion.web.views.sheets import SHEETS
from companion.web.views.story import game_list

FILTERS = {
    "name": naming.name,
    "number": i18n.number,
    "signed": i18n.signed,
    "listed": i18n.listed,
    "isolated": i18n.isolated,
    "percent": odds.percent,
    "zip": zip,
}


class _Offers:
    def __init__(self, game: Game) -> None:
        self._game = game

    def __getitem__(self, verb: str) -> bool:
        return COMMANDS[verb].is_open(self._game)


def _tap(verb: str, /, **values: object) -> Markup:
    return actions.tap(COMMANDS.get(verb) or REQUESTS[verb], values.items())


def _require(condition: object) -> str:
    require(condition)
    return ""


def names() -> dict[str, Any]:
    modules = (
        *(bases, fights, results, rewards, running, searching, roster),
        *(odds, strength, access, cards, chart, picture),
    )
    functions = (
        *(traits, stepper, latest_roll, thrown_dice, dice_to_enter),
        *(game_list, helper_question, overview),
    )
    return {
        **{each.__name__.rpartition(".")[2]: each for each in (*modules, *functions)},
        **{name: kind for name, kind in vars(vocabulary).items() if name[0].isupper()},
        "tap": _tap,
        "sheet": lambda name, /, **about: actions.does(SHEETS[name](**about)),
        "part": lambda template, /, **values: Untyped(template, values),
        "require": _require,
        "offers": _Offers,
        "names": naming,
        "telling": story,
        "request": request,
    }
