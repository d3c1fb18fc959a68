"""Sentences about player turns."""

from companion.i18n import gettext as _
from companion.rules.events import turns
from companion.web.text.narration.cast import Cast, Rank, Sentence, sentence


@sentence.register
def _turn(event: turns.TurnStarted, cast: Cast) -> Sentence:
    return Sentence(_("%(name)s's turn.", name=cast.who(event.player)), Rank.HEADLINE)


@sentence.register
def _turn_ended(event: turns.TurnEnded, cast: Cast) -> str | None:
    if cast.every(turns.TurnStarted):
        return None
    return _("%(name)s ended the turn.", name=cast.who(event.player))


@sentence.register
def _skipped(event: turns.StepSkipped, cast: Cast) -> Sentence:
    text = _("The roll was cancelled.") if cast.before.roll else _("The monster was put back.")
    # A card game's fight has no dice to speak of, unless nothing else happened.
    return Sentence(text, Rank.DETAIL if cast.before.rules.board else Rank.ASIDE)
