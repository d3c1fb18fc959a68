"""JSON files that people hand in."""

import json
from enum import Enum, auto


class Problem(Enum):
    TOO_LARGE = auto()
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
    if len(data) > most_bytes:
        raise too_large(most_bytes)
    try:
        return json.loads(data)
    except RecursionError:
        raise BadFile(Problem.INVALID, "nested too deeply") from None
    except ValueError as error:
        raise BadFile(Problem.NOT_JSON, str(error)) from None
