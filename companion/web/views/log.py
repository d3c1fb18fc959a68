"""The latest change, the log behind it, and Undo."""

from companion.i18n import gettext as _
from companion.i18n import language
from companion.rules.log.history import Entry, History
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.service.table import Table
from companion.service.undoing import Undo, UndoOwn
from companion.web.recent import Recent
from companion.web.text import log
from companion.web.text.names import name
from companion.web.text.times import zone
from companion.web.views.base import Sheet, View, Viewer
from companion.web.views.components import Button, Buttons, Panel


class LatestChange(View, frozen=True):
    template = "log/latest.html"

    seq: int
    text: str
    sound: str


_latest = Recent[object, LatestChange](most=8)


def latest_change(table: Table) -> LatestChange:
    """Worded once for all the phones that share a language and a time zone."""

    def word_it(_key: object) -> LatestChange:
        return LatestChange(*log.latest(table.history))

    return _latest.get((table.id, table.history.seq, language(), zone()), word_it)


class LogLine(View, frozen=True):
    template = "log/line.html"

    seq: int
    text: str
    when: str
    undone: bool
    undo: Button


class LogSheet(Sheet, frozen=True):
    """`until` is the newest row to show, or 0 for the newest when it was opened.

    Later rows would push the others from under a finger.
    """

    until: Id = 0

    def view(self, game: Game, viewer: Viewer) -> Panel:
        entries = log.page(viewer.history, self.until or viewer.opened_at)
        lines = [_line(entry, viewer.history) for entry in entries]
        full = len(lines) == log.LINES_PER_PAGE
        older = Buttons((Button(_("Older"), LogSheet(lines[-1].seq - 1)),)) if full else None
        return Panel(_("Log"), (*lines, older))


def _line(entry: Entry, history: History) -> LogLine:
    seq = entry.action.seq
    label, row = (_("Redo"), entry.undone_by) if entry.undone_by else (_("Undo"), seq)
    undo = Button(label, Undo(row), look="quiet", stays=True)
    return LogLine(seq, log.told(entry), log.origin(entry, history), bool(entry.undone_by), undo)


def undo_button(viewer: Viewer) -> Button:
    """It works with nothing to undo too, as taps may be waiting on the phone."""
    entry = viewer.history.to_undo_from(viewer.device)
    if entry is None:
        return Button(_("Undo"), UndoOwn(0), "undo", "quiet")
    gist, said = log.gist(entry), _("Undo") + " " + log.told(entry)
    if entry.action.device != viewer.device:
        gist = f"{name(entry.after.find_player(entry.action.actor))}: {gist}"
    elif entry.after.turn < viewer.history.game.turn:
        gist = _("%(tap)s, turn %(turn)s", tap=gist, turn=entry.before.turn)
    return Button(_("Undo"), UndoOwn(entry.action.seq), "undo", "quiet", gist, said)
