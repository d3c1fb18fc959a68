"""The pages of your box: what is in it, and one card."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from flask import url_for
from werkzeug.datastructures import MultiDict

from companion.formats.box import MOST_BYTES
from companion.i18n import gettext as _
from companion.rules.state.box import Box, Card, MonsterCard, RoomCard
from companion.rules.state.rule_sets import Settings, rule_set
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Arrow, Barrier, Color, Edition, Footprint, Size
from companion.web.forms import FormError, read
from companion.web.text.box import fact, summary
from companion.web.text.names import fearsome, name, word
from companion.web.views.base import View
from companion.web.views.components import Button, Buttons, Url
from companion.web.views.forms import Blank, Upload
from companion.web.views.pages import back_to

_NONE = ","
"""The form value for an empty list. Leaving the field out would mean "unknown"."""


class BoxPage(View, frozen=True):
    """`tools` maps export, import and empty to their URLs. It is empty except for the host."""

    template = "box/contents.html"

    games: tuple[Button, ...]
    sections: tuple[Buttons, ...]
    tools: dict[str, str]
    upload: Upload
    back: Button
    report: tuple[str, ...] = ()
    problem: str = ""


def box_page(game: Edition, box: Box, tools: Iterable[str], table: str | None) -> BoxPage:
    def link(card: Card) -> Button:
        url = url_for("box.card", game=game, kind=card.kind, name=card.name)
        return Button(name(card), Url(url), hint=summary(card))

    games = (
        Button(
            word(each),
            Url(url_for("box.contents", game=each)),
            look="offered" if each is game else "quiet",
        )
        for each in Edition
    )
    sections = (
        Buttons(tuple(map(link, box.every(MonsterCard))), _("Monsters")),
        Buttons(tuple(map(link, box.every(RoomCard))), _("Rooms")),
    )
    urls = {tool: url_for(f"box.{tool}", game=game) for tool in tools}
    upload = Upload("box", _("A friend's box"), MOST_BYTES)
    back = back_to(table) or Button(_("Home"), Url(url_for("home.home")), look="quiet")
    return BoxPage(tuple(games), sections if box.cards else (), urls, upload, back)


class Tick(NamedTuple):
    field: str
    value: str
    label: str
    ticked: bool


class Ticks(NamedTuple):
    legend: str
    ticks: tuple[Tick, ...]
    just_one: bool = False


class CardPage(View, frozen=True):
    template = "box/card.html"

    title: str
    blanks: dict[str, Blank]
    groups: tuple[Ticks, ...]
    back: str
    may_save: bool = True
    may_forget: bool = False
    forgotten: bool = False
    problem: str = ""


def card_page(game: Edition, kind: type[Card], title: str, fields: MultiDict[str, str]) -> CardPage:
    """A card's form, filled from `fields` so that a refused form keeps what was typed."""
    rules = rule_set(Settings(edition=game))

    def ticks(field: str, options: Iterable[tuple[str, str]], just_one: bool = False) -> Ticks:
        chosen = fields.getlist(field) or [""]
        return Ticks(
            fact(field), tuple(Tick(field, v, label, v in chosen) for v, label in options), just_one
        )

    def flags(labels: dict[str, str]) -> Ticks:
        return Ticks(
            "", tuple(Tick(flag, "1", label, flag in fields) for flag, label in labels.items())
        )

    unknown = ("", _("Unknown"))
    typed: Sequence[str]
    if kind is RoomCard:
        typed = ("name", "search", "deal")
        groups = [
            *(ticks(field, _words(rules.room_icons)) for field in ("good", "bad")),
            flags({flag: fact(flag) for flag in ("no_search", "sunlit")}),
            *(ticks(color, [*_words(Arrow), unknown], just_one=True) for color in Color),
        ]
    elif rules.board:
        typed = ("name", "level", "dice", "treasures", "note")
        groups = [
            flags({flag: fact(flag) for flag in ("fearsome", "undead", "smashes")}),
            ticks("footprints", [(_NONE, _("No footprint")), *_words(Footprint)]),
            ticks("passes", _words(Barrier)),
            ticks("size", [*_words(Size), unknown], just_one=True),
        ]
    else:
        typed, groups = (
            ("name", "level", "treasures", "note"),
            [flags({"fearsome": fearsome(rules)})],
        )
    blanks = {field: Blank(fact(field), fields.get(field, ""), "text") for field in typed}
    return CardPage(title, blanks, tuple(groups), url_for("box.contents", game=game))


def _words(terms: Iterable[StrEnum]) -> Iterator[tuple[str, str]]:
    return ((term.value, word(term)) for term in terms)


def as_fields(card: Card) -> MultiDict[str, str]:
    fields = MultiDict({"name": card.name})
    for field, value in card.said().items():
        if isinstance(value, frozenset):
            fields.setlist(field, [*value] or [_NONE])
        else:
            fields[field] = "1" if value is True else str(value)
    return fields


def read_card(kind: type[Card], fields: MultiDict[str, str]) -> Card:
    """Raises `FormError`."""
    card = read(kind, fields)
    if not card.name:
        raise FormError(_("Enter a name."))
    if not isinstance(card, RoomCard):
        return card
    picked = ((color, arrow) for color in Color for arrow in Arrow if fields.get(color) == arrow)
    return replace(card, arrows=dict(picked))
