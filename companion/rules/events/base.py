"""What all events share."""

from typing import ClassVar

from companion.rules.state.game import Game
from companion.rules.state.records import Record

TOPICS = {
    "flow": "the turn's progress",
    "start": "that the game has begun",
    "settings": "the table's options",
    "seats": "who is at the table, in what order and color",
    "starter": "who goes first",
    "player": "that this player exists",
    "life": "whether this player is dead",
    "lives": "whether anyone is",
    "monster": "that this monster exists",
    "bases": "which bases are free",
    "fight": "that this fight is on",
    "helper": "who helps in it",
    "totals": "anything that its result rests on",
    "modifier": "that this card is in play",
    "pile": "that this pile exists",
    "room": "that this room exists",
    "place": "where this piece is",
}
"""What one action can depend on another for. A topic about one thing has its id after a colon."""


class Event(Record, frozen=True, tag_field="event"):
    """One outcome.

    Three lists of `TOPICS` tell undo what depends on what, with `{0.field}` standing for a field's
    value. An event `changes` a topic when the order matters, `adds_to` it when it does not, and
    `needs` it when it only relies on it.
    """

    changes: ClassVar[str] = ""
    adds_to: ClassVar[str] = ""
    needs: ClassVar[str] = ""

    def apply(self, game: Game) -> Game:
        return game

    @property
    def moves_flow(self) -> bool:
        return "flow" in self.changes.split()

    def writes(self) -> list[str]:
        return f"{self.changes} {self.adds_to}".format(self).split()

    def reads(self) -> list[str]:
        return f"{self.changes} {self.needs}".format(self).split()
