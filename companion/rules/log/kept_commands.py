"""The command that is kept beside each action, so that undo can decide it again.

Only undo reads it. A game is opened from its events alone, and an export leaves it out.
"""

from collections.abc import Sequence
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from companion.rules.commands.base import Clock, Command, Decision, Inputs
from companion.rules.events import Event
from companion.rules.events.combat import ModifierPlayed
from companion.rules.log.entries import Action
from companion.rules.referee import COMMANDS, decide
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import Box, MonsterCard, RoomCard
from companion.rules.state.game import Game
from companion.rules.state.values import replace

_Face = TypeVar("_Face")


class _Kept(Struct, omit_defaults=True):
    verb: str
    fields: Raw
    last_id: int = 0
    """The game's `last_id` before the command, so that it gives out the same ids again."""
    anyway: bool = False
    clock: Clock | None = None
    rolled: tuple[int, ...] = ()
    monsters: tuple[MonsterCard, ...] = ()
    rooms: tuple[RoomCard, ...] = ()
    cut_short: bool = False
    """Whether the action has only the first of the command's events."""


class _SameDice:
    def __init__(self, rolled: Sequence[int]) -> None:
        self._left = list(rolled)

    def choice(self, faces: Sequence[_Face], /) -> _Face:
        return faces[self._left.pop(0)]


def keep(command: Command, before: Game, inputs: Inputs, decision: Decision) -> str:
    kept = _Kept(
        command.verb(),
        Raw(msgspec.json.encode(command)),
        before.last_id,
        inputs.anyway,
        inputs.clock,
        tuple(decision.rolled),
        tuple(card for card in decision.recalled if isinstance(card, MonsterCard)),
        tuple(card for card in decision.recalled if isinstance(card, RoomCard)),
    )
    return _as_text(kept)


def keep_plain(command: Command) -> str:
    """The kept form of a command that uses no dice, ids, cards or clock."""
    return _as_text(_Kept(command.verb(), Raw(msgspec.json.encode(command))))


def cut_short(text: str) -> str:
    """The same command, for an action that repeats only its first events."""
    try:
        return _as_text(msgspec.structs.replace(_read(text)[0], cut_short=True))
    except (KeyError, ValueError):
        return ""


def comes_out_the_same(action: Action, game: Game) -> bool:
    """Whether the action's command, decided on this game instead, gives the same events.

    Raises `Refused` if there is no command to decide.
    """
    try:
        kept, command = _read(action.command)
    except (KeyError, ValueError):
        raise Refused(Why.NOT_KEPT, seq=action.seq) from None
    box = Box({card.key: card for card in (*kept.monsters, *kept.rooms)})
    inputs = Inputs(_SameDice(kept.rolled), action.actor, kept.anyway, box, kept.clock)
    try:
        # Later commands name pieces by their ids, so each piece must get the id that it got before.
        events = decide(game.having_used(kept.last_id), command, inputs).events
    except (Refused, LookupError):  # LookupError: it needs more dice, or a piece is gone.
        return False
    if kept.cut_short:
        del events[len(action.events) :]
    return [*map(_without_odds, events)] == [*map(_without_odds, action.events)]


def _without_odds(event: Event) -> Event:
    """The event without a card's odds, which only the story uses and which may differ."""
    if isinstance(event, ModifierPlayed):
        return ModifierPlayed(replace(event.modifier, chance_before=None, chance_after=None))
    return event


def _as_text(kept: _Kept) -> str:
    return msgspec.json.encode(kept).decode()


def _read(text: str) -> tuple[_Kept, Command]:
    kept = msgspec.json.decode(text, type=_Kept)
    return kept, msgspec.json.decode(kept.fields, type=COMMANDS[kept.verb])
