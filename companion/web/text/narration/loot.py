"""Sentences about searches, Deals and dropped piles."""

from companion.i18n import gettext as _
from companion.i18n import isolated, mark
from companion.rules.events import loot
from companion.rules.events.munchkins import PlayerDied
from companion.rules.state.vocabulary import (
    Marker,
)
from companion.web.text.names import name
from companion.web.text.narration.base import Context, Sentence, says, sentence

says(loot.DealMade, mark("%(name)s made a Deal."), explains=True)


@sentence.register
def _searched(event: loot.Searched, context: Context) -> Sentence:
    who = context.who(event.player)
    if event.monster:
        text = _("%(name)s searched and found a monster.", name=who)
    elif event.marker is Marker.RANSACKED:
        text = _("%(name)s ransacked the room.", name=who)
    elif event.marker is Marker.LOOTED_OUT:
        text = _("%(name)s looted the room out.", name=who)
    else:
        text = _("%(name)s searched.", name=who)
    return Sentence(text, about=event.player)


@sentence.register
def _junk(event: loot.JunkCrossed, context: Context) -> Sentence:
    who = context.who(event.player)
    if event.cleared:
        text = _("%(name)s cleared the junk.", name=who)
    elif event.dice:
        text = _("%(name)s crossed the junk.", name=who)
    else:
        text = _("%(name)s flew over the junk.", name=who)
    return Sentence(text, about=event.player)


@sentence.register
def _dropped(event: loot.PileDropped, context: Context) -> Sentence | None:
    if context.every(PlayerDied):
        return None
    who = context.who(event.player)
    if event.name:
        text = _("%(name)s dropped %(loot)s.", name=who, loot=isolated(event.name))
    else:
        text = _("%(name)s dropped gold.", name=who)
    return Sentence(text, about=event.player)


@sentence.register
def _taken(event: loot.PileTaken, context: Context) -> Sentence:
    pile = name(next((pile for pile in context.before.piles if pile.id == event.pile), None))
    if event.player is None:
        return Sentence(_("Cleared away: %(loot)s.", loot=pile))
    text = _("%(name)s picked up %(loot)s.", name=context.who(event.player), loot=pile)
    return Sentence(text, about=event.player)


@sentence.register
def _thinned(event: loot.PileThinned, context: Context) -> Sentence:
    both = {"name": context.who(event.player), "loot": context.who(event.pile)}
    return Sentence(_("%(name)s picked up part of %(loot)s.", **both), about=event.player)
