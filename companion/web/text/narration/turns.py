"""Sentences about turns and dice."""

from collections.abc import Iterable

from companion.i18n import gettext as _
from companion.rules.events import dice, movement, turns
from companion.rules.state.records import Die
from companion.rules.state.vocabulary import Purpose, Side
from companion.web.text import walks
from companion.web.text.names import word
from companion.web.text.narration.cast import Cast, sentence


@sentence.register
def _turn(event: turns.TurnStarted, cast: Cast) -> str:
    return _("%(name)s's turn.", name=cast.who(event.player))


@sentence.register
def _monster_turn(event: movement.MonsterTurnBegan, cast: Cast) -> str:
    return _("%(name)s ended the turn.", name=cast.who(event.after))


@sentence.register
def _skipped(event: turns.StepSkipped, cast: Cast) -> str:
    return _("The roll was cancelled.") if cast.before.roll else _("The monster was put back.")


@sentence.register
def _by_pad(event: movement.PadChosen, cast: Cast) -> str:
    return _("This Monster Turn is done by hand.")


@sentence.register
def _walked(event: movement.MonsterWalked, cast: Cast) -> str | None:
    if not event.trail.steps and not event.trail.answers:
        return None
    return f"{cast.who(event.trail.monster)}: {walks.path(event.trail)}."


@sentence.register
def _monster_die(event: dice.MonsterDieRolled, cast: Cast) -> str:
    return _("Monster Die: %(color)s.", color=word(event.color))


@sentence.register
def _tray(event: dice.TrayRolled, cast: Cast) -> str:
    if event.level is not None:
        return power(cast.who(event.player), event.pips[0], event.level)
    return _(
        "Rolled a d%(sides)s: %(pips)s.",
        sides=event.sides,
        pips=" + ".join(map(str, event.pips)),
    )


@sentence.register
def _rolled(event: dice.DiceRolled, cast: Cast) -> str:
    if not event.dice or not all(die.pips for die in event.dice):
        return _("Time to roll.") if event.dice else _("Nobody objected.")
    if event.purpose is Purpose.FIGHT:
        ours, theirs = (_pips(event.dice, side) for side in Side)
        return _("Dice: %(ours)s against %(theirs)s.", ours=ours, theirs=theirs)
    return _("%(name)s rolled %(pips)s.", name=cast.who(event.player), pips=_pips(event.dice))


@sentence.register
def _die(event: dice.DieSet, cast: Cast) -> str:
    return _("A die now shows %(pips)s.", pips=event.pips)


def power(who: str, pips: int, level: int) -> str:
    facts = {"name": who, "pips": pips, "level": level}
    if pips <= level:
        return _("%(name)s's power works: %(pips)s against Level %(level)s.", **facts)
    return _("%(name)s's power fails: %(pips)s against Level %(level)s.", **facts)


def _pips(dice: Iterable[Die], side: Side = Side.MUNCHKINS) -> str:
    return " + ".join(str(die.pips) for die in dice if die.side is side) or "0"
