"""What all events share."""

from typing import ClassVar

from companion.rules.game import Game
from companion.rules.records import Record


class Event(Record, frozen=True, tag_field="event"):
    """One outcome.

    Three lists of topics tell undo what depends on what, with `{0.field}` standing for a field's
    value. An event `changes` a topic when the order matters, `adds_to` it when it does not, and
    `needs` it when it only relies on it. The topic "flow" is the turn's progress.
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
