"""Sentences about the finish time, the last round and breaks."""

from companion.i18n import gettext as _
from companion.i18n import mark
from companion.rules.events import time_limits
from companion.web.text.narration.base import Context, Rank, says, sentence
from companion.web.text.times import o_clock

says(time_limits.LastRoundCalled, mark("This is the last round."), Rank.ENDING)
says(time_limits.BreakBegan, mark("A break. The clocks stand still until the next tap."))
says(time_limits.BreakEnded, mark("The break is over."))
says(
    time_limits.FinishDropped,
    mark("The finish time passed during the break, so it is dropped."),
    Rank.ENDING,
)


@sentence.register
def _finish(event: time_limits.FinishSet, context: Context) -> str:
    if event.time is None:
        return _("The game goes on until someone wins.")
    return _("The game is to finish by %(time)s.", time=o_clock(event.time))
