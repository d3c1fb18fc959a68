"""Sentences about fights and traps."""

from companion.i18n import gettext as _
from companion.i18n import listed, mark, signed
from companion.rules.combat.strength import monsters_bonus, totals
from companion.rules.commands.combat.modifiers import cards_in_play
from companion.rules.events import combat, traps
from companion.rules.events.dungeon import PiecePlaced
from companion.rules.state.records import Modifier
from companion.rules.state.vocabulary import (
    Fate,
)
from companion.web.text import cards
from companion.web.text.names import extra_dice, name, word
from companion.web.text.narration.base import Context, Rank, Sentence, says, sentence
from companion.web.text.narration.dice import score, standing

says(combat.SidekickSacrificed, mark("%(name)s sacrificed a Sidekick."), explains=True)
says(traps.TrapSprung, mark("A trap!"))
says(traps.TrapCleared, mark("The trap is discarded."), Rank.ASIDE)


@sentence.register
def _fight(event: combat.FightBegan, context: Context) -> str | None:
    met = [monster for monster in event.monsters if context.before.find_monster(monster)]
    if not met or context.every(combat.FightSettled):
        return None
    sides = {"name": context.who(event.player), "monster": context.all(event.monsters)}
    return _("%(name)s fights %(monster)s.", **sides)


@sentence.register
def _counted(event: combat.FightCounted, context: Context) -> Sentence:
    who, sides = name(context.before.main_player), totals(context.after)
    text = standing(who, sides) if sides else _("The app adds up %(name)s's fight.", name=who)
    return Sentence(text, Rank.ASIDE)


@sentence.register
def _monster_joined(event: combat.MonsterJoined, context: Context) -> str | None:
    if not context.before.find_monster(event.monster):
        return None
    return _("%(monster)s joined the fight.", monster=context.who(event.monster))


@sentence.register
def _withdrew(event: combat.MonsterWithdrew, context: Context) -> str:
    if context.every(PiecePlaced):
        return _("%(monster)s is out of the fight.", monster=context.who(event.monster))
    return _("%(monster)s ignores the munchkins.", monster=context.who(event.monster))


@sentence.register
def _passed(event: combat.FightPassed, context: Context) -> str:
    between = {"name": name(context.before.main_player), "other": context.who(event.player)}
    return _("%(name)s passed the fight to %(other)s.", **between)


@sentence.register
def _offered(event: combat.HelpOffered, context: Context) -> str:
    who, price = (
        context.who(event.offer.player),
        cards.finds(event.offer.gold, event.offer.treasures),
    )
    if event.withdrawn:
        return _("%(name)s no longer offers help.", name=who)
    if price:
        return _("%(name)s offers help for %(loot)s.", name=who, loot=price)
    return _("%(name)s offers help.", name=who)


@sentence.register
def _helper(event: combat.HelperChosen, context: Context) -> str:
    if event.player:
        return _("%(name)s helps.", name=context.who(event.player))
    return _("%(name)s no longer helps.", name=context.who(context.before.the_fight.helper))


@sentence.register
def _bribe(event: combat.BribeAgreed, context: Context) -> str:
    who = context.who(context.after.the_fight.helper)
    if bribe := cards.finds(event.gold, event.treasures):
        return _("%(name)s is promised %(loot)s.", name=who, loot=bribe)
    return _("%(name)s helps for nothing.", name=who)


@sentence.register
def _fighter(event: combat.FighterChanged, context: Context) -> Sentence | str | None:
    who = context.who(event.player)
    if event.runs_to:
        return Sentence(_("%(name)s picked a room to run to.", name=who), Rank.ASIDE)
    if event.cornered:
        return Sentence(_("%(name)s has nowhere to run.", name=who), about=event.player)
    if event.room_dice:
        return f"{who}: {extra_dice(event.room_dice)}." if event is context.events[0] else None
    return _("%(name)s: %(change)s to Run Away.", name=who, change=signed(event.run_bonus))


@sentence.register
def _bonus(event: combat.BonusChanged, context: Context) -> str | None:
    text = _("The monsters' bonus is now %(bonus)s.", bonus=signed(monsters_bonus(context.after)))
    return text if event is context.events[0] else None


@sentence.register
def _enhancer(event: combat.EnhancerChanged, context: Context) -> str:
    changed = (card for card in cards_in_play(context.after) if card.id == event.modifier)
    return f"{listed(_card(card, context) for card in changed)}."


@sentence.register
def _modifier(event: combat.ModifierPlayed, context: Context) -> Sentence:
    card = event.modifier
    inherited = card.monster and not context.before.find_monster(card.monster)
    if inherited or not card.by:
        return Sentence(f"{_card(card, context)}.", Rank.DETAIL if inherited else Rank.NEWS)
    return Sentence(
        _("%(card)s, from %(name)s.", card=_card(card, context), name=context.who(card.by))
    )


@sentence.register
def _taken_back(event: combat.ModifierTakenBack, context: Context) -> str:
    in_play = cards_in_play(context.before)
    taken = [_card(card, context) for card in in_play if card.id == event.modifier]
    return _("Taken back: %(cards)s.", cards=listed(taken) or _("a card"))


def _card(card: Modifier, context: Context) -> str:
    return (
        f"{context.who(card.monster) if card.monster else word(card.side)} {cards.modifier(card)}"
    )


@sentence.register
def _announced(event: combat.RollAnnounced, context: Context) -> str:
    return " ".join(
        [standing(name(context.before.main_player), event.totals), _("Any objections?")]
    )


@sentence.register
def _called_off(event: combat.RollCalledOff, context: Context) -> Sentence:
    return Sentence(_("%(name)s stopped the roll.", name=context.who(context.actor)), Rank.DETAIL)


@sentence.register
def _settled(event: combat.FightSettled, context: Context) -> Sentence | None:
    # Totals without their dice are not the result.
    rolled = event.dice or (event.totals and context.before.roll)
    result = score(event.totals, event.dice) if event.totals and rolled else None
    if event.won:
        if event.tie_broken:
            return Sentence(_("The tie was broken at %(score)s.", score=result), Rank.DETAIL)
        return Sentence(_("Won %(score)s.", score=result), Rank.DETAIL) if result else None
    sides = {"name": context.who(event.players[0]), "monster": context.all(event.monsters)}
    if result:
        text = _("%(name)s lost %(score)s against %(monster)s.", score=result, **sides)
    else:
        text = _("%(name)s lost against %(monster)s.", **sides)
    return Sentence(text, about=event.players[0])


@sentence.register
def _ran(event: combat.RanAway, context: Context) -> Sentence:
    sides = {"name": context.who(event.player), "monster": context.who(event.monster)}
    if event.fate is Fate.ESCAPED:
        return Sentence(_("%(name)s escaped from %(monster)s.", **sides), Rank.HEADLINE)
    return Sentence(_("%(monster)s caught %(name)s.", **sides), about=event.player)


@sentence.register
def _closed(event: combat.FightClosed, context: Context) -> Sentence | None:
    after, fight = context.after, context.before.fight
    survivors = context.all(m.id for m in context.before.foes if after.find_monster(m.id))
    if not fight or not survivors or context.every(combat.MonsterWithdrew):
        return None
    text = _("Still alive: %(monster)s.", monster=survivors)
    if fight.lost or context.every(combat.FightSettled):
        return Sentence(text, Rank.ASIDE)
    return Sentence(text, Rank.DETAIL)


@sentence.register
def _trap_met(event: traps.TrapMet, context: Context) -> Sentence:
    who = context.who(event.player)
    if event.fate is Fate.ESCAPED:
        return Sentence(_("%(name)s is unharmed.", name=who))
    return Sentence(_("The trap got %(name)s.", name=who), about=event.player)
