"""Why the rules said no, in a line."""

from enum import Enum

from companion.i18n import gettext as _
from companion.i18n import isolated, number
from companion.rules.log.history import History
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import Conflict
from companion.web.text import names
from companion.web.text.box import changes
from companion.web.text.narration import sentences
from companion.web.text.narration.base import Context


def explain(refusal: Refused, history: History | None = None) -> str:
    facts = {key: _shown(value) for key, value in refusal.facts.items()}
    if history and isinstance(seq := refusal.facts.get("seq"), int):
        entry = history.entry(seq)
        facts["action"] = "".join(
            sentences(Context(entry.action.events, entry.before, entry.after))[:1]
        )
    return _(refusal.why.value, **facts)


def insist(refusal: Refused) -> str | None:
    """The label of the button that overrules an objection."""
    if refusal.why in (Why.FROM_A_KILL, Why.FROM_A_KILL_OR_THE_GODS, Why.LONG_AGO, Why.OLD_GAME):
        return _("Yes")
    return _("Do it anyway") if refusal.objection else None


def _shown(value: int | str | Conflict) -> str:
    if isinstance(value, Conflict):
        return changes(value)
    if isinstance(value, Enum):
        return names.word(value)
    return number(value) if isinstance(value, int) else isolated(value)
