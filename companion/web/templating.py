"""What templates can call. They draw what the rules tell them, and decide nothing themselves."""

import operator
import re
from collections.abc import Iterable, MutableMapping
from typing import Any
from urllib.parse import urlencode

from flask import Flask, g
from flask.templating import Environment
from jinja2 import StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from companion import i18n
from companion.rules.combat import odds, strength
from companion.rules.commands import movement as monster_turn
from companion.rules.commands import table as setup
from companion.rules.commands.combat import fights, results, rewards, running
from companion.rules.commands.dungeon import moving, travel
from companion.rules.commands.loot import searching
from companion.rules.commands.monsters import bases
from companion.rules.commands.monsters import roster as monsters
from companion.rules.commands.munchkins import death, stats
from companion.rules.movement import mapped, pad
from companion.rules.referee import COMMANDS, Offers
from companion.rules.refusals import Refused, Why
from companion.rules.state import vocabulary as words
from companion.rules.state.dungeon import JOKER, edge
from companion.story import race
from companion.web import access
from companion.web.drawing import COLORS, chart, dungeon, picture, qr, trail
from companion.web.regions import region, value_region
from companion.web.routes import assets
from companion.web.text import cards, log, names, reference, story, walks
from companion.web.text.narration.dice import power
from companion.web.view import stage_of

_STEP_VERBS = {verb for verb, command in COMMANDS.items() if command.answers_step} | {"change_die"}


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's ChainMap is copied key by key at every render, which was a third of a tap's time.
        return {**self.globals, **(d or {})}


class _Unindent(Extension):
    """Indentation and lines that hold only a tag are for the reader, and would cost bytes."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        flush = re.sub(r"(?m)^[ \t]+", "", source)
        return re.sub(r"(?m)^({%(?:(?!%}).)*%}|{#.*#})?\n", r"\1", flush)


def _field(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    if isinstance(value, tuple | list):
        return ",".join(map(_field, value))
    if isinstance(value, frozenset | set):
        return ",".join(sorted(map(_field, value)))
    return "" if value is None else str(value)


def _query(values: dict[str, object]) -> str:
    return urlencode({name: _field(value) for name, value in values.items()}, safe=",")


def tap(verb: str, /, **values: object) -> Markup:
    """The attributes that make a button, or a form, send this command."""
    attribute = Markup('data-tap="{}"').format(_query({"do": verb, **values}))
    return attribute + Markup(" data-step") if verb in _STEP_VERBS else attribute


def table_url(name: str, /, **values: object) -> str:
    return f"/_/t/{g.table_id}/{name}" + (f"?{_query(values)}" if values else "")


def sheet(name: str, /, **about: object) -> Markup:
    """The attribute that makes a button open this sheet."""
    return Markup('hx-get="{}"').format(table_url(name, **about))


def require(condition: object) -> str:
    """Closes a sheet whose moment has passed."""
    if not condition:
        raise Refused(Why.NOT_NOW)
    return ""


def toggled(chosen: Iterable[object] | None, one: object) -> frozenset[object]:
    return frozenset(chosen or ()) ^ {one}


def set_up_templates(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {
        "extensions": ["jinja2.ext.i18n", _Unindent],
        "undefined": StrictUndefined,
    }
    environment: Any = app.jinja_env  # Its i18n extension adds a method that it does not declare.
    environment.install_gettext_callables(i18n.translate, i18n.translate_plural, newstyle=True)
    # Templates call these by their modules' names, as in `fights.undecided(game)`.
    modules = (
        *(bases, death, fights, monster_turn, moving, results, rewards, running),
        *(searching, setup, stats, odds, strength, travel, mapped, pad, race),
        *(i18n, access, assets, names, log, cards, walks, reference),
        *(chart, qr, trail, picture),
    )
    environment.globals.update(
        {m.__name__.rpartition(".")[2]: m for m in modules}, setup=setup, monster_turn=monster_turn
    )
    # The game's vocabularies, as in `Color.RED`.
    environment.globals.update(
        {name: kind for name, kind in vars(words).items() if name[0].isupper()}
    )
    environment.globals.update(
        {
            f.__name__: f
            for f in (tap, sheet, table_url, require, toggled, region, value_region, stage_of, edge)
        },
        offers=Offers,
        telling=story,
        draw_map=dungeon.draw,
        monster_card=monsters.card_of,
        power=power,
        JOKER=JOKER,
        HEX=COLORS,
    )
    environment.filters.update(
        word=names.word,
        name=names.name,
        number=i18n.number,
        signed=i18n.signed,
        listed=i18n.listed,
        percent=odds.percent,
        isolated=i18n.isolated,
        zip=zip,
        slug=lambda text: re.sub(r"\W+", "-", text),
    )
    environment.tests["has"] = operator.contains
