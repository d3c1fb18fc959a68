"""Your box: what tables have said of their own monster cards and room tiles."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

import msgspec
from msgspec.structs import asdict

from companion.rules.state.records import (
    Bonus,
    Count,
    DiceCount,
    Label,
    MonsterLevel,
    Note,
    Record,
    SearchModifier,
)
from companion.rules.state.vocabulary import Arrow, Barrier, Color, Footprint, Size, Trait
from companion.spelling import name_key

Said = dict[str, Any]
Key = tuple[str, str]

_EXTRAS = "bonus", "against", "bad_stuff", "note", "deal"


class Card(Record, frozen=True):
    """A monster card or a room tile. A field that is at its default counts as unknown."""

    kind: ClassVar[str]
    name: Label

    @property
    def key(self) -> Key:
        return self.kind, name_key(self.name)

    @property
    def has_half_a_bonus(self) -> bool:
        return len({"bonus", "against"} & self.said().keys()) == 1

    def said(self) -> Said:
        blank = asdict(type(self)(self.name))
        return {fact: value for fact, value in asdict(self).items() if value != blank[fact]}

    @property
    def extras(self) -> tuple[str, ...]:
        """Those of its facts that most cards do not have, and that are blank for "none"."""
        return tuple(fact for fact in self.said() if fact in _EXTRAS)

    def is_complete(self, board: bool) -> bool:
        """Whether it has every fact that a game would otherwise ask for."""
        raise NotImplementedError

    @classmethod
    def of(cls, name: str, said: Said) -> Self:
        return cls(name, **said)


class MonsterCard(Card, frozen=True):
    kind = "monster"

    level: MonsterLevel | None = None
    dice: DiceCount | None = None
    treasures: Count | None = None
    fearsome: bool | None = None
    undead: bool | None = None
    footprints: frozenset[Footprint] | None = None
    passes: frozenset[Barrier] | None = None
    smashes: bool | None = None
    size: Size | None = None
    bonus: Bonus = 0
    against: Trait | None = None
    bad_stuff: Note = ""
    note: Note = ""

    def is_complete(self, board: bool) -> bool:
        return None not in (self.level, self.fearsome, *(self.dice, self.footprints) * board)


class RoomCard(Card, frozen=True):
    kind = "room"

    arrows: dict[Color, Arrow] = msgspec.field(default_factory=dict)
    good: frozenset[Trait] | None = None
    bad: frozenset[Trait] | None = None
    search: SearchModifier | None = None
    no_search: bool | None = None
    sunlit: bool | None = None
    deal: Note = ""
    note: Note = ""

    def is_complete(self, board: bool = True) -> bool:
        return len(self.arrows) == len(Color) and None not in (self.good, self.bad)

    def said(self) -> Said:
        """The known facts. Each arrow is a fact of its own, with its color as the key."""
        return {fact: v for fact, v in super().said().items() if fact != "arrows"} | {**self.arrows}

    @classmethod
    def of(cls, name: str, said: Said) -> Self:
        arrows = {color: said[color] for color in Color if color in said}
        return cls(name, arrows, **{fact: v for fact, v in said.items() if fact not in arrows})


KINDS: dict[str, type[Card]] = {kind.kind: kind for kind in (MonsterCard, RoomCard)}
MOST_CARDS = 2000
"""The most cards in one edition's box."""

SomeCard = TypeVar("SomeCard", bound=Card)


class Conflict(NamedTuple):
    """The box's card and another of the same name, with the facts in which they differ."""

    ours: Card
    theirs: Card
    facts: tuple[str, ...]


def conflict(ours: Card, theirs: Card, had: Collection[str] = ()) -> Conflict | None:
    """The facts of `ours` that would be changed or lost if `theirs` took its place.

    If it `had` a fact and now lacks it, someone took that off, so bringing it back is a change.
    """
    known, said = dict.fromkeys(sorted(had)) | ours.said(), theirs.said()
    facts = tuple(fact for fact, value in known.items() if said.get(fact) != value)
    return Conflict(ours, theirs, facts) if facts else None


@dataclass(frozen=True)
class Box:
    """One edition's cards, by their keys."""

    cards: Mapping[Key, Card] = field(default_factory=dict)

    def find(self, kind: type[SomeCard], name: str) -> SomeCard | None:
        found = self.cards.get(kind(name).key)
        return found if isinstance(found, kind) else None

    def every(self, kind: type[SomeCard]) -> Iterator[SomeCard]:
        """All cards of one kind, in the order of their names."""
        return (card for card in self._in_order if isinstance(card, kind))

    def starting(self, kind: type[SomeCard], letters: str) -> Iterator[SomeCard]:
        """The cards whose name has a word that starts with these letters."""
        start = f" {name_key(letters)}"
        return (card for card in self.every(kind) if start in f" {name_key(card.name)}")

    @cached_property
    def _in_order(self) -> list[Card]:
        return [self.cards[key] for key in sorted(self.cards)]


EMPTY_BOX = Box()
