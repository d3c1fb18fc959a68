"""What is wrong with a file."""

from companion.formats.reading import BadFile, Problem
from companion.i18n import gettext as _
from companion.i18n import mark

_PROBLEMS = {
    Problem.TOO_LARGE: mark("The file is larger than the limit of %(detail)s MB."),
    Problem.TOO_MUCH: mark("The game is beyond what this app takes in (%(detail)s)."),
    Problem.NOT_JSON: mark("The file is cut short, or is not JSON (%(detail)s)."),
    Problem.FOREIGN: mark("The file is not a Quest Companion export."),
    Problem.NOT_A_BOX: mark("The file is not a Quest Companion box."),
    Problem.NEWER: mark(
        "The file was made by a newer version of Quest Companion (%(detail)s). Please upgrade."
    ),
    Problem.INVALID: mark("The file has been edited or damaged (%(detail)s)."),
}


def explain_file(bad: BadFile) -> str:
    return _(_PROBLEMS[bad.problem], detail=bad.detail[:200])
