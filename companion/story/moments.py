"""The moments that mattered most. The best of each kind is found, and the top few are told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.state.records import Modifier
from companion.rules.state.vocabulary import Counter, Side
from companion.story.chronicle import Chronicle, SettledFight
from companion.story.race import Lead, comeback, is_kept

MOST_MOMENTS = 3


class Kind(Enum):
    LONG_ODDS = auto()
    SURE_THING_LOST = auto()
    BOSS_WON = auto()
    SWING = auto()
    COMEBACK = auto()
    DOWNFALL = auto()
    LEAP = auto()
    LAST_LEAD = auto()
    WINDFALL = auto()


@dataclass(frozen=True, slots=True)
class Moment:
    """`weight` is about 1 for the most that a moment of its kind could matter."""

    kind: Kind
    weight: float
    turn: int
    players: tuple[int, ...]
    """Whose moment it is, and any helper in their fight."""
    amount: int = 0
    monsters: tuple[int, ...] = ()
    other: int | None = None
    chance: float = 0
    chance_before: float = 0


def moments(chronicle: Chronicle, front: Sequence[int], leads: Sequence[Lead]) -> list[Moment]:
    """The top moments, in the order that they happened. `front` is the winners or leaders."""
    best: dict[Kind, Moment] = {}
    for moment in (*_in_fights(chronicle), *_in_the_race(chronicle, front, leads)):
        if moment.kind not in best or moment.weight > best[moment.kind].weight:
            best[moment.kind] = moment
    told = sorted(best.values(), key=lambda moment: -moment.weight)[:MOST_MOMENTS]
    return sorted(told, key=lambda moment: moment.turn)


def _in_fights(chronicle: Chronicle) -> Iterator[Moment]:
    for fight in chronicle.fights:
        verdict, chance = fight.verdict, fight.verdict.chance
        if chance is not None and (chance < 0.5 if verdict.won else chance > 0.5):
            kind = Kind.LONG_ODDS if verdict.won else Kind.SURE_THING_LOST
            surprise = max(chance, 1 - chance)
            yield Moment(
                kind,
                surprise,
                fight.turn,
                verdict.players,
                monsters=verdict.monsters,
                chance=chance,
            )
        if not verdict.won and any(chronicle.monsters[m].monster.boss for m in verdict.monsters):
            yield Moment(Kind.BOSS_WON, 0.7, fight.turn, verdict.players)
        for card in fight.cards:
            before, after = card.chance_before or 0, card.chance_after or 0
            swing = (after - before) * (1 if verdict.won else -1)
            if swing >= 0.2 and card.by in chronicle.careers and _decided(card, fight):
                yield Moment(
                    Kind.SWING,
                    swing,
                    fight.turn,
                    (card.by,),
                    card.amount,
                    other=verdict.players[0],
                    chance=after,
                    chance_before=before,
                )


def _decided(card: Modifier, fight: SettledFight) -> bool:
    """Whether the same dice are known to give the other result without this card."""
    if fight.margin is None or card.monster not in (None, *fight.verdict.monsters):
        return False
    without = fight.margin + (-card.amount if card.side is Side.MUNCHKINS else card.amount)
    return without <= 0 < fight.margin if fight.verdict.won else fight.margin <= 0 < without


def _in_the_race(
    chronicle: Chronicle, front: Sequence[int], leads: Sequence[Lead]
) -> Iterator[Moment]:
    for player in front:
        behind, turn = comeback(chronicle, player)
        if behind >= 2:
            yield Moment(Kind.COMEBACK, 0.3 + behind / 10, turn, (player,), behind)
    if leads and (last := leads[-1]).former and is_kept(chronicle, last):
        yield Moment(Kind.LAST_LEAD, 0.3, last.turn, (last.player,), other=last.former)
    for death in chronicle.deaths:
        weight = 0.2 + death.level / 20
        yield Moment(Kind.DOWNFALL, weight, death.turn, (death.player,), death.level, death.killers)
    for (counter, player, turn), gain in chronicle.gains.items():
        if counter is Counter.LEVEL and gain >= 2:
            yield Moment(Kind.LEAP, 0.8 * gain / (gain + 3), turn, (player,), gain)
        if counter is Counter.GOLD and gain >= 500:
            yield Moment(Kind.WINDFALL, 0.25 * gain / (gain + 500), turn, (player,), gain)
