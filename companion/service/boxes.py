"""The laptop's box for each game, which every table reads and adds to."""

import threading
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.rules.log.lessons import lessons, teaches
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import MOST_CARDS, Box, Card, Key, contradictions
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Edition
from companion.store import box as rows
from companion.store.faults import StoreError
from companion.store.store import Store


class Conflict(NamedTuple):
    game: Edition
    ours: Card
    theirs: Card


@dataclass(slots=True)
class MergeReport:
    """How many cards a merge added or completed, and where it contradicted the box."""

    new: int = 0
    completed: int = 0
    conflicts: list[Conflict] = field(default_factory=list)


class Boxes:
    """Each edition's box. Reading takes no lock, as a `Box` is frozen."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()
        self._boxes = {game: Box(rows.read(store, game)) for game in Edition}

    def __getitem__(self, game: Edition) -> Box:
        return self._boxes[game]

    def learn(self, before: Game, after: Game) -> None:
        """Update the box after a tap. Errors are ignored, as the tap is already stored."""
        game = after.settings.edition
        if not after.practice and teaches(before, after):
            with self._lock, suppress(StoreError, Refused):
                self._change({game: lessons(self[game], before, after)})

    def replace(self, game: Edition, old: Key, card: Card | None) -> None:
        with self._lock:
            if card and card.key != old and card.key in self[game].cards:
                raise Refused(Why.IN_THE_BOX, name=card.name)
            self._change({game: {old: None} | ({card.key: card} if card else {})})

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
                if ours and contradictions(ours, theirs):
                    report.conflicts.append(Conflict(game, ours, theirs))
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
