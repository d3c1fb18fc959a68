"""The log, as lines to read."""

from dataclasses import dataclass
from itertools import islice

from msgspec.structs import replace

from companion.i18n import gettext as _
from companion.rules.events import Event
from companion.rules.events.combat import ModifierPlayed
from companion.rules.events.dice import DiceRolled, MonsterDieRolled, TrayRolled
from companion.rules.events.monsters import MonsterLeft
from companion.rules.events.munchkins import CounterChanged, PlayerDied
from companion.rules.events.table import GameEnded
from companion.rules.events.turns import TurnStarted
from companion.rules.log.history import Action, Entry, History
from companion.rules.state.game import Game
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
class Latest:
    """One action, to be worded only if its region is rendered."""

    action: Action
    before: Game
    after: Game
    undo: Action | None = None
    redone: bool = False

    @classmethod
    def of(cls, entry: Entry) -> "Latest":
        return cls(entry.action, entry.before, entry.after)

    @property
    def seq(self) -> int:
        return (self.undo or self.action).seq

    @property
    def text(self) -> str:
        told = narrate(self.action.events, self.before, self.after)
        if self.undo is None:
            return told
        return (
            _("Redone: %(action)s", action=told)
            if self.redone
            else _("Undone: %(action)s", action=told)
        )

    @property
    def by(self) -> str:
        actor = self.after.find_player((self.undo or self.action).actor)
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
        return Latest(entry.action, entry.before, entry.after, action, redone=not entry.undone_by)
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
    return [(entry, Latest.of(entry)) for entry in listed]


def _lone_tap(action: Action) -> CounterChanged | None:
    match action.events:
        case (CounterChanged(cause=Cause.TAP) as event,):
            return event
    return None
