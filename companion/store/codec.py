"""The stored form of events: JSON, each tagged with its name and version."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

import msgspec

from companion.registry import defined_in
from companion.rules.events import Event

EVENT_TYPES = tuple(defined_in("companion.rules.events", Event))

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = reduce(or_, EVENT_TYPES)

_encoder = msgspec.json.Encoder(order="deterministic")
_decoder = msgspec.json.Decoder(tuple[AnyEvent, ...])


def encode(events: tuple[Event, ...]) -> str:
    text = _encoder.encode(events)
    _decoder.decode(text)  # Better to fail one tap than to store a game that cannot be opened.
    return text.decode()


def decode(text: str) -> tuple[Event, ...]:
    return _decoder.decode(text)
