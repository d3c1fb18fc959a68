"""Every failure as one clear sentence: a page for a page, JSON for a script."""

from flask import Blueprint, current_app, jsonify, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from companion.i18n import gettext as _
from companion.rules.refusals import Refused
from companion.store.faults import StoreError
from companion.web.templating import draw
from companion.web.text.faults import explain_fault
from companion.web.text.refusals import explain
from companion.web.views.pages import ErrorPage

blueprint = Blueprint("errors", __name__)


@blueprint.app_errorhandler(HTTPException)
def _http_error(error: HTTPException) -> ResponseReturnValue:
    code = error.code or 500
    usual = {
        404: _("There is nothing at this address."),
        413: _("That is too large to send."),
        429: _("Too many tries at once. Wait a minute, then try again."),
        500: _("Something went wrong in the app. The game is saved."),
    }
    own_words = error.description != type(error).description
    message = error.description if own_words and code < 413 else usual.get(code)
    return _answer(message or _("The app did not understand that request."), code)


@blueprint.app_errorhandler(Refused)
def _refused(refusal: Refused) -> ResponseReturnValue:
    return _answer(explain(refusal), 409)


@blueprint.app_errorhandler(StoreError)
def _store_error(error: StoreError) -> ResponseReturnValue:
    current_app.logger.error("%s", error)
    return _answer(explain_fault(error.fault), 503)


def _answer(message: str, code: int) -> ResponseReturnValue:
    if "X-Build" in request.headers:
        return jsonify(message=message), code
    return draw(ErrorPage(message)), code
