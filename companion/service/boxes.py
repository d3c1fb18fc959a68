"""The laptop's box for each game, which every table reads. Only saving a card writes to it."""

import threading
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from companion.rules.commands.box import check_card
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import MOST_CARDS, Box, Card, Conflict, Key, conflict
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Edition
from companion.store import box as rows
from companion.store.store import Store


@dataclass(slots=True)
class MergeReport:
    """How many cards a merge added or completed, and where it contradicted the box."""

    new: int = 0
    completed: int = 0
    conflicts: list[tuple[Edition, Conflict]] = field(default_factory=list)


class Boxes:
    """Each edition's box. Reading takes no lock, as a `Box` is frozen."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()
        self._boxes = {game: Box(rows.read(store, game)) for game in Edition}

    def __getitem__(self, game: Edition) -> Box:
        return self._boxes[game]

    def save(
        self, game: Edition, card: Card, anyway: bool, misspelt: str = "", had: Collection[str] = ()
    ) -> None:
        """Store exactly this card. If that changes a stored fact, it objects first.

        It takes the place of the card that is stored under a `misspelt` name. `had` names the
        extras that the card was opened with.
        """
        check_card(card)
        with self._lock:
            cards = self[game].cards
            wrong = cards.get(replace(card, name=misspelt).key)
            respelt = {card.key: replace(wrong, name=card.name)} if wrong else {}
            others = {key: each for key, each in cards.items() if each is not wrong}
            stored = (respelt | others).get(card.key, card)
            if (changes := conflict(stored, card, had)) and not anyway:
                raise Refused(Why.BOX_DISAGREES, objection=True, changes=changes)
            gone: dict[Key, Card | None] = {wrong.key: None} if wrong else {}
            self._change({game: gone | {card.key: replace(card, name=stored.name)}})

    def forget(self, game: Edition, card: Key) -> None:
        with self._lock:
            self._change({game: {card: None}})

    def empty(self, game: Edition) -> None:
        with self._lock:
            self._change({game: dict.fromkeys(self[game].cards)})

    def merge(self, cards: Iterable[tuple[Edition, Card]]) -> MergeReport:
        """Add new cards and unknown facts, all or none. In a conflict, the box's fact stays."""
        report, changes = MergeReport(), {game: dict[Key, Card]() for game in Edition}
        with self._lock:
            for game, theirs in cards:
                ours = changes[game].get(theirs.key) or self[game].cards.get(theirs.key)
                card = theirs.of(ours.name, theirs.said() | ours.said()) if ours else theirs
                if ours and (kept := conflict(theirs, card)):
                    report.conflicts.append((game, Conflict(ours, theirs, kept.facts)))
                if card != ours:
                    changes[game][card.key] = card
            for game, changed in changes.items():
                known = len(changed.keys() & self[game].cards.keys())
                report.completed += known
                report.new += len(changed) - known
            self._change(changes)
        return report

    def _change(self, changes: Mapping[Edition, Mapping[Key, Card | None]]) -> None:
        boxes = {}
        for game, changed in changes.items():
            cards = {key: card for key, card in {**self[game].cards, **changed}.items() if card}
            if len(cards) > MOST_CARDS:
                raise Refused(Why.TOO_MANY, most=MOST_CARDS)
            boxes[game] = Box(cards)
        with self._store.transaction():
            for game, changed in changes.items():
                rows.write(self._store, game, changed)
        self._boxes |= boxes
