"""What a browser did last time, kept in its cookies so that it need not be asked again."""

from dataclasses import replace

from flask import Response, request

from companion.rules.commands.base import Intent
from companion.rules.commands.table import ChangeSettings
from companion.rules.state.rule_sets import NEW_TABLE, Settings
from companion.service.requests import SitDown
from companion.web.access import COOKIE_SECONDS
from companion.web.forms import clean


def note(done: Intent, in_lobby: bool, response: Response) -> None:
    if isinstance(done, SitDown):
        _keep(response, "name", done.join.name)
    if in_lobby and isinstance(done, ChangeSettings) and isinstance(done.settings.map, bool):
        _keep(response, "map", str(int(done.settings.map)))


def usual_name() -> str:
    return clean(request.cookies.get("name", ""))


def usual_settings() -> Settings:
    return replace(NEW_TABLE, map=request.cookies.get("map") != "0")


def _keep(response: Response, name: str, value: str) -> None:
    response.set_cookie(name, value, COOKIE_SECONDS, httponly=True, samesite="Lax")
