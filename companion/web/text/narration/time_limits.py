"""Sentences about the finish time, the last round and breaks."""

from companion.i18n import gettext as _
from companion.rules.events import time_limits
from companion.web.text.narration.base import Context, Rank, Sentence, sentence
from companion.web.text.times import o_clock


@sentence.register
def _finish(event: time_limits.FinishSet, context: Context) -> str:
    if event.time is None:
        return _("The game goes on until someone wins.")
    return _("The game is to finish by %(time)s.", time=o_clock(event.time))


@sentence.register
def _last_round(event: time_limits.LastRoundCalled, context: Context) -> Sentence:
    return Sentence(_("This is the last round."), Rank.ENDING)


@sentence.register
def _break(event: time_limits.BreakBegan, context: Context) -> str:
    return _("A break. The clocks stand still until the next tap.")


@sentence.register
def _back(event: time_limits.BreakEnded, context: Context) -> str:
    return _("The break is over.")


@sentence.register
def _dropped(event: time_limits.FinishDropped, context: Context) -> Sentence:
    return Sentence(_("The finish time passed during the break, so it is dropped."), Rank.ENDING)
