"""Sentences about the map, and pieces moving on it. The tiles have no numbers, so none is named."""

from companion.i18n import gettext as _
from companion.i18n import ngettext
from companion.rules.events import dungeon
from companion.rules.events.combat import HelperChosen
from companion.rules.events.loot import JunkCrossed, Searched
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.vocabulary import Arrow, Cause, Direction
from companion.web.text.names import icons, landmark, name, word
from companion.web.text.narration.cast import Cast, Rank, Sentence, sentence


@sentence.register
def _moved(event: dungeon.MunchkinMoved, cast: Cast) -> Sentence | None:
    route, who = cast.every(dungeon.MunchkinMoved), cast.who(event.player)
    if event is not route[-1]:
        return None
    if event.at not in cast.before.dungeon.rooms:
        text = _("%(name)s explored a room.", name=who)
    elif event.at == ENTRANCE:
        text = _("%(name)s went to the Entrance.", name=who)
    else:
        text = ngettext(
            "%(name)s moved %(num)s room.", "%(name)s moved %(num)s rooms.", len(route), name=who
        )
    return Sentence(text, about=event.player)


@sentence.register
def _fled(event: dungeon.MunchkinFled, cast: Cast) -> str:
    return _("%(name)s ran away.", name=cast.who(event.player))


@sentence.register
def _portal(event: dungeon.PortalUsed, cast: Cast) -> Sentence:
    return Sentence(_("%(name)s took a portal.", name=cast.who(event.player)), about=event.player)


@sentence.register
def _placed(event: dungeon.PiecePlaced, cast: Cast) -> Sentence | None:
    if event.cause is not Cause.CORRECTION or cast.every(HelperChosen):
        return None
    if cast.before.piece(event.piece).at:
        who, room = cast.who(event.piece), landmark(cast.before, event.at)
        return Sentence(_("%(name)s was put elsewhere: %(room)s.", name=who, room=room))
    return Sentence(_("%(name)s was put on the map.", name=cast.who(event.piece)))


@sentence.register
def _arrow(event: dungeon.ArrowLearned, cast: Cast) -> str:
    facts = {"color": word(event.color), "room": landmark(cast.before, event.at)}
    if event.arrow is Arrow.NONE:
        return _("No arrow for %(color)s: %(room)s.", **facts)
    beyond = landmark(cast.before, Direction(event.arrow).of(event.at))
    return _("Arrow for %(color)s: %(room)s → %(beyond)s.", **facts, beyond=beyond)


@sentence.register
def _link(event: dungeon.LinkLearned, cast: Cast) -> Sentence | None:
    if cast.every(JunkCrossed) and cast.before.roll:
        return None
    if event.smashed:
        return Sentence(_("A door was smashed open."), Rank.DETAIL)
    link = word(event.link)
    if not cast.every(dungeon.ArrowLearned):  # An arrow's sentence has named the rooms.
        here, beyond = (landmark(cast.before, at) for at in (event.at, event.side.of(event.at)))
        link += f", {here} – {beyond}"
    return Sentence(_("Link: %(link)s.", link=link), Rank.DETAIL)


@sentence.register
def _room_added(event: dungeon.RoomAdded, cast: Cast) -> str | None:
    return None if event.cause is Cause.EXPLORING else _("A room was added to the map.")


@sentence.register
def _room_edited(event: dungeon.RoomEdited | dungeon.RoomNamed, cast: Cast) -> str | None:
    if cast.every(Searched):
        return None
    was, now = (game.room(event.at) for game in (cast.before, cast.after))
    told = []
    if was.name != now.name:
        told.append(_("A room is now called %(name)s.", name=name(now)))
    if was.sunlit != now.sunlit:
        told.append(_("A room is sunlit.") if now.sunlit else _("A room is no longer sunlit."))
    if icons(was) != icons(now):
        told.append(f"{name(now)}: " + (icons(now) or _("no icons")) + ".")
    if was.marker is not now.marker:
        told.append(f"{name(now)}: {word(now.marker)}.")
    return " ".join(told) or _("%(name)s's details changed.", name=name(now))


@sentence.register
def _room_moved(event: dungeon.RoomMoved, cast: Cast) -> str:
    return _("A tile was moved.")


@sentence.register
def _room_removed(event: dungeon.RoomRemoved, cast: Cast) -> str:
    return _("A room was taken off the map.")


@sentence.register
def _laid_out(event: dungeon.LayoutChanged, cast: Cast) -> str | None:
    return None if event.laying_out else _("The map has all the tiles that are on the table.")


@sentence.register
def _tiles(event: dungeon.ExplorationChanged, cast: Cast) -> Sentence:
    if event.fully_explored:
        return Sentence(_("There are no room tiles left."), Rank.ASIDE)
    return Sentence(_("There are room tiles left."), Rank.ASIDE)
