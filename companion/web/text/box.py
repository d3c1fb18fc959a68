"""The box's cards in words."""

from collections.abc import Iterator
from enum import Enum

from companion.i18n import gettext as _
from companion.i18n import isolated, listed, mark, ngettext
from companion.rules.state.box import Card, MonsterCard, RoomCard, contradictions
from companion.rules.state.vocabulary import Color, Deck
from companion.service.boxes import Conflict, MergeReport
from companion.web.text import cards
from companion.web.text.names import icons, name, word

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
        yield from map(word, sorted(card.footprints or ()))


def report(merged: MergeReport) -> Iterator[str]:
    yield _("New: %(new)s. Completed: %(completed)s.", new=merged.new, completed=merged.completed)
    yield from dict.fromkeys(map(_conflict, merged.conflicts))


def _conflict(conflict: Conflict) -> str:
    ours, theirs = conflict.ours.said(), conflict.theirs.said()
    differences = (
        _(
            "%(fact)s stays %(ours)s, not %(theirs)s",
            fact=fact(each),
            ours=_value(ours[each]),
            theirs=_value(theirs[each]),
        )
        for each in contradictions(conflict.ours, conflict.theirs)
    )
    return f"{name(conflict.ours)} ({word(conflict.game)}): {'; '.join(differences)}."


def _value(value: object) -> str:
    if isinstance(value, frozenset):
        return listed(map(word, sorted(value))) or _("No footprint")
    return word(value) if isinstance(value, Enum) else isolated(str(value))
