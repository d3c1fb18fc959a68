"""Bounded values and small records shared by commands, events and the state.

The bounds are limits on input, far above a real game's numbers. They are not rules.
"""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType

from companion.rules.state.values import Frozen
from companion.rules.state.vocabulary import (
    Answer,
    Barrier,
    Class,
    Direction,
    Edition,
    Footprint,
    Marker,
    Race,
    Sex,
    Side,
    Size,
    Stop,
    Stride,
    Trait,
)

MOST_GOLD = 999_999
MOST_DICE = 12

_ONE_LINE = (
    r"\A[^\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]*\Z"
)

Id = Annotated[int, Meta(ge=0, le=10**9)]
Name = Annotated[str, Meta(min_length=1, max_length=24, pattern=_ONE_LINE)]
Label = Annotated[str, Meta(max_length=40, pattern=_ONE_LINE)]
CardName = Annotated[str, Meta(min_length=1, max_length=40, pattern=_ONE_LINE)]
Note = Annotated[str, Meta(max_length=120, pattern=_ONE_LINE)]
Gold = Annotated[int, Meta(ge=0, le=MOST_GOLD)]
Change = Annotated[int, Meta(ge=-MOST_GOLD, le=MOST_GOLD)]
Count = Annotated[int, Meta(ge=0, le=99)]
Bonus = Annotated[int, Meta(ge=-99, le=99)]
Total = Annotated[int, Meta(ge=-(10**6), le=10**6)]
Tally = Annotated[int, Meta(ge=0, le=10**6)]
MonsterLevel = Annotated[int, Meta(ge=1, le=99)]
DiceCount = Annotated[int, Meta(ge=0, le=MOST_DICE)]
Pips = Annotated[int, Meta(ge=1, le=6)]
ExtraDice = Annotated[int, Meta(ge=-5, le=5)]
RunBonus = Annotated[int, Meta(ge=-9, le=9)]
SearchModifier = Annotated[int, Meta(ge=-20, le=20)]
Cost = Annotated[int, Meta(ge=0, le=9)]
Coordinate = Annotated[int, Meta(ge=-999, le=999)]
Place = tuple[Coordinate, Coordinate]
YEAR_3000 = 32_503_680_000
Time = Annotated[int, Meta(ge=0, le=YEAR_3000)]
"""Seconds since 1970."""
Chance = Annotated[float, Meta(ge=0, le=1)]


class Record(Frozen, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable value that can be stored inside an event."""


class Facts(Record, frozen=True):
    """A partial update, so that two phones that edit different facts both count."""

    def given(self) -> dict[str, Any]:
        values = ((name, getattr(self, name)) for name in self.__struct_fields__)
        return {name: value for name, value in values if value is not UNSET}


class SettingFacts(Facts, frozen=True):
    edition: Edition | UnsetType = UNSET
    real_dice: bool | UnsetType = UNSET
    map: bool | UnsetType = UNSET
    pause: bool | UnsetType = UNSET
    passage_cost: Cost | UnsetType = UNSET
    door_cost: Cost | UnsetType = UNSET
    entrance_cost: Cost | UnsetType = UNSET
    locked_cost: Cost | UnsetType = UNSET
    hidden_cost: Cost | UnsetType = UNSET
    ransacked_modifier: Annotated[int, Meta(ge=-9, le=0)] | UnsetType = UNSET
    search_looted_out: bool | UnsetType = UNSET
    quest_2: bool | UnsetType = UNSET
    portal_kombat: bool | UnsetType = UNSET
    faster_start: bool | UnsetType = UNSET
    mixed: bool | UnsetType = UNSET
    listening: bool | UnsetType = UNSET
    helper_wins: bool | UnsetType = UNSET
    cards_dealt: Annotated[int, Meta(ge=1, le=9)] | UnsetType = UNSET
    tiles: Count | UnsetType = UNSET
    starting_level: Annotated[int, Meta(ge=1, le=9)] | UnsetType = UNSET
    winning_level: Literal[0, 10, 20] | UnsetType = UNSET
    turn_minutes: Annotated[int, Meta(ge=0, le=30)] | UnsetType = UNSET


class PlayerFacts(Facts, frozen=True):
    name: Name | UnsetType = UNSET
    races: Annotated[frozenset[Race], Meta(max_length=2)] | UnsetType = UNSET
    classes: Annotated[frozenset[Class], Meta(max_length=2)] | UnsetType = UNSET
    sex: Sex | UnsetType = UNSET
    half_breed: bool | UnsetType = UNSET
    super_munchkin: bool | UnsetType = UNSET
    note: Note | UnsetType = UNSET
    away: bool | UnsetType = UNSET


class MonsterFacts(Facts, frozen=True):
    name: Label | UnsetType = UNSET
    level: MonsterLevel | UnsetType | None = UNSET
    dice: DiceCount | UnsetType = UNSET
    treasures: Count | UnsetType | None = UNSET
    fearsome: bool | UnsetType = UNSET
    undead: bool | UnsetType = UNSET
    footprints: frozenset[Footprint] | UnsetType = UNSET
    passes: frozenset[Barrier] | UnsetType = UNSET
    smashes: bool | UnsetType = UNSET
    size: Size | UnsetType | None = UNSET
    bonus: Bonus | UnsetType = UNSET
    against: Trait | UnsetType = UNSET
    bad_stuff: Note | UnsetType = UNSET
    note: Note | UnsetType = UNSET


class RoomFacts(Facts, frozen=True):
    name: Label | UnsetType = UNSET
    sunlit: bool | UnsetType = UNSET
    marker: Marker | UnsetType = UNSET
    good: frozenset[Trait] | UnsetType = UNSET
    bad: frozenset[Trait] | UnsetType = UNSET
    search: SearchModifier | UnsetType = UNSET
    no_search: bool | UnsetType = UNSET
    deal: Note | UnsetType = UNSET


class Die(Record, frozen=True):
    """A six-sided die. It has no pips while the table has yet to enter a real roll."""

    player: Id
    side: Side
    pips: Pips | None = None
    by_hand: bool = False
    changed: bool = False


class Totals(Record, frozen=True):
    """Both sides of a fight, before the dice."""

    munchkins: Total
    munchkin_dice: Annotated[int, Meta(ge=0, le=600)]
    monsters: Total
    monster_dice: Annotated[int, Meta(ge=0, le=600)]

    @property
    def signature(self) -> str:
        return f"{self.munchkins}.{self.munchkin_dice}.{self.monsters}.{self.monster_dice}"


class Modifier(Record, frozen=True):
    """A card played on a fight. One with a `monster` is an enhancer, and stays with it."""

    id: Id
    side: Side
    amount: Bonus
    by: Id | None = None
    monster: Id | None = None
    treasures: Bonus = 0
    chance_before: Chance | None = None
    chance_after: Chance | None = None

    @property
    def hurts(self) -> bool:
        """Whether it is bad for the munchkins."""
        return self.amount > 0 if self.side is Side.MONSTERS else self.amount < 0


class Effect(Record, frozen=True):
    """A curse or a blessing on a munchkin. One that counts `once` ends with the next fight."""

    id: Id
    amount: Bonus = 0
    dice: ExtraDice = 0
    run: RunBonus = 0
    once: bool = False
    name: Label = ""
    by: Id | None = None

    @property
    def is_a_curse(self) -> bool:
        """One that has only a name is a curse too: nothing is blessed without a number."""
        numbers = self.amount, self.dice, self.run
        return min(numbers) < 0 or not any(numbers)


class Offer(Record, frozen=True):
    """A player will help, for this price."""

    player: Id
    gold: Gold = 0
    treasures: Count = 0


class WalkStep(Record, frozen=True):
    """One room entered by a monster. Only a map knows `at`."""

    direction: Direction
    stride: Stride
    at: Place | None = None
    wrapped: bool = False


class Trail(Record, frozen=True):
    """One monster's walk in one Monster Turn. It has no `stop` until the walk is over."""

    monster: Id
    steps: Annotated[tuple[WalkStep, ...], Meta(max_length=500)] = ()
    stop: Stop | None = None
    answers: Annotated[tuple[Answer, ...], Meta(max_length=500)] = ()
    replayed: bool = False
    start: Place | None = None

    @property
    def end(self) -> Place | None:
        return self.steps[-1].at if self.steps else self.start
