"""Applying the later actions again, to a game that an undo has changed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from companion.rules.events import evolve
from companion.rules.events.table import PlayerJoined, PlayerLeft, PlayerOutfitted, SeatMoved
from companion.rules.events.turns import TurnEnded, TurnStarted
from companion.rules.log.entries import Entry
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Counter

REPLAY_ERRORS = (LookupError, ValueError)
"""What an event raises when it is applied to a game that lacks what it names."""

_NUMBERS = ("move_spent", *(counter.value for counter in Counter if counter is not Counter.MOVE))
# Every other event only adds to a player's numbers, and leaves the seats as they are.
_RESEATING = frozenset({PlayerJoined, PlayerLeft, PlayerOutfitted, SeatMoved})
_RESETTING_MOVE = frozenset({TurnStarted, TurnEnded})


class Replayed(NamedTuple):
    entry: Entry
    before: Game
    after: Game
    shifted: frozenset[int] | None = None
    """The players whose counters differ from the entry's own states, if nothing else does."""


def replay(game: Game, entries: Iterable[Entry]) -> Iterator[Replayed]:
    """The entries' new states, from `game` on, for as long as they differ from the old ones."""
    shift = None
    for entry in entries:
        if shift is None:
            if game == entry.before:
                return
            shift = _Shift.between(entry.before, game)
        if shift and not shift.outlasts(entry):
            shift = None
        after = shift.of(entry.after) if shift else evolve(game, entry.action.events)
        yield Replayed(entry, game, after, shift.players if shift else None)
        game = after


class _Shift:
    """A difference in counters alone. Adding it to a state is far quicker than replaying."""

    def __init__(self, game: Game, by_seat: dict[int, dict[str, int]]) -> None:
        self.players = frozenset(game.players[seat].id for seat in by_seat)
        self._by_seat = by_seat
        moves = any("move_spent" in numbers for numbers in by_seat.values())
        self._ended_by = _RESEATING | _RESETTING_MOVE if moves else _RESEATING
        # States share their players until one changes, and so do the shifted states.
        self._old: tuple[Player, ...] = ()
        self._new: tuple[Player, ...] = ()

    @classmethod
    def between(cls, old: Game, new: Game) -> "_Shift | None":
        if len(old.players) != len(new.players) or replace(old, players=new.players) != new:
            return None
        by_seat = {}
        for seat, (was, now) in enumerate(zip(old.players, new.players, strict=True)):
            if was != now:
                numbers = {field: getattr(now, field) - getattr(was, field) for field in _NUMBERS}
                by_seat[seat] = {field: by for field, by in numbers.items() if by}
                if _shifted(was, by_seat[seat]) != now:
                    return None
        return cls(old, by_seat)

    def outlasts(self, entry: Entry) -> bool:
        return self._ended_by.isdisjoint(map(type, entry.action.events))

    def of(self, game: Game) -> Game:
        if game.players is not self._old:
            players = list(game.players)
            for seat, numbers in self._by_seat.items():
                same = self._old and players[seat] is self._old[seat]
                players[seat] = self._new[seat] if same else _shifted(players[seat], numbers)
            self._old, self._new = game.players, tuple(players)
        return replace(game, players=self._new)


def _shifted(player: Player, numbers: dict[str, int]) -> Player:
    return replace(player, **{field: getattr(player, field) + by for field, by in numbers.items()})
