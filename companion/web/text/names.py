"""What things are called."""

from collections.abc import Iterable
from enum import Enum

from companion.i18n import gettext as _
from companion.i18n import isolated, listed, mark, ngettext, number, signed
from companion.rules.combat.strength import monster_level
from companion.rules.state.box import Card, MonsterCard, RoomCard
from companion.rules.state.dungeon import JOKER, Room
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Piece, Pile, Player
from companion.rules.state.records import Effect
from companion.rules.state.rule_sets import RuleSet
from companion.rules.state.vocabulary import (
    Arrow,
    At,
    Barrier,
    Class,
    Color,
    Counter,
    Direction,
    Edition,
    Footprint,
    Link,
    Marker,
    Race,
    Sex,
    Side,
    Size,
    Trait,
)

# By class first, since members of different StrEnums are equal when their values are.
_WORDS: dict[type[Enum], dict[str, str]] = {
    Color: {
        Color.RED: mark("Red"),
        Color.BLUE: mark("Blue"),
        Color.GREEN: mark("Green"),
        Color.YELLOW: mark("Yellow"),
        Color.ORANGE: mark("Orange"),
        Color.PURPLE: mark("Purple"),
    },
    Arrow: {
        Arrow.NORTH: mark("North"),
        Arrow.EAST: mark("East"),
        Arrow.SOUTH: mark("South"),
        Arrow.WEST: mark("West"),
        Arrow.NONE: mark("No arrow"),
    },
    Link: {
        Link.PASSAGE: mark("Passageway"),
        Link.DOOR: mark("Door"),
        Link.LOCKED: mark("Locked door"),
        Link.HIDDEN: mark("Hidden door"),
        Link.WALL: mark("Wall"),
        Link.JUNKY: mark("Junky passage"),
        Link.PORTAL: mark("Portal"),
        Link.OPEN: mark("Open"),
        Link.BLOCKED: mark("Blocked"),
    },
    Marker: {
        Marker.NONE: mark("No marker"),
        Marker.RANSACKED: mark("Ransacked"),
        Marker.LOOTED_OUT: mark("Looted Out"),
    },
    Footprint: {
        Footprint.FAST: mark("Fast"),
        Footprint.SLOW: mark("Slow"),
        Footprint.LURKING: mark("Lurking"),
        Footprint.CONTRARY: mark("Contrary"),
        Footprint.SPECIAL: mark("Read its card"),
    },
    Size: {
        Size.TINY: mark("Tiny"),
        Size.SMALL: mark("Small"),
        Size.MEDIUM: mark("Human-sized"),
        Size.HUGE: mark("Huge"),
    },
    Counter: {
        Counter.HEALTH: mark("Health"),
        Counter.MAX_HEALTH: mark("Maximum Health"),
        Counter.MOVE: mark("Move"),
        Counter.MAX_MOVE: mark("Move per turn"),
        Counter.LEVEL: mark("Level"),
        Counter.GOLD: mark("Gold"),
        Counter.GEAR: mark("Gear"),
        Counter.BIG_ITEMS: mark("Big Items"),
        Counter.COMPLEX_ITEMS: mark("Complex Items"),
        Counter.SIDEKICKS: mark("Sidekicks"),
    },
    Race: {
        Race.ELF: mark("Elf"),
        Race.DWARF: mark("Dwarf"),
        Race.HALFLING: mark("Halfling"),
        Race.CYBORG: mark("Cyborg"),
        Race.MUTANT: mark("Mutant"),
        Race.FELINE: mark("Feline"),
        Race.BUG: mark("Bug"),
    },
    Class: {
        Class.WARRIOR: mark("Warrior"),
        Class.WIZARD: mark("Wizard"),
        Class.THIEF: mark("Thief"),
        Class.CLERIC: mark("Cleric"),
        Class.PSYCHIC: mark("Psychic"),
        Class.BOUNTY_HUNTER: mark("Bounty Hunter"),
        Class.TRADER: mark("Trader"),
        Class.GADGETEER: mark("Gadgeteer"),
        Class.SPACE_RANGER: mark("Space Ranger"),
    },
    Sex: {Sex.FEMALE: mark("Female"), Sex.MALE: mark("Male")},
    Side: {Side.MUNCHKINS: mark("Munchkins"), Side.MONSTERS: mark("Monsters")},
    Edition: {
        Edition.QUEST: mark("Munchkin Quest"),
        Edition.BIG_BOX: mark("Munchkin Quest Big Box"),
        Edition.MUNCHKIN: mark("Munchkin"),
        Edition.STAR_MUNCHKIN: mark("Star Munchkin"),
    },
}
_WORDS[Direction], _WORDS[Barrier] = _WORDS[Arrow], _WORDS[Link]
_WORDS[Trait] = {
    Trait.EVERYONE: mark("Everyone"),
    **_WORDS[Race],
    **_WORDS[Class],
    **_WORDS[Sex],
}

_NAMELESS = {
    None: mark("Monster"),
    Color.RED: mark("Red monster"),
    Color.BLUE: mark("Blue monster"),
    Color.GREEN: mark("Green monster"),
    Color.YELLOW: mark("Yellow monster"),
    Color.ORANGE: mark("Orange monster"),
    Color.PURPLE: mark("Purple monster"),
}


_BASES = {
    Color.RED: mark("Red base"),
    Color.BLUE: mark("Blue base"),
    Color.GREEN: mark("Green base"),
    Color.YELLOW: mark("Yellow base"),
    Color.ORANGE: mark("Orange base"),
    Color.PURPLE: mark("Purple base"),
}

OPTIONS = {
    "real_dice": mark("Real dice"),
    "map": mark("Map"),
    "pause": mark("Pause for objections"),
    "passage_cost": mark("Move for a passageway"),
    "door_cost": mark("Move for a door"),
    "entrance_cost": mark("Move for an Entrance link"),
    "locked_cost": mark("Move for a locked door"),
    "hidden_cost": mark("Move for a hidden door"),
    "ransacked_modifier": mark("Searching a Ransacked room"),
    "search_looted_out": mark("Looted Out rooms can be searched"),
    "quest_2": mark("Munchkin Quest 2"),
    "portal_kombat": mark("Portal Kombat"),
    "faster_start": mark("Faster turns"),
    "mixed": mark("Mixed with Munchkin"),
    "listening": mark("Listening at the door"),
    "helper_wins": mark("Shared victory"),
    "tiles": mark("Room tiles in the box"),
    "cards_dealt": mark("Cards dealt from each deck"),
    "starting_level": mark("Starting level"),
    "winning_level": mark("Winning level"),
    "turn_minutes": mark("Turn clock, in minutes"),
}


def word(term: Enum) -> str:
    return _(_WORDS[type(term)][term.value])


def name(thing: Player | Monster | Room | Pile | Card | None) -> str:
    match thing:
        case None:
            return _("Someone")
        case Room(entrance=True):
            return _("Entrance")
        case Pile():
            return isolated(thing.name) or _("%(name)s's things", name=isolated(thing.owner))
        case Room(name=""):
            return _("Room")
        case Monster(name="", boss=True):
            return _("The Boss")
        case Monster(boss=True):
            return _("Boss: %(name)s", name=isolated(thing.name))
        case Monster():
            own = isolated(thing.name) or _(_NAMELESS[thing.color])
            return _("%(name)s (twin)", name=own) if thing.copy_of else own
    return isolated(thing.name)


def portal(color: str) -> str:
    """The usual colors are stored as codes, so that each phone reads them in its own language."""
    if color == JOKER:
        return _("Joker")
    return word(Color(color)) if color in tuple(Color) else isolated(color)


def whole(value: int) -> str:
    return signed(value) if value < 0 else number(value)


def extra_dice(by: int) -> str:
    return ngettext("%(change)s die", "%(change)s dice", abs(by), change=signed(by))


def effect(lasting: Effect) -> str:
    parts = [signed(lasting.amount)] * bool(lasting.amount)
    parts += [extra_dice(lasting.dice)] * bool(lasting.dice)
    parts += [_("%(change)s to Run Away", change=signed(lasting.run))] * bool(lasting.run)
    label = isolated(lasting.name) or (_("Curse") if lasting.is_a_curse else _("Blessing"))
    return f"{label} {', '.join(parts)}".strip()


def duration(once: bool) -> str:
    return _("For the next fight") if once else _("Until removed")


def fearsome(rules: RuleSet) -> str:
    return _("Fearsome") if rules.board else _("2 levels")


def icons(room: Room | RoomCard) -> str:
    """What a room does to fights and searches."""
    parts = [
        f"{title}: {listed(word(icon) for icon in Trait if icon in shown)}"
        for title, shown in ((_("Good for"), room.good), (_("Bad for"), room.bad))
        if shown
    ]
    if room.no_search:
        parts.append(_("Cannot search"))
    elif room.search:
        parts.append(_("Search") + f" {signed(room.search)}")
    return "; ".join(parts)


def _races_and_classes(player: Player) -> list[str]:
    return [word(kind) for kind in (*sorted(player.races or ()), *sorted(player.classes or ()))]


def kinds(player: Player) -> str:
    return " ".join(_races_and_classes(player))


def traits(player: Player) -> str:
    words = ([word(player.sex)] if player.sex else []) + _races_and_classes(player)
    words += [_("Half-Breed")] * player.half_breed + [_("Super Munchkin")] * player.super_munchkin
    return ", ".join(words)


def bonus(card: Monster | MonsterCard) -> str:
    if not (card.bonus and card.against):
        return ""
    return _("%(change)s against %(kind)s", change=signed(card.bonus), kind=word(card.against))


def told_apart(monster: Monster) -> str:
    """Its name and, if that is only its base's color, what it looks like."""
    described = "" if monster.name else looks(monster)
    return f"{name(monster)}, {described}" if described else name(monster)


def looks(monster: Monster) -> str:
    """The monster's level, size and footprints, which help a player to find its standie."""
    level = [_("Level %(level)s", level=monster_level(monster))] if monster.level else []
    marks = (monster.size, *(footprint for footprint in Footprint if monster.has(footprint)))
    return ", ".join([*level, *map(word, filter(None, marks))])


def passable(monster: Monster) -> str:
    links = [Link.PASSAGE, Link.DOOR, *(Link(b) for b in Barrier if b in monster.passes)]
    return _("Passes: %(links)s", links=listed(map(word, links)))


def base(color: Color) -> str:
    return _(_BASES[color])


def square(at: At) -> str:
    """A square's position relative to the Entrance, in words, for screen readers."""
    x, y = at
    across = mark("%(count)s east") if x > 0 else mark("%(count)s west")
    down = mark("%(count)s south") if y > 0 else mark("%(count)s north")
    return ", ".join(_(text, count=abs(by)) for text, by in ((across, x), (down, y)) if by)


def capitalized(text: str) -> str:
    """Upper-case the first letter. `str.capitalize` would also lower-case the rest."""
    return text[:1].upper() + text[1:]


def landmark(game: Game, at: At, pieces: Iterable[Piece] | None = None) -> str:
    """A square as a player would describe it: by its name, or by a piece that stands in it."""
    if not (room := game.dungeon.rooms.get(at)):
        return _("darkness")
    if room.name or room.entrance:
        return name(room)
    standing = (piece for piece in game.pieces if piece.at == at)
    inside = next(iter(standing if pieces is None else pieces), None)
    return _("room with %(name)s", name=name(inside)) if inside else _("empty room")
