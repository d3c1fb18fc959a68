"""Sentences about loot and the map."""

from companion.i18n import gettext as _
from companion.i18n import isolated, listed, number, signed
from companion.rules.events import dungeon, loot
from companion.rules.state.vocabulary import Cause
from companion.web.text import cards
from companion.web.text.names import name, word
from companion.web.text.narration.cast import Cast, sentence


@sentence.register
def _searched(event: loot.Searched, cast: Cast) -> str:
    from_the_table = cards.finds(event.gold, event.treasures, event.monster)
    return _(
        "%(name)s searched and found %(loot)s.",
        name=cast.who(event.player),
        loot=from_the_table,
    )


@sentence.register
def _junk(event: loot.JunkCrossed, cast: Cast) -> str:
    return _(
        "%(name)s crossed the junk and found %(gold)s gold.",
        name=cast.who(event.player),
        gold=number(event.gold),
    )


@sentence.register
def _deal(event: loot.DealMade, cast: Cast) -> str:
    return _(
        "%(name)s made a Deal: gold %(change)s.",
        name=cast.who(event.player),
        change=signed(event.gold),
    )


@sentence.register
def _dropped(event: loot.PileDropped, cast: Cast) -> str:
    what = [_("%(gold)s gold", gold=number(event.gold))] * bool(event.gold)
    what += [isolated(event.name)] * bool(event.name)
    return _(
        "%(name)s dropped %(loot)s.",
        name=cast.who(event.player),
        loot=listed(what) or _("everything"),
    )


@sentence.register
def _taken(event: loot.PileTaken, cast: Cast) -> str:
    pile = name(next((pile for pile in cast.before.piles if pile.id == event.pile), None))
    if event.player is None:
        return _("%(monster)s is gone.", monster=pile)
    return _("%(name)s picked up %(loot)s.", name=cast.who(event.player), loot=pile)


@sentence.register
def _moved(event: dungeon.MunchkinMoved, cast: Cast) -> str:
    return _("%(name)s entered %(room)s.", name=cast.who(event.player), room=cast.room(event.at))


@sentence.register
def _portal(event: dungeon.PortalUsed, cast: Cast) -> str:
    return _("%(name)s took a portal.", name=cast.who(event.player))


@sentence.register
def _placed(event: dungeon.PiecePlaced, cast: Cast) -> str | None:
    if event.cause is Cause.RETURN:
        return None
    return _("%(name)s is now in %(room)s.", name=cast.who(event.piece), room=cast.room(event.at))


@sentence.register
def _arrow(event: dungeon.ArrowLearned, cast: Cast) -> str:
    return f"{cast.room(event.at)}, {word(event.color)}: {word(event.arrow)}."


@sentence.register
def _link(event: dungeon.LinkLearned, cast: Cast) -> str:
    what = _("Smashed open") if event.smashed else word(event.link)
    return f"{cast.room(event.at)}, {word(event.side)}: {what}."


@sentence.register
def _room_changed(
    event: dungeon.RoomEdited
    | dungeon.RoomMoved
    | dungeon.RoomRemoved
    | dungeon.RoomAdded
    | dungeon.ExplorationChanged,
    cast: Cast,
) -> str | None:
    exploring = isinstance(event, dungeon.RoomAdded) and event.cause is Cause.EXPLORING
    return None if exploring else _("The map was updated.")
