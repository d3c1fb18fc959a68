"""The hall of fame: the regulars, their records and their rivalries."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import permutations

from companion.rules.state.vocabulary import Color, Ending
from companion.spelling import name_key
from companion.story.digests import Digest, Result, Variant, Win

EVEN_ODDS = 50


@dataclass(slots=True)
class Regular:
    """One player over all games. The tallies' keys are names; the color is the latest game's."""

    name: str
    color: Color
    games: int = 0
    wins: int = 0
    kills: int = 0
    deaths: int = 0
    best_fight: Win | None = None
    lost_to: Tally[str] = field(default_factory=Tally)
    killed_by: Tally[str] = field(default_factory=Tally)
    finished_behind: Tally[str] = field(default_factory=Tally)
    finished_ahead: Tally[str] = field(default_factory=Tally)
    helped_by: Tally[str] = field(default_factory=Tally)
    sabotaged_by: Tally[str] = field(default_factory=Tally)

    @property
    def worst_monster(self) -> str | None:
        """The one that beat them most often and, between equals, killed them most often."""
        return _sole_leader({m: (times, self.killed_by[m]) for m, times in self.lost_to.items()})

    @property
    def worst_rival(self) -> str | None:
        """The player with the biggest lead in finishing ahead of them."""
        leads = self.finished_behind - self.finished_ahead
        return _sole_leader({rival: (lead,) for rival, lead in leads.items()})


def _sole_leader(scores: Mapping[str, tuple[int, ...]]) -> str | None:
    best = max(scores.values(), default=None)
    leaders = [name for name, score in scores.items() if score == best]
    return leaders[0] if len(leaders) == 1 else None


class Contest(Enum):
    QUICKEST_WIN = auto()
    KILLS = auto()
    DEATHS = auto()
    PEAK_GOLD = auto()
    LONGEST_ODDS = auto()


_LOWEST_WINS = (Contest.QUICKEST_WIN, Contest.LONGEST_ODDS)


@dataclass(slots=True)
class Record:
    """The best figure so far, and everyone who has reached it."""

    value: int
    holders: dict[str, None] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Rivalry:
    """How often `leader` finished ahead of and behind `rival`, and their sabotages both ways."""

    leader: str
    rival: str
    ahead: int
    behind: int
    sabotages: int


class HallOfFame:
    """Give it the newest game first: the latest spelling of a name is the one shown."""

    def __init__(self, digests: Iterable[Digest]) -> None:
        self.games = 0
        self.records: defaultdict[Variant, dict[Contest, Record]] = defaultdict(dict)
        self._regulars: dict[str, Regular] = {}
        self._monsters: dict[str, str] = {}
        for game in digests:
            if game.counts:
                self._add(game)

    @property
    def latest_first(self) -> list[Regular]:
        return list(self._regulars.values())

    @property
    def regulars(self) -> list[Regular]:
        return sorted(self._regulars.values(), key=lambda each: (-each.wins, -each.games))

    def find(self, name: str) -> Regular | None:
        return self._regulars.get(name_key(name))

    def rivalries(self, most: int = 5) -> list[Rivalry]:
        """The pairs who have met at least twice, by how often the rival beat the leader."""
        found = []
        for rival in self._regulars.values():
            for name, ahead in rival.finished_behind.items():
                leader = self._regulars[name_key(name)]
                behind = rival.finished_ahead[name]
                if ahead + behind >= 2 and (ahead, rival.name) > (behind, name):
                    sabotages = leader.sabotaged_by[rival.name] + rival.sabotaged_by[name]
                    found.append(Rivalry(name, rival.name, ahead, behind, sabotages))
        return sorted(found, key=lambda r: (-r.behind, -r.sabotages, -r.ahead))[:most]

    def _add(self, game: Digest) -> None:
        self.games += 1
        seats = {result.player: self._regular(result) for result in game.results}
        # Someone who left and joined again has two results.
        for regular in {regular.name: regular for regular in seats.values()}.values():
            regular.games += 1
        for result in game.results:
            self._credit(result, seats)
            self._claim_records(game, result, seats[result.player].name)
        for one, other in permutations((each for each in game.results if not each.left), 2):
            if one.rank < other.rank:
                seats[one.player].finished_ahead[seats[other.player].name] += 1
                seats[other.player].finished_behind[seats[one.player].name] += 1

    def _regular(self, result: Result) -> Regular:
        if (key := name_key(result.name)) not in self._regulars:
            self._regulars[key] = Regular(result.name, result.color)
        return self._regulars[key]

    def _monster(self, name: str) -> str:
        return self._monsters.setdefault(name_key(name), name)

    def _credit(self, result: Result, seats: dict[int, Regular]) -> None:
        regular, win = seats[result.player], result.best_fight
        regular.wins += result.won
        regular.kills += result.kills
        regular.deaths += result.deaths
        if win and (not regular.best_fight or win.rank > regular.best_fight.rank):
            regular.best_fight = win
        regular.lost_to.update(map(self._monster, result.lost_to))
        regular.killed_by.update(map(self._monster, result.killed_by))
        for helper, times in result.helped_by.items():
            regular.helped_by[seats[helper].name] += times
        for saboteur, times in result.sabotaged_by.items():
            regular.sabotaged_by[seats[saboteur].name] += times

    def _claim_records(self, game: Digest, result: Result, holder: str) -> None:
        chance = result.longest_odds
        claims = (
            (Contest.QUICKEST_WIN, game.turn * (result.won and game.ending is Ending.VICTORY)),
            (Contest.KILLS, result.kills),
            (Contest.DEATHS, result.deaths),
            (Contest.PEAK_GOLD, result.peak_gold),
            (Contest.LONGEST_ODDS, chance * (chance < EVEN_ODDS)),
        )
        for contest, value in (claim for claim in claims if claim[1]):
            records = self.records[game.variant]
            best = records.get(contest)
            if not best or (value < best.value if contest in _LOWEST_WINS else value > best.value):
                best = records[contest] = Record(value)
            if value == best.value:
                best.holders[holder] = None
