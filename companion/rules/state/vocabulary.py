"""The game's closed vocabularies. Their values are stored, so they may grow but never change."""

from enum import StrEnum, auto

At = tuple[int, int]
"""A room's place on the grid: x grows to the east, y to the south."""


class Color(StrEnum):
    RED = auto()
    BLUE = auto()
    GREEN = auto()
    YELLOW = auto()
    ORANGE = auto()
    PURPLE = auto()


class Direction(StrEnum):
    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()

    @property
    def opposite(self) -> "Direction":
        return _OPPOSITES[self]

    def of(self, at: At) -> At:
        """The next square on this side of `at`."""
        dx, dy = _OFFSETS[self]
        return at[0] + dx, at[1] + dy


_OFFSETS = dict(zip(Direction, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))
_OPPOSITES: dict[Direction, Direction] = {
    side: other for side in Direction for other in Direction if side.of(other.of((0, 0))) == (0, 0)
}


class Arrow(StrEnum):
    """What a room shows for one color."""

    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()
    NONE = auto()


class Link(StrEnum):
    PASSAGE = auto()
    DOOR = auto()
    LOCKED = auto()
    HIDDEN = auto()
    WALL = auto()
    JUNKY = auto()
    PORTAL = auto()
    # All that is known of these two is whether an ordinary monster gets through.
    OPEN = auto()
    BLOCKED = auto()


class Barrier(StrEnum):
    """The links that stop a monster, unless its card says that it passes them."""

    LOCKED = auto()
    HIDDEN = auto()
    WALL = auto()


class Marker(StrEnum):
    NONE = auto()
    RANSACKED = auto()
    LOOTED_OUT = auto()


class Footprint(StrEnum):
    FAST = auto()
    SLOW = auto()
    LURKING = auto()
    CONTRARY = auto()
    SPECIAL = auto()


class Size(StrEnum):
    """The size of a monster's standie."""

    TINY = auto()
    SMALL = auto()
    MEDIUM = auto()
    HUGE = auto()


class Stride(StrEnum):
    """Why a monster took one step."""

    ARROW = auto()
    CONTRARY = auto()
    FAST = auto()
    CROSSING = auto()


class Stop(StrEnum):
    """Why a monster's walk ended."""

    NO_ARROW = auto()
    BLOCKED = auto()
    NO_WAY_ON = auto()  # No arrow, or a blocked one: the pad does not ask which.
    RETRACE = auto()
    SUNLIGHT = auto()
    TARGET = auto()
    SLOW = auto()
    LURKING = auto()
    READ_CARD = auto()
    BOSS = auto()
    PUT = auto()  # The table put it in a room during the Monster Turn.


class Answer(StrEnum):
    """One tap on the arrow pad."""

    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()
    STOPS = auto()
    REACHED = auto()
    ENTRANCE = auto()
    BEEN_THERE = auto()
    # These two cancel the arrow before them.
    WAS_THERE = auto()
    SHUT = auto()
    CLEAR = auto()  # The step was checked, and neither of those two applies.
    # Added by the app: the arrow's link is not checked yet; or ignore the tap before this one.
    UNCHECKED = auto()
    REOPENED = auto()


class Counter(StrEnum):
    HEALTH = auto()
    MAX_HEALTH = auto()
    MOVE = auto()
    MAX_MOVE = auto()
    LEVEL = auto()
    GOLD = auto()
    GEAR = auto()
    BIG_ITEMS = auto()
    COMPLEX_ITEMS = auto()
    SIDEKICKS = auto()


class Deck(StrEnum):
    DXM = auto()
    TREASURE = auto()
    DOOR = auto()


class Cause(StrEnum):
    """Why a counter changed, a card is owed, a munchkin died or a monster came."""

    TAP = auto()
    CORRECTION = auto()
    KILL = auto()
    OWN_MONSTER = auto()
    MONSTER_DIE = auto()
    PURCHASE = auto()
    HEALING = auto()
    PAYMENT = auto()
    BRIBE = auto()
    LOST_FIGHT = auto()
    BAD_STUFF = auto()
    BOSS = auto()
    ON_PURPOSE = auto()
    DEATH = auto()
    RETURN = auto()
    SEARCH = auto()
    DEAL = auto()
    PILE = auto()
    BIG_ITEMS = auto()
    MOVING = auto()
    EXPLORING = auto()
    TRAP = auto()
    HELPING = auto()
    RACE = auto()
    DIVINE = auto()


class Exit(StrEnum):
    """Why a monster left the board."""

    KILLED = auto()
    DEFEATED = auto()
    VANISHED = auto()
    CROWDED_OUT = auto()
    REMOVED = auto()


class Side(StrEnum):
    MUNCHKINS = auto()
    MONSTERS = auto()


class Purpose(StrEnum):
    """What dice are rolled for."""

    FIGHT = auto()
    ESCAPE = auto()
    SEARCH = auto()
    JUNK = auto()
    OWNER = auto()
    MOVEMENT = auto()
    TRAY = auto()


class Fate(StrEnum):
    """How a Run Away or a trap ended: an escape, or a kind of Bad Stuff."""

    ESCAPED = auto()
    HITS = auto()
    LEVELS = auto()
    GOLD = auto()
    DEATH = auto()
    OTHER = auto()


class Race(StrEnum):
    ELF = auto()
    DWARF = auto()
    HALFLING = auto()
    CYBORG = auto()
    MUTANT = auto()
    FELINE = auto()
    BUG = auto()


class Class(StrEnum):
    WARRIOR = auto()
    WIZARD = auto()
    THIEF = auto()
    CLERIC = auto()
    PSYCHIC = auto()
    BOUNTY_HUNTER = auto()
    TRADER = auto()
    GADGETEER = auto()
    SPACE_RANGER = auto()


class Sex(StrEnum):
    FEMALE = auto()
    MALE = auto()


class Trait(StrEnum):
    """Whom a room is good or bad for, or a monster has a bonus against."""

    EVERYONE = auto()
    ELF = auto()
    DWARF = auto()
    HALFLING = auto()
    WARRIOR = auto()
    WIZARD = auto()
    THIEF = auto()
    CLERIC = auto()
    FEMALE = auto()
    MALE = auto()
    CYBORG = auto()
    MUTANT = auto()
    FELINE = auto()
    BUG = auto()
    PSYCHIC = auto()
    BOUNTY_HUNTER = auto()
    TRADER = auto()
    GADGETEER = auto()
    SPACE_RANGER = auto()


class Edition(StrEnum):
    QUEST = auto()
    BIG_BOX = auto()
    MUNCHKIN = auto()
    STAR_MUNCHKIN = auto()


class Ending(StrEnum):
    VICTORY = auto()
    MONSTERS_WIN = auto()
    CALLED = auto()
    POINTS = auto()
