"""What one action can depend on another for, whatever state the game is in."""

from enum import Enum, auto

from msgspec import Struct

from companion.rules.state.vocabulary import At


class Shared(Enum):
    """The topics that a table has only one of."""

    FLOW = auto()
    """The turn's progress."""
    START = auto()
    """That the game has begun."""
    SETTINGS = auto()
    SEATS = auto()
    """Who is at the table, in what order and color."""
    STARTER = auto()
    FIGHT = auto()
    """That this fight is on."""
    HELPER = auto()
    TOTALS = auto()
    """The cards and choices that a fight's result rests on."""


FLOW, START, SETTINGS, SEATS = Shared.FLOW, Shared.START, Shared.SETTINGS, Shared.SEATS
STARTER, FIGHT, HELPER, TOTALS = Shared.STARTER, Shared.FIGHT, Shared.HELPER, Shared.TOTALS


class Exists(Struct, frozen=True):
    """That this player, monster, pile or played card is in the game. They share one run of ids."""

    id: int | None


class Life(Struct, frozen=True):
    """Whether this player is dead."""

    player: int


class Tile(Struct, frozen=True):
    """That a room lies here."""

    at: At


Topic = Shared | Exists | Life | Tile


class Ties(Struct, frozen=True, kw_only=True):
    """An event `changes` a topic when the order matters, `adds_to` it when it does not, and
    `needs` it when it only relies on it.
    """

    changes: tuple[Topic, ...] = ()
    adds_to: tuple[Topic, ...] = ()
    needs: tuple[Topic, ...] = ()


def step(*needs: Topic) -> Ties:
    """The ties of an event that moves the turn on."""
    return Ties(changes=(FLOW,), needs=needs)
