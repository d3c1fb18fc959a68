"""History's filter, by game and by year."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from flask import url_for
from msgspec import Struct

from companion.i18n import gettext as _
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Edition
from companion.story.digests import Digest
from companion.web.text.names import word
from companion.web.text.times import local
from companion.web.views.components import Button, Buttons, Url


class Selection(Struct, frozen=True):
    game: Edition | None = None
    year: int | None = None

    def of(self, games: Mapping[str, Digest]) -> dict[str, Digest]:
        """The plays that it selects. A lobby or a practice table is none."""
        return {
            table: game
            for table, game in games.items()
            if is_a_play(game)
            and self.game in (None, game.edition)
            and self.year in (None, _year(game))
        }

    def url(self, endpoint: str, **more: Any) -> str:
        return url_for(endpoint, game=self.game, year=self.year, **more)

    def choices(self, games: Mapping[str, Digest]) -> Iterator[Buttons]:
        """A row of links for each of the two that there is any choice in."""
        plays = [game for game in games.values() if is_a_play(game)]
        editions = [each for each in Edition if any(game.edition is each for game in plays)]
        years = sorted({*filter(None, map(_year, plays))}, reverse=True)
        by_game = {word(each): replace(self, game=each) for each in editions}
        by_year = {str(each): replace(self, year=each) for each in years}
        if len(by_game) > 1 or self.game:
            yield self._links({_("All games"): replace(self, game=None), **by_game})
        if len(by_year) > 1 or self.year:
            yield self._links({_("All years"): replace(self, year=None), **by_year})

    def _links(self, choices: Mapping[str, Self]) -> Buttons:
        links = (
            Button(
                label, Url(each.url("history.history")), look="offered" if each == self else "quiet"
            )
            for label, each in choices.items()
        )
        return Buttons(tuple(links), layout="chips")


def is_a_play(game: Digest) -> bool:
    return game.started is not None and not game.practice


def _year(game: Digest) -> int | None:
    return None if game.started is None else local(game.started).year
