"""Sentences about the Monster Turn."""

from companion.i18n import gettext as _
from companion.rules.events import movement
from companion.rules.state.vocabulary import Stop
from companion.web.text import walks
from companion.web.text.narration.cast import Cast, Rank, Sentence, sentence


@sentence.register
def _by_pad(event: movement.PadChosen, cast: Cast) -> str:
    return _("This Monster Turn is done by hand.")


@sentence.register
def _walked(event: movement.MonsterWalked, cast: Cast) -> Sentence | str | None:
    trail, who = event.trail, cast.who(event.trail.monster)
    if trail.steps or trail.answers or trail.stop is Stop.READ_CARD:
        return f"{who}: {walks.path(trail)}."
    if cast.every(movement.MonsterTurnEnded):
        return None
    return Sentence(_("%(monster)s is next to move.", monster=who), Rank.ASIDE)


@sentence.register
def _all_moved(event: movement.MonsterTurnEnded, cast: Cast) -> Sentence:
    trails = [walked.trail for walked in cast.every(movement.MonsterWalked)]
    if trails and not any(trail.steps or trail.stop is Stop.READ_CARD for trail in trails):
        return Sentence(_("No monster moved."))
    return Sentence(_("Every monster has moved."), Rank.ASIDE)
