"""The things on the table: munchkins, monsters, dropped piles and cards still to be drawn."""

from companion.rules.state.box import MonsterCard
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.records import Effect, Modifier
from companion.rules.state.values import Frozen
from companion.rules.state.vocabulary import (
    At,
    Barrier,
    Cause,
    Class,
    Color,
    Counter,
    Deck,
    Footprint,
    Race,
    Sex,
    Size,
)


class Player(Frozen, frozen=True):
    id: int
    name: str
    color: Color
    level: int
    health: int
    max_health: int
    max_move: int
    gold: int
    # Kept as "spent", since a Move that changes in mid-turn counts from the turn's start.
    move_spent: int = 0
    gear: int = 0
    big_items: int = 0
    complex_items: int = 0
    sidekicks: int = 0
    # None means that nobody has said yet. An empty set of races means human.
    races: frozenset[Race] | None = None
    classes: frozenset[Class] | None = None
    sex: Sex | None = None
    super_munchkin: bool = False
    note: str = ""
    effects: tuple[Effect, ...] = ()
    dead: bool = False
    empty_handed: bool = False  # Back from the dead, and not yet dealt new cards.
    away: bool = False
    minder: int | None = None  # The player whom the table has picked to tap for this one.
    at: At | None = None

    @property
    def move(self) -> int:
        return max(0, self.max_move - self.move_spent)

    def count(self, counter: Counter) -> int:
        value: int = getattr(self, counter)
        return value

    def is_a(self, *kinds: Race | Class) -> bool:
        """Whether the munchkin is any of these."""
        return any(kind in (self.races or ()) or kind in (self.classes or ()) for kind in kinds)


class Monster(Frozen, frozen=True):
    id: int
    color: Color | None  # Its base. The card games have none.
    number: int = 0  # Tells apart the nameless monsters of one color, counting from 1.
    name: str = ""
    level: int | None = None
    dice: int = 1
    dice_assumed: bool = True
    treasures: int | None = None
    fearsome: bool = False
    undead: bool = False
    footprints: frozenset[Footprint] | None = None  # None until it first has to move.
    passes: frozenset[Barrier] = frozenset()
    smashes: bool = False
    size: Size | None = None
    note: str = ""
    recalled: MonsterCard | None = None  # The box's card at the time that it was named.
    boss: bool = False
    copy_of: int | None = None
    enhancers: tuple[Modifier, ...] = ()
    at: At | None = None

    @property
    def card(self) -> MonsterCard:
        """The monster's known facts, as a card for the box."""
        facts = {fact: getattr(self, fact) for fact in MonsterCard.__struct_fields__}
        facts["dice"] = None if self.dice_assumed else self.dice
        return MonsterCard(**facts)

    def may_stand_in(self, at: At) -> bool:
        """The Boss never leaves the Entrance, and no other monster stops there."""
        return self.boss == (at == ENTRANCE)

    def has(self, footprint: Footprint) -> bool:
        return self.footprints is not None and footprint in self.footprints

    @property
    def is_lurking(self) -> bool:
        return self.has(Footprint.LURKING)

    @property
    def moves_by_hand(self) -> bool:
        """Whether it has the question-mark footprint, and no ability that the app knows."""
        return self.has(Footprint.SPECIAL) and not (self.passes or self.smashes)


class Pile(Frozen, frozen=True):
    id: int
    owner: str
    name: str
    gold: int
    at: At | None
    gear: int = 0


class Owed(Frozen, frozen=True):
    """Cards that a player has yet to draw. A count of None means "as the monster's card says"."""

    id: int
    player: int
    deck: Deck
    count: int | None
    cause: Cause
    turn: int
    face_up: bool = False
    extra: int = 0


Piece = Player | Monster | Pile
