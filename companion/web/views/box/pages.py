"""The pages of your box: what is in it, and one card."""

from collections.abc import Iterable
from typing import NamedTuple

from flask import url_for

from companion.formats.box import MOST_BYTES
from companion.i18n import gettext as _
from companion.rules.state.box import Box, Card, MonsterCard, RoomCard
from companion.rules.state.rule_sets import RuleSet, Settings, rule_set
from companion.rules.state.vocabulary import Edition
from companion.web.text.box import summary
from companion.web.text.names import name, word
from companion.web.views.base import View
from companion.web.views.box.cards import CardForm, monster_card, tile_card
from companion.web.views.components import Button, Buttons, Look, Url
from companion.web.views.forms import Upload
from companion.web.views.pages import WayBack


class Section(NamedTuple):
    title: str
    cards: Buttons


class BoxPage(View, frozen=True):
    """`tools` maps export, import and empty to their URLs. It is empty except for the host."""

    template = "box/contents.html"

    games: tuple[Button, ...]
    sections: tuple[Section, ...]
    tools: dict[str, str]
    upload: Upload
    back: WayBack
    report: tuple[str, ...] = ()
    problem: str = ""


def box_page(game: Edition, box: Box, tools: Iterable[str], back: WayBack | None) -> BoxPage:
    games = (
        Button(
            word(each),
            Url(url_for("box.contents", game=each)),
            look="offered" if each is game else "quiet",
        )
        for each in Edition
    )
    kinds = (MonsterCard, RoomCard) if _rules(game).board else (MonsterCard,)
    sections = tuple(_section(game, box, kind) for kind in kinds)
    urls = {tool: url_for(f"box.{tool}", game=game) for tool in tools}
    upload = Upload("box", _("A friend's box"), MOST_BYTES)
    back = back or WayBack(Button(_("Home"), Url(url_for("home.home")), look="quiet"))
    return BoxPage(tuple(games), sections, urls, upload, back)


def _section(game: Edition, box: Box, kind: type[Card]) -> Section:
    board, cards = _rules(game).board, [*box.every(kind)]

    def link(card: Card) -> Button:
        look: Look = "plain" if card.is_complete(board) else "quiet"
        return Button(
            name(card), Url(card_url(game, kind, card.name)), look=look, hint=summary(card)
        )

    counts = {"complete": sum(card.is_complete(board) for card in cards), "all": len(cards)}
    if kind is RoomCard:
        title, add = _("Rooms: %(complete)s of %(all)s complete", **counts), _("Add a room")
    else:
        title, add = _("Monsters: %(complete)s of %(all)s complete", **counts), _("Add a monster")
    return Section(
        title, Buttons((Button(add, Url(card_url(game, kind)), "pencil"), *map(link, cards)))
    )


def card_url(game: Edition, kind: type[Card], name: str = "", saved: str | None = None) -> str:
    return url_for("box.card", game=game, kind=kind.kind, name=name or None, saved=saved)


def next_to_enter(game: Edition, box: Box, saved: Card) -> str:
    """The name of the next incomplete card of this kind. After the last, a new card has none."""
    board = _rules(game).board
    later = (card for card in box.every(type(saved)) if card.key > saved.key)
    return next((card.name for card in later if not card.is_complete(board)), "")


class CardPage(View, frozen=True):
    template = "box/card_page.html"

    title: str
    notice: str
    card: CardForm
    back: Button
    may_forget: bool


def card_page(game: Edition, card: Card, notice: str, may_forget: bool) -> CardPage:
    rules = _rules(game)
    if isinstance(card, MonsterCard):
        title, form = _("New monster"), monster_card(rules, card)
    elif isinstance(card, RoomCard):
        title, form = _("New tile"), tile_card(rules, card)
    back = Button(_("Your box"), Url(url_for("box.contents", game=game)), look="quiet")
    return CardPage(name(card) or title, notice, form, back, may_forget)


def _rules(game: Edition) -> RuleSet:
    return rule_set(Settings(edition=game))
