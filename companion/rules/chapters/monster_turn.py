"""The Monster Turn: its color, the arrow pad, and the map's questions."""

from companion.rules.chapters import turns
from companion.rules.chapters.dice import roll_monster_die
from companion.rules.events.monsters import MonsterEdited
from companion.rules.events.rooms import LinkLearned, PlacesForgotten, QuestionAnswered
from companion.rules.events.turns import (
    MonsterTurnBegan,
    MonsterTurnEnded,
    MonsterTurnReopened,
    MonsterWalked,
    PadChosen,
)
from companion.rules.game import Game
from companion.rules.movement import pad
from companion.rules.movement.mapped import Plan, Position, Question, plan
from companion.rules.pieces import Monster
from companion.rules.play import Play, StepCommand
from companion.rules.records import Id, MonsterFacts, Trail
from companion.rules.refusals import Refused, Why
from companion.rules.words import Answer, Color, Footprint, Link, Purpose, Stop

MOST_ANSWERS = 60


def map_plan(game: Game) -> Plan | Question | None:
    """What the map makes of the open Monster Turn, if it is the map's to walk."""
    turn = game.monster_turn
    if not (game.in_monster_turn and turn and turn.color and game.settings.map) or turn.by_pad:
        return None
    return plan(Position.of(game), turn.color)


def _rolled(game: Game) -> bool:
    return game.in_monster_turn and game.the_monster_turn.color is not None


def pad_is_open(game: Game) -> bool:
    return _rolled(game) and (game.the_monster_turn.by_pad or not game.settings.map)


def is_done(game: Game) -> bool:
    """Whether the open Monster Turn has nothing more to ask."""
    if pad_is_open(game):
        return pad.on_the_pad(game) is None
    return isinstance(map_plan(game), Plan)


class EndTurn(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_player_turn

    def decide(self, play: Play) -> None:
        if play.game.roll and play.game.roll.is_complete:
            play.object(Why.UNSETTLED)
        if not play.game.rules.board:
            turns.pass_turn(play)
            return
        turns.finish_turn(play)
        play.record(MonsterTurnBegan(play.game.active_player.id))
        if not play.game.settings.real_dice:
            RollMovement().decide(play)


class RollMovement(StepCommand, frozen=True):
    """With a `color`, the table rolled it."""

    color: Color | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_monster_turn and not _rolled(game)

    def decide(self, play: Play) -> None:
        roll_monster_die(play, Purpose.MOVEMENT, self.color)
        mapped = map_plan(play.game)
        still = isinstance(mapped, Plan) and not any(map(_needs_a_hand, mapped.trails))
        if still or not pad.movers(play.game):
            AllMoved().decide(play)


class AllMoved(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_monster_turn

    def decide(self, play: Play) -> None:
        mapped = map_plan(play.game)
        if isinstance(mapped, Plan):
            play.record(*(LinkLearned(*door, Link.PASSAGE, True) for door in mapped.smashed))
            play.record(*map(MonsterWalked, mapped.trails))
        elif play.game.settings.map and _rolled(play.game):
            # They were moved on the board, where the map could not follow.
            play.record(PlacesForgotten(only_monsters=True))
        play.record(MonsterTurnEnded())
        if play.game.turn_over:
            turns.start_turn(play, turns.next_player(play.game).id)


class UsePad(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return _rolled(game) and not pad_is_open(game)

    def decide(self, play: Play) -> None:
        play.record(PadChosen())


class _OnThePad(StepCommand, frozen=True):
    monster: Id

    @classmethod
    def offered(cls, game: Game) -> bool:
        return pad_is_open(game)

    def _trail(self, game: Game) -> Trail:
        return game.the_monster_turn.trail(self.monster) or Trail(self.monster)


class AnswerPad(_OnThePad, frozen=True):
    answer: Answer

    def decide(self, play: Play) -> None:
        so_far = self._trail(play.game)
        monster = play.game.monster(self.monster)
        if self.answer in pad.ARROWS:
            monster = _assume_ordinary(play, monster)
        trail = pad.follow(monster, (*so_far.answers, self.answer), so_far.replayed)
        if len(trail.answers) <= len(so_far.answers):
            raise Refused(Why.NOT_NOW)
        if len(trail.answers) > MOST_ANSWERS:
            raise Refused(Why.TOO_MANY, most=MOST_ANSWERS)
        play.record(MonsterWalked(trail))


class SameRoom(_OnThePad, frozen=True):
    def decide(self, play: Play) -> None:
        known = pad.known_from_last(play.game, play.game.monster(self.monster))
        if not known:
            raise Refused(Why.NOT_NOW)
        monster = _assume_ordinary(play, play.game.monster(self.monster))
        play.record(MonsterWalked(pad.follow(monster, known, replayed=True)))


class TakeUp(_OnThePad, frozen=True):
    """Put this monster on the pad next, or walk it again."""

    def decide(self, play: Play) -> None:
        trail = self._trail(play.game)
        answers = () if trail.stop else trail.answers
        play.record(MonsterWalked(pad.follow(play.game.monster(self.monster), answers)))


class SayFootprint(StepCommand, frozen=True):
    monster: Id
    footprint: Footprint | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _rolled(game)

    def decide(self, play: Play) -> None:
        footprints = frozenset([self.footprint] if self.footprint else [])
        play.record(MonsterEdited(self.monster, MonsterFacts(footprints=footprints)))
        if pad_is_open(play.game):
            TakeUp(self.monster).decide(play)
        else:
            play.record(QuestionAnswered())


def reopen_for_forgotten_monster(play: Play) -> None:
    """The color is still on view, and the table has just listed a monster that should move."""
    turn = play.game.monster_turn
    if turn and turn.color and not turn.open and not turn.trails and len(play.game.monsters) == 1:
        play.record(MonsterTurnReopened())


def follow_corrections(play: Play) -> None:
    """Walk the pad's taps again for any monster whose footprint has changed under them."""
    if pad_is_open(play.game):
        for trail in play.game.the_monster_turn.trails:
            again = pad.follow(play.game.monster(trail.monster), trail.answers, trail.replayed)
            if again != trail:
                play.record(MonsterWalked(again))


def _assume_ordinary(play: Play, monster: Monster) -> Monster:
    """Entering an arrow without naming a footprint says that the standie has none."""
    if monster.footprints is None:
        play.record(MonsterEdited(monster.id, MonsterFacts(footprints=frozenset())))
    return play.game.monster(monster.id)


def _needs_a_hand(trail: Trail) -> bool:
    return bool(trail.steps) or trail.stop is Stop.READ_CARD
