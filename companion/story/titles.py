"""Titles. Each is earned, and given once; a player may have none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from companion.story.careers import Career


class Honor(Enum):
    SLAYER = auto()
    SABOTEUR = auto()
    CORPSE = auto()
    HELPER = auto()
    RUNNER = auto()
    SHOPPER = auto()
    LUCKY = auto()
    CURSED = auto()
    EXPLORER = auto()
    LOOTER = auto()
    PATRON = auto()
    HOARDER = auto()
    PINCUSHION = auto()
    CLIMBER = auto()
    PONDERER = auto()


@dataclass(frozen=True, slots=True)
class Title:
    honor: Honor
    fact: int


# Each honor's measure, and the least that earns it.
_MEASURES: dict[Honor, tuple[Callable[[Career], int], int]] = {
    Honor.SLAYER: (lambda career: career.kills, 2),
    Honor.SABOTEUR: (lambda career: career.sabotaged.total(), 1),
    Honor.CORPSE: (lambda career: career.deaths, 1),
    Honor.HELPER: (lambda career: career.helped.total(), 1),
    Honor.RUNNER: (lambda career: career.escapes, 1),
    Honor.SHOPPER: (lambda career: career.levels_bought, 1),
    Honor.LUCKY: (lambda career: career.luck, 4),
    Honor.CURSED: (lambda career: -career.luck, 4),
    Honor.EXPLORER: (lambda career: career.rooms, 3),
    Honor.LOOTER: (lambda career: career.searches, 2),
    Honor.PATRON: (lambda career: career.paid.total(), 300),
    Honor.HOARDER: (lambda career: career.peak_gold, 1000),
    Honor.PINCUSHION: (lambda career: career.hits, 3),
    Honor.CLIMBER: (lambda career: career.level * (career.levels_climbed >= 4), 5),
    Honor.PONDERER: (lambda career: career.seconds_per_turn, 120),
}


def titles(careers: Sequence[Career]) -> dict[int, Title]:
    """Each honor, in order, goes to the one player who leads in it, unless they have a title."""
    given: dict[int, Title] = {}
    for honor, (measure, least) in _MEASURES.items():
        best = max(map(measure, careers), default=0)
        leaders = [career for career in careers if measure(career) == best]
        if best >= least and len(leaders) == 1:
            given.setdefault(leaders[0].player.id, Title(honor, best))
    return given
