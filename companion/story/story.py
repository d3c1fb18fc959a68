"""A game's story: its standings, moments, titles and remarks."""

from dataclasses import dataclass

from companion.rules.log.history import History
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Ending, Exit
from companion.story.careers import Career, MonsterCareer
from companion.story.chronicle import Chronicle
from companion.story.moments import Moment, moments
from companion.story.race import Lead, leads
from companion.story.remarks import Remark, remarks
from companion.story.titles import Title, titles


@dataclass(frozen=True, slots=True)
class Story:
    chronicle: Chronicle
    standings: list[Career]
    """The winners, then by level and, on points, by gold. Those who left come last."""
    front: list[Career]
    """The winners, or without a victory whoever is ahead."""
    leads: list[Lead]
    moments: list[Moment]
    titles: dict[int, Title]
    villains: list[MonsterCareer]
    """The deadliest monsters or, if none did any harm, the longest-lived."""
    remarks: list[Remark]

    @property
    def game(self) -> Game:
        return self.chronicle.game

    @property
    def turns(self) -> int:
        return self.chronicle.turns


def tell(history: History) -> Story:
    chronicle = Chronicle(history)
    game = chronicle.game
    standings = sorted(
        chronicle.careers.values(),
        key=lambda c: (
            c.player.id not in game.winners,
            not game.find_player(c.player.id),
            -c.level,
            -c.player.gold if game.ending is Ending.POINTS else 0,
        ),
    )
    if game.winners:
        front = [career for career in standings if career.player.id in game.winners]
    else:
        seated = [career for career in standings if game.find_player(career.player.id)]
        front = [career for career in seated if career.level == seated[0].level]
    taken = leads(chronicle)
    told = moments(chronicle, [career.player.id for career in front], taken)
    honors, villains = titles(standings), _villains(chronicle)
    return Story(chronicle, standings, front, taken, told, honors, villains, remarks(history))


def _villains(chronicle: Chronicle) -> list[MonsterCareer]:
    def deadliness(career: MonsterCareer) -> tuple[int, int, int]:
        harm = len(career.victims), career.wins
        return *harm, 0 if any(harm) else career.turns(chronicle.game.turn)

    real = [career for career in chronicle.monsters.values() if career.exit is not Exit.REMOVED]
    worst = max(map(deadliness, real), default=(0, 0, 0))
    return [career for career in real if any(worst) and deadliness(career) == worst]
