"""Running Away, and the Bad Stuff."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.rules.combat.odds import ESCAPES_ON
from companion.rules.commands.base import Command, Decision, StepCommand
from companion.rules.commands.combat.fights import refuge, still_running
from companion.rules.commands.dice import throw
from companion.rules.commands.dungeon.travel import adjacent_rooms
from companion.rules.commands.munchkins import death
from companion.rules.commands.munchkins.counters import change, spend_move
from companion.rules.events.combat import FightBegan, FighterChanged, RanAway, SidekickSacrificed
from companion.rules.events.dice import DiceRolled
from companion.rules.events.turns import StepSkipped
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.records import MOST_GOLD, Id, Place
from companion.rules.state.rule_sets import RuleSet
from companion.rules.state.steps import Fighter
from companion.rules.state.vocabulary import Cause, Counter, Fate, Purpose, Side

MOST_RUN_BONUS = 9


def escapes(game: Game) -> bool | None:
    """Whether the die on the table gets its munchkin away, once there is one."""
    roll = game.roll
    if not roll or roll.purpose is not Purpose.ESCAPE or not roll.is_complete:
        return None
    return roll.pips() + game.the_fight.fighter(roll.player).run_bonus >= ESCAPES_ON


class _Running(Command, frozen=True):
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
            and not (runner.cornered or refuge(game, runner))
        ):
            decision.object(Why.RUN_WHERE)


class ChangeRunBonus(_Running, frozen=True):
    by: Literal[-1, 1]

    def decide(self, decision: Decision) -> None:
        if abs(self._runner(decision.game).run_bonus + self.by) > MOST_RUN_BONUS:
            raise Refused(Why.OUT_OF_RANGE, lowest=-MOST_RUN_BONUS, highest=MOST_RUN_BONUS)
        decision.record(FighterChanged(self.player, run_bonus=self.by))


class RunTo(_Running, frozen=True):
    """It rolls too, unless the runner has yet to pick which monster to roll for."""

    at: Place

    def decide(self, decision: Decision) -> None:
        game = decision.game
        here = game.player(self._runner(game).player).at
        if not game.settings.map or self.at not in game.dungeon.rooms:
            raise Refused(Why.NO_SUCH_ROOM)
        if here and self.at not in adjacent_rooms(game.dungeon, here):
            decision.object(Why.NOT_ADJACENT)
        decision.record(FighterChanged(self.player, runs_to=self.at))
        chasers = [monster for player, monster in still_running(game) if player == self.player]
        if len(chasers) == 1 and not game.roll and not self._runner(game).cornered:
            RollToRun(self.player, chasers[0]).decide(decision)


class NowhereToRun(_Running, frozen=True):
    """The Bad Stuff comes without a roll, and whatever Move was left is lost."""

    def decide(self, decision: Decision) -> None:
        decision.record(FighterChanged(self._runner(decision.game).player, cornered=True))
        if decision.game.roll:
            decision.record(StepSkipped())
        if self.player == decision.game.active:
            spend_move(decision, decision.game.active_player.move, Cause.LOST_FIGHT)


class RollToRun(_Running, StepCommand, frozen=True):
    monster: Id

    def decide(self, decision: Decision) -> None:
        if self._runner(decision.game, self.monster).cornered or decision.game.roll:
            raise Refused(Why.NOT_NOW)
        self._ask_where_to(decision)
        die = throw(decision, [(self.player, Side.MUNCHKINS)])
        decision.record(DiceRolled(Purpose.ESCAPE, self.player, die, monster=self.monster))


class MeetFate(_Running, StepCommand, frozen=True):
    """Settle one escape. It needs no roll, as cards can get a munchkin away or caught."""

    monster: Id
    fate: Fate
    amount: Annotated[int, Meta(ge=1, le=MOST_GOLD)] = 1

    def decide(self, decision: Decision) -> None:
        runner, roll = self._runner(decision.game, self.monster), decision.game.roll
        rolled = (
            roll and roll.is_complete and (roll.player, roll.monster) == (self.player, self.monster)
        )
        die = roll.dice[0] if roll and rolled else None
        if self.fate not in (Fate.ESCAPED, *decision.game.rules.bad_stuff):
            raise Refused(Why.NOT_IN_THIS_GAME)
        if self.fate is Fate.ESCAPED and not die:
            self._ask_where_to(decision)
        decision.record(RanAway(self.player, self.monster, self.fate, die, runner.run_bonus))

        if self.fate is Fate.DEATH:
            death.die(decision, self.player, Cause.BAD_STUFF, self.monster)
        elif self.fate is Fate.HITS:
            death.take_hits(decision, self.player, self.amount, Cause.BAD_STUFF, self.monster)
        elif counter := {Fate.LEVELS: Counter.LEVEL, Fate.GOLD: Counter.GOLD}.get(self.fate):
            before = decision.game
            change(decision, self.player, counter, -self.amount, Cause.BAD_STUFF)
            if (
                decision.game is before and decision.game.rules.board
            ):  # It cannot apply, so it is a hit.
                death.take_hits(decision, self.player, 1, Cause.BAD_STUFF, self.monster)


class SacrificeSidekick(_Running, StepCommand, frozen=True):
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
