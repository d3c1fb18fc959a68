"""The stored form of events: JSON, each tagged with its name and version."""

import re
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

import msgspec

from companion.registry import defined_in
from companion.rules.events.base import Event, FlowEvent
from companion.rules.events.table import TableOpened
from companion.rules.log.history import Action

EVENT_TYPES = tuple(e for e in defined_in("companion.rules.events", Event) if e is not FlowEvent)

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = reduce(or_, EVENT_TYPES)

_encoder = msgspec.json.Encoder(order="deterministic")
_decoder = msgspec.json.Decoder(tuple[AnyEvent, ...])

# msgspec's errors for the three things that a newer release may add: event, field, enum value.
_UNKNOWN = re.compile(
    r"Invalid value '[a-z0-9_]+\.\d+' - at `.*\.event`"
    r"|Object contains unknown field `[a-z][a-z0-9_]*`"
    r"|Invalid enum value '[a-z][a-z0-9_]*'"
)


def encode(events: tuple[Event, ...]) -> str:
    text = _encoder.encode(events)
    _decoder.decode(text)  # Better to fail one tap than to store a game that cannot be opened.
    return text.decode()


def decode(text: bytes | msgspec.Raw) -> tuple[Event, ...]:
    return _decoder.decode(text)


def is_from_newer_version(error: Exception) -> bool:
    """Whether decoding failed on something well formed that this release does not know."""
    return isinstance(error, msgspec.ValidationError) and bool(_UNKNOWN.match(str(error)))


def check_place(action: Action, seq: int) -> None:
    """Raises `ValueError` unless a log can have this action at that row."""
    openings = sum(isinstance(event, TableOpened) for event in action.events)
    if action.seq != seq:
        raise ValueError("it is missing or out of order")
    if bool(action.events) == (action.undoes is not None):
        raise ValueError("it needs either events or an undo")
    if openings != (seq == 1) or (openings and len(action.events) > 1):
        raise ValueError("the table is opened by the first action alone")
    if action.undoes is not None and not 1 < action.undoes < seq:
        raise ValueError("it undoes something that is not there")
