"""Sentences about player turns."""

from companion.i18n import gettext as _
from companion.i18n import mark
from companion.rules.events import turns
from companion.web.text.narration.base import Context, Rank, Sentence, says, sentence

says(turns.TurnStarted, mark("%(name)s's turn."), Rank.HEADLINE)


@sentence.register
def _turn_ended(event: turns.TurnEnded, context: Context) -> str | None:
    if context.every(turns.TurnStarted):
        return None
    return _("%(name)s ended the turn.", name=context.who(event.player))


@sentence.register
def _skipped(event: turns.StepSkipped, context: Context) -> Sentence:
    text = _("The roll was cancelled.") if context.before.roll else _("The monster was put back.")
    # A card game's fight has no real roll, so this is told only if nothing else happened.
    return Sentence(text, Rank.DETAIL if context.before.rules.board else Rank.ASIDE)
