"""Sentences about monsters coming, changing and going."""

from companion.i18n import gettext as _
from companion.i18n import isolated, listed, ngettext
from companion.rules.events import monsters
from companion.rules.events.combat import FightSettled
from companion.rules.state.pieces import Monster
from companion.rules.state.vocabulary import (
    Cause,
    Deck,
    Exit,
)
from companion.web.text import cards, names
from companion.web.text.names import base, name, word
from companion.web.text.narration.base import Context, Rank, Sentence, sentence


@sentence.register
def _drawn(event: monsters.MonsterDrawn, context: Context) -> str | None:
    if not context.after.arrival:
        return None
    return _("The Boss is coming.") if event.cause is Cause.BOSS else _("A monster was drawn.")


@sentence.register
def _appeared(event: monsters.MonsterAppeared, context: Context) -> str:
    who = context.who(event.monster)
    if event.cause is Cause.CORRECTION:
        return _("%(monster)s was added to the list.", monster=who)
    if context.before.fight and event.monster in {foe.id for foe in context.after.foes[1:]}:
        return _("%(monster)s appeared and joined the fight.", monster=who)
    return _("%(monster)s appeared.", monster=who)


@sentence.register
def _named(event: monsters.MonsterNamed, context: Context) -> str:
    facts = ("level", "dice", "fearsome", "bonus")
    return _described(context, event.monster, [fact for fact in facts if fact in event.card.said()])


@sentence.register
def _edited(event: monsters.MonsterEdited, context: Context) -> Sentence | None:
    if not context.after.find_monster(event.monster):
        return None  # Whether it was Fearsome was said as it was killed.
    facts = [fact for fact in event.facts.given() if fact != "name"]
    rank = Rank.BOOKKEEPING if context.before.in_monster_turn else Rank.NEWS
    return Sentence(_described(context, event.monster, facts), rank)


def _described(context: Context, monster: int, given: list[str]) -> str:
    was, now = context.before.monster(monster), context.after.monster(monster)
    changed = [fact for fact in given if getattr(was, fact) != getattr(now, fact)]
    renamed = was.name != now.name
    facts = ", ".join(_fact(now, fact) for fact in (changed if changed or renamed else given))
    if renamed:
        both = {"name": name(was), "other": isolated(now.name) or name(now)}
        called = (
            _("It is not %(name)s, but %(other)s.", **both)
            if was.name
            else _("%(name)s is %(other)s.", **both)
        )
        return f"{called.removesuffix('.')}: {facts}." if facts else called
    return f"{name(now)}: {facts}." if facts else _("%(name)s's details changed.", name=name(now))


def _fact(monster: Monster, fact: str) -> str:
    match fact:
        case "level" if monster.level:
            return _("Level %(level)s", level=monster.level)
        case "level":
            return _("level unknown")
        case "treasures" if monster.treasures is not None:
            return cards.count(Deck.TREASURE, monster.treasures)
        case "treasures":
            return _("Treasures unknown")
        case "dice":
            return ngettext("%(num)s die", "%(num)s dice", monster.dice)
        case "footprints":
            return listed(map(word, sorted(monster.footprints or ()))) or _("No footprint")
        case "passes":
            return names.passable(monster)
        case "size" if monster.size:
            return word(monster.size)
        case "fearsome":
            return _("Fearsome") if monster.fearsome else _("not Fearsome")
        case "undead":
            return _("Undead") if monster.undead else _("not Undead")
        case "smashes":
            return _("Smashes doors") if monster.smashes else _("smashes no doors")
        case "bonus" if monster.bonus:
            return names.bonus(monster)
        case "note" | "bad_stuff" if text := getattr(monster, fact):
            return isolated(text)
    return _("details changed")


@sentence.register
def _rebased(event: monsters.MonsterRebased, context: Context) -> str:
    return f"{name(context.before.monster(event.monster))}: {base(event.color)}."


@sentence.register
def _left(event: monsters.MonsterLeft, context: Context) -> Sentence | str | None:
    who, winner = context.who(event.monster), context.before.main_player.id
    if event.why is Exit.CROWDED_OUT:
        return _("%(monster)s left to free a base.", monster=who)
    if event.why not in (Exit.KILLED, Exit.DEFEATED):
        return Sentence(_("%(monster)s is gone.", monster=who), Rank.DETAIL)
    if not context.every(FightSettled):
        return _("%(monster)s is down. Its rewards wait for the rest.", monster=who)
    beaten = [each.monster for each in context.every(monsters.MonsterLeft) if each.why is event.why]
    if event.monster != beaten[0]:
        return None
    down = context.before.fight.beaten if context.before.fight else ()
    earlier = [name(monster) for monster, why in down if why is event.why]
    sides = {"name": context.who(winner), "monster": listed([*earlier, *map(context.who, beaten)])}
    if event.why is Exit.KILLED:
        return Sentence(_("%(name)s killed %(monster)s.", **sides), Rank.HEADLINE, winner)
    return Sentence(_("%(name)s defeated %(monster)s.", **sides), Rank.HEADLINE, winner)
