"""What a group adds to a game's story."""

from companion.rules.events.base import Event
from companion.rules.state.game import Game
from companion.rules.state.records import CardName, Id, Note
from companion.rules.state.values import replace


class LineAdded(Event, frozen=True, tag="line_added.1"):
    """The group's own line about the game. It replaces any earlier one."""

    line: Note

    def apply(self, game: Game) -> Game:
        return replace(game, line=self.line)


class NamedInStory(Event, frozen=True, tag="named_in_story.1"):
    """A name for a monster that may have left the board long ago."""

    monster: Id
    name: CardName

    def apply(self, game: Game) -> Game:
        there = game.find_monster(self.monster)
        return game.with_monster(self.monster, name=self.name) if there else game
