"""Sentences about the map, and pieces moving on it."""

from companion.i18n import gettext as _
from companion.i18n import mark
from companion.rules.events import dungeon
from companion.rules.events.loot import JunkCrossed, Searched
from companion.rules.state.vocabulary import (
    Cause,
)
from companion.web.text.names import name, word
from companion.web.text.narration.cast import Cast, Rank, Sentence, sentence


@sentence.register
def _moved(event: dungeon.MunchkinMoved, cast: Cast) -> Sentence:
    facts = {"name": cast.who(event.player), "room": cast.place(event.at)}
    if event.at in cast.before.dungeon.rooms:
        return Sentence(_("%(name)s entered %(room)s.", **facts), about=event.player)
    return Sentence(_("%(name)s explored %(room)s.", **facts), about=event.player)


@sentence.register
def _portal(event: dungeon.PortalUsed, cast: Cast) -> Sentence:
    return Sentence(_("%(name)s took a portal.", name=cast.who(event.player)), about=event.player)


@sentence.register
def _placed(event: dungeon.PiecePlaced, cast: Cast) -> Sentence | None:
    if event.cause is Cause.RETURN:
        return None
    text = _("%(name)s is now in %(room)s.", name=cast.who(event.piece), room=cast.place(event.at))
    return Sentence(text, Rank.DETAIL)


@sentence.register
def _arrow(event: dungeon.ArrowLearned, cast: Cast) -> str:
    return f"{cast.room(event.at)}, {word(event.color)}: {word(event.arrow)}."


@sentence.register
def _link(event: dungeon.LinkLearned, cast: Cast) -> Sentence | None:
    if cast.every(JunkCrossed) and cast.before.roll:
        return None
    what = _("Smashed open") if event.smashed else word(event.link)
    return Sentence(f"{cast.room(event.at)}, {word(event.side)}: {what}.", Rank.DETAIL)


@sentence.register
def _room_added(event: dungeon.RoomAdded, cast: Cast) -> str | None:
    if event.cause is Cause.EXPLORING:
        return None
    return _("%(room)s was added to the map.", room=cast.room(event.at))


@sentence.register
def _room_edited(event: dungeon.RoomEdited, cast: Cast) -> str | None:
    if cast.every(Searched):
        return None
    was, now = (game.dungeon.rooms[event.at] for game in (cast.before, cast.after))
    room, told = name(now), []
    if was.name != now.name:
        told.append(_("%(name)s is now called %(other)s.", name=name(was), other=room))
    if was.sunlit != now.sunlit:
        light = mark("%(room)s is sunlit.") if now.sunlit else mark("%(room)s is not sunlit.")
        told.append(_(light, room=room))
    if was.marker is not now.marker or not told:
        told.append(f"{room}: {word(now.marker)}.")
    return " ".join(told)


@sentence.register
def _room_moved(event: dungeon.RoomMoved, cast: Cast) -> str:
    return _("%(room)s was moved on the map.", room=cast.room(event.to))


@sentence.register
def _room_removed(event: dungeon.RoomRemoved, cast: Cast) -> str:
    return _("%(room)s was taken off the map.", room=cast.room(event.at))


@sentence.register
def _tiles(event: dungeon.ExplorationChanged, cast: Cast) -> str:
    if event.fully_explored:
        return _("There are no room tiles left.")
    return _("There are room tiles left.")
