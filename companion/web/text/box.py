"""The box's cards in words."""

from collections.abc import Iterator
from enum import Enum

from companion.i18n import gettext as _
from companion.i18n import isolated, listed, mark, ngettext
from companion.rules.state.box import Card, Conflict, MonsterCard, RoomCard
from companion.rules.state.vocabulary import Color, Deck, Edition
from companion.service.boxes import MergeReport
from companion.web.text import cards
from companion.web.text.names import bonus, icons, name, word

_FACTS = {
    "name": mark("Name"),
    "level": mark("Level"),
    "dice": mark("Dice"),
    "treasures": mark("Treasures"),
    "fearsome": mark("Fearsome"),
    "undead": mark("Undead"),
    "footprints": mark("Footprint"),
    "passes": mark("Can also pass"),
    "smashes": mark("Smashes doors"),
    "size": mark("Size"),
    "bonus": mark("Bonus"),
    "against": mark("Against"),
    "bad_stuff": mark("Bad Stuff"),
    "note": mark("Note"),
    "good": mark("Good for"),
    "bad": mark("Bad for"),
    "search": mark("Search modifier"),
    "no_search": mark("Cannot search"),
    "deal": mark("This room's Deal"),
    "sunlit": mark("Sunlit: monsters cannot stop here"),
}


def fact(field: str) -> str:
    return (
        _(_FACTS[field]) if field in _FACTS else _("Arrow for %(color)s", color=word(Color(field)))
    )


def summary(card: Card) -> str:
    return ", ".join(filter(None, _summary(card)))


def _summary(card: Card) -> Iterator[str]:
    if isinstance(card, RoomCard):
        yield _("Arrows: %(known)s of %(all)s", known=len(card.arrows), all=len(Color))
        yield icons(card)
    elif isinstance(card, MonsterCard):
        yield _("Level %(level)s", level=card.level) if card.level else ""
        yield "" if card.dice is None else ngettext("%(num)s die", "%(num)s dice", card.dice)
        yield "" if card.treasures is None else cards.count(Deck.TREASURE, card.treasures)
        yield from (fact(flag) for flag in ("fearsome", "undead") if getattr(card, flag))
        yield from map(word, sorted(card.footprints or ()))
        yield bonus(card)


def report(merged: MergeReport) -> Iterator[str]:
    yield _("New: %(new)s. Completed: %(completed)s.", new=merged.new, completed=merged.completed)
    yield from dict.fromkeys(_kept(game, conflict) for game, conflict in merged.conflicts)


def _kept(game: Edition, conflict: Conflict) -> str:
    kept = (
        _("%(fact)s stays %(ours)s, not %(theirs)s", fact=each, ours=ours, theirs=theirs)
        for each, ours, theirs in _differences(conflict)
    )
    return f"{name(conflict.ours)} ({word(game)}): {'; '.join(kept)}."


def changes(conflict: Conflict) -> str:
    return "; ".join(f"{each} {ours} → {theirs}" for each, ours, theirs in _differences(conflict))


def _differences(conflict: Conflict) -> Iterator[tuple[str, str, str]]:
    ours, theirs = conflict.ours.said(), conflict.theirs.said()
    return (
        (fact(each), _value(ours.get(each)), _value(theirs.get(each))) for each in conflict.facts
    )


def _value(value: object) -> str:
    match value:
        case bool():
            return _("yes") if value else _("no")
        case frozenset() | None:
            return listed(map(word, sorted(value or ()))) or _("none")
    return word(value) if isinstance(value, Enum) else isolated(str(value))
