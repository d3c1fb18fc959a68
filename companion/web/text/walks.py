"""Monster movement in words: what is special about a monster, and why it stopped."""

from collections.abc import Iterator

from companion.i18n import gettext as _
from companion.i18n import listed, mark
from companion.rules.state.pieces import Monster
from companion.rules.state.vocabulary import Barrier, Footprint, Stop
from companion.web.text.names import word

_STOPS = {
    Stop.NO_ARROW: mark("no arrow of this color"),
    Stop.BLOCKED: mark("the way is shut to it"),
    Stop.NO_WAY_ON: mark("no arrow that it can follow"),
    Stop.RETRACE: mark("the arrow leads to a room that it has been in"),
    Stop.SUNLIGHT: mark("it cannot stop in the Entrance or a sunlit room"),
    Stop.TARGET: mark("it is with its target"),
    Stop.SLOW: mark("Slow: one room only"),
    Stop.LURKING: mark("it is Lurking"),
    Stop.READ_CARD: mark("its card says how it moves"),
    Stop.BOSS: mark("the Boss never moves"),
    Stop.PUT: mark("it was put there by hand"),
}


def why(stop: Stop) -> str:
    return _(_STOPS[stop])


def exceptions(monster: Monster) -> Iterator[str]:
    """How it differs from one that just follows the arrows."""
    if monster.is_lurking or monster.boss:
        yield _("Stays")
        return
    if monster.moves_by_hand:
        yield word(Footprint.SPECIAL)
        return
    if monster.smashes:
        yield _("First: breaks doors")
    if monster.has(Footprint.CONTRARY):
        yield _("First step backwards")
    if monster.has(Footprint.SLOW):
        yield _("One room only")
    elif monster.has(Footprint.FAST):
        yield _("One room more")
    if monster.passes:
        yield _("Passes: %(links)s", links=listed(word(b) for b in Barrier if b in monster.passes))
    if monster.footprints is None:
        yield _("Footprint?")
