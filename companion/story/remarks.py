"""The events that the table screen makes a remark about during play."""

from collections import Counter as Tally
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from companion.rules.combat.strength import monster_level
from companion.rules.events import Event
from companion.rules.events.combat import FightSettled, ModifierPlayed
from companion.rules.events.movement import MonsterTurnEnded
from companion.rules.events.munchkins import CounterChanged
from companion.rules.log.history import Entry, History
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.vocabulary import Cause, Counter

LONG_ODDS = 0.25
VISITS = 3
QUIET_TURNS = 2
"""The turns that must pass between remarks. `NEARLY_THERE` is exempt."""


class Occasion(StrEnum):
    LONG_ODDS = auto()
    THIRD_VISIT = auto()
    BETRAYAL = auto()
    NEARLY_THERE = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    occasion: Occasion
    turn: int
    player: Player
    other: Player | Monster | None = None
    chance: float = 0


def remarks(history: History) -> list[Remark]:
    finder, made = _RemarkFinder(), list[Remark]()
    for entry in history.live():
        for event in entry.action.events if entry.after.in_play else ():
            for remark in finder.watch(event, entry):
                rested = not made or remark.turn > made[-1].turn + QUIET_TURNS
                if rested or remark.occasion is Occasion.NEARLY_THERE:
                    made.append(remark)
    return made


class _RemarkFinder:
    def __init__(self) -> None:
        self._visits: Tally[tuple[int, int]] = Tally()
        self._helped_by: set[tuple[int | None, int]] = set()
        """Pairs of (player, helper), until that player plays a card against the helper."""
        self._nearly_there: set[int] = set()

    def watch(self, event: Event, entry: Entry) -> Iterator[Remark]:
        match event:
            case FightSettled():
                yield from self._verdict(event, entry)
            case ModifierPlayed(modifier=card) if card.hurts and (fight := entry.after.fight):
                traitor = entry.after.find_player(card.by)
                if (
                    traitor
                    and card.by not in fight.players
                    and (card.by, fight.main) in self._helped_by
                ):
                    self._helped_by.remove((card.by, fight.main))
                    yield Remark(
                        Occasion.BETRAYAL, entry.after.turn, traitor, entry.after.main_player
                    )
            case MonsterTurnEnded():
                yield from self._visitors(entry)
            case CounterChanged(counter=Counter.LEVEL) if event.cause is not Cause.CORRECTION:
                player = entry.after.find_player(event.player)
                nearly = player and player.level == entry.after.rules.top_level - 1
                if player and nearly and player.id not in self._nearly_there:
                    self._nearly_there.add(player.id)
                    yield Remark(Occasion.NEARLY_THERE, entry.after.turn, player)

    def _verdict(self, verdict: FightSettled, entry: Entry) -> Iterator[Remark]:
        main, *helpers = verdict.players
        self._helped_by |= {(main, helper) for helper in helpers}
        winner, foes = entry.after.find_player(main), entry.before.foes
        if winner and foes and verdict.won and verdict.chance and verdict.chance <= LONG_ODDS:
            beaten = max(foes, key=lambda monster: monster_level(monster) or 0)
            yield Remark(Occasion.LONG_ODDS, entry.after.turn, winner, beaten, verdict.chance)

    def _visitors(self, entry: Entry) -> Iterator[Remark]:
        game = entry.after
        for monster in game.monsters:
            was = entry.before.find_monster(monster.id)
            for host in game.players if was and was.at != monster.at else ():
                if host.at == monster.at and not host.dead:
                    self._visits[monster.id, host.id] += 1
                    if self._visits[monster.id, host.id] == VISITS:
                        yield Remark(Occasion.THIRD_VISIT, game.turn, host, monster)
