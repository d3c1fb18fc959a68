"""The arrow pad: a guide that answers from the players' taps."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate

from companion.rules.movement.walk import walk
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Trail, WalkStep
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Answer, Direction, Footprint, Stop, Stride

ARROWS = frozenset(Answer(direction) for direction in Direction)

# An ending is tapped instead of an arrow. A cancel is tapped after an arrow, and takes it back.
_ENDINGS = {Answer.STOPS: Stop.NO_WAY_ON, Answer.BEEN_THERE: Stop.RETRACE}
_CANCELS = {Answer.SHUT: Stop.BLOCKED, Answer.WAS_THERE: Stop.RETRACE}


class _OutOfAnswers(Exception):
    pass


class _Pad:
    def __init__(self, answers: Sequence[Answer]) -> None:
        self.unused = deque(answers)
        self.steps: list[WalkStep] = []
        self.doubt: WalkStep | None = None
        self.shut: Direction | None = None
        """The way out of its room that a player has just said it cannot take."""

    def arrow(self) -> Direction | Stop:
        for answer, stop in _ENDINGS.items():
            if self._next_is(answer):
                return stop
        if self.unused and self.unused[0] in ARROWS:
            return Direction(self.unused.popleft())
        raise _OutOfAnswers

    def go(self, direction: Direction, stride: Stride) -> Stop | None:
        step = WalkStep(direction, stride)
        if direction is self.shut:
            return Stop.BLOCKED
        unchecked = self._next_is(Answer.UNCHECKED) or stride is not Stride.ARROW
        for answer, stop in _CANCELS.items():
            if self._next_is(answer):
                self.shut = direction
                return stop
        doubtful = unchecked or (stride is Stride.ARROW and _loops([*self.steps, step]))
        if not self._next_is(Answer.CLEAR) and doubtful and not self.unused:
            self.doubt = step
            raise _OutOfAnswers
        self.steps.append(step)
        if self._next_is(Answer.ENTRANCE):
            self.steps.append(WalkStep(direction, Stride.CROSSING))
        return None

    def with_target(self) -> bool:
        return self._next_is(Answer.REACHED)

    def _next_is(self, answer: Answer) -> bool:
        while len(self.unused) > 1 and self.unused[1] is Answer.REOPENED:
            self.unused.popleft()
            self.unused.popleft()
        found = bool(self.unused) and self.unused[0] is answer
        if found:
            self.unused.popleft()
        return found


def follow(monster: Monster, answers: Sequence[Answer], replayed: bool = False) -> Trail:
    """The trail that these taps describe. Taps that the walk has no use for are left out."""
    pad = _Pad(answers)
    stop: Stop | None
    try:
        stop = walk(monster, pad)
    except _OutOfAnswers:
        stop = None
    if stop is Stop.READ_CARD:
        # A monster that is moved by hand is done only once a player has tapped.
        stop = stop if answers else None
        pad.unused.clear()
    used = tuple(answers[: len(answers) - len(pad.unused)])
    return Trail(monster.id, tuple(pad.steps), stop, used, replayed)


def doubt(monster: Monster, trail: Trail) -> WalkStep | None:
    """The step that must be checked on the board before the standie takes it.

    A first step, or a Fast monster's last, may go through a link that nobody has looked at. Any
    other may close a loop.
    """
    pad = _Pad(trail.answers)
    with suppress(_OutOfAnswers):
        walk(monster, pad)
    return pad.doubt


def latest_steps(monster: Monster, trail: Trail) -> tuple[WalkStep, ...]:
    """The steps that the latest tap added to the trail."""
    before = () if trail.replayed else follow(monster, trail.answers[:-1]).steps
    return trail.steps[len(before) :]


def reopened(monster: Monster, trail: Trail) -> Trail | None:
    """The trail without its last tap, if a door may have ended it. Otherwise None."""
    if trail.stop not in (Stop.NO_WAY_ON, Stop.BLOCKED):
        return None
    return follow(monster, (*trail.answers, Answer.REOPENED))


def _loops(steps: Sequence[WalkStep]) -> bool:
    """Whether the last step returns to an earlier square. A guess, as gaps are not known."""
    *earlier, here = accumulate(steps, lambda at, step: step.direction.of(at), initial=(0, 0))
    return here in earlier


def can_cross_entrance(monster: Monster, trail: Trail) -> bool:
    just_stepped = trail.stop in (None, Stop.SLOW) and latest_steps(monster, trail)
    return bool(just_stepped) and Answer.ENTRANCE not in trail.answers


def movers(game: Game) -> list[Monster]:
    """The monsters that can move. Door smashers come first, as they open doors for the rest."""
    restless = (m for m in game.monsters if not m.is_lurking and not m.boss)
    return sorted(restless, key=lambda monster: not monster.smashes)


def on_the_pad(game: Game) -> Monster | None:
    """The monster whose arrows the pad is asking for."""
    trails = game.the_monster_turn.trails
    if trails and trails[-1].stop is None:
        return game.monster(trails[-1].monster)
    done = {trail.monster for trail in trails if trail.stop}
    return next((monster for monster in movers(game) if monster.id not in done), None)


def last_walked(game: Game) -> Trail | None:
    finished = (t for t in reversed(game.the_monster_turn.trails) if t.stop and t.answers)
    return next(finished, None)


def known_from_last(game: Game, monster: Monster) -> tuple[Answer, ...]:
    """The last monster's taps that also hold for this one, if they started in one room."""
    trail = last_walked(game)
    if trail is None or trail.stop is Stop.READ_CARD or monster.moves_by_hand:
        return ()
    last = game.monster(trail.monster)
    goes_back = last.has(Footprint.CONTRARY) != monster.has(Footprint.CONTRARY)
    if goes_back or (trail.steps and not last.passes <= monster.passes):
        # They leave by opposite sides, or the link may be shut to this one: only the arrow holds.
        return (trail.answers[0], Answer.UNCHECKED) if trail.answers[0] in ARROWS else ()

    # The taps for a Fast monster's last step are its own.
    plain = replace(last, footprints=(last.footprints or frozenset()) - {Footprint.FAST})
    known = follow(plain, trail.answers).answers
    if known[-1] is Answer.REACHED and last.color is not monster.color:
        return known[:-1]
    if known[-1] in (Answer.STOPS, Answer.SHUT) and not monster.passes <= last.passes:
        return known[:-1]  # What stopped the last one may not stop this one.
    return known
