"""The level race."""

from dataclasses import dataclass

from companion.story.chronicle import Chronicle


@dataclass(frozen=True, slots=True)
class Lead:
    """Someone new is alone in front at the end of this turn. `former` was the last to be so."""

    turn: int
    player: int
    former: int | None = None


def levels_at(chronicle: Chronicle, turn: int) -> dict[int, int]:
    """The levels at the end of a turn, of the players who were in the game then."""
    careers = chronicle.careers.values()
    return {career.player.id: career.levels[turn] for career in careers if turn in career.levels}


def _in_front(chronicle: Chronicle, turn: int) -> list[int]:
    levels = levels_at(chronicle, turn)
    best = max(levels.values(), default=0)
    return [player for player, level in levels.items() if level == best]


def leads(chronicle: Chronicle) -> list[Lead]:
    """The first sole leader, and each change of lead, except in `Chronicle.adjusted_turns`."""
    taken, leader = [], None
    for turn in range(1, chronicle.game.turn + 1):
        front = _in_front(chronicle, turn)
        if len(front) == 1 and front[0] != leader:
            if turn not in chronicle.adjusted_turns:
                taken.append(Lead(turn, front[0], leader))
            leader = front[0]
    return taken


def is_kept(chronicle: Chronicle, lead: Lead) -> bool:
    since = range(lead.turn, chronicle.game.turn + 1)
    return all(_in_front(chronicle, turn) == [lead.player] for turn in since)


def comeback(chronicle: Chronicle, player: int) -> tuple[int, int]:
    """The most levels that a player has made up by climbing, and the turn of catching up."""
    best, behind, low = (0, 0), 0, 0
    for turn, level in chronicle.careers[player].levels.items():
        gap = max(levels_at(chronicle, turn).values()) - level
        if gap >= behind or turn in chronicle.adjusted_turns:
            behind, low = gap, level
        if gap == 0:
            best, behind = max(best, (behind * (level > low), turn)), 0
    return best
