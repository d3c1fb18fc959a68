"""One pass over the log, which gathers every fact that the story is told from."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import dataclass
from functools import singledispatchmethod

from companion.rules.events import Event
from companion.rules.events.combat import (
    FightClosed,
    FightSettled,
    ModifierPlayed,
    ModifierTakenBack,
    RanAway,
)
from companion.rules.events.dungeon import RoomAdded, RoomMoved
from companion.rules.events.loot import JunkCrossed, Searched
from companion.rules.events.monsters import MonsterLeft
from companion.rules.events.movement import MonsterTurnEnded
from companion.rules.events.munchkins import (
    CounterChanged,
    EffectBegan,
    GoldPaid,
    PlayerDied,
    PlayerReturned,
)
from companion.rules.events.story import NamedInStory
from companion.rules.events.table import LeaverRenamed
from companion.rules.events.turns import TurnEnded, TurnStarted
from companion.rules.log.history import Entry, History
from companion.rules.state.game import Game
from companion.rules.state.records import Die, Modifier
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import At, Cause, Counter, Ending, Exit, Fate, Side
from companion.story.careers import Career, MonsterCareer


@dataclass(frozen=True, slots=True)
class SettledFight:
    """A settled fight, with the cards that stayed in it. `foes` includes any that a card beat."""

    turn: int
    verdict: FightSettled
    cards: tuple[Modifier, ...]
    foes: tuple[int, ...]


@dataclass(slots=True)
class Death:
    turn: int
    player: int
    level: int
    killers: tuple[int, ...]
    at: At | None


class Chronicle:
    def __init__(self, history: History) -> None:
        self.game = Game()
        self.careers: dict[int, Career] = {}
        self.monsters: dict[int, MonsterCareer] = {}
        self.fights: list[SettledFight] = []
        self.deaths: list[Death] = []
        self.gains: Tally[tuple[Counter, int, int]] = Tally()
        """Net gains in play, by (counter, player, turn)."""
        self.corrected_turns: set[int] = set()
        self.tracked: set[str] = set()
        self.turns = 0
        """The last turn in which anything was done, apart from calling it a night."""
        self.seconds = 0.0
        self.started: float | None = None

        self._cards: dict[int, Modifier] = {}
        self._played_on: dict[int, int] = {}
        """For each card from outside the fight, who was the main player when it was played."""
        self._earlier_peaks: dict[int, int] = {}
        self._current_deaths: dict[int, Death] = {}
        self._turn_began = 0.0
        for entry in history.live():
            self._read(entry)
        self._note_levels()

    def _read(self, entry: Entry) -> None:
        self.seconds = entry.played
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

    def _note_gold(self, player: int, by: int) -> None:
        self.tracked.add("gold")
        career = self._career(player)
        career.peak_gold = max(career.peak_gold, career.player.gold + by)

    def _note_correction(self, event: CounterChanged) -> None:
        """Take back a gain if the counter is corrected downwards in the same turn."""
        career, key = self._career(event.player), (event.counter, event.player, self.game.turn)
        if event.counter is Counter.LEVEL:
            self.corrected_turns.add(self.game.turn)
        if event.by < 0 < self.gains[key]:
            self.gains[key] = max(0, self.gains[key] + event.by)
            if event.counter is Counter.GOLD:
                earlier = self._earlier_peaks.get(event.player, 0)
                career.peak_gold = max(
                    earlier, min(career.peak_gold, career.player.gold + event.by)
                )

    def _note_meddling(self, joined: Iterable[tuple[int, int]] = ()) -> None:
        """Credit the cards that stayed in the fight. Help counts once, however it was given."""
        helps = set(joined)
        for card in self._cards.values():
            if card.by and (main := self._played_on.get(card.id)):
                if card.hurts:
                    self._career(card.by).sabotaged[main] += 1
                elif card.amount:
                    helps.add((card.by, main))
        for helper, main in helps:
            self._career(helper).helped[main] += 1
        self._cards, self._played_on = {}, {}

    @singledispatchmethod
    def _note(self, event: Event) -> None:
        """Called before the event applies. Most events add nothing to the story."""

    @_note.register
    def _(self, event: TurnStarted) -> None:
        self._note_levels()
        self._turn_began = self.seconds
        self._earlier_peaks = {player: career.peak_gold for player, career in self.careers.items()}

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
            self.gains[event.counter, event.player, self.game.turn] += event.by
        if event.counter is Counter.GOLD:
            self._note_gold(event.player, event.by)
        if event.counter is Counter.LEVEL and event.cause is Cause.PURCHASE:
            career.levels_bought += event.by
        if event.counter is Counter.HEALTH and self.game.rules.board:
            self.tracked.add("deaths")
            career.hits += max(0, -event.by) if event.cause is not Cause.ON_PURPOSE else 0

    @_note.register
    def _(self, event: GoldPaid) -> None:
        self._note_gold(event.to, event.gold)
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
        """Bad Stuff is one monster's doing. A fight's hits come from all its monsters at once."""
        if event.monster not in self.monsters:
            return ()
        fight = self.game.fight
        return fight.monsters if fight and event.cause is not Cause.BAD_STUFF else (event.monster,)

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
    def _(self, event: ModifierPlayed) -> None:
        fight, card = self.game.fight, event.modifier
        if fight and card.monster in (None, *fight.monsters):
            self._cards.setdefault(card.id, card)
            if card.by in self.careers and card.by not in fight.players:
                self._played_on[card.id] = fight.main

    @_note.register
    def _(self, event: ModifierTakenBack) -> None:
        self._cards.pop(event.modifier, None)

    @_note.register
    def _(self, event: FightSettled) -> None:
        fight = self.game.the_fight
        self.tracked.add("kills")
        foes = tuple(monster.id for monster in self.game.all_foes)
        self.fights.append(SettledFight(self.game.turn, event, (*self._cards.values(),), foes))
        self._note_dice(event.dice)
        self._note_meddling((helper, fight.main) for helper in fight.players[1:])
        for monster in () if event.won else fight.monsters:
            self.monsters[monster].wins += 1

    @_note.register
    def _(self, event: FightClosed) -> None:
        self._note_meddling()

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
