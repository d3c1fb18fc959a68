"""Events as sentences. Each module beside this one registers those of its subject."""

from collections.abc import Iterable

from companion.i18n import gettext as _
from companion.rules.events import Event
from companion.rules.state.game import Game
from companion.web.text.narration import fights, munchkins, rooms, turns
from companion.web.text.narration.cast import Cast, sentence

__all__ = ["fights", "munchkins", "narrate", "rooms", "turns"]


def narrate(events: Iterable[Event], before: Game, after: Game) -> str:
    cast = Cast(before, after)
    sentences = dict.fromkeys(filter(None, (sentence(event, cast) for event in events)))
    return " ".join(sentences) or _("The table moved on.")
