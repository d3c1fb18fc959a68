"""The Monster Turn: its color, the arrow pad, and the map's questions."""

from companion.rules.commands import time_limits, turns
from companion.rules.commands.base import Decision, StepCommand
from companion.rules.commands.dice import roll_monster_die
from companion.rules.events.dungeon import QuestionAnswered
from companion.rules.events.monsters import MonsterEdited
from companion.rules.events.movement import (
    MonsterTurnBegan,
    MonsterTurnReopened,
    MonsterWalked,
    PadChosen,
    PadClosed,
)
from companion.rules.movement import pad
from companion.rules.movement.mapped import Plan
from companion.rules.movement.turn import has_its_color, map_plan, pad_is_open
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.records import Id, MonsterFacts, Trail
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Answer, Barrier, Color, Footprint, Purpose, Stop

MOST_ANSWERS = 60


def standie_must_move(trail: Trail) -> bool:
    return bool(trail.steps) or trail.stop is Stop.READ_CARD


def go_on_if_none_moves(decision: Decision) -> None:
    mapped = map_plan(decision.game)
    still = isinstance(mapped, Plan) and not any(map(standie_must_move, mapped.trails))
    was_put = any(trail.stop is Stop.PUT for trail in decision.game.the_monster_turn.trails)
    if (still and not was_put) or not pad.movers(decision.game):
        AllMoved().decide(decision)


class EndTurn(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_player_turn

    def decide(self, decision: Decision) -> None:
        if decision.game.roll and decision.game.roll.is_complete:
            decision.object(Why.UNSETTLED)
        if time_limits.is_final_turn(decision.game):
            turns.finish_turn(decision)
            time_limits.end_on_points(decision)
            return
        if not decision.game.rules.board:
            turns.pass_turn(decision)
            return
        turns.finish_turn(decision)
        decision.record(MonsterTurnBegan(decision.game.active_player.id))
        if not decision.game.settings.real_dice:
            RollMovement().decide(decision)


def end_the_turn_if_cornered(decision: Decision, before: Game) -> None:
    """With nowhere to run, the turn ends as soon as the Bad Stuff is settled."""
    fighters = before.fight.fighters if before.fight else ()
    cornered = any(each.cornered and each.player == before.active for each in fighters)
    if cornered and decision.game.can_act and decision.game.turn == before.turn:
        EndTurn().decide(decision)


class RollMovement(StepCommand, frozen=True):
    """Roll the Monster Die for the movement color. `color` is the result of a real die."""

    color: Color | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_monster_turn and not has_its_color(game)

    def decide(self, decision: Decision) -> None:
        roll_monster_die(decision, Purpose.MOVEMENT, self.color)
        go_on_if_none_moves(decision)
        game = decision.game
        if game.uses_pad and UsePad.offered(game):
            decision.record(PadChosen())


class AllMoved(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_monster_turn

    def decide(self, decision: Decision) -> None:
        turns.finish_monster_turn(decision)
        if decision.game.turn_over:
            turns.start_turn(decision, turns.next_player(decision.game).id)


class UsePad(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return has_its_color(game) and not pad_is_open(game) and not game.settings.map

    def decide(self, decision: Decision) -> None:
        decision.record(PadChosen())


class ClosePad(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return pad_is_open(game) and not game.settings.map

    def decide(self, decision: Decision) -> None:
        decision.record(PadClosed())


class _OnThePad(StepCommand, frozen=True):
    monster: Id

    @classmethod
    def offered(cls, game: Game) -> bool:
        return pad_is_open(game)

    def _trail(self, game: Game) -> Trail:
        return game.the_monster_turn.trail(self.monster) or Trail(self.monster)

    def _record_walk(self, decision: Decision, trail: Trail) -> None:
        game = decision.game
        if game.monster(self.monster).smashes and len(trail.steps) > len(self._trail(game).steps):
            _reopen_walks(decision, self.monster)
        decision.record(MonsterWalked(trail))


class AnswerPad(_OnThePad, frozen=True):
    answer: Answer

    def decide(self, decision: Decision) -> None:
        so_far = self._trail(decision.game)
        trail = pad.follow(decision.game.monster(self.monster), (*so_far.answers, self.answer))
        if len(trail.answers) <= len(so_far.answers):
            raise Refused(Why.NOT_NOW)
        if len(trail.answers) > MOST_ANSWERS:
            raise Refused(Why.TOO_MANY, most=MOST_ANSWERS)
        self._record_walk(decision, trail)


class SameRoom(_OnThePad, frozen=True):
    def decide(self, decision: Decision) -> None:
        monster = decision.game.monster(self.monster)
        if not (known := pad.known_from_last(decision.game, monster)):
            raise Refused(Why.NOT_NOW)
        self._record_walk(decision, pad.follow(monster, known, replayed=True))


class WalkMonster(_OnThePad, frozen=True):
    """Put this monster on the pad next, or have the pad or the map walk it again."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        return pad_is_open(game) or (has_its_color(game) and game.settings.map)

    def decide(self, decision: Decision) -> None:
        trail = self._trail(decision.game)
        answers = () if trail.stop else trail.answers
        decision.record(MonsterWalked(pad.follow(decision.game.monster(self.monster), answers)))


class LeaveMonster(StepCommand, frozen=True):
    """The room that the monster was just put in is where its walk ends."""

    monster: Id

    @classmethod
    def offered(cls, game: Game) -> bool:
        return map_plan(game) is not None

    def decide(self, decision: Decision) -> None:
        at = decision.game.monster(self.monster).at
        decision.record(MonsterWalked(Trail(self.monster, stop=Stop.PUT, start=at)))


class SayFootprint(StepCommand, frozen=True):
    """`passes` and `smashes` are what the card says, of a monster with the question mark."""

    monster: Id
    footprint: Footprint | None = None
    passes: frozenset[Barrier] = frozenset()
    smashes: bool = False

    @classmethod
    def offered(cls, game: Game) -> bool:
        return has_its_color(game)

    def decide(self, decision: Decision) -> None:
        facts = MonsterFacts(footprints=frozenset([self.footprint] if self.footprint else []))
        if self.footprint is Footprint.SPECIAL:
            facts = replace(facts, passes=self.passes, smashes=self.smashes)
        decision.record(MonsterEdited(self.monster, facts))
        if pad_is_open(decision.game):
            WalkMonster(self.monster).decide(decision)
        else:
            decision.record(QuestionAnswered())
            go_on_if_none_moves(decision)


def reopen_for_forgotten_monster(decision: Decision) -> None:
    """Reopen a Monster Turn that ended for lack of monsters, when one is listed just after."""
    turn = decision.game.monster_turn
    if (
        turn
        and turn.color
        and not turn.open
        and not turn.trails
        and len(decision.game.monsters) == 1
    ):
        decision.record(MonsterTurnReopened())


def follow_corrections(decision: Decision) -> None:
    """Work out the pad's walks again, in case a monster's facts have just changed."""
    if not pad_is_open(decision.game):
        return
    edits = (event for event in decision.events if isinstance(event, MonsterEdited))
    found_to_smash = {edit.monster for edit in edits if edit.facts.smashes}
    for trail in decision.game.the_monster_turn.trails:
        again = pad.follow(decision.game.monster(trail.monster), trail.answers, trail.replayed)
        if again != trail:
            decision.record(MonsterWalked(again))
        if again.steps and trail.monster in found_to_smash:
            _reopen_walks(decision, trail.monster)


def _reopen_walks(decision: Decision, smasher: int) -> None:
    """Reopen the walks that a door may have stopped, as this monster may have smashed it."""
    game = decision.game
    for trail in game.the_monster_turn.trails:
        if trail.monster != smasher and (again := pad.reopened(game.monster(trail.monster), trail)):
            decision.record(MonsterWalked(again))
