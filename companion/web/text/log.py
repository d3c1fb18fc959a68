"""The log, as lines to read."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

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
from companion.rules.events.dungeon import (
    LinkLearned,
    MoveUnsure,
    MunchkinMoved,
    QuestionAnswered,
    RoomNamed,
)
from companion.rules.events.loot import Searched
from companion.rules.events.monsters import MonsterAppeared, MonsterDrawn, MonsterLeft, MonsterNamed
from companion.rules.events.movement import MonsterTurnEnded, MonsterWalked
from companion.rules.events.munchkins import CounterChanged, EffectBegan, PlayerDied
from companion.rules.events.table import GameEnded
from companion.rules.events.turns import TurnEnded, TurnStarted
from companion.rules.log.history import Action, Entry, History
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Cause
from companion.web.text.names import name, word
from companion.web.text.narration import narrate

RUN_SECONDS = 5
"""Taps on one counter that come this close together are shown as one running sum."""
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
_GISTS: dict[type[Event], str] = {
    TurnEnded: mark("End turn"),
    QuestionAnswered: mark("answer"),
    MonsterTurnEnded: mark("All moved"),
    MonsterWalked: mark("answer"),
    MunchkinMoved: mark("move"),
    LinkLearned: mark("links"),
    MoveUnsure: mark("move"),
    RoomNamed: mark("tile"),
    MonsterNamed: mark("monster"),
    FightSettled: mark("result"),
    Searched: mark("find"),
    RanAway: mark("result"),
    MonsterDrawn: mark("monster"),
    MonsterAppeared: mark("monster"),
    FightCounted: mark("level"),
    ModifierPlayed: mark("card"),
    EffectBegan: mark("card"),
    HelpOffered: mark("offer"),
    HelperChosen: mark("helper"),
    RollAnnounced: mark("roll"),
    DiceRolled: mark("roll"),
    TrayRolled: mark("roll"),
    MonsterDieRolled: mark("roll"),
}


class News(NamedTuple):
    seq: int
    text: str
    sound: str = ""


def told(entry: Entry, only_news: bool = False) -> str:
    return narrate(entry.action.events, entry.before, entry.after, entry.action.actor, only_news)


def latest(history: History) -> News:
    """The newest thing that anyone did, bookkeeping aside."""
    return next(news(history), None) or News(history.seq, told(history.entry(history.seq)))


def news(history: History) -> Iterator[News]:
    """The top line and those before it. A run of taps on one counter is one line, with its sum."""
    for run in _runs(a for a in reversed(history.actions) if history.entry(a.seq).is_listed):
        action, entry = run[0], history.entry(run[0].seq)
        if action.undoes:
            # Bookkeeping that was undone is news only until the next tap.
            if text := told(entry, only_news=action.seq < history.seq):
                yield News(action.seq, f"{_undo_note(action, history)}: {text}")
        elif not entry.undone_by:
            if tapped := _lone_tap(action):
                total = sum(each.by for each in map(_lone_tap, run) if each)
                entry = replace(entry, action=replace(action, events=(replace(tapped, by=total),)))
            if text := told(entry, only_news=True):
                yield News(action.seq, text, _first(_SOUNDS, entry))


def _runs(newest_first: Iterable[Action]) -> Iterator[list[Action]]:
    run: list[Action] = []
    for action in newest_first:
        if run and not _runs_on(run[-1], action):
            yield run
            run = []
        run.append(action)
    if run:
        yield run


def _runs_on(later: Action, earlier: Action) -> bool:
    """Whether both are taps in the same direction on the same counter."""
    one, other = _lone_tap(later), _lone_tap(earlier)
    close = later.time - earlier.time < RUN_SECONDS and earlier.device == later.device
    return bool(
        close and one and other and replace(one, by=other.by) == other and one.by * other.by > 0
    )


def _undo_note(row: Action, history: History) -> str:
    """Who undid or redid an action with this row. A phone without a seat has no name."""
    then = next(history.latest_first(until=row.seq)).after
    redo = not history.entry(row.seq).undone_by
    if actor := history.game.find_player(row.actor) or then.find_player(row.actor):
        message = mark("Redone by %(name)s") if redo else mark("Undone by %(name)s")
        return _(message, name=name(actor))
    return _("Redone") if redo else _("Undone")


def _first(words: Mapping[type[Event], str], entry: Entry) -> str:
    """The word for the first of these kinds of event that the action has."""
    kinds = {type(event) for event in entry.action.events}
    return next((word for kind, word in words.items() if kind in kinds), "")


def gist(entry: Entry) -> str:
    """An action in a word or two, for the Undo button."""
    match entry.action.events:
        case (CounterChanged(cause=Cause.TAP) as tap, *_):
            return f"{signed(tap.by)} {word(tap.counter)}"
    return _(_first(_GISTS, entry) or mark("last tap"))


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
        parts.append(_undo_note(history.actions[row - 1], history))
    return " · ".join(parts)


def _lone_tap(action: Action) -> CounterChanged | None:
    match action.events:
        case (CounterChanged(cause=Cause.TAP) as event,):
            return event
    return None
