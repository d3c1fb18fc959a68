"""A game's story: its standings, moments, titles and remarks."""

from dataclasses import dataclass

from companion.rules.combat.strength import monster_level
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

    def rank(self, career: Career) -> int:
        """From 1. Players who finished level share theirs."""
        return 1 + sum(_place(self.game, c) < _place(self.game, career) for c in self.standings)

    @property
    def boss(self) -> MonsterCareer | None:
        """The last Boss that anyone met."""
        return next((m for m in reversed(self.chronicle.monsters.values()) if m.monster.boss), None)

    @property
    def biggest_kill(self) -> MonsterCareer | None:
        slain = (m for m in self.chronicle.monsters.values() if m.slayers and m.monster.level)
        lesser = (career for career in slain if not career.monster.boss)
        return max(lesser, key=lambda career: monster_level(career.monster) or 0, default=None)


def _place(game: Game, career: Career) -> tuple[bool, bool, int, int]:
    player, gold_counts = career.player, game.ending is Ending.POINTS
    left = not game.find_player(player.id)
    return player.id not in game.winners, left, -player.level, -player.gold * gold_counts


def tell(history: History) -> Story:
    chronicle = Chronicle(history)
    game = chronicle.game
    standings = sorted(chronicle.careers.values(), key=lambda career: _place(game, career))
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
