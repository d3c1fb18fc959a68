"""What every sentence is written with."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import singledispatch

from companion.i18n import listed
from companion.rules.events import Event
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import At
from companion.web.text.names import name


@dataclass(frozen=True, slots=True)
class Cast:
    """Names come from the states around an action, so that the dead and departed keep theirs."""

    before: Game
    after: Game

    def who(self, piece: int | None) -> str:
        found = (g.find_player(piece) or g.find_monster(piece) for g in (self.after, self.before))
        return name(next(filter(None, found), None))

    def all(self, pieces: Sequence[int]) -> str:
        return listed(map(self.who, pieces))

    def room(self, at: At) -> str:
        return name(self.after.dungeon.rooms.get(at) or self.before.dungeon.rooms.get(at))


@singledispatch
def sentence(event: Event, cast: Cast) -> str | None:
    """An event that only does the bookkeeping for another has none."""
    return None
