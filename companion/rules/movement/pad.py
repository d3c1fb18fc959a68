"""The arrow pad: a guide that answers from the players' taps."""

from collections import deque
from collections.abc import Sequence

from companion.rules.movement.walk import walk
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Step, Trail
from companion.rules.state.vocabulary import Answer, At, Direction, Footprint, Stop, Stride

ARROWS = frozenset(Answer(direction) for direction in Direction)

# An ending is tapped instead of an arrow. A cancel is tapped after one, and takes that step back.
_ENDINGS = {Answer.STOPS: Stop.NO_WAY_ON, Answer.BEEN_THERE: Stop.RETRACE}
_CANCELS = {Answer.SHUT: Stop.BLOCKED, Answer.WAS_THERE: Stop.RETRACE}


class _OutOfAnswers(Exception):
    pass


class _Pad:
    def __init__(self, answers: Sequence[Answer]) -> None:
        self.unused = deque(answers)
        self.steps: list[Step] = []

    def arrow(self) -> Direction | Stop:
        for answer, stop in _ENDINGS.items():
            if self._next_is(answer):
                return stop
        if self.unused and self.unused[0] in ARROWS:
            return Direction(self.unused.popleft())
        raise _OutOfAnswers

    def go(self, direction: Direction, stride: Stride) -> Stop | None:
        for answer, stop in _CANCELS.items():
            if self._next_is(answer):
                return stop
        self.steps.append(Step(direction, stride))
        if self._next_is(Answer.ENTRANCE):
            self.steps.append(Step(direction, Stride.CROSSING))
        return None

    def with_target(self) -> bool:
        return self._next_is(Answer.REACHED)

    def _next_is(self, answer: Answer) -> bool:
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
        # Only the table can say when it has moved this one.
        stop = stop if answers else None
        pad.unused.clear()
    used = tuple(answers[: len(answers) - len(pad.unused)])
    return Trail(monster.id, tuple(pad.steps), stop, used, replayed)


def reckon(steps: Sequence[Step]) -> list[At]:
    """The squares that a trail would cover on a board without gaps, starting from (0, 0)."""
    squares = [(0, 0)]
    for step in steps:
        squares.append(step.direction.of(squares[-1]))
    return squares


def may_have_looped(trail: Trail) -> bool:
    """Only a hint, since one step across the darkness can cover any distance."""
    *earlier, here = reckon(trail.steps)
    return here in earlier and trail.answers[-1:] != (Answer.ENTRANCE,) and bool(trail.answers)


def can_be_shut(trail: Trail) -> bool:
    """Whether the latest tap sent a Contrary monster through a link that nobody has looked at."""
    return len(trail.answers) == 1 and [step.stride for step in trail.steps] == [Stride.CONTRARY]


def can_cross_entrance(trail: Trail) -> bool:
    crossed = Answer.ENTRANCE in trail.answers
    just_stepped = bool(trail.answers) and trail.answers[-1] in ARROWS
    return just_stepped and not crossed and trail.stop in (None, Stop.SLOW)


def movers(game: Game) -> list[Monster]:
    """The checklist. Door smashers go first, as what they break is open to the rest."""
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
    if trail.steps and not last.passes <= monster.passes:
        return ()  # The links that it went through may be shut to this one.
    if last.has(Footprint.CONTRARY) != monster.has(Footprint.CONTRARY):
        return tuple(answer for answer in trail.answers[:1] if answer in ARROWS)

    known = trail.answers
    if known[-1] is Answer.REACHED and last.color is not monster.color:
        return known[:-1]
    if known[-1] in (Answer.STOPS, Answer.SHUT) and not monster.passes <= last.passes:
        return known[:-1]  # What stopped the last one may not stop this one.
    return known
