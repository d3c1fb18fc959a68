"""Slow work on one table holds nothing that a tap needs.

Each test holds the work up at a gate, so none depends on speed.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from companion.formats.export import write_game
from companion.service import archive, tables
from companion.store import codec
from companion.web.limits import Limits
from tests.support.clients import Laptop, Stream
from tests.support.logs import with_gold_taps
from tests.support.servers import ThreadServer

PATIENCE = 20
"""Only a failing test waits this long."""


class Gate:
    """Stands in for a function, and holds up the calls for which `when` is true."""

    def __init__(self, function, when):
        self.function, self.when, self.calls = function, when, 0
        self.reached, self.opened = threading.Event(), threading.Event()

    def __call__(self, *arguments):
        if self.when(*arguments):
            self.calls += 1
            self.reached.set()
            assert self.opened.wait(2 * PATIENCE)
        return self.function(*arguments)


@pytest.fixture
def threads():
    with ThreadPoolExecutor(30) as pool:
        yield pool


@pytest.fixture
def gate(monkeypatch, threads):
    with ExitStack() as gates:

        def put(owner, name, when=lambda *_: True):
            new = Gate(getattr(owner, name), when)
            monkeypatch.setattr(owner, name, new)
            gates.callback(new.opened.set)
            return new

        yield put


def plays_on(threads, phone):
    """A tap and a scan go through."""

    def play():
        phone.do("adjust", player=1, counter="gold", by=100)
        return phone.laptop.client().scan(phone.table).page()

    return "Ana" in threads.submit(play).result(PATIENCE)


def test_a_table_is_opened_once_while_others_play_on(laptop, threads, gate):
    phone = laptop.client().start("Ana", "Ben")
    asleep = laptop.tables.add(with_gold_taps(3, by=77), None).id
    decoding = gate(codec, "decode", lambda text: b'"by":77' in text)
    openings = [threads.submit(laptop.tables.get, asleep) for _ in range(3)]
    assert decoding.reached.wait(PATIENCE)
    assert plays_on(threads, phone)
    decoding.opened.set()
    assert len({opening.result() for opening in openings}) == 1
    assert decoding.calls == 3


def test_an_import_lets_taps_in_while_it_is_checked_and_while_it_is_encoded(laptop, threads, gate):
    phone, log = laptop.client().start("Ana", "Ben"), with_gold_taps(3, by=77)
    checking = gate(archive, "tell")
    storing = gate(codec, "encode", lambda events: events == log[-1].events)
    importing = threads.submit(archive.Archive(laptop.tables).import_game, write_game(log), "host")
    for stage in (checking, storing):
        assert stage.reached.wait(PATIENCE)
        assert plays_on(threads, phone)
        assert laptop.store.lengths("host") == {}
        stage.opened.set()
    assert laptop.store.history(importing.result()[0].id).seq == len(log)


@pytest.fixture
def server(tmp_path):
    running = ThreadServer(tmp_path)
    yield running
    running.stop()


def ask(server, path, body=None, kind="application/x-www-form-urlencoded"):
    """Sends a request as the host, and gives the function that waits for its answer."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    headers = {"Origin": f"http://127.0.0.1:{server.port}", "Cookie": "quest_device=host"}
    connection.request("POST" if body else "GET", path, body, {**headers, "Content-Type": kind})

    def answer():
        with closing(connection):
            response = connection.getresponse()
            return response.status, response.read().decode()

    return answer


def test_many_visits_to_history_leave_a_thread_for_a_tap(server, gate):
    live = server.tables.adopt(with_gold_taps(1), None)
    server.tables.add(with_gold_taps(2), None)
    ask(server, f"/host/{server.tables.store.host_secret}")()
    telling = gate(archive, "tell")
    visits = [ask(server, "/history") for _ in range(20)]
    assert telling.reached.wait(PATIENCE)
    tap = ask(server, f"/_/t/{live.id}/tap", "do=adjust&player=1&counter=level&by=1&seen=0&key=k")
    assert (tap()[0], live.game.players[0].level) == (200, 2)
    telling.opened.set()
    assert {visit()[0] for visit in visits} == {200}


def test_a_browser_with_too_many_streams_is_the_only_one_refused(tmp_path):
    limits = Limits(streams=3, streams_per_browser=2)
    with closing(Laptop(tmp_path, limits)) as laptop, ExitStack() as streams:
        greedy = laptop.client().start("Ana", "Ben")
        other = laptop.client().scan(greedy.table)
        opened = (streams.enter_context(closing(Stream(each))) for each in [*[greedy] * 5, other])
        refused = ["message" in stream.read() for stream in opened]
        assert refused == [False, False, True, True, True, False]
        streams.close()
        with closing(Stream(greedy)) as again:
            assert "message" not in again.read()


def test_an_unused_table_leaves_memory_and_comes_back_whole(laptop):
    first, watched = (laptop.client().start("Ana", "Ben") for _ in range(2))
    for _ in range(tables.KEPT_IN_MEMORY + 1):
        laptop.now += 10
        watched.table.wait(-1, 0)
        laptop.tables.open("another")
    assert (first.table.closed, watched.table.closed) == (True, False)
    first.do("adjust", player=1, counter="gold", by=100)
    assert laptop.tables.get(first.table.id).game.players[0].gold == 400
