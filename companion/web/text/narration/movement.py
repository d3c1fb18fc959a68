"""Sentences about the Monster Turn."""

from companion.i18n import gettext as _
from companion.i18n import mark, ngettext
from companion.rules.events import movement
from companion.rules.state.vocabulary import Answer, Stop
from companion.web.text.narration.base import Context, Rank, Sentence, says, sentence

says(movement.PadChosen, mark("The arrow pad is open."), Rank.BOOKKEEPING)
says(movement.PadClosed, mark("The arrow pad is closed."), Rank.BOOKKEEPING)


@sentence.register
def _walked(event: movement.MonsterWalked, context: Context) -> Sentence | str | None:
    trail, who = event.trail, context.who(event.trail.monster)
    if trail.answers[-1:] == (Answer.REOPENED,):
        return Sentence(_("%(monster)s may get further.", monster=who), Rank.DETAIL)
    if trail.steps:
        return ngettext(
            "%(name)s moved %(num)s room.",
            "%(name)s moved %(num)s rooms.",
            len(trail.steps),
            name=who,
        )
    if trail.stop is Stop.READ_CARD:
        return _("%(monster)s was moved by hand.", monster=who)
    if trail.stop is Stop.PUT or context.every(movement.MonsterTurnEnded):
        return None
    if trail.stop:
        return _("%(monster)s stays.", monster=who)
    return Sentence(_("%(monster)s is next to move.", monster=who), Rank.BOOKKEEPING)


@sentence.register
def _all_moved(event: movement.MonsterTurnEnded, context: Context) -> Sentence:
    trails = [walked.trail for walked in context.every(movement.MonsterWalked)]
    if trails and not any(trail.steps or trail.stop is Stop.READ_CARD for trail in trails):
        return Sentence(_("No monster moved."))
    return Sentence(_("Every monster has moved."), Rank.ASIDE)
