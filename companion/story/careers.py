"""What each munchkin and each monster did."""

from collections import Counter as Tally
from dataclasses import dataclass, field

from companion.rules.state.pieces import Monster, Player
from companion.rules.state.vocabulary import At, Exit

AVERAGE_PIPS = 3.5
SPREAD_OF_A_DIE = 1.71
"""One die's standard deviation."""


@dataclass(slots=True)
class Career:
    player: Player
    first_name: str
    """The name that the player started the game under."""
    peak_gold: int
    levels: dict[int, int] = field(default_factory=dict)
    """The level at the end of each turn that the player was there for. Turn 0 is the start."""
    death_turns: list[int] = field(default_factory=list)
    trail: list[At] = field(default_factory=list)
    helped: Tally[int] = field(default_factory=Tally)
    """By player: the fights that this one joined, or played a good card in."""
    sabotaged: Tally[int] = field(default_factory=Tally)
    """By player: the bad cards and curses that this one played on them."""
    paid: Tally[int] = field(default_factory=Tally)
    kills: int = 0
    escapes: int = 0
    hits: int = 0
    levels_bought: int = 0
    levels_corrected: int = 0
    searches: int = 0
    rooms: int = 0
    turns: int = 0
    seconds: float = 0
    dice: int = 0
    pips: int = 0

    @property
    def deaths(self) -> int:
        return len(self.death_turns)

    @property
    def levels_climbed(self) -> int:
        return self.level - self.levels[min(self.levels)] - max(0, self.levels_corrected)

    @property
    def level(self) -> int:
        return self.player.level

    @property
    def seconds_per_turn(self) -> int:
        return round(self.seconds / self.turns) if self.turns else 0

    @property
    def luck(self) -> int:
        """Pips rolled, less what fair dice would give. It is 0 unless that is worth telling."""
        over = self.pips - AVERAGE_PIPS * self.dice
        return int(over) if abs(over) > SPREAD_OF_A_DIE * self.dice**0.5 else 0


@dataclass(slots=True)
class MonsterCareer:
    monster: Monster
    first_turn: int
    last_turn: int | None = None
    exit: Exit | None = None
    slayers: tuple[int, ...] = ()
    """The main player, and any helper."""
    wins: int = 0
    victims: list[int] = field(default_factory=list)
    rooms: int = 0

    def turns(self, now: int) -> int:
        return (self.last_turn or now) - self.first_turn
