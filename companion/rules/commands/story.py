"""Adding to a game's story. Neither command changes the play, or the box."""

from companion.rules.commands.base import Command, Decision
from companion.rules.events.story import LineAdded, NamedInStory
from companion.rules.state.game import Game
from companion.rules.state.records import CardName, Id, Note


class _AfterTheStart(Command, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return not game.in_lobby


class AddLine(_AfterTheStart, frozen=True):
    line: Note

    def decide(self, decision: Decision) -> None:
        if self.line != decision.game.line:
            decision.record(LineAdded(self.line))


class NameInStory(_AfterTheStart, frozen=True):
    monster: Id
    name: CardName

    def decide(self, decision: Decision) -> None:
        decision.record(NamedInStory(self.monster, self.name))
