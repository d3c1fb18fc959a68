"""The level race as lines."""

from dataclasses import dataclass
from math import ceil

from companion.rules.state.vocabulary import Color
from companion.story.story import Story

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Line:
    color: Color
    path: str
    end: Point
    deaths: list[Point]
    leads: list[Point]


@dataclass(frozen=True, slots=True)
class Chart:
    lines: list[Line]
    levels: list[tuple[int, float]]
    turns: list[tuple[int, float]]


def race(story: Story, width: float, height: float, mark: float) -> Chart:
    """Lines fill the box from (0, 0). `mark` is the size of the shape at the end of each."""
    last_turn, careers = max(1, story.game.turn), story.standings
    levels = [level for career in careers for level in career.levels.values()]
    bottom = min(levels)
    top = max(bottom + 3, *levels)

    def place(turn: int, level: float) -> Point:
        return round(width * turn / last_turn, 1), round(height * (top - level) / (top - bottom), 1)

    lines = []
    for index, career in enumerate(careers):
        # Players on one level run side by side, so that no line hides another.
        lane = (index - (len(careers) - 1) / 2) * mark / 6
        spots = {turn: place(turn, level) for turn, level in career.levels.items()}
        spots = {turn: (x, round(y + lane, 1)) for turn, (x, y) in spots.items()}
        steady = career.levels
        corners = [
            spot
            for turn, spot in spots.items()
            if not steady.get(turn - 1) == steady[turn] == steady.get(turn + 1)
        ]
        equals_ahead = sum(other.level == career.level for other in careers[:index])
        lines.append(
            Line(
                career.player.color,
                "M" + "L".join(f"{x} {y}" for x, y in corners),
                (corners[-1][0] + equals_ahead * mark * 0.8, corners[-1][1] - lane),
                [spots[turn] for turn in career.death_turns if turn in spots],
                [spots[lead.turn] for lead in story.leads if lead.player == career.player.id],
            )
        )
    every = next(step for step in (1, 2, 5, 10, 20, 50, 100, last_turn) if last_turn / step <= 7)
    played = story.turns if story.game.ending else last_turn
    return Chart(
        lines,
        [
            (level, place(0, level)[1])
            for level in range(bottom, top + 1, ceil((top - bottom) / 10))
        ],
        [(turn, place(turn, 1)[0]) for turn in range(every, played + 1, every)],
    )
