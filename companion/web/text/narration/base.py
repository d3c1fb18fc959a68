"""The types and the dispatch function that all narration modules share."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import singledispatch
from typing import NamedTuple, TypeVar

from companion.i18n import gettext as _
from companion.i18n import listed
from companion.rules.events import Event
from companion.rules.state.game import Game
from companion.web.text.names import name

_Event = TypeVar("_Event", bound=Event)


class Rank(IntEnum):
    ENDING = auto()
    HEADLINE = auto()
    NEWS = auto()
    DETAIL = auto()
    BOOKKEEPING = auto()
    """For the log alone. The top line leaves it out."""
    ASIDE = auto()
    """Told only if there is nothing else to tell."""


class Sentence(NamedTuple):
    text: str
    rank: Rank = Rank.NEWS
    about: int | None = None
    """The player whose changed numbers it explains."""


@dataclass(frozen=True, slots=True)
class Context:
    """Names come from the states around an action, so that the dead and departed keep theirs."""

    events: tuple[Event, ...]
    before: Game
    after: Game
    actor: int | None = None

    def who(self, piece: int | None) -> str:
        pieces = (each for game in (self.after, self.before) for each in game.pieces)
        return name(next((each for each in pieces if each.id == piece), None))

    def all(self, pieces: Iterable[int]) -> str:
        return listed(map(self.who, pieces))

    def every(self, kind: type[_Event]) -> list[_Event]:
        """The action's events of one kind."""
        return [event for event in self.events if isinstance(event, kind)]


@singledispatch
def sentence(event: Event, context: Context) -> Sentence | str | None:
    """An event's sentence, or None if it needs none. A plain string has the rank `NEWS`."""
    return None


def says(kind: type[Event], text: str, rank: Rank = Rank.NEWS, explains: bool = False) -> None:
    """Register a sentence whose only blank, if any, is the `name` of the event's player.

    One that `explains` that player's changed numbers ends with them.
    """

    def told(event: Event, context: Context) -> Sentence:
        player = getattr(event, "player", None)
        return Sentence(_(text, name=context.who(player)), rank, player if explains else None)

    sentence.register(kind, told)
