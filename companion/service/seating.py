"""Which browsers may see a table, and which of its seats each one holds."""

from collections.abc import Iterable

from companion.rules.events import Event
from companion.rules.events.table import PlayerJoined
from companion.rules.log.history import History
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

    def minders(self, history: History) -> dict[int, int]:
        """For each player without a phone, the player whose phone follows their turns.

        It is the one whom the table picked, else whoever added them, else the first with a phone.
        """
        game, with_phones = history.game, {player for player, _ in self.seats}
        able = [player.id for player in game.present if player.id in with_phones]
        minders = {}
        for player in (each for each in game.players if able and each.id not in with_phones):
            join = next(e for e in history.live() if e.after.find_player(player.id)).action
            adders = [each.id for each in self.held_by(game, join.device)]
            minders[player.id] = next(p for p in (player.minder, *adders, *able) if p in able)
        return minders

    def actor(self, history: History, device: str) -> int | None:
        """The player whom a tap is credited to. In a minded player's turn or fight, it is them."""
        game = history.game
        held = [player.id for player in self.held_by(game, device)]
        if held and game.in_player_turn:
            main = game.main_player.id
            if main in held or self.minders(history).get(main) in held:
                return main
        return next(iter(held), None)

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
