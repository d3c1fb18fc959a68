"""The one card for a monster and the one for a tile, at the table and on the box's page alike."""

from collections.abc import Callable, Collection, Iterable
from enum import StrEnum
from itertools import islice

from companion.i18n import gettext as _
from companion.i18n import signed
from companion.rules.commands.base import Command
from companion.rules.state.box import Card, MonsterCard, RoomCard, SomeCard
from companion.rules.state.rule_sets import RuleSet
from companion.rules.state.vocabulary import (
    Arrow,
    Barrier,
    Color,
    Direction,
    Footprint,
    Size,
    Trait,
)
from companion.service.requests import Request
from companion.web.text.box import fact
from companion.web.text.names import fearsome, name, word
from companion.web.views.base import Sheet, View
from companion.web.views.components import (
    Button,
    Buttons,
    Compass,
    Fold,
    Line,
    Pick,
    Row,
    Way,
    stack,
)
from companion.web.views.forms import MOST_MATCHES, Blank, Field, Matches

_NO, _NONE = "0", ","
"""How a form says "no" and "none of these". A field that it leaves out is unknown."""
_FORM, _MATCHES = "card", "card-matches"
_DICE, _TREASURES, _SEARCH = range(5), range(6), (-2, -1, 1, 2)


class CardForm(View, frozen=True):
    """At the table it sends `save`, or `alone` to leave the box as it is. A page posts it."""

    template = "box/card.html"

    name: Field
    renaming: Buttons
    parts: tuple[View, ...]
    label: str
    had: tuple[str, ...]
    save: Request | None = None
    alone: Command | None = None
    stays: bool = False
    other: Button | None = None


def matches(
    cards: Iterable[SomeCard], pick: Callable[[str], Command], stays: bool = False
) -> Matches:
    buttons = (Button(name(card), pick(card.name), stays=stays) for card in cards)
    return Matches(tuple(islice(buttons, MOST_MATCHES)), _MATCHES)


def picks(
    field: str, choices: Iterable[StrEnum], picked: Collection[object] | None
) -> tuple[Pick, ...]:
    """Any number of these."""
    return tuple(
        Pick(
            field, each, Button(word(each), None, _icon(each)), each in (picked or ()), False, _NONE
        )
        for each in choices
    )


def flag(field: str, label: str, picked: bool | None) -> Pick:
    return Pick(field, "1", Button(label, None), bool(picked), otherwise=_NO)


def monster_card(rules: RuleSet, card: MonsterCard, search: Sheet | None = None) -> CardForm:
    level = Field(_FORM, "level", Blank(_("Level on its card"), str(card.level or ""), "number"))
    kinds = [flag("fearsome", fearsome(rules), card.fearsome)]
    kinds += [flag("undead", fact("undead"), card.undead)] * rules.board
    bonus = Field(_FORM, "bonus", Blank(fact("bonus"), _shown(card.bonus), "signed"))
    against = Buttons(_one_of("against", rules.traits, card.against), fact("against"), "chips")
    rare = (
        Buttons(picks("passes", Barrier, card.passes), fact("passes"), "three"),
        Buttons((flag("smashes", fact("smashes"), card.smashes),), layout="chips"),
        Buttons(_one_of("size", Size, card.size), fact("size"), "chips"),
    )
    footprints = picks("footprints", Footprint, card.footprints)
    parts = (
        Row((level, Buttons(tuple(kinds), layout="chips"))),
        *[_count("dice", _DICE, card.dice)] * rules.board,
        _count("treasures", _TREASURES, card.treasures),
        *[Buttons(footprints, _("Footprint, if it has one"), "chips")] * rules.board,
        Fold(_("A bonus against someone"), (bonus, against)),
        Fold(
            _("Bad Stuff and more"),
            (_text(card, "bad_stuff"), _text(card, "note"), *rare * rules.board),
        ),
    )
    title = _name(_("Monster name"), card, search)
    return CardForm(title, _renaming(card), parts, _("Done"), card.extras)


def tile_card(rules: RuleSet, card: RoomCard, search: Sheet | None = None) -> CardForm:
    def arrow(color: Color, side: Direction) -> Pick:
        said = _("%(color)s arrow %(side)s", color=word(color), side=word(side).lower())
        face = Button("", None, color, name=said, way=Way(side))
        return Pick(color, side, face, card.arrows.get(color) == Arrow(side), True, Arrow.NONE)

    def icons(field: str, shown: frozenset[Trait] | None) -> Fold:
        choices = picks(field, (Trait.EVERYONE, *rules.traits), shown)
        return Fold(fact(field), (Buttons(choices, layout="three"),))

    def search_by(amounts: Iterable[int]) -> tuple[Pick, ...]:
        faces = (
            (by, Button(signed(by), None, name=f"{fact('search')} {signed(by)}")) for by in amounts
        )
        return tuple(
            Pick("search", str(by), face, by == card.search, True, _NO) for by, face in faces
        )

    unusual = sorted({-3, 3, card.search or 0} - {0, *_SEARCH})
    flags = (flag(each, fact(each), getattr(card, each)) for each in ("no_search", "sunlit"))
    rare = (
        _text(card, "note"),
        _text(card, "deal"),
        Buttons(tuple(flags), layout="chips"),
        Buttons(search_by(unusual), _("Search"), "row"),
    )
    middle = stack(
        Line(_("Tap each arrow where the tile has it.")),
        Row((icons("good", card.good), icons("bad", card.bad))),
        Buttons(search_by(_SEARCH), _("Search"), "row"),
        Fold(_("A special rule or a Deal"), rare),
    )
    sides = {side: tuple(arrow(color, side) for color in Color) for side in Direction}
    tile = Compass(sides, middle, look="tile")
    title = _name(_("Room name"), card, search)
    return CardForm(title, _renaming(card), (tile,), _("That's all of it"), card.extras)


def _name(label: str, card: Card, search: Sheet | None) -> Field:
    return Field(_FORM, "name", Blank(label, card.name, "text", search), _MATCHES)


def _renaming(card: Card) -> Buttons:
    """What the card asks once its name is changed. Another card starts without the old facts."""
    spelling, other = _("Fix the spelling"), _("It is another one")
    stays = _("starts empty; your box keeps %(name)s", name=name(card))
    answers = (
        Pick(
            "misspelt",
            card.name,
            Button(spelling, None, hint=_("the same card, renamed"), name=spelling),
            just_one=True,
        ),
        Pick("misspelt", "", Button(other, None, hint=stays, name=other), just_one=True),
    )
    return Buttons(answers if card.name else (), _("The name has changed."))


def _text(card: Card, field: str) -> Field:
    return Field(_FORM, field, Blank(fact(field), getattr(card, field), "text"))


def _shown(amount: int) -> str:
    return signed(amount) if amount else ""


def _icon(choice: StrEnum) -> Footprint | None:
    return choice if isinstance(choice, Footprint) else None


def _one_of(field: str, choices: Iterable[StrEnum], picked: StrEnum | None) -> tuple[Pick, ...]:
    return tuple(
        Pick(field, each, Button(word(each), None), each is picked, True) for each in choices
    )


def _count(field: str, usual: range, count: int | None) -> Buttons:
    """The usual numbers, and the card's own if that is another."""
    numbers = sorted({*usual} if count is None else {*usual, count})
    faces = ((n, Button(str(n), None, name=f"{fact(field)} {n}")) for n in numbers)
    choices = (Pick(field, str(n), face, n == count, just_one=True) for n, face in faces)
    return Buttons(tuple(choices), fact(field), "row")
