"""Which browsers may see a table, and which of its seats each one holds."""

from collections.abc import Iterable

from companion.rules.events import Event
from companion.rules.events.table import PlayerJoined
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.store.store import Store

Seats = frozenset[tuple[int, str]]
"""(player, device) pairs. A browser may hold several seats, and a seat several browsers."""


class Seating:
    """Change it under the table's lock."""

    def __init__(self, store: Store, table: str) -> None:
        self._store, self._table = store, table
        self.visitors = store.visitors(table)
        """Each browser that may see the table, and whether it has chosen only to watch."""
        self.seats: Seats = store.seats(table)

    def held_by(self, game: Game, device: str) -> tuple[Player, ...]:
        return tuple(player for player in game.players if (player.id, device) in self.seats)

    def actor(self, game: Game, device: str) -> int | None:
        """The player whom a tap from this browser is credited to."""
        held = [player.id for player in self.held_by(game, device)]
        return game.active if game.active in held else next(iter(held), None)

    def admit(self, device: str) -> None:
        if device not in self.visitors:
            self._store.visit(self._table, device)
            self.visitors[device] = False

    def sit(self, device: str, players: Iterable[Player]) -> None:
        """Give a browser exactly these seats. With none, it just watches."""
        wanted = {(player.id, device) for player in players}
        seats = frozenset(seat for seat in self.seats if seat[1] != device) | wanted
        with self._store.transaction():
            self._store.visit(self._table, device, watching=not wanted)
            self._store.set_seats(self._table, seats)
        self.seats, self.visitors[device] = seats, not wanted

    def after(self, events: Iterable[Event], sits_down: str | None) -> Seats:
        """The seats once these events count. The browser that `sits_down` takes any new seat."""
        joined = {event.player for event in events if isinstance(event, PlayerJoined)}
        # An undone join frees its id, so whoever held that seat is forgotten.
        others = frozenset(seat for seat in self.seats if seat[0] not in joined)
        return others | {(player, sits_down) for player in joined if sits_down}
