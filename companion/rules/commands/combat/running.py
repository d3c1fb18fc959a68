"""Running Away, and the Bad Stuff."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.rules.combat.odds import ESCAPES_ON
from companion.rules.combat.strength import run_bonus
from companion.rules.commands.base import Command, Decision
from companion.rules.commands.combat.fights import chasers_of, room_run_to, still_running
from companion.rules.commands.dice import throw
from companion.rules.commands.dungeon.travel import adjacent_rooms
from companion.rules.commands.munchkins import death
from companion.rules.commands.munchkins.counters import change, spend_move
from companion.rules.events import Event
from companion.rules.events.combat import FightBegan, FighterChanged, RanAway, SidekickSacrificed
from companion.rules.events.dice import DiceRolled, DieSet
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.records import MOST_GOLD, Count, Die, Gold, Id, Place
from companion.rules.state.rule_sets import RuleSet
from companion.rules.state.steps import Fighter
from companion.rules.state.vocabulary import Cause, Counter, Fate, Purpose, Side

MOST_RUN_BONUS = 9


def escape_of(game: Game, runner: int) -> tuple[int | None, Die] | None:
    """The monster that this runner has a die on the table for, and the die."""
    return game.roll.escapes.get(runner) if game.roll else None


def escapes(game: Game, runner: int) -> bool | None:
    """Whether that die gets the runner away, once it shows a number."""
    escape = escape_of(game, runner)
    if not escape or not (pips := escape[1].pips):
        return None
    return pips + run_bonus(game, game.the_fight.fighter(runner)) >= ESCAPES_ON


class _Running(Command, frozen=True):
    """A command of one runner. It is not a `StepCommand`, as both may tap at the same time."""

    player: Id

    void_after = (FightBegan,)

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.is_running_away

    def _runner(self, game: Game, monster: int | None = None) -> Fighter:
        if not any(p == self.player and monster in (m, None) for p, m in still_running(game)):
            raise Refused(Why.NOT_NOW)
        return game.the_fight.fighter(self.player)

    def _ask_where_to(self, decision: Decision) -> None:
        game, runner = decision.game, self._runner(decision.game)
        here = game.player(self.player).at
        if (
            here
            and adjacent_rooms(game.dungeon, here)
            and not (runner.cornered or room_run_to(game, runner))
        ):
            decision.object(Why.RUN_WHERE)


class ChangeRunBonus(_Running, frozen=True):
    by: Literal[-1, 1]

    def decide(self, decision: Decision) -> None:
        if abs(self._runner(decision.game).run_bonus + self.by) > MOST_RUN_BONUS:
            raise Refused(Why.OUT_OF_RANGE, lowest=-MOST_RUN_BONUS, highest=MOST_RUN_BONUS)
        decision.record(FighterChanged(self.player, run_bonus=self.by))


class RunTo(_Running, frozen=True):
    """Pick the room to run to. If only one monster is left to escape, it also rolls the die."""

    at: Place

    def is_settled_by(self, event: Event) -> bool:
        return (
            isinstance(event, FighterChanged)
            and event.player == self.player
            and event.runs_to is not None
        )

    def decide(self, decision: Decision) -> None:
        game = decision.game
        here = game.player(self._runner(game).player).at
        if not game.settings.map or self.at not in game.dungeon.rooms:
            raise Refused(Why.NO_SUCH_ROOM)
        if here and self.at not in adjacent_rooms(game.dungeon, here):
            decision.object(Why.NOT_ADJACENT)
        decision.record(FighterChanged(self.player, runs_to=self.at))
        chasers = chasers_of(game, self.player)
        if len(chasers) == 1 and not (escape_of(game, self.player) or self._runner(game).cornered):
            RollToRun(self.player, chasers[0]).decide(decision)


class NowhereToRun(_Running, frozen=True):
    """The runner is cornered: they get the Bad Stuff without a roll, and their turn is over."""

    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.board

    def decide(self, decision: Decision) -> None:
        decision.record(FighterChanged(self._runner(decision.game).player, cornered=True))
        if self.player == decision.game.active:
            spend_move(decision, decision.game.active_player.move, Cause.LOST_FIGHT)


def corner_if_walled_in(decision: Decision) -> None:
    """The map may learn of the last wall only after the fight is lost."""
    game = decision.game
    if not game.is_running_away:
        return
    for runner in dict(still_running(game)):
        fighter, at = game.the_fight.fighter(runner), game.player(runner).at
        if at and not (fighter.cornered or fighter.runs_to or adjacent_rooms(game.dungeon, at)):
            NowhereToRun(runner).decide(decision)


def settle_escapes(decision: Decision) -> None:
    """A die that has just come to get its runner away needs no further tap."""
    game = decision.game
    rolled = any(isinstance(e, DiceRolled | DieSet | FighterChanged) for e in decision.events)
    if rolled and game.is_running_away and game.roll:
        for runner, (monster, _die) in game.roll.escapes.items():
            if monster and escapes(game, runner):
                MeetFate(runner, monster, Fate.ESCAPED).decide(decision)


class RollToRun(_Running, frozen=True):
    monster: Id

    def decide(self, decision: Decision) -> None:
        game = decision.game
        if self._runner(game, self.monster).cornered or escape_of(game, self.player):
            raise Refused(Why.NOT_NOW)
        self._ask_where_to(decision)
        die = throw(decision, [(self.player, Side.MUNCHKINS)])
        decision.record(DiceRolled(Purpose.ESCAPE, self.player, die, monster=self.monster))


class _Settling(_Running, frozen=True):
    """Settles the escape from one monster. No roll is needed, as a card can decide it."""

    monster: Id

    def is_settled_by(self, event: Event) -> bool:
        escape = self.player, self.monster
        return isinstance(event, RanAway) and (event.player, event.monster) == escape

    def _settle(self, decision: Decision, fate: Fate) -> None:
        game = decision.game
        runner = self._runner(game, self.monster)
        chaser, rolled = escape_of(game, self.player) or (self.monster, None)
        if chaser != self.monster:
            raise Refused(Why.NOT_NOW)
        die = rolled if rolled and rolled.pips else None
        if fate is Fate.ESCAPED and not die:
            self._ask_where_to(decision)
        decision.record(RanAway(self.player, self.monster, fate, die, run_bonus(game, runner)))

    def _suffer(self, decision: Decision, hits: int = 0, levels: int = 0, gold: int = 0) -> None:
        before = decision.game
        change(decision, self.player, Counter.LEVEL, -levels, Cause.BAD_STUFF)
        change(decision, self.player, Counter.GOLD, -gold, Cause.BAD_STUFF)
        if before.rules.board:
            none_applied = (levels or gold) and decision.game is before
            hits = hits or int(bool(none_applied))
            death.take_hits(decision, self.player, hits, Cause.BAD_STUFF, self.monster)


class MeetFate(_Settling, frozen=True):
    """Record an escape, or the Bad Stuff.

    `by_the_die` means that the phone took the fate from the die. If someone has changed the die
    since, so that it no longer agrees, the tap is refused.
    """

    fate: Fate
    amount: Annotated[int, Meta(ge=1, le=MOST_GOLD)] = 1
    by_the_die: bool = False

    def decide(self, decision: Decision) -> None:
        if self.fate not in (Fate.ESCAPED, *decision.game.rules.bad_stuff):
            raise Refused(Why.NOT_IN_THIS_GAME)
        got_away = bool(escapes(decision.game, self.player))
        if self.by_the_die and got_away != (self.fate is Fate.ESCAPED):
            raise Refused(Why.STALE)
        self._settle(decision, self.fate)
        if self.fate is Fate.DEATH:
            death.die(decision, self.player, Cause.BAD_STUFF, self.monster)
        elif self.fate in (Fate.HITS, Fate.LEVELS, Fate.GOLD):
            self._suffer(decision, **{self.fate.value: self.amount})


class SufferMix(_Settling, frozen=True):
    hits: Count = 0
    levels: Count = 0
    gold: Gold = 0

    def decide(self, decision: Decision) -> None:
        if not decision.game.rules.board and (self.hits or self.gold):
            raise Refused(Why.NOT_IN_THIS_GAME)
        self._settle(decision, Fate.OTHER)
        self._suffer(decision, self.hits, self.levels, self.gold)


class SacrificeSidekick(_Running, frozen=True):
    """Its owner escapes everything, and says whether the other munchkin does too."""

    both: bool = False

    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.sidekicks

    def decide(self, decision: Decision) -> None:
        owner = decision.game.player(self._runner(decision.game).player)
        if not owner.sidekicks:
            decision.object(Why.NO_SIDEKICK, name=owner.name)
        decision.record(SidekickSacrificed(owner.id))
        change(decision, owner.id, Counter.SIDEKICKS, -1, Cause.LOST_FIGHT)
        for player, monster in still_running(decision.game):
            if self.both or player == owner.id:
                decision.record(RanAway(player, monster, Fate.ESCAPED))
