"""Properties of monster movement, on random dungeons."""

from itertools import product
from random import Random

import pytest

from companion.rules.movement import pad
from companion.rules.movement.mapped import BLOCKING, Plan, Position, plan, sure_trails
from companion.rules.state.dungeon import Dungeon, Room, edge
from companion.rules.state.pieces import Monster
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import (
    Answer,
    Arrow,
    Barrier,
    Color,
    Direction,
    Footprint,
    Link,
    Stride,
)

GREEN = Color.GREEN
LINKS = [Link.PASSAGE] * 5 + [Link.DOOR] * 3 + sorted({*Link} - {Link.OPEN, Link.BLOCKED})
SEEDS = range(400)


def random_position(seed, sunlit=True, smashers=True):
    random = Random(seed)
    squares = random.sample(list(product(range(5), range(4))), random.randint(3, 20))
    rooms = {
        at: Room(
            n, "", n == 0, sunlit and random.random() < 0.1, arrows={GREEN: random.choice([*Arrow])}
        )
        for n, at in enumerate(squares)
    }
    links = {edge(at, side): random.choice(LINKS) for at in squares for side in Direction}

    def some(kinds, chance):
        return frozenset(kind for kind in kinds if random.random() < chance)

    monsters = [
        Monster(
            number,
            random.choice([Color.RED, Color.BLUE]),
            footprints=some([Footprint.FAST, Footprint.SLOW, Footprint.CONTRARY], 0.25),
            passes=some(Barrier, 0.25),
            smashes=smashers and random.random() < 0.2,
            at=random.choice(squares[1:]),
        )
        for number in range(6)
    ]
    return Position(Dungeon(rooms, links), monsters, {Color.RED: random.choice(squares)})


def test_walks_end_never_retrace_and_never_stop_in_the_sunlight():
    longest = 0
    for position in map(random_position, SEEDS):
        for trail in plan(position, GREEN).trails:
            rooms = [trail.start, *(step.at for step in trail.steps)]
            assert len(set(rooms)) == len(rooms)
            assert trail.end != position.dungeon.entrance
            assert not trail.steps or not position.dungeon.rooms[trail.end].sunlit
            longest = max(longest, len(trail.steps))
    assert longest >= 6


@pytest.mark.parametrize("at_a_glance", [False, True])
def test_learning_one_fact_at_a_time_gives_the_result_of_knowing_them_all(at_a_glance):
    for truth in map(random_position, SEEDS):
        rooms = {at: replace(room, arrows={}) for at, room in truth.dungeon.rooms.items()}
        known, asked = replace(truth, dungeon=Dungeon(rooms)), set()
        while not isinstance(result := plan(known, GREEN), Plan):
            fact = edge(result.at, result.side) if result.side else result.at
            which_kind = known.dungeon.links.get(fact) is Link.BLOCKED
            assert fact not in asked or which_kind
            assert result.monster.passes or not which_kind
            asked.add(fact)
            if result.side:
                link = truth.dungeon.links[fact]
                if at_a_glance and not which_kind:
                    link = Link.BLOCKED if link in BLOCKING else Link.OPEN
                dungeon = known.dungeon.with_links({fact: link})
            else:
                dungeon = known.dungeon.with_room(fact, truth.dungeon.rooms[fact])
            known = replace(known, dungeon=dungeon)
        # Not the reasons: a link that was never needed may be a second reason to stop.
        known_all = plan(truth, GREEN)
        assert [t.steps for t in result.trails] == [t.steps for t in known_all.trails]
        unseen = {door for door in known_all.smashed if known.dungeon.link(*door) is Link.OPEN}
        assert {*result.smashed} == {*known_all.smashed} - unseen


class Player:
    """Moves a standie on the board and taps the pad truthfully, without the map's code."""

    def __init__(self, position, monster):
        self.rooms, self.dungeon, self.monster = position.dungeon.rooms, position.dungeon, monster
        self.target = position.targets.get(monster.color)
        self.path = [monster.at]

    def rooms_entered(self, way):
        """One step's rooms, or the pad's word for why it cannot be taken."""
        here = at = self.path[-1]
        while (at := tuple(n % 7 for n in way.of(at))) not in self.rooms:
            pass
        entered = [at, way.of(at)] if self.rooms[at].entrance else [at]
        if any(room in self.path for room in entered):
            return Answer.BEEN_THERE
        link = self.dungeon.link(here, way)
        shut = link in tuple(Barrier) and link not in self.monster.passes
        return Answer.STOPS if shut or entered[-1] not in self.rooms else entered

    def next_taps(self, first):
        arrow = self.rooms[self.path[-1]].arrows[GREEN]
        if self.path[-1] == self.target:
            return [Answer.REACHED]
        if arrow is Arrow.NONE:
            return [Answer.STOPS]
        contrary = first and self.monster.has(Footprint.CONTRARY)
        entered = self.rooms_entered(Direction(arrow).opposite if contrary else Direction(arrow))
        if isinstance(entered, Answer):
            return [Answer(arrow), Answer.SHUT] if contrary else [entered]
        self.path += entered
        return [Answer(arrow), Answer.CLEAR] + [Answer.ENTRANCE] * (len(entered) - 1)

    def play(self):
        taps = []
        while (trail := pad.follow(self.monster, taps)).stop is None:
            taps += self.next_taps(first=not taps)
        if trail.steps and trail.steps[-1].stride is Stride.FAST:
            extra = self.rooms_entered(trail.steps[-1].direction)
            self.path += [] if isinstance(extra, Answer) else extra
        return self.path[1:]


def test_the_pad_answered_truthfully_agrees_with_the_map():
    for seed in SEEDS:
        position = random_position(seed, sunlit=False, smashers=False)
        for monster, trail in zip(position.monsters, plan(position, GREEN).trails, strict=True):
            assert Player(position, monster).play() == [step.at for step in trail.steps], seed


@pytest.mark.parametrize("seed", range(10))
def test_a_walk_is_sure_only_for_the_color_whose_arrows_are_known(seed):
    position = random_position(seed)
    sure = sure_trails(position)
    assert sure.pop(GREEN) == [*plan(position, GREEN).trails]
    assert not any(trail.steps for trails in sure.values() for trail in trails)
