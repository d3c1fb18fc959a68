"""The log, as lines to read."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise, takewhile

from companion.i18n import gettext as _
from companion.i18n import mark, signed
from companion.rules.events import Event
from companion.rules.events.combat import (
    FightCounted,
    FightSettled,
    HelperChosen,
    HelpOffered,
    ModifierPlayed,
    RanAway,
    RollAnnounced,
)
from companion.rules.events.dice import DiceRolled, MonsterDieRolled, TrayRolled
from companion.rules.events.dungeon import MoveUnsure, MunchkinMoved, QuestionAnswered, RoomNamed
from companion.rules.events.loot import Searched
from companion.rules.events.monsters import MonsterAppeared, MonsterDrawn, MonsterLeft, MonsterNamed
from companion.rules.events.movement import MonsterTurnEnded, MonsterWalked
from companion.rules.events.munchkins import CounterChanged, PlayerDied
from companion.rules.events.table import GameEnded
from companion.rules.events.turns import TurnEnded, TurnStarted
from companion.rules.log.history import Action, Entry, History
from companion.rules.state.game import Game
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Cause
from companion.web.text.names import name, word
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
# The first that an action has is its gist.
_GISTS: dict[type[Event], str] = {
    TurnEnded: mark("End turn"),
    QuestionAnswered: mark("answer"),
    MonsterTurnEnded: mark("All moved"),
    MonsterWalked: mark("answer"),
    MunchkinMoved: mark("move"),
    MoveUnsure: mark("move"),
    RoomNamed: mark("tile"),
    MonsterNamed: mark("card"),
    FightSettled: mark("result"),
    Searched: mark("find"),
    RanAway: mark("escape"),
    MonsterDrawn: mark("monster"),
    MonsterAppeared: mark("monster"),
    FightCounted: mark("level"),
    ModifierPlayed: mark("card"),
    HelpOffered: mark("offer"),
    HelperChosen: mark("helper"),
    RollAnnounced: mark("roll"),
    DiceRolled: mark("roll"),
    TrayRolled: mark("roll"),
    MonsterDieRolled: mark("roll"),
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
    only_news: bool = False

    @classmethod
    def of(cls, entry: Entry) -> "Latest":
        return cls(entry.action, entry.before, entry.after)

    @property
    def seq(self) -> int:
        return self.undo.seq if self.undo else self.action.seq

    @property
    def text(self) -> str:
        told = narrate(
            self.action.events, self.before, self.after, self.action.actor, self.only_news
        )
        return f"{self.undo.text}: {told}" if self.undo else told

    @property
    def sound(self) -> str:
        kinds = {type(event) for event in self.action.events} if self.undo is None else set()
        return next((sound for kind, sound in _SOUNDS.items() if kind in kinds), "")


def latest(history: History) -> Latest:
    """The newest thing that anyone did, bookkeeping aside."""
    return next(news(history), Latest.of(history.entry(history.seq)))


def news(history: History) -> Iterator[Latest]:
    """The top line and those before it. A run of taps on one counter is one line, with its sum."""
    rows = [a for a in history.actions[:-LONGEST_RUN:-1] if history.entry(a.seq).is_listed]
    while rows:
        action = rows.pop(0)
        entry = history.entry(action.seq)
        if action.undoes:
            yield Latest(entry.action, entry.before, entry.after, UndoNote.at(action, history))
        elif not entry.undone_by:
            if tapped := _lone_tap(action):
                run = [earlier for _, earlier in takewhile(_runs_on, pairwise([action, *rows]))]
                del rows[: len(run)]
                total = sum(each.by for each in map(_lone_tap, (action, *run)) if each)
                action = replace(action, events=(replace(tapped, by=total),))
            line = Latest(action, entry.before, entry.after, only_news=True)
            yield from [line] if line.text else []


def _runs_on(pair: tuple[Action, Action]) -> bool:
    """Whether the earlier of two actions is a tap in the same direction on the same counter."""
    later, earlier = pair
    one, other = _lone_tap(later), _lone_tap(earlier)
    close = later.time - earlier.time < RUN_SECONDS and earlier.device == later.device
    return bool(
        close and one and other and replace(one, by=other.by) == other and one.by * other.by > 0
    )


def gist(entry: Entry) -> str:
    """An action in a word or two, for the Undo button."""
    match entry.action.events:
        case (CounterChanged(cause=Cause.TAP) as tap, *_):
            return f"{signed(tap.by)} {word(tap.counter)}"
    kinds = {type(event) for event in entry.action.events}
    words = next((words for kind, words in _GISTS.items() if kind in kinds), "")
    return _(words) if words else _("last tap")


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
