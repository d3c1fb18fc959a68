"""One pass over the log, which gathers every fact that the story is told from."""

from collections import Counter as Tally
from dataclasses import dataclass
from functools import singledispatchmethod
from typing import NamedTuple

from companion.rules.combat.strength import wins_ties
from companion.rules.events import Event
from companion.rules.events.combat import (
    FightClosed,
    FightPassed,
    FightSettled,
    ModifierPlayed,
    RanAway,
)
from companion.rules.events.dungeon import RoomAdded, RoomMoved
from companion.rules.events.loot import JunkCrossed, Searched
from companion.rules.events.monsters import MonsterAppeared, MonsterDrawn, MonsterLeft
from companion.rules.events.movement import MonsterTurnEnded
from companion.rules.events.munchkins import (
    CounterChanged,
    EffectBegan,
    GoldPaid,
    PlayerDied,
    PlayerReturned,
)
from companion.rules.events.story import NamedInStory
from companion.rules.events.table import LeaverRenamed, PlayerLeft
from companion.rules.events.turns import TurnEnded, TurnStarted
from companion.rules.log.history import Entry, History
from companion.rules.state.game import Game
from companion.rules.state.records import Die, Modifier
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import At, Cause, Counter, Ending, Exit, Fate, Side
from companion.story.careers import Career, MonsterCareer
from companion.story.meddling import Meddling


@dataclass(frozen=True, slots=True)
class SettledFight:
    """A settled fight, with the cards that stayed in it."""

    turn: int
    verdict: FightSettled
    cards: tuple[Modifier, ...]
    margin: int | None
    """The munchkins win if this is over 0. It is None if the app did not see the whole sum."""


@dataclass(slots=True)
class Death:
    turn: int
    player: int
    level: int
    killers: tuple[int, ...]
    at: At | None


class _Gain(NamedTuple):
    turn: int
    peak_gold_before: int


_NO_GAIN = _Gain(0, 0)


class Chronicle:
    def __init__(self, history: History) -> None:
        self.game = Game()
        self.careers: dict[int, Career] = {}
        self.monsters: dict[int, MonsterCareer] = {}
        self.fights: list[SettledFight] = []
        self.deaths: list[Death] = []
        self.gains: Tally[tuple[Counter, int, int]] = Tally()
        """Net gains in play, by (counter, player, turn)."""
        self.adjusted_turns: set[int] = set()
        """The turns in which a corrected level or a player's leaving changed the race."""
        self.tracked: set[str] = set()
        self.turns = 0
        """The last turn in which anything was done, apart from calling it a night."""
        self.seconds = 0.0
        self.started: float | None = None

        self._meddling = Meddling(self.careers)
        self._actor: int | None = None
        self._latest_gains: dict[tuple[Counter, int], _Gain] = {}
        self._current_deaths: dict[int, Death] = {}
        self._turn_began = 0.0
        for entry in history.live():
            self._read(entry)
        self._note_levels()

    def _read(self, entry: Entry) -> None:
        self.seconds, self._actor = entry.played, entry.action.actor
        if entry.before.in_play and entry.is_listed and entry.after.ending is not Ending.CALLED:
            self.turns = entry.before.turn
        for event in entry.action.events:
            self._note(event)
            self.game = event.apply(self.game)
            if not self.game.in_lobby:
                self._update_careers()
        if self.started is None and not self.game.in_lobby:
            self.started = entry.action.time

    def _update_careers(self) -> None:
        game = self.game
        for player in game.players:
            if player.id not in self.careers:
                self.careers[player.id] = Career(
                    player, player.name, player.gold, {game.turn - 1: player.level}
                )
            career = self.careers[player.id]
            career.player = player
            if player.at and career.trail[-1:] != [player.at]:
                career.trail.append(player.at)
        for monster in game.monsters:
            if monster.id not in self.monsters:
                self.monsters[monster.id] = MonsterCareer(monster, game.turn)
            self.monsters[monster.id].monster = monster

    def _career(self, player: int | None) -> Career:
        return self.careers[player or 0]

    def _note_levels(self) -> None:
        for player in () if self.game.in_lobby else self.game.players:
            self._career(player.id).levels[self.game.turn] = player.level

    def _note_dice(self, dice: tuple[Die, ...]) -> None:
        for die in dice:
            if die.side is Side.MUNCHKINS and die.pips and not die.changed:
                self._career(die.player).dice += 1
                self._career(die.player).pips += die.pips

    def _note_gain(self, counter: Counter, player: int, by: int) -> None:
        career, turn = self._career(player), self.game.turn
        self.gains[counter, player, turn] += by
        if by > 0 and self._latest_gains.get((counter, player), _NO_GAIN).turn != turn:
            self._latest_gains[counter, player] = _Gain(turn, career.peak_gold)
        if counter is Counter.GOLD:
            self.tracked.add("gold")
            career.peak_gold = max(career.peak_gold, career.player.gold + by)

    def _note_correction(self, event: CounterChanged) -> None:
        """A correction downwards is taken off the counter's latest gain, as the likeliest slip."""
        career, key = self._career(event.player), (event.counter, event.player)
        if event.counter is Counter.LEVEL:
            self.adjusted_turns.add(self.game.turn)
            career.levels_corrected += event.by
        if event.by < 0 and (gain := self._latest_gains.get(key)):
            self.gains[*key, gain.turn] += event.by
            if event.counter is Counter.GOLD:
                career.peak_gold = max(gain.peak_gold_before, career.peak_gold + event.by)

    @singledispatchmethod
    def _note(self, event: Event) -> None:
        """Called before the event applies. Most events add nothing to the story."""

    @_note.register
    def _(self, event: TurnStarted) -> None:
        self._note_levels()
        self._turn_began = self.seconds

    @_note.register
    def _(self, event: PlayerLeft) -> None:
        self.adjusted_turns.add(self.game.turn)

    @_note.register
    def _(self, event: LeaverRenamed) -> None:
        career = self._career(event.player)
        career.player = replace(career.player, name=event.name)

    @_note.register
    def _(self, event: TurnEnded) -> None:
        self._career(event.player).turns += 1
        self._career(event.player).seconds += self.seconds - self._turn_began

    @_note.register
    def _(self, event: CounterChanged) -> None:
        career = self._career(event.player)
        if event.cause is Cause.CORRECTION:
            self._note_correction(event)
            return
        if event.cause not in (Cause.DEATH, Cause.RETURN):
            self._note_gain(event.counter, event.player, event.by)
        if event.counter is Counter.LEVEL and event.cause is Cause.PURCHASE:
            career.levels_bought += event.by
        if event.counter is Counter.HEALTH and self.game.rules.board:
            self.tracked.add("deaths")
            career.hits += max(0, -event.by) if event.cause is not Cause.ON_PURPOSE else 0

    @_note.register
    def _(self, event: GoldPaid) -> None:
        self._note_gain(Counter.GOLD, event.to, event.gold)
        self._career(event.player).paid[event.to] += event.gold

    @_note.register
    def _(self, event: PlayerDied) -> None:
        if event.cause is Cause.CORRECTION:
            return
        self.tracked.add("deaths")
        career = self._career(event.player)
        career.death_turns.append(self.game.turn)
        killers = self._killers(event)
        for killer in killers:
            self.monsters[killer].victims.append(event.player)
        death = Death(self.game.turn, event.player, career.level, killers, career.player.at)
        self._current_deaths[event.player] = death
        self.deaths.append(death)

    def _killers(self, event: PlayerDied) -> tuple[int, ...]:
        """Bad Stuff is one monster's doing. Other hits come from all that were not escaped."""
        if event.monster not in self.monsters:
            return ()
        if not (fight := self.game.fight) or event.cause is Cause.BAD_STUFF:
            return (event.monster,)
        chasing = (monster for player, monster in fight.escapes if player == event.player)
        return tuple(chasing) if fight.lost else fight.monsters

    @_note.register
    def _(self, event: PlayerReturned) -> None:
        career = self._career(event.player)
        death = self._current_deaths.pop(event.player, None)
        if event.cause is Cause.CORRECTION and death:
            career.death_turns.pop()
            self.deaths.remove(death)
            for killer in death.killers:
                self.monsters[killer].victims.remove(event.player)

    @_note.register
    def _(self, event: EffectBegan) -> None:
        by = event.effect.by
        if event.effect.is_a_curse and by in self.careers and by != event.player:
            self._career(by).sabotaged[event.player] += 1

    @_note.register
    def _(self, event: NamedInStory) -> None:
        if career := self.monsters.get(event.monster):
            career.monster = replace(career.monster, name=event.name)

    @_note.register
    def _(self, event: MonsterDrawn) -> None:
        self._meddling.monster_drawn(self.game, self._actor)

    @_note.register
    def _(self, event: MonsterAppeared) -> None:
        self._meddling.monster_appeared(self.game, event.monster)

    @_note.register
    def _(self, event: ModifierPlayed) -> None:
        self._meddling.card_played(self.game, event.modifier)

    @_note.register
    def _(self, event: FightSettled) -> None:
        fight = self.game.the_fight
        self.tracked.add("kills")
        cards = self._meddling.credit(self.game, fight.helper)
        self.fights.append(SettledFight(self.game.turn, event, cards, _margin(self.game, event)))
        self._note_dice(event.dice)
        for monster in () if event.won else fight.monsters:
            self.monsters[monster].wins += 1

    @_note.register
    def _(self, event: FightClosed | FightPassed) -> None:
        self._meddling.credit(self.game)

    @_note.register
    def _(self, event: MonsterLeft) -> None:
        career, fight = self.monsters[event.monster], self.game.fight
        career.last_turn, career.exit = self.game.turn, event.why
        if event.why is Exit.KILLED and fight:
            career.slayers = fight.players
            self._career(fight.main).kills += 1

    @_note.register
    def _(self, event: RanAway) -> None:
        self.tracked.add("escapes")
        self._career(event.player).escapes += event.fate is Fate.ESCAPED
        self._note_dice((event.die,) if event.die else ())

    @_note.register
    def _(self, event: Searched | JunkCrossed) -> None:
        self._career(event.player).searches += isinstance(event, Searched)
        self._note_dice(event.dice)

    @_note.register
    def _(self, event: RoomAdded) -> None:
        self._career(self.game.active).rooms += event.cause is Cause.EXPLORING

    @_note.register
    def _(self, event: RoomMoved) -> None:
        def moved(at: At | None) -> At | None:
            return event.to if at == event.at else at

        for career in self.careers.values():
            career.trail = [moved(at) or at for at in career.trail]
        for each in self.monsters.values():
            each.monster = replace(each.monster, at=moved(each.monster.at))
        for death in self.deaths:
            death.at = moved(death.at)

    @_note.register
    def _(self, event: MonsterTurnEnded) -> None:
        for trail in self.game.the_monster_turn.trails:
            self.monsters[trail.monster].rooms += len(trail.steps)


def _margin(game: Game, verdict: FightSettled) -> int | None:
    if not (sides := verdict.totals) or (game.rules.board and not verdict.dice):
        return None
    pips = sum((d.pips or 0) * (1 if d.side is Side.MUNCHKINS else -1) for d in verdict.dice)
    return sides.munchkins - sides.monsters + pips + (verdict.tie_broken or wins_ties(game))
