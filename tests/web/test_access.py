"""Each access rule, on every route that it concerns."""

import re
import socket
from contextlib import closing

import pytest
from limits import RateLimitItemPerMinute

from companion.addresses import Site
from companion.service.tables import CODE_LETTERS
from companion.web.limits import Limits
from companion.web.routes import assets
from companion.web.views.sheets import SHEETS
from tests.support.clients import ORIGIN, Laptop, Page, Stream


def routes(laptop, table):
    """(method, path) for every route, with every sheet and screen."""
    values = {
        "table_id": [table.id],
        "secret": [table.row.secret],
        "screen": ["screen", "story"],
        "kind": ["pad"],
        "version": [assets.build()],
    }
    for rule in laptop.app.url_map.iter_rules():
        paths = [rule.rule]
        for name in rule.arguments:
            choices = values.get(name) or (
                sorted(SHEETS) if "table_id" in rule.arguments else ["app.css"]
            )
            paths = [
                re.sub(f"<([^<>]*:)?{name}>", value, path) for path in paths for value in choices
            ]
        yield from ((method, path) for method in rule.methods & {"GET", "POST"} for path in paths)


@pytest.fixture
def ana(laptop):
    return laptop.client().start("Ana", "Ben")


def test_a_stranger_on_the_laptop_itself_gets_nothing_from_any_route_of_a_table(laptop, ana):
    stranger, seq = laptop.client(), ana.table.history.seq
    guarded = [(method, path) for method, path in routes(laptop, ana.table) if ana.table.id in path]
    assert len(guarded) > len(SHEETS) + 10
    for method, path in guarded:
        data = {"do": "call_it_a_night", "key": "k", "seen": seq}
        response = stranger.http.open(path, method=method, data=data, headers={"Origin": ORIGIN})
        unknown = stranger.http.open(
            path.replace(ana.table.id, "0" * 10),
            method=method,
            data=data,
            headers={"Origin": ORIGIN},
        )
        assert "Ana" not in response.text, path
        assert (response.status_code, response.text) == (unknown.status_code, unknown.text), path
    assert ana.table.history.seq == seq
    assert all("Ana" not in stranger.get(path).text for path in ("/", "/history"))


@pytest.mark.parametrize("origin", [None, "null", "http://evil.example", "http://localhost:81"])
def test_every_post_must_come_from_our_own_origin(laptop, ana, origin):
    host = laptop.host()
    posts = [path for method, path in routes(laptop, ana.table) if method == "POST"]
    headers = {"Origin": origin} if origin else {}
    assert {host.http.post(path, headers=headers).status_code for path in posts} == {403}


def test_every_route_refuses_a_strange_host_name(laptop, ana):
    for method, path in routes(laptop, ana.table):
        refusal = ana.http.open(path, method=method, base_url="http://evil.example")
        assert (refusal.status_code, refusal.mimetype) == (400, "text/plain")


@pytest.mark.parametrize(
    "host", ["192.168.1.7:8410", "[::1]:8410", "LOCALHOST", socket.gethostname(), "quest.example"]
)
def test_addresses_and_our_own_names_are_answered(tmp_path, host):
    with closing(Laptop(tmp_path, site=Site(public_url="https://quest.example"))) as laptop:
        assert laptop.client().get("/healthz", headers={"Host": host}).status_code == 200


def test_behind_a_proxy_the_public_origin_may_post_and_the_cookie_is_secure(tmp_path):
    with closing(Laptop(tmp_path, site=Site(public_url="https://quest.example"))) as laptop:
        headers = {"Host": "quest.example", "Origin": "https://quest.example"}
        response = laptop.client().post("/_/new", headers=headers)
        assert (response.status_code, "Secure" in response.headers["Set-Cookie"]) == (303, True)


def test_every_page_has_the_strict_policy_and_no_inline_code(laptop, ana):
    for method, path in routes(laptop, ana.table):
        if method == "GET" and not path.endswith("stream"):
            response = ana.get(path)
            if response.mimetype in ("text/html", "image/svg+xml"):
                assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")
                assert not re.search(r"<script(?![^>]* src=)|<style| style=| on\w+=", response.text)


def test_the_link_sets_a_guarded_cookie_and_takes_no_seat(laptop, ana):
    preview = laptop.client()
    response = preview.get(f"/j/{ana.table.row.secret}")
    assert response.location == f"/t/{ana.table.id}"
    assert {"HttpOnly", "SameSite=Lax"} <= set(response.headers["Set-Cookie"].split("; "))
    assert (len(ana.table.row.secret) >= 22, len(ana.table.seating.seats)) == (True, 1)
    assert "Ana" in preview.get("/").text


def test_the_database_holds_no_cookie(laptop, ana):
    with laptop.store.transaction() as db:
        assert ana.http.get_cookie("quest_device").value not in "".join(db.iterdump())


@pytest.mark.parametrize("path", ["/j/wrong", "/host/wrong", "/host/é", "/t/wrong"])
def test_a_wrong_link_says_so_and_offers_the_code(laptop, path):
    response = laptop.client().get(path)
    assert (response.status_code, "Have a table's code?" in Page(response.text).text) == (404, True)


def test_the_code_ignores_case_and_spaces_and_has_no_look_alikes(laptop, ana):
    code = ana.table.row.code
    response = laptop.client().post("/_/code", {"code": f" {code[:3].lower()} - {code[3:]}\u00a0"})
    assert response.location == f"/t/{ana.table.id}"
    assert not set("0O1IL2Z5S8B") & set(CODE_LETTERS)


def test_guessing_codes_is_cut_off_even_for_the_right_one(laptop, ana):
    guesser = laptop.client()
    assert {guesser.post("/_/code", {"code": "000000"}).status_code for _ in range(15)} == {404}
    assert guesser.post("/_/code", {"code": ana.table.row.code}).status_code == 429
    assert ana.tap("end_turn") is None


def test_the_host_sees_every_table_and_alone_deletes_and_imports(laptop, ana):
    delete = f"/_/t/{ana.table.id}/delete"
    assert [r.status_code for r in (ana.get(delete), ana.post(delete), ana.post("/_/import"))] == [
        403
    ] * 3
    host = laptop.host()
    assert "Ana" in host.get("/history").text
    assert f"/t/{ana.table.id}/export.json" in host.get(delete).text
    assert laptop.store.count_tables() == 1
    host.post(delete)
    assert (laptop.store.count_tables(), ana.get(f"/t/{ana.table.id}").status_code) == (0, 404)


def test_past_a_limit_comes_a_clear_refusal_and_running_tables_go_on(tmp_path):
    limits = Limits(streams=1, new_tables=RateLimitItemPerMinute(2), taps=RateLimitItemPerMinute(4))
    with closing(Laptop(tmp_path, limits)) as laptop:
        ana = laptop.client().start("Ana", "Ben")
        ben = laptop.client().scan(ana.table)
        assert [
            ben.post(path).status_code for path in ("/_/new", "/_/new", "/_/practice/table")
        ] == [
            303,
            429,
            429,
        ]
        assert [ana.send({"do": "roll_tray"}).status_code for _ in range(2)] == [200, 429]
        assert "too large" in ben.tap("join", name="x" * 20_000)

        with closing(Stream(ana)) as first, closing(Stream(ben)) as second:
            assert first.read()["regions"]
            assert "too many screens" in second.read()["message"]
        with closing(Stream(ben)) as freed:
            assert freed.read()["regions"]
        assert ben.tap("end_turn") is None


def test_the_number_of_tables_and_actions_is_bounded(laptop, ana, monkeypatch):
    monkeypatch.setattr("companion.service.tables.MOST_TABLES", 1)
    monkeypatch.setattr("companion.service.table.MOST_ACTIONS", ana.table.history.seq)
    assert "1 at most" in laptop.client().post("/_/new").text
    assert "at most" in ana.tap("end_turn")


def test_a_crash_is_a_clear_page_and_logs_no_secret(laptop, ana, monkeypatch, caplog):
    laptop.app.testing = False
    monkeypatch.setattr(ana.table, "admit", lambda device: 1 / 0)
    response = ana.get(f"/j/{ana.table.row.secret}")
    assert (response.status_code, "The game is saved." in response.text) == (500, True)
    assert "ZeroDivisionError" in caplog.text
    assert ana.table.row.secret not in caplog.text
