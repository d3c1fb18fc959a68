"""A form that is sent again, because its answer was lost, gets that answer and applies once."""

from collections.abc import Callable
from typing import NamedTuple

from flask import Response

from companion.service.locks import LockEach
from companion.web.recent import Recent

MOST_KEPT = 64


class _Answer(NamedTuple):
    body: bytes
    status: int
    headers: list[tuple[str, str]]


class Answers:
    def __init__(self) -> None:
        self._kept = Recent[str, _Answer](MOST_KEPT)
        self._making = LockEach()

    def once(self, key: str, make: Callable[[], Response]) -> Response:
        with self._making[key]:
            return Response(*self._kept.get(key, lambda _: _for_a_script(make())))


def _for_a_script(response: Response) -> _Answer:
    """`fetch` would follow a redirect itself, and the page would then be loaded twice."""
    if response.location:
        response.headers["X-Go"] = response.headers.pop("Location")
        response.status_code = 200
    return _Answer(response.get_data(), response.status_code, list(response.headers))
