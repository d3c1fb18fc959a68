"""A whole game as one JSON file. docs/formats.md describes it."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from companion.formats.reading import BadFile, Problem, read_json
from companion.rules.events.table import TableOpened
from companion.rules.log.history import MOST_ACTIONS, REPLAY_ERRORS, Action, History
from companion.rules.refusals import Refused
from companion.rules.state.invariants import flaws
from companion.rules.state.records import Id
from companion.store.codec import AnyEvent

FORMAT = "quest-companion-game"
VERSION = 1
MOST_BYTES = 16_000_000
MOST_REPLAYS = 100_000
"""Each undo replays the actions after its target. This bounds their sum over a whole file."""

_YEAR_3000 = 32_503_680_000


class _Row(Struct, omit_defaults=True, forbid_unknown_fields=True):
    seq: int
    time: Annotated[float, Meta(ge=0, le=_YEAR_3000)]
    actor: Id | None = None
    undoes: int | None = None
    events: Annotated[tuple[AnyEvent, ...], Meta(max_length=1000)] = ()


class _File(Struct):
    format: str
    version: int
    length: int
    actions: Annotated[list[_Row], Meta(min_length=1, max_length=MOST_ACTIONS)]


def write_game(actions: Sequence[Action]) -> bytes:
    """Browsers, tap keys and the table's link and code stay behind."""
    rows = [_Row(a.seq, a.time, a.actor, a.undoes, a.events) for a in actions]
    return msgspec.json.encode(_File(FORMAT, VERSION, len(rows), rows), order="deterministic")


def read_game(data: bytes) -> History:
    """Raises `BadFile` unless every action replays to a sound game."""
    document = read_json(data, MOST_BYTES)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFile(Problem.FOREIGN)
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise BadFile(Problem.NEWER)
    try:
        file = msgspec.convert(document, _File)
    except ValueError as error:
        raise BadFile(Problem.INVALID, str(error)) from None
    if file.version != VERSION:
        raise BadFile(Problem.INVALID, f"there is no version {file.version}")
    if file.length != len(file.actions):
        raise BadFile(Problem.INVALID, f"{len(file.actions)} actions, not {file.length}")
    if sum(row.seq - row.undoes for row in file.actions if row.undoes) > MOST_REPLAYS:
        raise BadFile(Problem.INVALID, "too many undos reach too far back")

    history = History()
    for row in file.actions:
        if flaw := _take_in(history, row):
            raise BadFile(Problem.INVALID, f"action {history.seq}: {flaw}")
    return history


def _take_in(history: History, row: _Row) -> str | None:
    seq = history.seq + 1
    openings = sum(isinstance(event, TableOpened) for event in row.events)
    if row.seq != seq:
        return "the next one is missing or out of order"
    if bool(row.events) == (row.undoes is not None):
        return "the next one needs either events or an undo"
    if openings != (seq == 1) or (openings and len(row.events) > 1):
        return "only the first action opens the table"
    try:
        if row.undoes is not None:
            history.check_undo(row.undoes)
        history.append(Action(seq, row.time, row.events, row.undoes, row.actor, key=f"row-{seq}"))
    except (Refused, *REPLAY_ERRORS):
        return "the next one refers to something that is not there"
    return next(flaws(history.game), None)
