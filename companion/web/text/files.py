"""What is wrong with a file, and what came of importing one."""

import re

from companion.formats.reading import BadFile, Problem
from companion.i18n import SOURCE_LANGUAGE, language, mark
from companion.i18n import gettext as _
from companion.service.archive import Imported

_PROBLEMS = {
    Problem.TOO_MUCH: mark("The game is beyond what this app takes in%(detail)s."),
    Problem.NOT_JSON: mark("The file is cut short, or is not JSON%(detail)s."),
    Problem.FOREIGN: mark("The file is not an exported game."),
    Problem.NOT_UTF_8: mark("The file is not saved as UTF-8%(detail)s."),
    Problem.NOT_A_BOX: mark("The file is not a Quest Companion box."),
    Problem.NEWER: mark(
        "The file was made by a newer version of Quest Companion%(detail)s. Please upgrade."
    ),
    Problem.INVALID: mark("The file has been edited or damaged%(detail)s."),
}

_PLACES = {
    r"^action (\d+)": mark("action %(place)s"),
    r"^(?:version|format) (\d+)": mark("version %(place)s"),
    r"\bline (\d+)": mark("line %(place)s"),
    r"\bbyte (\d+)": mark("byte %(place)s"),
    r"unknown field `(.*?)`": mark("unknown field “%(place)s”"),
    r"required field `(.*?)`": mark("missing field “%(place)s”"),
    r"`(\$[^`]*)`": mark("at %(place)s"),
}


def explain_import(outcome: Imported) -> str:
    match outcome:
        case Imported.NEW:
            return ""
        case Imported.COPY:
            return _("This game was here already. That copy still counts, and this one does not.")
        case Imported.CONTINUATION:
            return _("This continues a game that was here already, and counts in its place.")


def explain_file(bad: BadFile) -> str:
    if bad.problem is Problem.TOO_LARGE:
        return _("The file is larger than the limit of %(detail)s MB.", detail=bad.detail)
    detail = bad.detail if language() == SOURCE_LANGUAGE else _place(bad.detail)
    aside = f" ({detail[:200]})" if detail else ""
    return _(_PROBLEMS[bad.problem], detail=aside)


def _place(detail: str) -> str:
    """Only the place from a parser's English message, translated for other languages."""
    found = ((re.search(pattern, detail), words) for pattern, words in _PLACES.items())
    return ", ".join(_(words, place=match[1]) for match, words in found if match)
