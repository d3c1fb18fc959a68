"""The rows of a game's log."""

from msgspec import Struct

from companion.rules.events import Event
from companion.rules.events.munchkins import CardsDrawn
from companion.rules.events.table import TableOpened
from companion.rules.events.time_limits import BreakBegan
from companion.rules.state.game import Game
from companion.rules.state.values import Frozen

PAUSE = 30 * 60
"""A gap between two actions of more seconds than this counts as a break."""


class Action(Frozen, frozen=True):
    """One row of the log: either events, or the undoing of an earlier row.

    Undoing an undo is a redo. `actor` is a player, `device` the browser that sent it.
    """

    seq: int
    time: float
    events: tuple[Event, ...] = ()
    undoes: int | None = None
    actor: int | None = None
    device: str = ""
    key: str = ""
    command: str = ""
    """What `kept_commands` needs to decide it again. Old and imported actions have none."""

    @property
    def begins_a_break(self) -> bool:
        return bool(self.events) and isinstance(self.events[0], BreakBegan)

    def played_until(self, time: float) -> float:
        """The seconds played from this row until `time`, or 0 if that gap was a break."""
        return 0 if self.is_a_break_until(time) else max(0, time - self.time)

    def is_a_break_until(self, time: float) -> bool:
        return self.begins_a_break or time - self.time > PAUSE


class Entry(Struct, eq=False, gc=False):
    """An action that has events, with the game before and after it.

    While it is undone, `before` and `after` stay as they last were.
    """

    action: Action
    before: Game
    after: Game
    played: float
    """The seconds played up to it, without breaks."""
    undone_by: int | None = None
    redone_by: int | None = None

    @property
    def moves_flow(self) -> bool:
        return any(event.moves_flow for event in self.action.events)

    @property
    def is_listed(self) -> bool:
        """Whether it is shown in the log and can be undone."""
        return not isinstance(self.action.events[0], TableOpened | CardsDrawn)
