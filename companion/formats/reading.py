"""What the readers of JSON files share: size limits, encodings and errors."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any


class Problem(Enum):
    TOO_LARGE = auto()
    TOO_MUCH = auto()
    NOT_JSON = auto()
    NOT_UTF_8 = auto()
    FOREIGN = auto()
    NOT_A_BOX = auto()
    NEWER = auto()
    INVALID = auto()


class BadFile(Exception):
    """A file that is refused. `detail` says where in the file the problem is."""

    def __init__(self, problem: Problem, detail: str = "") -> None:
        super().__init__(problem.name, detail)
        self.problem = problem
        self.detail = detail


def too_large(most_bytes: int) -> BadFile:
    return BadFile(Problem.TOO_LARGE, str(most_bytes // 10**6))


def read_json(data: bytes, most_bytes: int, foreign: Problem) -> object:
    with json_text(data, most_bytes, foreign) as text:
        return json.loads(text)


@contextmanager
def json_text(data: bytes, most_bytes: int, foreign: Problem) -> Iterator[str]:
    """The file as text. A parser that fails on it inside the block raises `BadFile`.

    `foreign` is the problem of a file that does not even start as JSON does, such as a picture.
    """
    if len(data) > most_bytes:
        raise too_large(most_bytes)
    encoding = json.detect_encoding(data)
    if data[:100].decode(encoding, "replace").lstrip()[:1] not in "{[":
        raise BadFile(foreign)
    try:
        yield data.decode(encoding)
    except UnicodeDecodeError as error:
        raise BadFile(Problem.NOT_UTF_8, f"byte {error.start}") from None
    except RecursionError:
        raise BadFile(Problem.INVALID, "nested too deeply") from None
    except ValueError as error:
        raise BadFile(Problem.NOT_JSON, str(error)) from None


def tidy(value: object, depth: int, texts: Mapping[str, Callable[[str], str]]) -> Any:
    """Strip and lowercase keys and strings. `texts` maps a key to its own tidying function."""
    if isinstance(value, str):
        return value.strip().lower()
    if isinstance(value, list) and depth:
        return [tidy(item, depth - 1, texts) for item in value]
    if isinstance(value, dict) and depth:
        tidied: dict[str, object] = {}
        for written, item in value.items():
            key = written.strip().lower()
            if key in tidied:
                raise ValueError(f"{key!r} is given twice")
            is_text = key in texts and isinstance(item, str)
            tidied[key] = texts[key](item) if is_text else tidy(item, depth - 1, texts)
        return tidied
    return value
