"""Sentences about player turns."""

from companion.i18n import gettext as _
from companion.rules.events import turns
from companion.web.text.narration.base import Context, Rank, Sentence, sentence


@sentence.register
def _turn(event: turns.TurnStarted, context: Context) -> Sentence:
    return Sentence(_("%(name)s's turn.", name=context.who(event.player)), Rank.HEADLINE)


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
