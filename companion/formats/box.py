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
VERSION: Final = 2
MOST_BYTES = 8_000_000

_TEXTS = ("name", "note", "deal", "bad_stuff")
_FACTS = {*MonsterCard.__struct_fields__, *RoomCard.__struct_fields__, *Color} - {"name"}
_FLAGS = ("fearsome", "undead", "smashes", "no_search", "sunlit")
_LISTS = ("passes", "good", "bad")


class _Cards(Struct, omit_defaults=True, forbid_unknown_fields=True):
    monsters: Annotated[list[MonsterCard], Meta(max_length=MOST_CARDS)] = []
    rooms: Annotated[list[RoomCard], Meta(max_length=MOST_CARDS)] = []


class _File(Struct, forbid_unknown_fields=True):
    format: str
    version: Literal[1, 2]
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
        file = msgspec.convert(document, _File, strict=False)
    except ValueError as error:
        raise BadFile(Problem.INVALID, str(error)) from None
    games = ((game, _without_unknowns(cards, file.version)) for game, cards in file.games.items())
    return [(game, card) for game, known in games for card in _cards(game, known)]


def _check_heading(document: object) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFile(Problem.NOT_A_BOX)
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise BadFile(Problem.NEWER, f"format {version}")


def _cards(game: Edition, written: object) -> list[Card]:
    place = f"$.games.{game}"
    try:
        cards = msgspec.convert(written, _Cards, strict=False)
    except msgspec.ValidationError as error:
        problem, _, within = str(error).partition(" - at ")
        problem = "The text has a control character" if "matching regex" in problem else problem
        at = within.replace("`$", f"`{place}") or f"`{place}`"
        raise BadFile(Problem.INVALID, f"{problem} - at {at}") from None
    lists: dict[str, list[Card]] = {"monsters": [*cards.monsters], "rooms": [*cards.rooms]}
    for kind, each in lists.items():
        for index, card in enumerate(each):
            at = f"`{place}.{kind}[{index}]`"
            if is_blank(card.name):
                raise BadFile(Problem.INVALID, f"The name is empty - at {at}")
            if card.has_half_a_bonus:
                raise BadFile(Problem.INVALID, f"`bonus` and `against` need each other - at {at}")
    return [card for each in lists.values() for card in each]


def _without_unknowns(value: object, version: int, depth: int = 4) -> object:
    if isinstance(value, list) and depth:
        return [_without_unknowns(item, version, depth - 1) for item in value]
    if isinstance(value, dict) and depth:
        known = ((k, item) for k, item in value.items() if not _is_unknown(k, item, version))
        return {key: _without_unknowns(item, version, depth - 1) for key, item in known}
    return value


def _is_unknown(key: str, value: object, version: int) -> bool:
    """Only from version 2 on can false, [] and a search modifier of 0 mean "it has none"."""
    if key not in _FACTS:
        return False
    if value is False:
        return version == 1 or key not in _FLAGS
    if value == []:
        return key != "footprints" and (version == 1 or key not in _LISTS)
    return value in (None, "") or (version == 1 and key == "search" and value in (0, "0"))


def _one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))
