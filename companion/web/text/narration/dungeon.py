"""Sentences about the map, and pieces moving on it. The tiles have no numbers, so none is named."""

from companion.i18n import gettext as _
from companion.i18n import mark, ngettext
from companion.rules.events import dungeon
from companion.rules.events.combat import HelperChosen
from companion.rules.events.loot import JunkCrossed, Searched
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.vocabulary import Arrow, Cause, Direction
from companion.web.text.names import icons, landmark, name, word
from companion.web.text.narration.base import Context, Rank, Sentence, says, sentence

says(dungeon.MapmakerChosen, mark("%(name)s is the Mapmaker."))
says(dungeon.MunchkinFled, mark("%(name)s ran away."))
says(dungeon.PortalUsed, mark("%(name)s took a portal."), explains=True)
says(dungeon.RoomMoved, mark("A tile was moved."))
says(dungeon.RoomRemoved, mark("A room was taken off the map."))


@sentence.register
def _moved(event: dungeon.MunchkinMoved, context: Context) -> Sentence | None:
    route, who = context.every(dungeon.MunchkinMoved), context.who(event.player)
    if event is not route[-1]:
        return None
    if event.at not in context.before.dungeon.rooms:
        text = _("%(name)s explored a room.", name=who)
    elif event.at == ENTRANCE:
        text = _("%(name)s went to the Entrance.", name=who)
    else:
        text = ngettext(
            "%(name)s moved %(num)s room.", "%(name)s moved %(num)s rooms.", len(route), name=who
        )
    return Sentence(text, about=event.player)


@sentence.register
def _unsure(event: dungeon.MoveUnsure, context: Context) -> Sentence | None:
    player = context.before.active_player
    if event.links == ():
        return Sentence(_("%(name)s explored a room.", name=name(player)), about=player.id)
    if context.after.active_player.move_spent > player.move_spent and not context.every(
        dungeon.MunchkinMoved
    ):
        return Sentence(_("%(name)s's way cost more.", name=name(player)), about=player.id)
    return None


@sentence.register
def _placed(event: dungeon.PiecePlaced, context: Context) -> Sentence | None:
    if event.cause is not Cause.CORRECTION or context.every(HelperChosen):
        return None
    if context.before.piece(event.piece).at:
        who, room = context.who(event.piece), landmark(context.before, event.at)
        return Sentence(_("%(name)s was put elsewhere: %(room)s.", name=who, room=room))
    return Sentence(_("%(name)s was put on the map.", name=context.who(event.piece)))


@sentence.register
def _arrow(event: dungeon.ArrowLearned, context: Context) -> Sentence:
    facts = {"color": word(event.color), "room": landmark(context.before, event.at)}
    if event.arrow is Arrow.NONE:
        return Sentence(_("No arrow for %(color)s: %(room)s.", **facts), Rank.BOOKKEEPING)
    beyond = landmark(context.before, Direction(event.arrow).of(event.at))
    text = _("Arrow for %(color)s: %(room)s → %(beyond)s.", **facts, beyond=beyond)
    return Sentence(text, Rank.BOOKKEEPING)


@sentence.register
def _link(event: dungeon.LinkLearned, context: Context) -> Sentence | None:
    if context.every(JunkCrossed) and context.before.roll:
        return None
    if event.smashed:
        return Sentence(_("A door was smashed open."), Rank.DETAIL)
    link = word(event.link)
    if not context.every(dungeon.ArrowLearned):  # An arrow's sentence has named the rooms.
        here, beyond = (landmark(context.before, at) for at in (event.at, event.side.of(event.at)))
        link += f", {here} – {beyond}"
    return Sentence(_("Link: %(link)s.", link=link), Rank.BOOKKEEPING)


@sentence.register
def _room_added(event: dungeon.RoomAdded, context: Context) -> str | None:
    return None if event.cause is Cause.EXPLORING else _("A room was added to the map.")


@sentence.register
def _room_edited(
    event: dungeon.RoomEdited | dungeon.RoomNamed, context: Context
) -> Sentence | None:
    if context.every(Searched):
        return None
    was, now = (game.room(event.at) for game in (context.before, context.after))
    told = []
    if was.name != now.name:
        told.append(_("A room is now called %(name)s.", name=name(now)))
    if was.sunlit != now.sunlit:
        told.append(_("A room is sunlit.") if now.sunlit else _("A room is no longer sunlit."))
    if icons(was) != icons(now):
        told.append(f"{name(now)}: " + (icons(now) or _("no icons")) + ".")
    if was.marker is not now.marker:
        told.append(f"{name(now)}: {word(now.marker)}.")
    text = " ".join(told) or _("%(name)s's details changed.", name=name(now))
    return Sentence(text, Rank.BOOKKEEPING if isinstance(event, dungeon.RoomNamed) else Rank.NEWS)


@sentence.register
def _laid_out(event: dungeon.LayoutChanged, context: Context) -> str | None:
    return None if event.laying_out else _("The map has all the tiles that are on the table.")


@sentence.register
def _tiles(event: dungeon.ExplorationChanged, context: Context) -> Sentence:
    if event.fully_explored:
        return Sentence(_("There are no room tiles left."), Rank.ASIDE)
    return Sentence(_("There are room tiles left."), Rank.ASIDE)
