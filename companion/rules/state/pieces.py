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
    Trait,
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
    half_breed: bool = False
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

    def has_trait(self, trait: Trait | None, drawback: bool) -> bool:
        """Whether a room's icon or a monster's bonus for this trait counts for the munchkin.

        A Half-Breed with one race, or a Super Munchkin with one class, has none of its drawbacks.
        """
        for kinds, card in ((self.races, self.half_breed), (self.classes, self.super_munchkin)):
            if kinds and trait in [Trait(kind) for kind in kinds]:
                return not (drawback and card and len(kinds) == 1)
        return trait is not None and trait in (Trait.EVERYONE, self.sex)


class Monster(Frozen, frozen=True):
    id: int
    color: Color | None  # Its base. The card games have none.
    name: str = ""
    level: int | None = None
    dice: int = 1
    dice_assumed: bool = True
    treasures: int | None = None
    fearsome: bool = False
    fearsome_assumed: bool = True
    undead: bool = False
    footprints: frozenset[Footprint] | None = None  # None until it first has to move.
    passes: frozenset[Barrier] = frozenset()
    smashes: bool = False
    size: Size | None = None
    bonus: int = 0
    against: Trait | None = None
    bad_stuff: str = ""
    note: str = ""
    boss: bool = False
    copy_of: int | None = None
    enhancers: tuple[Modifier, ...] = ()
    at: At | None = None

    @property
    def card(self) -> MonsterCard:
        """What the game knows of the monster's card."""
        facts = {fact: getattr(self, fact) for fact in MonsterCard.__struct_fields__}
        facts["dice"] = None if self.dice_assumed else self.dice
        facts["fearsome"] = None if self.fearsome_assumed else self.fearsome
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
