"""Views, who they are made for, and sheets."""

from collections.abc import Sequence
from copy import copy
from typing import ClassVar, NamedTuple

from msgspec import Struct

from companion.addresses import Call, Site
from companion.rules.commands.base import Intent
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.vocabulary import Color
from companion.service.table import Table
from companion.story.past import NO_PAST, Past


class View(Struct, frozen=True):
    """All that one template draws. Equal views look the same, so they are rendered once."""

    template: ClassVar[str]
    regions: ClassVar[tuple[str, ...]] = ()
    """The fields that change by themselves, and are sent without the rest."""


class Slot(View, frozen=True):
    """What a template gets in place of a region."""

    name: str


class UsualSeat(NamedTuple):
    name: str = ""
    color: Color | None = None


NEWCOMER = UsualSeat()


class Laptop(NamedTuple):
    """How other phones reach it. `origins` has the likeliest first."""

    site: Site = Site()
    origins: Sequence[str] = ()
    calls: frozenset[Call] = frozenset()


NO_NETWORK = Laptop()


class Viewer:
    """One browser at one table. Use it under the table's lock."""

    def __init__(
        self,
        table: Table,
        device: str,
        laptop: Laptop = NO_NETWORK,
        usual: UsualSeat = NEWCOMER,
        opened_at: int | None = None,
        past: Past = NO_PAST,
        gone_on_to: str | None = None,
    ) -> None:
        self.usual, self.past = usual, past
        self.gone_on_to = gone_on_to
        """On a summary, the id of the later table that this browser is sitting at."""
        self.opened_at = opened_at or table.history.seq
        """The row of the log at which this sheet or page was opened."""
        self.table, self.history, self.device = table, table.history, device
        self.laptop = laptop
        self.seats = frozenset(player.id for player in table.seating.held_by(table.game, device))
        self.with_phones = frozenset(player for player, _ in table.seating.seats)
        self.minders = table.seating.minders(table.history)

    @property
    def opened_the_table(self) -> bool:
        return self.history.actions[0].device == self.device

    @property
    def is_stranger(self) -> bool:
        """Whether it has yet to say who it is. Starting the game without a seat says "nobody"."""
        if self.seats or self.table.seating.visitors.get(self.device) or self.table.game.practice:
            return False
        start = next(entry for entry in self.history.live() if not entry.after.in_lobby)
        return start.action.device != self.device

    def acts_for(self, player: int) -> bool:
        """A phone acts for its seats and those that it minds. One without a seat acts for all."""
        return not self.seats or player in self.seats or self.minders.get(player) in self.seats

    def me(self, game: Game) -> Player:
        """Whose counters it shows: the main player's if it acts for them, and else its own."""
        if not self.seats or (game.in_player_turn and self.acts_for(game.main_player.id)):
            return game.main_player
        return next(player for player in game.players if player.id in self.seats)

    def is_own(self, player: Player) -> bool:
        """Whether a button or number for this player needs no name beside it."""
        return not self.seats or player.id in self.seats

    def holding(self, *seats: int) -> "Viewer":
        """The same browser, as if it had just these seats and minded nobody."""
        other = copy(self)
        other.seats, other.minders = frozenset(seats), {}
        return other


class Sheet(Intent, frozen=True):
    """A panel that slides over the screen. Its fields say what it is about."""

    follows_the_table: ClassVar[bool] = True

    @classmethod
    def verb(cls) -> str:
        return super().verb().removesuffix("_sheet")

    def view(self, game: Game, viewer: Viewer) -> View:
        """Raises `Refused` or `Missing` once its subject has gone, which closes it."""
        raise NotImplementedError


def require(condition: object) -> None:
    """Close the sheet unless this holds."""
    if not condition:
        raise Refused(Why.NOT_NOW)
