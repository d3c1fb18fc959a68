"""The log, as lines to read."""

from dataclasses import dataclass
from itertools import islice

from companion.i18n import gettext as _
from companion.i18n import mark
from companion.rules.events import Event
from companion.rules.events.combat import ModifierPlayed
from companion.rules.events.dice import DiceRolled, MonsterDieRolled, TrayRolled
from companion.rules.events.monsters import MonsterLeft
from companion.rules.events.munchkins import CounterChanged, PlayerDied
from companion.rules.events.table import GameEnded
from companion.rules.events.turns import TurnStarted
from companion.rules.log.history import Action, Entry, History
from companion.rules.state.game import Game
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Cause
from companion.web.text.names import name
from companion.web.text.narration import narrate

RUN_SECONDS = 5
"""Taps on one counter that come this close together are shown as one running sum."""
LONGEST_RUN = 50
LINES_PER_PAGE = 60

_SOUNDS: dict[type[Event], str] = {
    GameEnded: "fanfare",
    PlayerDied: "death",
    MonsterLeft: "kill",
    DiceRolled: "dice",
    TrayRolled: "dice",
    MonsterDieRolled: "dice",
    ModifierPlayed: "card",
    TurnStarted: "turn",
}


@dataclass(frozen=True, slots=True)
class UndoNote:
    """The row that last undid or redid an action. `by` is empty for a phone without a seat."""

    seq: int
    by: str
    redo: bool

    @classmethod
    def at(cls, row: Action, history: History) -> "UndoNote":
        then = next(history.latest_first(until=row.seq)).after
        actor = history.game.find_player(row.actor) or then.find_player(row.actor)
        return cls(row.seq, name(actor) if actor else "", not history.entry(row.seq).undone_by)

    @property
    def text(self) -> str:
        if not self.by:
            return _("Redone") if self.redo else _("Undone")
        message = mark("Redone by %(name)s") if self.redo else mark("Undone by %(name)s")
        return _(message, name=self.by)


@dataclass(frozen=True, slots=True)
class Latest:
    """An action for the "latest" line. Its text is lazy, so it is made only when rendered."""

    action: Action
    before: Game
    after: Game
    undo: UndoNote | None = None
    taps: int = 1
    """How many taps on the same counter are added up in it."""

    @classmethod
    def of(cls, entry: Entry) -> "Latest":
        return cls(entry.action, entry.before, entry.after)

    @property
    def seq(self) -> int:
        return self.undo.seq if self.undo else self.action.seq

    @property
    def text(self) -> str:
        told = narrate(self.action.events, self.before, self.after, self.action.actor)
        return f"{self.undo.text}: {told}" if self.undo else told

    @property
    def sound(self) -> str:
        kinds = {type(event) for event in self.action.events} if self.undo is None else set()
        return next((sound for kind, sound in _SOUNDS.items() if kind in kinds), "")


def latest(history: History) -> Latest:
    """The newest thing that anyone did."""
    recent = (
        a for a in islice(reversed(history.actions), LONGEST_RUN) if history.entry(a.seq).is_listed
    )
    action = next(recent, history.actions[-1])
    entry = history.entry(action.seq)
    if action.undoes:
        return Latest(entry.action, entry.before, entry.after, UndoNote.at(action, history))
    taps = 1
    if tapped := _lone_tap(action):
        last, total = action, tapped.by
        for earlier in recent:
            same = _lone_tap(earlier)
            close = last.time - earlier.time < RUN_SECONDS and earlier.device == last.device
            if not (
                same and close and replace(same, by=tapped.by) == tapped and same.by * total > 0
            ):
                break
            last, total, taps = earlier, total + same.by, taps + 1
        action = Action(action.seq, action.time, (replace(tapped, by=total),), actor=action.actor)
    return Latest(action, entry.before, entry.after, taps=taps)


def page(history: History, until: int) -> list[Entry]:
    """The actions up to a row, newest first, undone ones included. 0 means the newest row."""
    rows = reversed(history.actions[: until or None])
    entries = (history.entry(action.seq) for action in rows if action.undoes is None)
    return list(islice((entry for entry in entries if entry.is_listed), LINES_PER_PAGE))


def origin(entry: Entry, history: History) -> str:
    """When it was done and by whom, and who last undid or redid it."""
    turn, actor = entry.before.turn, entry.after.find_player(entry.action.actor)
    parts = [_("Turn %(turn)s", turn=turn) if turn else _("In the lobby")]
    if actor:
        parts.append(_("by %(name)s", name=name(actor)))
    if row := entry.undone_by or entry.redone_by:
        parts.append(UndoNote.at(history.actions[row - 1], history).text)
    return " · ".join(parts)


def _lone_tap(action: Action) -> CounterChanged | None:
    match action.events:
        case (CounterChanged(cause=Cause.TAP) as event,):
            return event
    return None
