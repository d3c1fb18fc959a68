"""Commands, and the working copy of a game on which one is decided."""

import re
from collections.abc import Sequence
from typing import ClassVar, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from companion.rules.events import Event
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import EMPTY_BOX, Box, Card, SomeCard
from companion.rules.state.game import Game
from companion.rules.state.rule_sets import RuleSet

_PIECES = {"player", "to", "monster", "copy_of", "piece", "pile", "modifier", "effect"}

_Face = TypeVar("_Face")


class Dice(Protocol):
    """The rules' only source of chance. `random.Random` is one."""

    def choice(self, faces: Sequence[_Face], /) -> _Face: ...


class Clock(NamedTuple):
    now: float
    played: float
    """How many seconds the game has lasted, without its breaks."""
    resumed: float = 0
    """When its latest break ended."""


class Inputs(Struct, frozen=True):
    """All that a decision may depend on, beside the game and the command."""

    dice: Dice
    actor: int | None = None
    anyway: bool = False
    box: Box = EMPTY_BOX
    clock: Clock | None = None


class Decision:
    """Collects one command's events, keeping `game` up to date as they are recorded.

    It also notes the dice and the box's cards that it used, so that undo can decide it again.
    """

    def __init__(self, game: Game, inputs: Inputs) -> None:
        self.game = game
        self.actor, self.clock = inputs.actor, inputs.clock
        self.events: list[Event] = []
        self.rolled: list[int] = []
        """The index of each face that came up."""
        self.recalled: list[Card] = []
        self._inputs = inputs

    def record(self, *events: Event) -> None:
        for event in events:
            self.game = event.apply(self.game)
            self.events.append(event)

    def roll(self, sides: int = 6) -> int:
        return self.roll_for(range(1, sides + 1))

    def roll_for(self, faces: Sequence[_Face]) -> _Face:
        face = self._inputs.dice.choice(faces)
        self.rolled.append(faces.index(face))
        return face

    def recall(self, kind: type[SomeCard], name: str) -> SomeCard | None:
        """The box's card of that name."""
        card = self._inputs.box.find(kind, name)
        self.recalled += [card] if card else []
        return card

    def object(self, why: Why, **facts: int | str) -> None:
        """Raise an objection, unless the player has already pressed "Do it anyway"."""
        if not self._inputs.anyway:
            raise Refused(why, objection=True, **facts)

    @property
    def new_id(self) -> int:
        return self.game.last_id + 1


class Intent(Struct, frozen=True):
    """What a button asks for: a command, a request or a sheet.

    The game may have moved on since the button was drawn. `service/taps.py` uses the members below
    to refuse such a tap.
    """

    answers_step: ClassVar[bool] = False
    """If true, it is refused once the turn has reached another step than the phone showed."""
    void_after: ClassVar[tuple[type[Event], ...]] = ()
    """It is refused if one of these events has happened since the screen was drawn."""

    @classmethod
    def verb(cls) -> str:
        """Its name in forms and URLs: "end_turn" for `EndTurn`."""
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def is_settled_by(self, event: Event) -> bool:
        """Whether this event has already done what it asks for, so that it comes too late."""
        return False

    def pieces(self) -> list[object]:
        """The ids of the players, monsters, piles and cards that it names."""
        return [getattr(self, field) for field in self.__struct_fields__ if field in _PIECES]


class Command(Intent, frozen=True):
    """Something that a player asks of the rules."""

    @classmethod
    def is_open(cls, game: Game) -> bool:
        return cls.exists_in(game.rules) and cls.offered(game)

    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return True

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play

    def decide(self, decision: Decision) -> None:
        raise NotImplementedError


class StepCommand(Command, frozen=True):
    answers_step: ClassVar[bool] = True


class BoardCommand(Command, frozen=True):
    """A command that only the board game has, and the card games do not."""

    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.board
