"""What happened, as outcomes. Applying an event checks no rule and uses no rule's numbers.

An event's tag is its stored name and version. To change a stored event, add the next version and
keep the old class; a new field with a default needs no new version.
"""

from collections.abc import Iterable

from companion.rules.events.base import Event
from companion.rules.state.game import Game

__all__ = ["Event", "evolve"]


def evolve(game: Game, events: Iterable[Event]) -> Game:
    for event in events:
        game = event.apply(game)
    return game
