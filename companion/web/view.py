"""One browser's view of one table."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from flask import request

from companion.rules.events.dungeon import QuestionAnswered
from companion.rules.events.movement import MonsterWalked
from companion.rules.state.game import Game
from companion.rules.state.pieces import Owed, Player
from companion.rules.state.vocabulary import Purpose
from companion.service.table import Table
from companion.story.story import Story
from companion.web.access import device
from companion.web.context import companion
from companion.web.regions import Painter, Region
from companion.web.text import log


@dataclass(frozen=True, slots=True)
class Invitation:
    origins: tuple[str, ...]
    secret: str
    code: str
    choice: int = 0

    @property
    def origin(self) -> str:
        return self.origins[self.choice]

    @property
    def link(self) -> str:
        return f"{self.origin}/j/{self.secret}"

    def preferring(self, choice: int) -> "Invitation":
        return replace(self, choice=choice % len(self.origins))


@dataclass(frozen=True, slots=True)
class LazyStory:
    """Stands for a table's story in a region's values. It is told again when `as_of` changes."""

    table_id: str
    as_of: object

    def tell(self) -> Story:
        return companion().tables.story(self.table_id)


def stage_of(game: Game) -> str:
    """The name of the one thing that the table is doing."""
    if game.in_monster_turn:
        return "monster_turn"
    if game.trap:
        return "trap"
    if game.arrival:
        return "arrival"
    if game.fight:
        return "running" if game.fight.lost else "fight" if game.fight.counted else "encounter"
    if game.roll:
        return "junk" if game.roll.purpose is Purpose.JUNK else "search"
    return "turn"


class View:
    """Use it under the table's lock, and only until the lock is released."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.history = table.history
        self.game = table.game
        self.device = device()
        self.held = table.held_by(self.device)

    def paint(self, template: str, **values: Any) -> Region:
        painter = companion().painters.get(self.table)
        if painter is None:
            painter = companion().painters[self.table] = Painter()
        return painter.paint(template, {"view": self, "game": self.game, **values})

    @property
    def me(self) -> Player:
        """Whose controls this browser shows."""
        return self.held[0] if len(self.held) == 1 else self.game.active_player

    @property
    def my_turn(self) -> bool:
        return self.game.in_player_turn and any(p.id == self.game.active for p in self.held)

    @cached_property
    def with_phones(self) -> frozenset[int]:
        return frozenset(player for player, _ in self.table.seats)

    @property
    def must_choose_seat(self) -> bool:
        chose = self.held or self.table.visitors.get(self.device) or self.game.practice
        return not chose and self.history.latest_from(self.device) is None

    @property
    def owed(self) -> tuple[tuple[Player, Owed], ...]:
        """This browser's reminders, and those of players who have no phone to show theirs."""
        mine = {player.id for player in self.held}
        shown = (o for o in self.game.owed if o.player in mine or o.player not in self.with_phones)
        return tuple((self.game.player(owed.player), owed) for owed in shown)

    @property
    def latest(self) -> log.Latest:
        return log.latest(self.history)

    @property
    def undo(self) -> log.Latest | None:
        entry = self.history.latest_from(self.device)
        return log.Latest.of(entry) if entry else None

    @property
    def back(self) -> int | None:
        """The row of the latest answer in this Monster Turn, which Back takes back."""
        entry = self.history.latest_step()
        if not entry or not entry.before.in_monster_turn or not self.game.in_monster_turn:
            return None
        answered = any(isinstance(e, MonsterWalked | QuestionAnswered) for e in entry.action.events)
        return entry.action.seq if answered else None

    @property
    def die_can_change(self) -> bool:
        return self.table.settled_roll() is not None

    @property
    def ending(self) -> int | None:
        entry = self.history.latest_step()
        return entry.action.seq if entry else None

    @property
    def story(self) -> LazyStory:
        """Telling it reads the whole log, so in play an open page waits for a turn or a level."""
        if self.game.ending:
            return LazyStory(self.table.id, self.history.seq)
        opened_at = request.environ.setdefault("companion.opened_at", self.history.seq)
        levels = [player.level for player in self.game.players]
        return LazyStory(self.table.id, (opened_at, self.game.turn, levels))

    @property
    def invitation(self) -> Invitation:
        # A stream asks on every change, and listing the adapters is slow.
        if "companion.origins" not in request.environ:
            came_by = f"{request.scheme}://{request.host}"
            request.environ["companion.origins"] = tuple(companion().site.origins(came_by))
        row = self.table.row
        return Invitation(request.environ["companion.origins"], row.secret, row.code)

    def recent(self, count: int) -> tuple[log.Latest, ...]:
        listed = (entry for entry in self.history.latest_first() if entry.is_listed)
        return tuple(map(log.Latest.of, islice(listed, count)))
