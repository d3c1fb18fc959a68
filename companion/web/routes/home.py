"""The home page, and the ways to a table."""

import secrets
from itertools import islice

from flask import Blueprint, Response, abort, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.demo.games import sample_summary
from companion.demo.practice import practice_game
from companion.i18n import gettext as _
from companion.rules.state.vocabulary import Edition
from companion.service.table import Table
from companion.web.access import COOKIE_SECONDS, address, device, is_host, require_host
from companion.web.context import companion
from companion.web.habits import follow_rename, usual_settings
from companion.web.templating import draw
from companion.web.views.pages import CodeForm, Goodbye, Home, Running, demo_notice
from companion.web.views.story.games import game_list
from companion.web.views.table.menu import preferences

blueprint = Blueprint("home", __name__)

GAMES_ON_HOME = 8


@blueprint.get("/")
def home() -> ResponseReturnValue:
    app = companion()
    shown = filter(None, map(app.tables.get, app.site.showcase))
    new = [table for table in shown if device() not in table.seating.visitors]
    for table in new:
        table.sit(device(), ())  # As an onlooker, so that no page asks which stranger it is.
    return redirect(url_for("table.page", table_id=new[-1].id, demo=1), 303) if new else _home()


def _home(problem: str = "") -> str:
    app = companion()
    games = dict(islice(app.archive.past_games(device()).games.items(), GAMES_ON_HOME))
    code = CodeForm(request.form.get("code", ""), problem)
    box = url_for(
        "box.contents", game=next((game.edition for game in games.values()), Edition.QUEST)
    )
    running = None
    if is_host() and app.quit:
        running = Running(app.site.origins()[0], app.run, app.tables.any_is_live())
    has_history = bool(games) or is_host()
    return draw(
        Home(
            code, game_list(games), has_history, box, preferences(), running, demo_notice(app.site)
        )
    )


@blueprint.get("/healthz")
def healthz() -> Response:
    return Response("ok\n", mimetype="text/plain")


@blueprint.get("/_/preference/<any(language, theme, sound, awake):name>")
def keep_preference(name: str) -> Response:
    """Set a cookie again from the server, as Safari drops a script's cookies after a week."""
    response = Response(status=204)
    if (value := request.cookies.get(name, "")).isalpha():
        response.set_cookie(name, value, COOKIE_SECONDS, samesite="Lax")
    return response


@blueprint.post("/_/new")
def new_table() -> ResponseReturnValue:
    companion().count_new_table(address())
    return _go_to(companion().tables.open(device(), usual_settings()))


@blueprint.post("/_/practice/<any(table, summary):kind>")
def practice(kind: str) -> ResponseReturnValue:
    companion().count_new_table(address())
    tables = companion().tables
    now = tables.environment.clock()
    actions = sample_summary(now) if kind == "summary" else practice_game(now)
    return _go_to(tables.adopt(actions, device()))


@blueprint.get("/j/<secret>")
def join(secret: str) -> ResponseReturnValue:
    """Let this browser see the table. It takes no seat, as link previews fetch this URL too."""
    table = companion().tables.find("secret", secret)
    if table is None:
        abort(404, _("That link leads to no table. Scan the QR code again, or enter the code."))
    table.admit(device())
    return _go_to(table)


@blueprint.post("/_/code")
def enter_code() -> ResponseReturnValue:
    app = companion()
    app.throttle.check(app.limits.wrong_guesses, "codes", address())
    table = app.tables.by_code(request.form.get("code", ""))
    if table is None:
        app.throttle.spend(app.limits.wrong_guesses, "codes", address())
        return _home(_("No table has that code. It is the six characters under the QR code.")), 404
    table.admit(device())
    return _go_to(table)


@blueprint.get("/host/<secret>")
def host(secret: str) -> ResponseReturnValue:
    store = companion().tables.store
    if not secrets.compare_digest(secret.encode(), store.host_secret.encode()):
        abort(404, _("That is not the host link. The right one is printed when the app starts."))
    store.add_host(device())
    return redirect(url_for("home.home"), 303)


@blueprint.post("/_/quit/<run>")
def quit_app(run: str) -> ResponseReturnValue:
    require_host()
    app = companion()
    if run != app.run or not app.quit:
        return redirect(url_for("home.home"), 303)
    app.quit()
    return draw(Goodbye("" if app.site.showcase else str(app.tables.store.path.parent)))


def _go_to(table: Table) -> ResponseReturnValue:
    response = make_response(redirect(url_for("table.page", table_id=table.id), 303))
    follow_rename(response)
    return response
