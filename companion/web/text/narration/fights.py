"""Sentences about monsters, fights and traps."""

from companion.i18n import gettext as _
from companion.i18n import listed, signed
from companion.rules.events import combat, monsters, movement, traps
from companion.rules.state.vocabulary import Exit, Fate
from companion.web.text.names import base, word
from companion.web.text.narration.cast import Cast, sentence


@sentence.register
def _appeared(event: monsters.MonsterAppeared, cast: Cast) -> str:
    return _("%(monster)s appeared.", monster=cast.who(event.monster))


@sentence.register
def _drawn(event: monsters.MonsterDrawn, cast: Cast) -> str | None:
    return _("A monster was drawn.") if cast.after.arrival else None


@sentence.register
def _monster_edited(event: monsters.MonsterEdited, cast: Cast) -> str | None:
    who, facts = cast.who(event.monster), event.facts.given()
    if facts.keys() == {"level"} and facts["level"]:
        return _("%(monster)s is Level %(level)s.", monster=who, level=facts["level"])
    if facts.keys() == {"footprints"}:
        footprints = listed(map(word, sorted(facts["footprints"]))) or _("No footprint")
        return f"{who}: {footprints}."
    return _("%(name)s's details changed.", name=who)


@sentence.register
def _rebased(event: monsters.MonsterRebased, cast: Cast) -> str:
    return f"{cast.who(event.monster)}: {base(event.color)}."


@sentence.register
def _all_moved(event: movement.MonsterTurnEnded, cast: Cast) -> str | None:
    before = cast.before
    rolled = before.in_monster_turn and before.the_monster_turn.color
    return _("Every monster has moved.") if rolled else None


@sentence.register
def _monster_left(event: monsters.MonsterLeft, cast: Cast) -> str:
    names = {"monster": cast.who(event.monster), "name": cast.who(cast.before.active)}
    if event.why is Exit.KILLED:
        return _("%(name)s killed %(monster)s.", **names)
    if event.why is Exit.DEFEATED:
        return _("%(name)s defeated %(monster)s.", **names)
    if event.why is Exit.CROWDED_OUT:
        return _("%(monster)s left to free a base.", **names)
    return _("%(monster)s is gone.", **names)


@sentence.register
def _fight(event: combat.FightBegan, cast: Cast) -> str | None:
    if not all(map(cast.before.find_monster, event.monsters)):
        return None
    return _(
        "%(name)s fights %(monster)s.",
        name=cast.who(event.player),
        monster=cast.all(event.monsters),
    )


@sentence.register
def _monster_joined(event: combat.MonsterJoined, cast: Cast) -> str:
    return _("%(monster)s joined the fight.", monster=cast.who(event.monster))


@sentence.register
def _withdrew(event: combat.MonsterWithdrew, cast: Cast) -> str:
    return _("%(monster)s ignores the munchkins.", monster=cast.who(event.monster))


@sentence.register
def _helper(event: combat.HelperChosen, cast: Cast) -> str:
    return _("%(name)s helps.", name=cast.who(event.player)) if event.player else _("Nobody helps.")


@sentence.register
def _bribe(event: combat.BribeAgreed, cast: Cast) -> str:
    return _("A bribe was agreed.")


@sentence.register
def _fighter(event: combat.FighterChanged, cast: Cast) -> str:
    who = cast.who(event.player)
    if event.runs_to:
        return _("%(name)s runs for %(room)s.", name=who, room=cast.room(event.runs_to))
    if event.cornered:
        return _("%(name)s has nowhere to run.", name=who)
    label, change = (
        (_("Dice"), event.room_dice) if event.room_dice else (_("Run Away"), event.run_bonus)
    )
    return f"{who}: {label} {signed(change)}."


@sentence.register
def _modifier(event: combat.ModifierPlayed, cast: Cast) -> str:
    card = event.modifier
    target = cast.who(card.monster) if card.monster else word(card.side)
    return f"{target} {signed(card.amount)}."


@sentence.register
def _taken_back(event: combat.ModifierTakenBack, cast: Cast) -> str:
    return _("A card was taken back.")


@sentence.register
def _announced(event: combat.RollAnnounced, cast: Cast) -> str:
    return _("Any objections?")


@sentence.register
def _called_off(event: combat.RollCalledOff, cast: Cast) -> str:
    return _("Not so fast!")


@sentence.register
def _settled(event: combat.FightSettled, cast: Cast) -> str | None:
    return None if event.won else _("The fight is lost.")


@sentence.register
def _ran(event: combat.RanAway, cast: Cast) -> str:
    names = {"name": cast.who(event.player), "monster": cast.who(event.monster)}
    if event.fate is Fate.ESCAPED:
        return _("%(name)s escaped from %(monster)s.", **names)
    return _("%(monster)s caught %(name)s.", **names)


@sentence.register
def _sidekick(event: combat.SidekickSacrificed, cast: Cast) -> str:
    return _("%(name)s sacrificed a Sidekick.", name=cast.who(event.player))


@sentence.register
def _closed(event: combat.FightClosed, cast: Cast) -> str | None:
    after, before = cast.after, cast.before
    survivors = cast.all([m.id for m in before.foes if after.find_monster(m.id)])
    if not survivors:
        return None
    unreckoned = after.can_act and before.fight and not (before.fight.counted or before.fight.lost)
    hint = [_("If you lost, take a hit and Run Away.")] * bool(unreckoned)
    return " ".join([_("Still alive: %(monster)s.", monster=survivors), *hint])


@sentence.register
def _trap(event: traps.TrapSprung, cast: Cast) -> str:
    return _("A trap!")


@sentence.register
def _trap_met(event: traps.TrapMet, cast: Cast) -> str:
    who = cast.who(event.player)
    return (
        _("%(name)s is unharmed.", name=who)
        if event.fate is Fate.ESCAPED
        else _("The trap got %(name)s.", name=who)
    )
