"""JSON files that people hand in."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from msgspec import DecodeError


class Problem(Enum):
    TOO_LARGE = auto()
    TOO_MUCH = auto()
    NOT_JSON = auto()
    FOREIGN = auto()
    NEWER = auto()
    INVALID = auto()


class BadFile(Exception):
    """`detail` names the place, in the file's own terms."""

    def __init__(self, problem: Problem, detail: str = "") -> None:
        super().__init__(problem.name, detail)
        self.problem = problem
        self.detail = detail


def too_large(most_bytes: int) -> BadFile:
    return BadFile(Problem.TOO_LARGE, str(most_bytes // 10**6))


def read_json(data: bytes, most_bytes: int) -> object:
    with json_text(data, most_bytes) as text:
        return json.loads(text)


@contextmanager
def json_text(data: bytes, most_bytes: int) -> Iterator[str]:
    """The file as text. A parser that fails on it inside the block raises `BadFile`."""
    if len(data) > most_bytes:
        raise too_large(most_bytes)
    try:
        yield data.decode(json.detect_encoding(data))
    except RecursionError:
        raise BadFile(Problem.INVALID, "nested too deeply") from None
    except (ValueError, DecodeError) as error:
        raise BadFile(Problem.NOT_JSON, str(error)) from None
