"""Taking an action back: from the log, with the Undo button, or to change a die."""

from companion.rules.events import Event
from companion.rules.events.combat import FightSettled, RanAway
from companion.rules.events.dice import MonsterDieRolled
from companion.rules.events.loot import JunkCrossed, Searched
from companion.rules.log import kept_commands
from companion.rules.log.history import Action, Entry, History
from companion.rules.refusals import Refused, Why
from companion.rules.state.records import Id
from companion.rules.state.values import replace
from companion.service.requests import Request
from companion.service.table import Table
from companion.service.taps import Tap, too_late

FRESH_SECONDS = 20
"""Undo asks before it takes back a tap that is older than this, if the turn has moved on since."""


class Undo(Request, frozen=True):
    """Undo the action at this row of the log, or redo if the row is itself an undo."""

    seq: Id

    def apply(self, table: Table, tap: Tap) -> None:
        table.commit([_undo(table, self.seq, tap)])


class UndoOwn(Request, frozen=True):
    """Undo the action that the button named, or this browser's own if that is newer.

    The button may have been drawn a tap or two ago.
    """

    seq: Id

    def apply(self, table: Table, tap: Tap) -> None:
        history, latest = table.history, table.history.latest_from(tap.device)
        named = history.entry(self.seq) if 0 < self.seq <= history.seq else None
        if named and named.undone_by:
            if history.actions[named.undone_by - 1].device != tap.device:
                raise too_late(history, tap, named.undone_by)
            latest = history.to_undo_from(tap.device)
        elif named and (latest is None or latest.action.seq < named.action.seq):
            latest = named
        if latest is None:
            raise Refused(Why.CANNOT_UNDO)
        undo, step = _undo(table, latest.action.seq, tap), history.latest_step()
        overtaken = step is not None and step.action.seq > latest.action.seq
        if overtaken and table.now() - latest.action.time > FRESH_SECONDS and not tap.anyway:
            raise Refused(Why.LONG_AGO, objection=True, seq=latest.action.seq)
        table.commit([undo])


class ChangeDie(Request, frozen=True):
    """Undo the step that settled a roll, which leaves its dice on the table.

    Some dice are settled as they are rolled, so what led up to that moment is done again.
    """

    answers_step = True

    def apply(self, table: Table, tap: Tap) -> None:
        if not (entry := settled_roll(table.history)):
            raise Refused(Why.NOT_NOW)
        undo, events = _undo(table, entry.action.seq, tap), entry.action.events
        rolls = [n for n, event in enumerate(events) if _settles_a_die(event)]
        lead_up = replace(
            undo,
            seq=undo.seq + 1,
            events=events[: max(rolls, default=0)],
            undoes=None,
            key=f"after:{tap.key}",
            command=kept_commands.cut_short(entry.action.command),
        )
        if lead_up.events:
            table.history.check_repeat(replace(lead_up, seq=entry.action.seq))
        table.commit([undo, lead_up] if lead_up.events else [undo])


def settled_roll(history: History) -> Entry | None:
    """The latest step, if it settled a die."""
    entry = history.latest_step()
    return entry if entry and any(map(_settles_a_die, entry.action.events)) else None


def _settles_a_die(event: Event) -> bool:
    if isinstance(event, FightSettled | Searched | JunkCrossed):
        return bool(event.dice)
    return bool(event.die) if isinstance(event, RanAway) else isinstance(event, MonsterDieRolled)


def _undo(table: Table, seq: int, tap: Tap) -> Action:
    """The row that undoes this one. Raises `Refused`."""
    history, actor = table.history, table.seating.actor(table.history, tap.device)
    history.check_undo(seq)
    entry = history.entry(seq)
    if table.row.rematch and table.game.ending and entry.after.ending != entry.before.ending:
        raise Refused(Why.REMATCH_STARTED)
    table.object_if_old(tap)
    return Action(history.seq + 1, table.now(), (), seq, actor, tap.device, tap.key)
