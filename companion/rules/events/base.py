"""What all events share."""

from companion.rules.events.topics import FLOW, Ties
from companion.rules.state.game import Game
from companion.rules.state.records import Record


class Event(Record, frozen=True, tag_field="event"):
    """One outcome."""

    @property
    def ties(self) -> Ties:
        """What tells undo which events depend on which."""
        return Ties()

    @property
    def moves_flow(self) -> bool:
        return FLOW in self.ties.changes

    def apply(self, game: Game) -> Game:
        return game
