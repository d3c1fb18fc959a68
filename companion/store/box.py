"""The box's rows: a card as JSON, under its game, its kind and the key of its name."""

from collections.abc import Mapping
from contextlib import suppress

import msgspec

from companion.rules.state.box import KINDS, Card, Key
from companion.rules.state.vocabulary import Edition
from companion.store.database import Connection


def read(store: Connection, game: Edition) -> dict[Key, Card]:
    """One edition's cards. Any that is damaged, or from a newer version, is skipped."""
    with store.transaction() as db:
        rows = db.execute(
            "SELECT kind, CAST(card AS BLOB) FROM box WHERE game = ?", [game]
        ).fetchall()
    cards = {}
    for kind, text in rows:
        with suppress(KeyError, ValueError, msgspec.DecodeError):
            card = msgspec.json.decode(text, type=KINDS[kind])
            cards[card.key] = card
    return cards


def write(store: Connection, game: Edition, cards: Mapping[Key, Card | None]) -> None:
    with store.transaction() as db:
        for key, card in cards.items():
            db.execute("DELETE FROM box WHERE game = ? AND kind = ? AND key = ?", [game, *key])
            if card:
                text = msgspec.json.encode(card, order="deterministic").decode()
                statement = "INSERT INTO box (game, kind, key, card) VALUES (?, ?, ?, ?)"
                db.execute(statement, [game, *key, text])
