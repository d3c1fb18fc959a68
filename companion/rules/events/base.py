"""What all events share."""

from companion.rules.state.game import Game
from companion.rules.state.records import Record


class Event(Record, frozen=True, tag_field="event"):
    """One outcome."""

    @property
    def moves_flow(self) -> bool:
        """Whether the turn goes on to another step, so that the last step's buttons are stale."""
        return False

    def apply(self, game: Game) -> Game:
        return game


class FlowEvent(Event, frozen=True):
    """An event that takes the turn to another step."""

    @property
    def moves_flow(self) -> bool:
        return True
