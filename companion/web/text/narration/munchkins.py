"""Sentences about counters, payments, death and the cards that players are owed."""

from collections import defaultdict

from companion.i18n import gettext as _
from companion.i18n import mark, ngettext, number, signed
from companion.rules.events import munchkins
from companion.rules.state.pieces import Player
from companion.rules.state.vocabulary import (
    Cause,
    Counter,
)
from companion.web.text import cards
from companion.web.text.names import duration, effect, word
from companion.web.text.narration.base import Context, Rank, Sentence, says, sentence

_WEIGHTIEST_FIRST = (
    Counter.LEVEL, Counter.MAX_HEALTH, Counter.HEALTH, Counter.GOLD, Counter.GEAR,
    Counter.BIG_ITEMS, Counter.COMPLEX_ITEMS, Counter.SIDEKICKS, Counter.MAX_MOVE, Counter.MOVE,
)  # fmt: skip

says(munchkins.GodsIntervened, mark("Divine Intervention!"), Rank.HEADLINE)
says(munchkins.PlayerDied, mark("%(name)s died."), Rank.HEADLINE, explains=True)
says(munchkins.PlayerReturned, mark("%(name)s is alive again."), Rank.HEADLINE, explains=True)


def changes(context: Context) -> dict[int, str]:
    """Each player's changed counters, like changes added up."""
    sums: defaultdict[int, dict[Counter, int]] = defaultdict(dict)
    for event in context.every(munchkins.CounterChanged):
        # The card games have a Health that nobody sees.
        if event.counter is not Counter.HEALTH or context.after.rules.board:
            sums[event.player][event.counter] = sums[event.player].get(event.counter, 0) + event.by
    shown = {
        player: _as_shown(by, context.before.find_player(player)) for player, by in sums.items()
    }
    return {
        player: ", ".join(
            f"{signed(by[each])} {word(each)}" for each in _WEIGHTIEST_FIRST if each in by
        )
        for player, by in shown.items()
        if by
    }


def _as_shown(by: dict[Counter, int], was: Player | None) -> dict[Counter, int]:
    """The changes as the player saw them. Move that is overspent shows as 0."""
    if was and Counter.MOVE in by:
        by[Counter.MOVE] = max(0, was.max_move - was.move_spent + by[Counter.MOVE]) - was.move
    return {counter: change for counter, change in by.items() if change}


@sentence.register
def _reason(event: munchkins.CounterChanged, context: Context) -> Sentence | None:
    """A sentence for the commands whose only events are counter changes."""
    if event is not context.events[0] or context.every(munchkins.PlayerDied):
        return None
    who = context.who(event.player)
    if event.cause is Cause.CORRECTION:
        text = _("Correction for %(name)s.", name=who)
    elif event.cause is Cause.PURCHASE:
        text = ngettext("%(name)s bought a level.", "%(name)s bought levels.", event.by, name=who)
    elif event.cause is Cause.HEALING:
        text = _("%(name)s healed.", name=who)
    else:
        return None
    return Sentence(text, about=event.player)


@sentence.register
def _paid(event: munchkins.GoldPaid, context: Context) -> str:
    between = {"name": context.who(event.player), "other": context.who(event.to)}
    return _("%(name)s paid %(other)s %(gold)s gold.", gold=number(event.gold), **between)


@sentence.register
def _effect_began(event: munchkins.EffectBegan, context: Context) -> str:
    what, by = effect(event.effect), event.effect.by
    if by:
        what = _("%(effect)s, from %(name)s", effect=what, name=context.who(by))
    return f"{context.who(event.player)}: {what}. {duration(event.effect.once)}."


@sentence.register
def _effect_ended(event: munchkins.EffectEnded, context: Context) -> Sentence:
    ended = {each.id: each for each in context.before.player(event.player).effects}[event.effect]
    text = _("Over for %(name)s: %(effect)s.", name=context.who(event.player), effect=effect(ended))
    return Sentence(text, Rank.DETAIL)


@sentence.register
def _owed(event: munchkins.CardsOwed, context: Context) -> Sentence | None:
    own = [each for each in context.every(munchkins.CardsOwed) if each.player == event.player]
    if event is not own[-1] or context.after.ending:
        return None
    text = _("%(name)s draws %(cards)s.", name=context.who(event.player), cards=cards.hand(own))
    return Sentence(text, Rank.BOOKKEEPING)


@sentence.register
def _taken_back(event: munchkins.CardsTakenBack, context: Context) -> Sentence:
    owner = {owed.id: owed.player for owed in context.before.owed}[event.id]
    return Sentence(_("%(name)s puts the DxM back.", name=context.who(owner)), Rank.DETAIL)
