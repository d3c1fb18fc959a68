"""What is kept of each game for the history and the hall of fame. A log can always rebuild it."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct

from companion.rules.combat.odds import percent
from companion.rules.combat.strength import monster_level
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Color, Edition, Ending
from companion.story.careers import Career
from companion.story.chronicle import Chronicle
from companion.story.remarks import Occasion
from companion.story.story import Story

VERSION = 4
"""Raise this when a change gives logs other digests. The stored ones are then made again."""


class Variant(NamedTuple):
    """A game's length. Each variant has its own records. `winning_level` is 0 if none wins."""

    starting_level: int = 1
    winning_level: int = 10

    @classmethod
    def of(cls, game: Game) -> "Variant":
        return cls(game.settings.starting_level, 0 if game.rules.endless else game.rules.top_level)


STANDARD = Variant()


class Win(Struct, frozen=True):
    """A fight that was won. `chance` is a percentage, and 100 if the app had no odds."""

    chance: int
    level: int
    monster: str = ""
    boss: bool = False
    as_helper: bool = False

    @property
    def rank(self) -> tuple[bool, int, int]:
        return self.boss, self.level, -self.chance


class Result(Struct, frozen=True, omit_defaults=True):
    player: int
    name: str
    color: Color
    level: int
    rank: int = 0
    first_name: str = ""
    won: bool = False
    left: bool = False
    kills: int = 0
    deaths: int = 0
    peak_gold: int = 0
    best_fight: Win | None = None
    """The win over the Boss, or else the highest monster, as the main player or the helper."""
    longest_odds: int = 100
    lost_to: tuple[str, ...] = ()
    """The names of the monsters that beat this player, once for each lost fight."""
    killed_by: tuple[str, ...] = ()
    helped_by: dict[int, int] = {}
    sabotaged_by: dict[int, int] = {}


class Digest(Struct, frozen=True, omit_defaults=True):
    identity: str
    """A hash of the log, which is the same for all copies of one finished game."""
    edition: Edition
    ending: Ending | None
    turn: int
    results: tuple[Result, ...]
    started: float | None = None
    variant: Variant = STANDARD
    practice: bool = False
    left_out: bool = False
    remarks: dict[Occasion, int] = {}

    @property
    def counts(self) -> bool:
        return self.ending is not None and not (self.practice or self.left_out)

    def began_with(self, other: "Digest") -> bool:
        """Whether the two may be copies, or one an earlier state of the other."""
        at_once = self.started is not None and self.started == other.started
        return at_once or self.identity == other.identity


def digest(story: Story, identity: str) -> Digest:
    game = story.game
    waiting = (Result(p.id, p.name, p.color, p.level) for p in game.players)
    results = waiting if game.in_lobby else (_result(story, c) for c in story.standings)
    return Digest(
        identity,
        game.settings.edition,
        game.ending,
        story.turns if game.ending else game.turn,
        tuple(results),
        story.chronicle.started,
        Variant.of(game),
        game.practice,
        game.left_out,
        dict(Tally(remark.occasion for remark in story.remarks)),
    )


def _result(story: Story, career: Career) -> Result:
    player, game, chronicle = career.player, story.game, story.chronicle
    own = [fight for fight in chronicle.fights if player.id in fight.verdict.players]
    wins = [*_wins(chronicle, player.id)]
    victors = (
        monster for fight in own if not fight.verdict.won for monster in fight.verdict.monsters
    )
    killers = (m for death in chronicle.deaths if death.player == player.id for m in death.killers)
    others = chronicle.careers.items()
    return Result(
        player.id,
        player.name,
        player.color,
        career.level,
        story.rank(career),
        career.first_name,
        player.id in game.winners,
        not game.find_player(player.id),
        career.kills,
        career.deaths,
        career.peak_gold if "gold" in chronicle.tracked else 0,
        max((win for win in wins if win.level), key=lambda win: win.rank, default=None),
        min((win.chance for win in wins), default=100),
        _names(chronicle, victors),
        _names(chronicle, killers),
        {other: times for other, theirs in others if (times := theirs.helped[player.id])},
        {other: times for other, theirs in others if (times := theirs.sabotaged[player.id])},
    )


def _names(chronicle: Chronicle, monsters: Iterable[int]) -> tuple[str, ...]:
    return tuple(filter(None, (chronicle.monsters[each].monster.name for each in monsters)))


def _wins(chronicle: Chronicle, player: int) -> Iterator[Win]:
    """Each monster that the player beat. One that a card killed first had no odds."""
    verdicts = {
        monster: fight.verdict
        for fight in chronicle.fights
        if fight.verdict.won
        for monster in fight.verdict.monsters
    }
    for id_, career in chronicle.monsters.items():
        monster, verdict = career.monster, verdicts.get(id_)
        if player in (party := verdict.players if verdict else career.slayers):
            chance = percent(verdict.chance) if verdict and verdict.chance else 100
            level = monster_level(monster) or 0
            yield Win(chance, level, monster.name, monster.boss, as_helper=player != party[0])
