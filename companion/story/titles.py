"""One earned title for each player."""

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
    TOURIST = auto()


@dataclass(frozen=True, slots=True)
class Title:
    honor: Honor
    fact: int


_MEASURES: dict[Honor, Callable[[Career], int]] = {
    Honor.SLAYER: lambda career: career.kills,
    Honor.SABOTEUR: lambda career: career.sabotages,
    Honor.CORPSE: lambda career: career.deaths,
    Honor.HELPER: lambda career: career.helps,
    Honor.RUNNER: lambda career: career.escapes,
    Honor.SHOPPER: lambda career: career.levels_bought,
    Honor.LUCKY: lambda career: int(career.luck) if career.dice >= 3 else 0,
    Honor.CURSED: lambda career: int(-career.luck) if career.dice >= 3 else 0,
    Honor.EXPLORER: lambda career: career.rooms,
    Honor.LOOTER: lambda career: career.searches,
    Honor.PATRON: lambda career: career.gold_paid,
    Honor.HOARDER: lambda career: career.peak_gold,
    Honor.PINCUSHION: lambda career: career.hits,
    Honor.CLIMBER: lambda career: career.level,
    Honor.PONDERER: lambda career: career.seconds_per_turn,
}


def titles(careers: Sequence[Career]) -> dict[int, Title]:
    """Each honor, in order, goes to whoever leads in it and has none yet. Ties share it."""
    given: dict[int, Title] = {}
    for honor, measure in _MEASURES.items():
        scores = {career.player.id: measure(career) for career in careers}
        best = max(scores.values(), default=0)
        unearned = len(set(scores.values())) == 1  # Everyone has the same score.
        for player, score in scores.items():
            if score == best > 0 and not unearned:
                given.setdefault(player, Title(honor, score))
    return {c.player.id: given.get(c.player.id, Title(Honor.TOURIST, c.level)) for c in careers}
