"""What every sentence is written with."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import singledispatch
from typing import NamedTuple, TypeVar

from companion.i18n import gettext as _
from companion.i18n import listed
from companion.rules.events import Event
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import At
from companion.web.text.names import name

_Event = TypeVar("_Event", bound=Event)


class Rank(IntEnum):
    ENDING = auto()
    HEADLINE = auto()
    NEWS = auto()
    DETAIL = auto()
    ASIDE = auto()
    """Told only if there is nothing else to tell."""


class Sentence(NamedTuple):
    text: str
    rank: Rank = Rank.NEWS
    about: int | None = None
    """The player whose changed numbers it explains."""


@dataclass(frozen=True, slots=True)
class Cast:
    """Names come from the states around an action, so that the dead and departed keep theirs."""

    events: tuple[Event, ...]
    before: Game
    after: Game

    def who(self, piece: int | None) -> str:
        found = (g.find_player(piece) or g.find_monster(piece) for g in (self.after, self.before))
        return name(next(filter(None, found), None))

    def all(self, pieces: Iterable[int]) -> str:
        return listed(map(self.who, pieces))

    def room(self, at: At) -> str:
        return name(self.after.dungeon.rooms.get(at) or self.before.dungeon.rooms.get(at))

    def place(self, at: At) -> str:
        """A room inside a sentence."""
        return _("the Entrance") if at == ENTRANCE else self.room(at)

    def every(self, kind: type[_Event]) -> list[_Event]:
        """The action's events of one kind."""
        return [event for event in self.events if isinstance(event, kind)]


@singledispatch
def sentence(event: Event, cast: Cast) -> Sentence | str | None:
    """An event that only does the bookkeeping for another has none. A string is plain news."""
    return None
