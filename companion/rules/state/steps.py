"""What the table can be in the middle of."""

from companion.rules.state.pieces import Monster
from companion.rules.state.records import Die, Modifier, Offer, Totals, Trail
from companion.rules.state.values import Frozen, replace
from companion.rules.state.vocabulary import (
    At,
    Cause,
    Color,
    Direction,
    Exit,
    Marker,
    Purpose,
    Side,
)


class Arrival(Frozen, frozen=True):
    """A monster that has been drawn, and has no base yet."""

    cause: Cause
    copy_of: int | None = None
    rolled: Color | None = None


class Drawn(Frozen, frozen=True):
    """The fight's newest monster, and what the Monster Die showed for it."""

    monster: int
    rolled: Color | None


class Trap(Frozen, frozen=True):
    victims: tuple[int, ...]
    replaces_draw: bool  # Whether a monster is already waiting to be the next card.
    met: tuple[int, ...] = ()


class Fighter(Frozen, frozen=True):
    player: int
    room_dice: int = 0
    run_bonus: int = 0
    cornered: bool = False
    runs_to: At | None = None
    came_from: At | None = None


class Fight(Frozen, frozen=True):
    """Any meeting with monsters. `bonus` is what the players have added to the monsters' own."""

    fighters: tuple[Fighter, ...]
    monsters: tuple[int, ...]
    bonus: int = 0
    one_shots: tuple[Modifier, ...] = ()
    offers: tuple[Offer, ...] = ()
    beaten: tuple[tuple[Monster, Exit], ...] = ()  # Killed or defeated, ahead of the rest.
    bribe_gold: int = 0
    bribe_treasures: int = 0
    announced: Totals | None = None
    lost: bool = False
    spent: frozenset[int] = frozenset()  # The fighters' effects at the time of the loss.
    escapes: tuple[tuple[int, int], ...] = ()  # The (player, monster) pairs still to be rolled.

    @property
    def main(self) -> int:
        return self.fighters[0].player

    @property
    def helper(self) -> int | None:
        return self.fighters[1].player if len(self.fighters) > 1 else None

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(fighter.player for fighter in self.fighters)

    def fighter(self, player: int) -> Fighter:
        return {fighter.player: fighter for fighter in self.fighters}[player]

    def offer(self, player: int) -> Offer | None:
        return next((offer for offer in self.offers if offer.player == player), None)


class Roll(Frozen, frozen=True):
    """Dice that are on the table and not yet settled. Both runners' dice are one roll."""

    purpose: Purpose
    player: int
    dice: tuple[Die, ...]
    totals: Totals | None = None
    chasers: tuple[int | None, ...] = ()  # For each runner's die, the monster.
    bonus: int = 0
    marker: Marker = Marker.NONE
    side: Direction | None = None

    @property
    def is_complete(self) -> bool:
        return all(die.pips for die in self.dice)

    def pips(self, side: Side = Side.MUNCHKINS) -> int:
        return sum(die.pips or 0 for die in self.dice if die.side is side)

    @property
    def escapes(self) -> dict[int, tuple[int | None, Die]]:
        """Each runner's monster and die."""
        return {die.player: (m, die) for m, die in zip(self.chasers, self.dice, strict=False)}

    def without(self, runner: int) -> "Roll | None":
        others = [escape for player, escape in self.escapes.items() if player != runner]
        if not others:
            return None
        chasers, dice = zip(*others, strict=True)
        return replace(self, player=dice[0].player, dice=dice, chasers=chasers)


class MonsterTurn(Frozen, frozen=True):
    """A Monster Turn. It is kept after it closes, to be shown until the next player acts."""

    after: int  # The player whose turn it followed.
    color: Color | None = None
    open: bool = True
    by_pad: bool = False
    trails: tuple[Trail, ...] = ()

    def trail(self, monster: int) -> Trail | None:
        return next((trail for trail in self.trails if trail.monster == monster), None)


class Tray(Frozen, frozen=True):
    """The latest free roll. `level` is what a d10 power was rolled against."""

    id: int
    sides: int = 6
    pips: tuple[int, ...] = ()
    color: Color | None = None
    player: int | None = None
    level: int | None = None
