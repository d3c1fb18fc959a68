"""The hall of fame. It is built from digests, which are small enough to keep for every game."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import permutations

from companion.rules.combat.odds import percent
from companion.rules.state.box import Card
from companion.rules.state.dungeon import Room
from companion.rules.state.pieces import Monster
from companion.rules.state.vocabulary import Color, Edition, Ending, Exit
from companion.spelling import name_key
from companion.story.story import Story


@dataclass(frozen=True, slots=True)
class Result:
    player: int
    name: str
    color: Color
    level: int
    won: bool
    kills: int = 0
    deaths: int = 0
    peak_gold: int = 0
    longest_odds: int | None = None
    sabotaged: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Digest:
    identity: str
    """Copies of one finished game share it."""
    edition: Edition
    practice: bool
    ending: Ending | None
    turn: int
    started: float | None
    seconds: float
    results: tuple[Result, ...]
    left_out: bool = False

    @property
    def counts(self) -> bool:
        return self.ending is not None and not (self.practice or self.left_out)


def digest(story: Story, identity: str) -> Digest:
    game, chronicle = story.game, story.chronicle
    seated = [career.player.id for career in story.standings if game.find_player(career.player.id)]
    waiting = (Result(p.id, p.name, p.color, p.level, won=False) for p in game.players)
    results = waiting if game.in_lobby else (_result(story, player) for player in seated)
    return Digest(
        identity,
        game.settings.edition,
        game.practice,
        game.ending,
        story.turns if game.ending else game.turn,
        chronicle.started,
        chronicle.seconds,
        tuple(results),
        game.left_out,
    )


def named_cards(story: Story) -> list[Card]:
    """Of the monsters and rooms that the table named. A Boss's level is not its card's."""
    met = (c.monster for c in story.chronicle.monsters.values() if c.exit is not Exit.REMOVED)
    pieces: list[Monster | Room] = [
        *(m for m in met if not m.boss),
        *story.game.dungeon.rooms.values(),
    ]
    return [piece.card for piece in pieces if piece.name]


def _result(story: Story, player: int) -> Result:
    chronicle = story.chronicle
    career = chronicle.careers[player]
    wins = [b.verdict for b in chronicle.bouts if b.verdict.won and b.verdict.players[0] == player]
    upsets = [percent(win.chance) for win in wins if win.chance is not None and win.chance < 0.5]
    return Result(
        player,
        career.player.name,
        career.player.color,
        career.level,
        player in story.game.winners,
        career.kills,
        career.deaths,
        career.peak_gold if "gold" in chronicle.tracked else 0,
        min(upsets, default=None),
        tuple(
            (chronicle.careers[victim].player.name, times)
            for (saboteur, victim), times in chronicle.sabotaged.items()
            if saboteur == player
        ),
    )


@dataclass(slots=True)
class Regular:
    name: str
    games: int = 0
    wins: int = 0
    kills: int = 0
    deaths: int = 0


@dataclass(slots=True)
class Record:
    """The best figure so far, and everyone who has reached it."""

    value: int
    holders: dict[str, None] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Rivalry:
    """How often each finished ahead of the other, and the cards that they spoiled fights with."""

    leader: str
    rival: str
    ahead: int
    behind: int
    sabotages: int


class HallOfFame:
    """Give it the newest game first: the latest spelling of a name, or copy of a game, counts."""

    def __init__(self, digests: Iterable[Digest]) -> None:
        self.games = 0
        self.records: dict[str, Record] = {}
        self._regulars: dict[str, Regular] = {}
        self._ahead: Tally[tuple[str, str]] = Tally()
        self._sabotages: Tally[frozenset[str]] = Tally()
        seen = set()
        for game in digests:
            if game.counts and game.identity not in seen:
                seen.add(game.identity)
                self._add(game)

    @property
    def regulars(self) -> list[Regular]:
        return sorted(self._regulars.values(), key=lambda each: (-each.wins, -each.games))

    def rivalries(self, most: int = 5) -> list[Rivalry]:
        """The pairs who have met at least twice, the busiest and closest first."""
        found = []
        for (one, other), ahead in self._ahead.items():
            behind = self._ahead[other, one]
            if ahead + behind >= 2 and (ahead, other) > (behind, one):
                names = self._regulars[one].name, self._regulars[other].name
                found.append(
                    Rivalry(*names, ahead, behind, self._sabotages[frozenset((one, other))])
                )
        return sorted(found, key=lambda r: (-r.behind, -r.sabotages, -r.ahead))[:most]

    def _add(self, game: Digest) -> None:
        self.games += 1
        for result in game.results:
            key = name_key(result.name)
            regular = self._regulars.setdefault(key, Regular(result.name))
            regular.games += 1
            regular.wins += result.won
            regular.kills += result.kills
            regular.deaths += result.deaths
            for victim, times in result.sabotaged:
                self._sabotages[frozenset((key, name_key(victim)))] += times
            for record in ("kills", "deaths", "peak_gold"):
                if value := getattr(result, record):
                    self._claim(record, value, regular.name)
            if result.longest_odds is not None:
                self._claim("longest_odds", result.longest_odds, regular.name, lowest=True)
            if result.won:
                self._claim("quickest_win", game.turn, regular.name, lowest=True)
        for one, other in permutations(game.results, 2):
            if (one.won, one.level) > (other.won, other.level):
                self._ahead[name_key(one.name), name_key(other.name)] += 1

    def _claim(self, name: str, value: int, holder: str, lowest: bool = False) -> None:
        record = self.records.get(name)
        if record is None or (value < record.value if lowest else value > record.value):
            record = self.records[name] = Record(value)
        if value == record.value:
            record.holders[holder] = None
