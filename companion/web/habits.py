"""What a browser did last time, kept in its cookies so that it need not be asked again."""

from itertools import islice

from flask import Response, request

from companion.rules.commands.base import Intent
from companion.rules.commands.table import ChangeSettings
from companion.rules.state.pieces import Player
from companion.rules.state.rule_sets import NEW_TABLE, Settings
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Color
from companion.service.requests import SitDown
from companion.service.table import Table
from companion.web.access import COOKIE_SECONDS, device
from companion.web.context import companion
from companion.web.forms import clean
from companion.web.views.base import UsualSeat

_RECENT_GAMES = 3


def note(done: Intent, table: Table, response: Response) -> None:
    game, held = table.game, table.seating.held_by(table.game, device())
    is_own = len(held) == 1 and (isinstance(done, SitDown) or _was_mine(table, held[0]))
    if is_own and not game.practice and usual_seat() != (held[0].name, held[0].color):
        _keep(response, "name", held[0].name)
        _keep(response, "color", held[0].color)
    if game.in_lobby and isinstance(done, ChangeSettings) and isinstance(done.settings.map, bool):
        _keep(response, "map", str(int(done.settings.map)))


def _was_mine(table: Table, seat: Player) -> bool:
    """Whether the seat had this browser's name before the latest tap. If not, it may be lent."""
    before = table.history.entry(table.history.seq).before.find_player(seat.id) or seat
    return usual_seat().name == before.name


def follow_rename(response: Response) -> None:
    """Update the name cookie from this browser's last game, where the host may have renamed it."""
    if not usual_seat().name:
        return
    app = companion()
    for table, game in islice(app.archive.past_games(device()).games.items(), _RECENT_GAMES):
        mine = {player for player, holder in app.tables.store.seats(table) if holder == device()}
        own = (result for result in game.results if result.first_name == usual_seat().name)
        names = [result.name for result in own if result.player in mine]
        if len(names) == 1 and not game.practice:
            _keep(response, "name", names[0])
            return


def usual_seat() -> UsualSeat:
    color = next((each for each in Color if each == request.cookies.get("color")), None)
    return UsualSeat(clean(request.cookies.get("name", "")), color)


def usual_settings() -> Settings:
    return replace(NEW_TABLE, map=request.cookies.get("map") != "0")


def _keep(response: Response, name: str, value: str) -> None:
    response.set_cookie(name, value, COOKIE_SECONDS, httponly=True, samesite="Lax")
