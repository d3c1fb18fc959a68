"""Your box as one JSON file. docs/formats.md describes it."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Struct

from companion.formats.reading import BadFile, Problem, read_json, tidy
from companion.rules.state.box import MOST_CARDS, Box, Card, MonsterCard, RoomCard
from companion.rules.state.vocabulary import Color, Edition
from companion.spelling import is_blank

FORMAT = "quest-companion-box"
VERSION: Final = 1
MOST_BYTES = 8_000_000

_TEXTS = ("name", "note", "deal")
_FACTS = {*MonsterCard.__struct_fields__, *RoomCard.__struct_fields__, *Color} - {"name"}


class _Cards(Struct, omit_defaults=True, forbid_unknown_fields=True):
    monsters: Annotated[list[MonsterCard], Meta(max_length=MOST_CARDS)] = []
    rooms: Annotated[list[RoomCard], Meta(max_length=MOST_CARDS)] = []


class _File(Struct, forbid_unknown_fields=True):
    format: str
    version: Literal[1]
    games: dict[Edition, Any]


def write_box(boxes: Mapping[Edition, Box]) -> bytes:
    games = {
        game: _Cards([*box.every(MonsterCard)], [*box.every(RoomCard)])
        for game, box in boxes.items()
        if box.cards
    }
    text = msgspec.json.encode(_File(FORMAT, VERSION, games), order="deterministic")
    return msgspec.json.format(text, indent=1) + b"\n"


def read_box(data: bytes) -> list[tuple[Edition, Card]]:
    """Parse a box file. Raises `BadFile`, which says where in the file the mistake is."""
    try:
        written = read_json(data, MOST_BYTES, Problem.NOT_A_BOX)
        document = tidy(written, depth=6, texts=dict.fromkeys(_TEXTS, _one_line))
        _check_heading(document)
        games = msgspec.convert(document, _File, strict=False).games
    except ValueError as error:
        raise BadFile(Problem.INVALID, str(error)) from None
    return [(game, card) for game, written in games.items() for card in _cards(game, written)]


def _check_heading(document: object) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFile(Problem.NOT_A_BOX)
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise BadFile(Problem.NEWER, f"format {version}")


def _cards(game: Edition, written: object) -> list[Card]:
    place = f"$.games.{game}"
    try:
        cards = msgspec.convert(_without_unknowns(written), _Cards, strict=False)
    except msgspec.ValidationError as error:
        problem, _, within = str(error).partition(" - at ")
        problem = "The text has a control character" if "matching regex" in problem else problem
        at = within.replace("`$", f"`{place}") or f"`{place}`"
        raise BadFile(Problem.INVALID, f"{problem} - at {at}") from None
    lists: dict[str, list[Card]] = {"monsters": [*cards.monsters], "rooms": [*cards.rooms]}
    for kind, each in lists.items():
        for index, card in enumerate(each):
            if is_blank(card.name):
                raise BadFile(Problem.INVALID, f"The name is empty - at `{place}.{kind}[{index}]`")
    return [card for each in lists.values() for card in each]


def _without_unknowns(value: object, depth: int = 4) -> object:
    """Drop the facts that are written as null, false, "" or [], which all mean "unknown"."""
    if isinstance(value, list) and depth:
        return [_without_unknowns(item, depth - 1) for item in value]
    if isinstance(value, dict) and depth:
        known = ((key, item) for key, item in value.items() if not _is_unknown(key, item))
        return {key: _without_unknowns(item, depth - 1) for key, item in known}
    return value


def _is_unknown(key: str, value: object) -> bool:
    if value == []:
        return key in _FACTS - {"footprints"}  # Empty footprints mean "it has none".
    return key in _FACTS and (value is False or value in (None, ""))


def _one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))
