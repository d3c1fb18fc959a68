"""A whole game as one JSON file. docs/formats.md describes it."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from companion.formats.reading import BadFile, Problem, json_text
from companion.formats.references import broken_references, excesses
from companion.rules.events.table import GameEnded
from companion.rules.log.history import MOST_ACTIONS, REPLAY_ERRORS, Action, History
from companion.rules.state.game import Game
from companion.rules.state.records import YEAR_3000, Id
from companion.store import codec

FORMAT = "quest-companion-game"
VERSION = 1
MOST_BYTES = 16_000_000
MOST_ACTION_BYTES = 1_000_000
MOST_EVENTS = 1000
MOST_REPLAYS = 5_000_000

_SPARE_BYTES = 100_000
_NO_EVENTS = Raw(b"[]")
_NO_VERSION = Raw(b"0")

_encode = msgspec.json.Encoder(order="deterministic").encode


class _Row(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """One exported action. Its events are decoded later, so a bad file is refused early."""

    seq: int
    time: Annotated[float, Meta(ge=0, le=YEAR_3000)]
    actor: Id | None = None
    undoes: int | None = None
    events: Raw = _NO_EVENTS


class _Heading(Struct):
    """The two fields that every version of the format has."""

    format: str
    version: Raw = _NO_VERSION


class _File(Struct):
    format: str
    version: Annotated[int, Meta(ge=1, le=VERSION)]
    length: int
    actions: Annotated[list[_Row], Meta(min_length=1)]


@dataclass(frozen=True, slots=True)
class ExportSize:
    """How much of the import limits a log uses. A table stays within them, so it can be read."""

    size: int = 0
    replays: int = 0
    """How many actions all the undos reach back over, added up."""

    def plus(self, actions: Iterable[Action], log: Sequence[Action]) -> "ExportSize":
        size, replays = self.size, self.replays
        for action in actions:
            size += len(_encode(_row(action))) + 1
            replays += _reach(action, log)
        return ExportSize(size, replays)

    @property
    def leaves_room(self) -> bool:
        """Whether it fits, with bytes to spare for the heading and for later renames."""
        return self.size <= MOST_BYTES - _SPARE_BYTES and self.replays <= MOST_REPLAYS


def write_game(actions: Sequence[Action]) -> bytes:
    """The export of a log. It leaves out browsers, tap keys, and the table's link and code."""
    return _encode(_File(FORMAT, VERSION, len(actions), list(map(_row, actions))))


def identity(actions: Iterable[Action]) -> str:
    """A hash of the log up to its first ending. Copies of a finished game have the same one."""
    digest = hashlib.sha256()
    for action in actions:
        digest.update(_encode(_row(action)))
        if any(isinstance(event, GameEnded) for event in action.events):
            break
    return digest.hexdigest()[:32]


def continues(longer: Sequence[Action], shorter: Sequence[Action]) -> bool:
    """Whether one log is the other with more actions after it."""
    pairs = zip(longer, shorter, strict=False)
    return len(longer) > len(shorter) and all(_row(one) == _row(other) for one, other in pairs)


def read_game(data: bytes) -> History:
    """Parse an export. Raises `BadFile` for bad shape, references or size, but not for play."""
    history = History()
    for action in _actions(_rows(data)):
        try:
            history.append(action)
        except REPLAY_ERRORS:
            detail = f"action {action.seq}: it refers to something that is not there"
            raise BadFile(Problem.INVALID, detail) from None
        _check(history.game, action.seq)
    if any(action.undoes for action in history.actions):
        # An undo changes earlier states, and a later undo could return to any of them.
        for entry in history.live():
            _check(entry.after, entry.action.seq)
    return history


def _row(action: Action) -> _Row:
    events = Raw(_encode(action.events)) if action.events else _NO_EVENTS
    return _Row(action.seq, float(action.time), action.actor, action.undoes, events)


def _reach(action: Action, log: Sequence[Action]) -> int:
    target = action
    while target.undoes:
        target = log[target.undoes - 1]
    return action.seq - target.seq


def _rows(data: bytes) -> list[_Row]:
    with json_text(data, MOST_BYTES, Problem.FOREIGN) as text:
        try:
            heading = msgspec.json.decode(text, type=_Heading)
        except msgspec.ValidationError:
            raise BadFile(Problem.FOREIGN) from None
    if heading.format != FORMAT:
        raise BadFile(Problem.FOREIGN)
    with _decoding("version: "):
        if (version := msgspec.json.decode(heading.version, type=int)) > VERSION:
            raise BadFile(Problem.NEWER, f"version {version}")
    with _decoding():
        file = msgspec.json.decode(text, type=_File)
    if len(file.actions) > MOST_ACTIONS:
        raise BadFile(Problem.TOO_MUCH, f"over {MOST_ACTIONS} actions")
    if file.length != len(file.actions):
        raise BadFile(Problem.INVALID, f"{len(file.actions)} actions, not {file.length}")
    return file.actions


def _actions(rows: list[_Row]) -> list[Action]:
    actions: list[Action] = []
    replays = 0
    for seq, row in enumerate(rows, start=1):
        if len(row.events) > MOST_ACTION_BYTES:
            raise BadFile(Problem.TOO_MUCH, f"action {seq}: over {MOST_ACTION_BYTES} bytes")
        with _decoding(f"action {seq}: "):
            events = codec.decode(row.events)
            action = Action(row.seq, row.time, events, row.undoes, row.actor, key=f"row-{seq}")
            codec.check_place(action, seq)
        if len(events) > MOST_EVENTS:
            raise BadFile(Problem.TOO_MUCH, f"action {seq}: over {MOST_EVENTS} events")
        replays += _reach(action, actions)
        if replays > MOST_REPLAYS:
            raise BadFile(Problem.TOO_MUCH, f"undos reach back over {MOST_REPLAYS} actions in all")
        actions.append(action)
    return actions


@contextmanager
def _decoding(place: str = "") -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.DecodeError) as error:
        problem = Problem.NEWER if codec.is_from_newer_version(error) else Problem.INVALID
        raise BadFile(problem, f"{place}{error}") from None


def _check(game: Game, seq: int) -> None:
    if excess := next(excesses(game), None):
        raise BadFile(Problem.TOO_MUCH, f"action {seq}: {excess}")
    if broken := next(broken_references(game), None):
        raise BadFile(Problem.INVALID, f"action {seq}: {broken}")
