"""What differs between the boxes, as values."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import field

from companion.rules.state.values import Frozen, replace
from companion.rules.state.vocabulary import (
    Class,
    Color,
    Counter,
    Edition,
    Fate,
    Link,
    Race,
    Sex,
    Trait,
)

Kind = Race | Class

SHORT_START = 4
"""The level that our house rule for a short game starts at."""
FASTER_MOVE = 2
"""The Move per turn with the option for faster turns."""
MOST_LEVELS = 99


class Settings(Frozen, frozen=True):
    """A table's options.

    A stored game that leaves out a setting gets the default here, so these must never change. A new
    table starts from `NEW_TABLE`.
    """

    edition: Edition = Edition.QUEST
    real_dice: bool = False
    map: bool = False
    pause: bool = True
    passage_cost: int = 1
    door_cost: int = 1
    entrance_cost: int = 1
    locked_cost: int = 3
    hidden_cost: int = 3
    ransacked_modifier: int = -2
    search_looted_out: bool = False
    quest_2: bool = True
    portal_kombat: bool = True
    faster_start: bool = False
    mixed: bool = False
    listening: bool = False
    helper_wins: bool = False
    cards_dealt: int = 3
    tiles: int = 0
    """How many room tiles the box has, without the Entrance. With 0 they are not counted."""
    starting_level: int = 1
    winning_level: int = 10
    """Only for the card games. With 0, no level wins."""
    turn_minutes: int = 0
    """How long a turn may take before the clock nudges. With 0 there is no clock."""


class RuleSet(Frozen, frozen=True):
    board: bool
    """True in Quest: it has rooms, Health, Move, gold, bases, combat dice and the Boss."""
    colors: tuple[Color, ...]
    fewest_players: int
    races: tuple[Race, ...]
    classes: tuple[Class, ...]
    counters: tuple[Counter, ...]
    bad_stuff: tuple[Fate, ...]
    switches: tuple[str, ...]
    """The settings that the lobby offers for this game, beside the dice and the pause."""
    cards_dealt: int
    links: tuple[Link, ...] = ()
    tiles: int = 0
    # In the card games a munchkin has one hidden Health, which only says alive or dead.
    health: int = 1
    move: int = 0
    gold: int = 0
    top_level: int = 10
    sexes: bool = True
    traps: bool = False
    divine_intervention: bool = False
    charity_to_the_dead: bool = True
    super_munchkin_classes: int = 1
    level_for_helping: tuple[Kind, ...] = ()
    door_for_helping: tuple[Kind, ...] = ()
    wins_ties: tuple[Kind, ...] = ()
    hand_limits: Mapping[Kind, int] = field(default_factory=dict)
    lowest_levels: Mapping[Kind, int] = field(default_factory=dict)
    only_one_unless: Mapping[Counter, Kind] = field(default_factory=dict)

    @property
    def endless(self) -> bool:
        return self.top_level > MOST_LEVELS

    @property
    def junk(self) -> bool:
        return Link.JUNKY in self.links

    @property
    def portals(self) -> bool:
        return Link.PORTAL in self.links

    @property
    def traits(self) -> tuple[Trait, ...]:
        sexes = tuple(Sex) if self.sexes else ()
        return tuple(map(Trait, (*self.races, *self.classes, *sexes)))

    @property
    def sidekicks(self) -> bool:
        return Counter.SIDEKICKS in self.counters


QUEST = RuleSet(
    board=True,
    colors=(Color.RED, Color.BLUE, Color.GREEN, Color.YELLOW),
    fewest_players=2,
    races=(Race.ELF, Race.DWARF, Race.HALFLING),
    classes=(Class.WARRIOR, Class.WIZARD, Class.THIEF, Class.CLERIC),
    counters=(
        Counter.HEALTH,
        Counter.MAX_HEALTH,
        Counter.MOVE,
        Counter.MAX_MOVE,
        Counter.LEVEL,
        Counter.GOLD,
        Counter.GEAR,
        Counter.BIG_ITEMS,
    ),
    bad_stuff=(Fate.HITS, Fate.LEVELS, Fate.GOLD, Fate.DEATH, Fate.OTHER),
    switches=("faster_start",),
    cards_dealt=3,
    links=(Link.PASSAGE, Link.DOOR, Link.LOCKED, Link.HIDDEN, Link.WALL),
    tiles=24,
    health=4,
    move=3,
    gold=300,
    sexes=False,
    level_for_helping=(Race.ELF,),
)

NEW_TABLE = Settings(map=True, tiles=QUEST.tiles)

MUNCHKIN = RuleSet(
    board=False,
    colors=tuple(Color),
    fewest_players=3,
    races=QUEST.races,
    classes=QUEST.classes,
    counters=(Counter.LEVEL, Counter.GEAR, Counter.BIG_ITEMS),
    bad_stuff=(Fate.LEVELS, Fate.DEATH, Fate.OTHER),
    switches=(),
    cards_dealt=2,
    divine_intervention=True,
    charity_to_the_dead=False,
    super_munchkin_classes=2,
    level_for_helping=(Race.ELF,),
    wins_ties=(Class.WARRIOR,),
    hand_limits={Race.DWARF: 6},
    only_one_unless={Counter.BIG_ITEMS: Race.DWARF},
)

STAR_MUNCHKIN = RuleSet(
    board=False,
    colors=tuple(Color),
    fewest_players=3,
    races=(Race.CYBORG, Race.MUTANT, Race.FELINE, Race.BUG),
    classes=(Class.PSYCHIC, Class.BOUNTY_HUNTER, Class.TRADER, Class.GADGETEER, Class.SPACE_RANGER),
    counters=(Counter.LEVEL, Counter.GEAR, Counter.COMPLEX_ITEMS, Counter.SIDEKICKS),
    bad_stuff=MUNCHKIN.bad_stuff,
    switches=("mixed", "listening", "helper_wins"),
    cards_dealt=4,
    level_for_helping=(Class.SPACE_RANGER,),
    door_for_helping=(Class.BOUNTY_HUNTER,),
    lowest_levels={Race.CYBORG: 2},
    only_one_unless={Counter.COMPLEX_ITEMS: Class.GADGETEER, Counter.SIDEKICKS: Class.TRADER},
)

MIXED = replace(
    STAR_MUNCHKIN,
    races=MUNCHKIN.races + STAR_MUNCHKIN.races,
    classes=MUNCHKIN.classes + STAR_MUNCHKIN.classes,
    counters=(*STAR_MUNCHKIN.counters, Counter.BIG_ITEMS),
    divine_intervention=True,
    level_for_helping=MUNCHKIN.level_for_helping + STAR_MUNCHKIN.level_for_helping,
    wins_ties=MUNCHKIN.wins_ties,
    hand_limits=MUNCHKIN.hand_limits,
    only_one_unless={**MUNCHKIN.only_one_unless, **STAR_MUNCHKIN.only_one_unless},
)


def _big_box(settings: Settings) -> RuleSet:
    rules = replace(QUEST, switches=("quest_2", "portal_kombat", *QUEST.switches))
    if settings.quest_2:
        rules = replace(
            rules,
            colors=tuple(Color),
            links=(*rules.links, Link.JUNKY),
            tiles=rules.tiles + 9,
            sexes=True,
            traps=True,
        )
    if settings.portal_kombat:
        rules = replace(rules, links=(*rules.links, Link.PORTAL))
    return rules


@lru_cache(maxsize=64)
def rule_set(settings: Settings) -> RuleSet:
    rules = {
        Edition.QUEST: QUEST,
        Edition.BIG_BOX: _big_box(settings),
        Edition.MUNCHKIN: MUNCHKIN,
        Edition.STAR_MUNCHKIN: MIXED if settings.mixed else STAR_MUNCHKIN,
    }[settings.edition]
    if rules.board:
        return replace(rules, move=FASTER_MOVE) if settings.faster_start else rules
    return replace(rules, top_level=settings.winning_level or MOST_LEVELS + 1)
