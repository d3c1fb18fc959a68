"""Why the laptop cannot read or save a game."""

from companion.i18n import gettext as _
from companion.i18n import mark
from companion.store.faults import Fault

_NEWER = mark("This game was made by a newer version of the app. Upgrade the app to open it.")
_FAULTS = {
    Fault.FULL: mark("The laptop cannot save, as its disk is full. Free some space on it."),
    Fault.DISK: mark("The laptop cannot use its disk. Is it full, or unplugged?"),
    Fault.LOCKED: mark("Another program on the laptop has locked the saved games. Close it."),
    Fault.READ_ONLY: mark("The laptop cannot save, as its file of games is read-only."),
    Fault.GONE: mark(
        "The laptop cannot save, as its folder of games was moved or deleted. "
        "Put it back, or export this game and restart the app."
    ),
    Fault.DAMAGED: mark("The laptop's file of games is damaged. Its terminal says more."),
    Fault.NEWER: _NEWER,
    Fault.DAMAGED_GAME: mark("This game is damaged, and cannot be opened. Other games are fine."),
    Fault.NEWER_GAME: _NEWER,
    Fault.OTHER: mark("The laptop cannot read or save games right now. Its terminal says more."),
}


def explain_fault(fault: Fault) -> str:
    return _(_FAULTS[fault])
