"""The app without a browser: Flask's test client, and what a page offers to tap."""

import json
from contextvars import Context
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import count
from urllib.parse import parse_qsl, urlsplit

from companion.addresses import Site
from companion.service.table import Environment
from companion.service.tables import Tables
from companion.store.store import Store
from companion.web.app import create_app
from companion.web.routes import assets
from tests.support.dice import LoadedDice

ORIGIN = "http://localhost"

_keys = count()


class Laptop:
    """One app with a clock that the test moves, and timers that the test fires."""

    def __init__(self, folder, limits=None, site=None, seed=0):
        self.folder, self.now, self.timers, self.dice = (
            folder,
            1_800_000_000.0,
            [],
            LoadedDice(seed),
        )
        environment = Environment(
            Store(folder), self.dice, lambda: self.now, lambda _, then: self.timers.append(then)
        )
        self.tables = Tables(environment)
        self.store = environment.store
        self.app = create_app(self.tables, site or Site(), limits)
        self.app.testing = True

    def client(self, language="en"):
        return Client(self, language)

    def host(self):
        client = self.client()
        client.get(f"/host/{self.store.host_secret}")
        return client

    def close(self):
        self.tables.close()
        self.store.close()


class Client:
    def __init__(self, laptop, language):
        self.laptop = laptop
        self.http = laptop.app.test_client()
        self.http.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        self.table = None

    def get(self, path, **options):
        return self.http.get(path, **options)

    def post(self, path, data=None, headers=(), **options):
        return self.http.post(
            path, data=data, headers={"Origin": ORIGIN, **dict(headers)}, **options
        )

    def follow(self, response):
        self.table = self.laptop.tables.get(urlsplit(response.location).path.removeprefix("/t/"))
        return self

    def new_table(self):
        return self.follow(self.post("/_/new"))

    def scan(self, table):
        return self.follow(self.get(f"/j/{table.row.secret}"))

    def start(self, *names, **settings):
        """A running game in which this browser holds the first seat. It has no map unless asked."""
        self.http.set_cookie("map", "0")
        self.new_table()
        if settings:
            self.do("change_settings", **settings)
        for index, name in enumerate(names):
            self.do("join" if index else "sit_down", name=name)
        self.do("start_game")
        return self

    def send(self, fields):
        usual = {"key": next(_keys), "seen": self.table.history.seq}
        headers = {"X-Build": assets.build()}
        return self.post(f"/_/t/{self.table.id}/tap", {**usual, **fields}, headers)

    def tap(self, verb, **fields):
        """The refusal's message, or None."""
        return self.send({"do": verb, **fields}).json.get("message")

    def do(self, verb, **fields):
        refusal = self.tap(verb, **fields)
        assert refusal is None, refusal

    def reach_next_turn(self):
        """End turn and All moved must always work, whatever the table is in the middle of."""
        turn = self.table.game.turn
        for _ in range(3):  # A Monster Turn can be reopened within the next player's turn.
            if self.table.game.in_play and self.table.game.turn == turn:
                self.do("all_moved" if self.table.game.in_monster_turn else "end_turn", anyway=1)
        assert self.table.game.turn == turn + 1 or self.table.game.ending

    def page(self, screen=""):
        response = self.get(f"/t/{self.table.id}{screen}")
        assert response.status_code == 200
        return response.text

    def sheet(self, name, /, **about):
        return self.get(f"/_/t/{self.table.id}/{name}", query_string=about).text


class Stream:
    """A client's event stream, in a context of its own, as it would have a thread of its own."""

    def __init__(self, client, screen=""):
        self._context = Context()
        self._response = self._context.run(client.get, f"/_/t/{client.table.id}{screen}/stream")

    def read(self):
        return json.loads(self._context.run(next, self._response.response).removeprefix(b"data: "))

    def close(self):
        self._context.run(self._response.close)


@dataclass
class Offer:
    """A button: the fields that it sends, and the inputs of its form with their choices."""

    fields: dict
    inputs: dict = field(default_factory=dict)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.offers, self.sheets, self.ids, self.words = [], [], [], []
        self._form = None
        self.feed(html)

    @property
    def text(self):
        return " ".join(" ".join(self.words).split())

    def handle_data(self, data):
        self.words.append(data)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        fields = dict(parse_qsl(attrs.get("data-tap") or "", keep_blank_values=True))
        self.ids += [attrs["id"]] if "id" in attrs else []
        if "hx-get" in attrs and tag != "i":
            self.sheets.append(attrs["hx-get"])
        if tag == "form":
            self._form = Offer(fields) if "data-tap" in attrs else None
            self.offers += [self._form] if fields else []
        elif fields and self._form and attrs.get("type") != "button":
            self.offers.append(Offer(self._form.fields | fields, self._form.inputs))
        elif fields:
            self.offers.append(Offer(fields))
        elif self._form and "data-pick" in attrs:
            self._form.inputs.setdefault(attrs["name"], [""]).append(attrs["value"])
        elif self._form and tag == "input" and "disabled" not in attrs:
            choices = self._form.inputs.setdefault(attrs["name"], [])
            choices += [attrs["value"]] if attrs.get("type") in ("radio", "checkbox") else []

    def handle_endtag(self, tag):
        self._form = None if tag == "form" else self._form
