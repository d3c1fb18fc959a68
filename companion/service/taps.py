"""A tap, and whether the moment that it was meant for has passed."""

import secrets
from dataclasses import dataclass, field

from companion.rules.commands.base import Intent
from companion.rules.log.history import History
from companion.rules.refusals import Refused, Why

TAPPED = "tap:"
"""The prefix that keeps a browser's keys apart from those that the app makes for itself."""


@dataclass(frozen=True, slots=True)
class Tap:
    """`key` makes a retry apply once. `seen` is the last row of the log that the phone had."""

    device: str
    key: str = field(default_factory=lambda: secrets.token_hex(8))
    seen: int | None = None
    anyway: bool = False


def check_current(history: History, intent: Intent, tap: Tap) -> None:
    """Refuse a button that was drawn before something happened that makes it stale."""
    if tap.seen is None:
        return
    if intent.answers_step and tap.seen < history.step:
        raise too_late(history, tap, history.step)
    for action in history.actions[tap.seen :]:
        entry = history.entry(action.seq)
        if any(isinstance(event, intent.void_after) for event in entry.action.events):
            raise Refused(Why.STALE)
        if any(map(intent.is_settled_by, action.events)):
            raise too_late(history, tap, action.seq)
        # An undo frees the ids that its action gave out, and the next piece gets one of them.
        freed = range(entry.before.last_id + 1, entry.after.last_id + 1)
        if action.undoes and any(piece in freed for piece in intent.pieces()):
            raise Refused(Why.STALE)


def too_late(history: History, tap: Tap, winning_row: int) -> Refused:
    """The refusal for a tap that lost a race, naming the player who won it."""
    row = history.actions[winning_row - 1]
    quicker = None if row.device == tap.device else history.game.find_player(row.actor)
    return Refused(Why.QUICKER, name=quicker.name) if quicker else Refused(Why.STALE)


def last_tap(history: History, device: str) -> str:
    """The key of this browser's latest tap, which tells its page what a screen includes."""
    keys = (action.key for action in reversed(history.actions) if action.device == device)
    return next((key.removeprefix(TAPPED) for key in keys if key.startswith(TAPPED)), "")
