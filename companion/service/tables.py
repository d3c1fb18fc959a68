"""All the tables of one server: opening, finding and deleting them."""

import secrets
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Literal

from companion.rules.commands.base import Inputs
from companion.rules.commands.dungeon.mapmaking import ChooseMapmaker
from companion.rules.commands.table import ChooseMinder, Join, opening
from companion.rules.log.history import MOST_ACTIONS, Action, History
from companion.rules.refusals import Refused, Why
from companion.rules.state.rule_sets import Settings
from companion.rules.state.values import replace
from companion.service.boxes import Boxes
from companion.service.table import Environment, Table
from companion.store.store import TableRow

MOST_TABLES = 10_000
KEPT_IN_MEMORY = 30
"""Beyond so many tables, those that no screen has shown for `IDLE_SECONDS` are dropped."""
IDLE_SECONDS = 5

LONGEST_BREAK_SECONDS = 90 * 60
"""How long after its last tap a game counts as live, which keeps the laptop awake."""
AFTER_THE_END_SECONDS = 10 * 60
"""The same for a finished game, whose summary people may be reading."""

# No 0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
CODE_LETTERS = "ACDEFHJKMNPQRTWXY3479"
CODE_LENGTH = 6


class Tables:
    """Locks are taken in this order: `_opening`, a table's, the boxes', the store's."""

    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.store = environment.store
        self.boxes = Boxes(environment.store)
        self._opening = threading.Lock()
        self._in_memory: dict[str, Table] = {}

    def get(self, table_id: str) -> Table | None:
        """Find a table, loading it if need be. One that is already loaded takes no lock."""
        table = self._in_memory.get(table_id) or self._load(table_id)
        if table:
            table.last_used = table.now()
        return table

    def by_code(self, typed: str) -> Table | None:
        return self.find("code", "".join(filter(str.isalnum, typed)).upper())

    def find(self, column: Literal["secret", "code"], value: str) -> Table | None:
        row = self.store.find_table(column, value)
        return self.get(row.id) if row else None

    def open(self, device: str, settings: Settings | None = None) -> Table:
        opened = (opening(settings or Settings()),)
        return self.adopt(
            [Action(1, self.environment.clock(), opened, device=device, key="open")], device
        )

    def add(self, actions: Sequence[Action], device: str | None, is_copy: bool = False) -> TableRow:
        """Give a log a table of its own, with a new link and code."""
        return self._store_new(actions, {device: False} if device else {}, is_copy)

    def adopt(self, actions: Sequence[Action], device: str | None) -> Table:
        """Like `add`, but also load the table and return it."""
        return self._existing(self.add(actions, device).id)

    def newest(self, table: Table) -> Table:
        """The table's latest rematch, or the table itself if it has none."""
        row = table.row
        while row.rematch and (later := self.store.find_table("id", row.rematch)):
            row = later
        return self._existing(row.id)

    def rematch(self, old: Table) -> Table:
        """A new lobby with the same seats, settings and browsers. Asking twice gives one lobby."""
        with old.lock:
            if old.game.ending is None:
                raise Refused(Why.NOT_NOW)
            row = old.row.rematch and self.store.find_table("id", old.row.rematch)
            if not row:
                history, new_ids = self._same_seats(old)
                seats = [
                    (new_ids[id_], device) for id_, device in old.seating.seats if id_ in new_ids
                ]
                with self.store.transaction():
                    row = self._store_new(history.actions, old.seating.visitors)
                    self.store.set_seats(row.id, seats)
                    self.store.set_rematch(old.id, row.id)
                old.row = replace(old.row, rematch=row.id)
                old.notify()
        return self._existing(row.id)

    def append_to_all(self, actions: Mapping[str, Action]) -> None:
        """Add a row to each of these tables, or to none."""
        with self._opening, ExitStack() as locks:
            loaded = [table for table in self._loaded() if table.id in actions]
            for table in loaded:
                locks.enter_context(table.lock)
            with self.store.transaction():
                lengths = self.store.lengths(None)
                for table_id, action in actions.items():
                    if lengths.get(table_id) != action.seq - 1:
                        raise Refused(Why.STALE)
                    if action.seq > MOST_ACTIONS:
                        raise Refused(Why.TOO_MANY, most=MOST_ACTIONS)
                    self.store.append(table_id, [action])
            for table in loaded:
                table.take_in([actions[table.id]])

    def delete(self, table_id: str) -> None:
        """Delete a table. Its log is not read, so this works on a damaged game too."""
        with self._opening:
            row = self.store.find_table("id", table_id)
            if table := self._in_memory.pop(table_id, None):
                table.close()
            self.store.delete_table(table_id)
        for earlier in (table for table in self._loaded() if table.row.rematch == table_id):
            earlier.row = replace(earlier.row, rematch=row.rematch if row else None)
            earlier.notify()

    def sitting_at(self, device: str) -> Table | None:
        """Of this browser's games in play, the one with the latest tap.

        Without one, it is its newest table that is not over or has only just ended.
        """
        going = [t for t in self._visited(device) if not t.game.ending or _is_live(t)]
        playing = (t for t in going if t.game.in_play and not t.game.practice and _is_live(t))
        newest = max(going, key=lambda table: (table.row.opened, table.id), default=None)
        return max(playing, key=lambda table: (_last_tapped_at(table), table.id), default=newest)

    def gone_on_to(self, device: str, finished: Table) -> str | None:
        """The table that this browser is sitting at, if that is a later one than this."""
        table, ending = self.sitting_at(device), finished.history.latest_step()
        if not (table and ending) or table is finished or table.game.practice:
            return None
        is_later = _last_tapped_at(table) > ending.action.time and table.id != finished.row.rematch
        return table.id if is_later or (table.game.in_play and _is_live(table)) else None

    def any_is_live(self) -> bool:
        return any(map(_is_live, self._loaded()))

    def close(self) -> None:
        """End every stream, so that the server can stop at once."""
        for table in self._loaded():
            table.close()

    def _same_seats(self, old: Table) -> tuple[History, dict[int, int]]:
        now, game = self.environment.clock(), old.game
        opened, opener = opening(game.settings, game.practice), old.history.actions[0].device
        history = History([Action(1, now, (opened,), device=opener, key="open")])
        new_ids, inputs = {}, Inputs(self.environment.dice)
        for player in game.players:
            join = Join(player.name, player.color)
            history.append(history.decide(join, inputs, now, f"seat-{player.id}"))
            new_ids[player.id] = history.game.players[-1].id
        if game.mapmaker in new_ids and history.game.settings.map:
            choice = ChooseMapmaker(new_ids[game.mapmaker])
            history.append(history.decide(choice, inputs, now, "mapmaker"))
        for player in game.players:
            if player.minder in new_ids:
                minding = ChooseMinder(new_ids[player.id], new_ids[player.minder])
                history.append(history.decide(minding, inputs, now, f"minder-{player.id}"))
        return history, new_ids

    def _load(self, table_id: str) -> Table | None:
        with self._opening:
            if table_id not in self._in_memory and (row := self.store.find_table("id", table_id)):
                self._make_room()
                self._in_memory[table_id] = Table(row, self.environment, self.boxes)
            return self._in_memory.get(table_id)

    def _make_room(self) -> None:
        """Unload idle tables. A tap that races with this is retried, and loads its table again."""
        for table in sorted(self._loaded(), key=lambda each: each.last_used)[:-KEPT_IN_MEMORY]:
            if table.now() - table.last_used > IDLE_SECONDS:
                self._in_memory.pop(table.id).close()

    def _visited(self, device: str) -> list[Table]:
        return [table for table in self._loaded() if device in table.seating.visitors]

    def _loaded(self) -> list[Table]:
        return list(self._in_memory.values())

    def _existing(self, table_id: str) -> Table:
        if table := self.get(table_id):
            return table
        raise Refused(Why.STALE)

    def _store_new(
        self, actions: Sequence[Action], visitors: Mapping[str, bool], is_copy: bool = False
    ) -> TableRow:
        if self.store.count_tables() >= MOST_TABLES:
            raise Refused(Why.TOO_MANY, most=MOST_TABLES)
        table_id, secret = secrets.token_hex(5), secrets.token_urlsafe(16)
        row = TableRow(table_id, secret, self._code(), self.environment.clock(), is_copy=is_copy)
        self.store.add_table(row, actions, visitors)
        return row

    def _code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if not self.store.find_table("code", code):
                return code


def _last_tapped_at(table: Table) -> float:
    return table.history.actions[-1].time


def _is_live(table: Table) -> bool:
    """Whether anyone is likely to be sitting at it."""
    quiet = table.now() - _last_tapped_at(table)
    return quiet < (AFTER_THE_END_SECONDS if table.game.ending else LONGEST_BREAK_SECONDS)
