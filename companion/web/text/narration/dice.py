"""Sentences about dice."""

from collections.abc import Iterable

from companion.i18n import gettext as _
from companion.i18n import mark, ngettext
from companion.rules.events import dice, evolve
from companion.rules.state.records import Die, Totals
from companion.rules.state.vocabulary import (
    Purpose,
    Side,
)
from companion.web.text.names import whole, word
from companion.web.text.narration.base import Context, Rank, Sentence, sentence


@sentence.register
def _monster_die(event: dice.MonsterDieRolled, context: Context) -> Sentence:
    rank = Rank.DETAIL if event.purpose is Purpose.OWNER else Rank.NEWS
    return Sentence(_("Monster Die: %(color)s.", color=word(event.color)), rank)


@sentence.register
def _tray(event: dice.TrayRolled, context: Context) -> str:
    if event.level is not None:
        return power(context.who(event.player), event.pips[0], event.level)
    return ngettext(
        "Rolled a d%(sides)s: %(pips)s.",
        "Rolled %(num)s d%(sides)s: %(pips)s.",
        len(event.pips),
        sides=event.sides,
        pips=_added(event.pips),
    )


@sentence.register
def _rolled(event: dice.DiceRolled, context: Context) -> str:
    who = context.who(event.player)
    if event.totals and not event.dice:
        return standing(who, event.totals)
    if not all(die.pips for die in event.dice):
        return _(_TO_ROLL[event.purpose], name=who)
    return _result(event.purpose, who, event.dice, event.bonus, event.totals)


_TO_ROLL = {
    Purpose.FIGHT: mark("%(name)s rolls for the fight."),
    Purpose.ESCAPE: mark("%(name)s rolls to Run Away."),
    Purpose.SEARCH: mark("%(name)s rolls to search."),
    Purpose.JUNK: mark("%(name)s rolls for the junk."),
}
_ROLLED = {
    Purpose.ESCAPE: mark("%(name)s rolled %(pips)s to Run Away."),
    Purpose.SEARCH: mark("%(name)s rolled %(pips)s to search."),
    Purpose.JUNK: mark("%(name)s rolled %(pips)s for the junk."),
}


def _result(
    purpose: Purpose, who: str, rolled: tuple[Die, ...], bonus: int, totals: Totals | None
) -> str:
    if totals is None:
        return _(_ROLLED[purpose], name=who, pips=_added(_pips(rolled, Side.MUNCHKINS), bonus))
    ours, theirs = (_added(_pips(rolled, side)) for side in Side)
    return _(
        "%(name)s rolled %(ours)s against %(theirs)s. That makes %(score)s.",
        name=who,
        ours=ours,
        theirs=theirs,
        score=score(totals, rolled),
    )


@sentence.register
def _die(event: dice.DieSet, context: Context) -> str | None:
    """The sentence for one die. For the die that completes a roll, it gives the whole result."""
    was, now = context.before.the_roll, evolve(context.before, context.every(dice.DieSet)).the_roll
    old = was.dice[event.index]
    if old.pips:
        whose = context.who(old.player) if old.side is Side.MUNCHKINS else word(old.side)
        facts = {"name": whose, "old": old.pips, "new": event.pips}
        return _("%(name)s: a die was changed from %(old)s to %(new)s.", **facts)
    if now.purpose is Purpose.ESCAPE:
        return _result(now.purpose, context.who(old.player), (now.dice[event.index],), 0, None)
    if not now.is_complete:
        if old.side is Side.MONSTERS:
            return _("A monster's die shows %(pips)s.", pips=event.pips)
        return _("%(name)s's die shows %(pips)s.", name=context.who(old.player), pips=event.pips)
    if event is not context.every(dice.DieSet)[-1]:
        return None
    return _result(now.purpose, context.who(now.player), now.dice, now.bonus, now.totals)


def power(who: str, pips: int, level: int) -> str:
    facts = {"name": who, "pips": pips, "level": level}
    if pips <= level:
        return _("%(name)s's power works: %(pips)s against Level %(level)s.", **facts)
    return _("%(name)s's power fails: %(pips)s against Level %(level)s.", **facts)


def standing(who: str, totals: Totals) -> str:
    return _("%(name)s's fight stands at %(score)s.", name=who, score=score(totals))


def score(totals: Totals, rolled: tuple[Die, ...] = ()) -> str:
    """The score in words, with the munchkins' side first."""
    ours = totals.munchkins + sum(_pips(rolled, Side.MUNCHKINS))
    theirs = totals.monsters + sum(_pips(rolled, Side.MONSTERS))
    return _("%(ours)s to %(theirs)s", ours=whole(ours), theirs=whole(theirs))


def _pips(rolled: Iterable[Die], side: Side) -> list[int]:
    return [die.pips or 0 for die in rolled if die.side is side]


def _added(pips: Iterable[int], bonus: int = 0) -> str:
    """A lone die as it is, and anything more as a sum with its total."""
    first, *rest = [*pips] or [0]
    rest += [bonus] * bool(bonus)
    terms = "".join(f" {'−' if term < 0 else '+'} {abs(term)}" for term in rest)
    return f"{first}{terms} = {whole(first + sum(rest))}" if rest else str(first)
