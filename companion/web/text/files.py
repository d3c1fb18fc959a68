"""What is wrong with a file."""

from companion.formats.reading import BadFile, Problem
from companion.i18n import gettext as _
from companion.i18n import mark

_PROBLEMS = {
    Problem.TOO_LARGE: mark("The file is larger than the limit of %(detail)s MB."),
    Problem.NOT_JSON: mark("The file is cut short, or is not JSON (%(detail)s)."),
    Problem.FOREIGN: mark("The file is not a Quest Companion export."),
    Problem.NEWER: mark("The file comes from a newer Quest Companion. Upgrade this one first."),
    Problem.INVALID: mark("The file has been edited or damaged (%(detail)s)."),
}


def explain_file(bad: BadFile) -> str:
    return _(_PROBLEMS[bad.problem], detail=bad.detail[:200])
