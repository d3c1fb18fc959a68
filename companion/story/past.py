"""The earlier games, which the table screen uses for its players' cards and its remarks."""

from collections.abc import Iterable
from functools import cached_property

from companion.story.digests import Digest
from companion.story.fame import HallOfFame
from companion.story.remarks import Occasion

NIGHT = 12 * 60 * 60


class Past:
    def __init__(self, games: Iterable[Digest] = ()) -> None:
        self.games = tuple(games)

    @cached_property
    def hall(self) -> HallOfFame:
        return HallOfFame(self.games)

    def remarks_tonight(self, occasion: Occasion, opened: float) -> int:
        """How often this remark came up in games started up to 12 hours before `opened`."""
        tonight = (game for game in self.games if opened - NIGHT < (game.started or 0) <= opened)
        return sum(game.remarks.get(occasion, 0) for game in tonight)


NO_PAST = Past()
