"""Sentences about the table and its munchkins."""

from companion.i18n import gettext as _
from companion.i18n import number, signed
from companion.rules.events import munchkins, table
from companion.rules.state.vocabulary import Cause, Counter, Ending
from companion.web.text.names import word
from companion.web.text.narration.cast import Cast, sentence

# The other causes are told by the event beside them.
_TOLD_CHANGES = {
    Cause.TAP, Cause.KILL, Cause.PURCHASE, Cause.HEALING, Cause.BAD_STUFF, Cause.LOST_FIGHT,
    Cause.BOSS, Cause.TRAP, Cause.RACE,
}  # fmt: skip


@sentence.register
def _opened(event: table.TableOpened | table.SettingsChanged, cast: Cast) -> str:
    return _("The table's options were set.")


@sentence.register
def _joined(event: table.PlayerJoined, cast: Cast) -> str:
    return _("%(name)s joined.", name=cast.who(event.player))


@sentence.register
def _left(event: table.PlayerLeft, cast: Cast) -> str:
    return _("%(name)s left the game.", name=cast.who(event.player))


@sentence.register
def _edited(event: table.PlayerEdited, cast: Cast) -> str:
    who = cast.who(event.player)
    if event.facts.away is True:
        return _("%(name)s is away.", name=who)
    if event.facts.away is False:
        return _("%(name)s is back.", name=who)
    return _("%(name)s's details changed.", name=who)


@sentence.register
def _reseated(event: table.SeatMoved | table.PlayerRecolored, cast: Cast) -> str:
    return _("%(name)s changed seats.", name=cast.who(event.player))


@sentence.register
def _starter(event: table.StarterChosen, cast: Cast) -> str:
    return _("%(name)s goes first.", name=cast.who(event.player))


@sentence.register
def _started(event: table.GameStarted, cast: Cast) -> str:
    return _("The game began.")


@sentence.register
def _ended(event: table.GameEnded, cast: Cast) -> str:
    if event.ending is Ending.VICTORY:
        return _("Victory for %(names)s!", names=cast.all(event.winners))
    return (
        _("The monsters win!")
        if event.ending is Ending.MONSTERS_WIN
        else _("The table called it a night.")
    )


@sentence.register
def _counter(event: munchkins.CounterChanged, cast: Cast) -> str | None:
    who, counter, change = cast.who(event.player), word(event.counter), signed(event.by)
    if event.cause is Cause.CORRECTION:
        return _(
            "%(name)s: %(counter)s corrected by %(change)s.",
            name=who,
            counter=counter,
            change=change,
        )
    unseen = event.counter is Counter.HEALTH and not cast.after.rules.board
    return f"{who}: {change} {counter}." if event.cause in _TOLD_CHANGES and not unseen else None


@sentence.register
def _paid(event: munchkins.GoldPaid, cast: Cast) -> str:
    names = {"name": cast.who(event.player), "other": cast.who(event.to)}
    return _("%(name)s paid %(other)s %(gold)s gold.", gold=number(event.gold), **names)


@sentence.register
def _died(event: munchkins.PlayerDied, cast: Cast) -> str:
    return _("%(name)s died.", name=cast.who(event.player))


@sentence.register
def _returned(event: munchkins.PlayerReturned, cast: Cast) -> str:
    return _("%(name)s is alive again.", name=cast.who(event.player))
