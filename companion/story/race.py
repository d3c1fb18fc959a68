"""The level race."""

from dataclasses import dataclass

from companion.story.chronicle import Chronicle


@dataclass(frozen=True, slots=True)
class Lead:
    """Someone new is alone in front at the end of this turn."""

    turn: int
    player: int


def levels_at(chronicle: Chronicle, turn: int) -> dict[int, int]:
    """The levels at the end of a turn, of the players who have not left the game since."""
    careers = (chronicle.careers[player.id] for player in chronicle.game.players)
    return {career.player.id: career.levels[turn] for career in careers if turn in career.levels}


def _in_front(chronicle: Chronicle, turn: int) -> list[int]:
    levels = levels_at(chronicle, turn)
    best = max(levels.values(), default=0)
    return [player for player, level in levels.items() if level == best]


def leads(chronicle: Chronicle) -> list[Lead]:
    """The first sole leader, and each change of lead, except in turns with a corrected level."""
    taken, leader = [], None
    for turn in range(1, chronicle.game.turn + 1):
        front = _in_front(chronicle, turn)
        if len(front) == 1 and front[0] != leader:
            leader = front[0]
            if turn not in chronicle.corrected_turns:
                taken.append(Lead(turn, leader))
    return taken


def is_kept(chronicle: Chronicle, lead: Lead) -> bool:
    since = range(lead.turn, chronicle.game.turn + 1)
    return all(_in_front(chronicle, turn) == [lead.player] for turn in since)


def comeback(chronicle: Chronicle, player: int) -> tuple[int, int]:
    """The most levels that a player has made up on the front, and the turn of catching up."""
    best, behind = (0, 0), 0
    for turn, level in chronicle.careers[player].levels.items():
        gap = max(levels_at(chronicle, turn).values()) - level
        behind = gap if turn in chronicle.corrected_turns else max(behind, gap)
        if gap == 0:
            best, behind = max(best, (behind, turn)), 0
    return best
