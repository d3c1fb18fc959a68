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
class Undo:
    """The row that last undid or redid an action. `by` is empty for a phone without a seat."""

    seq: int
    by: str
    redo: bool

    @classmethod
    def at(cls, row: Action, history: History) -> "Undo":
        then = next(history.latest_first(until=row.seq)).after
        actor = history.game.find_player(row.actor) or then.find_player(row.actor)
        return cls(row.seq, name(actor) if actor else "", not history.entry(row.seq).undone_by)

    def of(self, action: str) -> str:
        if not self.by:
            message = mark("Redone: %(action)s") if self.redo else mark("Undone: %(action)s")
        elif self.redo:
            message = mark("Redone by %(name)s: %(action)s")
        else:
            message = mark("Undone by %(name)s: %(action)s")
        return _(message, name=self.by, action=action)


@dataclass(frozen=True, slots=True)
class Latest:
    """One action, to be worded only if its region is rendered."""

    action: Action
    before: Game
    after: Game
    undo: Undo | None = None
    in_place: bool = False
    """Whether it stands at the action's own row, as in the log, rather than at its undo's."""

    @classmethod
    def of(cls, entry: Entry) -> "Latest":
        return cls(entry.action, entry.before, entry.after)

    @property
    def seq(self) -> int:
        return self.undo.seq if self.undo and not self.in_place else self.action.seq

    @property
    def text(self) -> str:
        told = narrate(self.action.events, self.before, self.after, self.action.actor)
        return self.undo.of(told) if self.undo else told

    @property
    def by(self) -> str:
        if self.undo and not self.in_place:
            return self.undo.by
        actor = self.after.find_player(self.action.actor)
        return name(actor) if actor else ""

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
        return Latest(entry.action, entry.before, entry.after, Undo.at(action, history))
    if tapped := _lone_tap(action):
        last, total = action, tapped.by
        for earlier in recent:
            same = _lone_tap(earlier)
            close = last.time - earlier.time < RUN_SECONDS and earlier.device == last.device
            if not (
                same and close and replace(same, by=tapped.by) == tapped and same.by * total > 0
            ):
                break
            last, total = earlier, total + same.by
        action = Action(action.seq, action.time, (replace(tapped, by=total),), actor=action.actor)
    return Latest(action, entry.before, entry.after)


def page(history: History, until: int) -> list[tuple[Entry, Latest]]:
    """The actions up to a row, newest first, undone ones included. 0 means the newest row."""
    rows = reversed(history.actions[: until or None])
    entries = (history.entry(action.seq) for action in rows if action.undoes is None)
    listed = islice((entry for entry in entries if entry.is_listed), LINES_PER_PAGE)
    return [(entry, _in_place(entry, history)) for entry in listed]


def _in_place(entry: Entry, history: History) -> Latest:
    row = entry.undone_by or entry.redone_by
    undo = Undo.at(history.actions[row - 1], history) if row else None
    return Latest(entry.action, entry.before, entry.after, undo, in_place=True)


def _lone_tap(action: Action) -> CounterChanged | None:
    match action.events:
        case (CounterChanged(cause=Cause.TAP) as event,):
            return event
    return None
