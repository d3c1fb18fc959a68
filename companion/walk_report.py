"""What the `walk` command prints."""

from companion.rules.movement.mapped import Position, Question, plan
from companion.rules.state.records import Trail
from companion.rules.state.vocabulary import Color, Stop, Stride
from companion.web.text import walks
from companion.web.text.names import name


def as_json(position: Position, color: Color) -> dict[str, object]:
    result = plan(position, color)
    if isinstance(result, Question):
        side = {"side": result.side} if result.side else {}
        return {"question": {"about": result.about, "at": result.at, **side}}
    return {
        "moves": [
            {"name": monster.name, "path": [step.at for step in trail.steps], "stop": trail.stop}
            for monster, trail in zip(position.monsters, result.trails, strict=True)
        ],
        "smashed": [{"at": at, "side": side} for at, side in result.smashed],
    }


def in_words(position: Position, color: Color) -> list[str]:
    result, rooms = plan(position, color), position.dungeon.rooms
    if isinstance(result, Question):
        fact = f"the link to the {result.side}" if result.side else f"the {color} arrow"
        room = name(rooms[result.at]) if result.at else ""
        return [f"Not known yet: {fact} of {room}, which {name(result.monster)} needs."]
    moves = [
        f"{name(monster)}: {_path(trail, position)}; {walks.why(trail.stop)}."
        for monster, trail in zip(position.monsters, result.trails, strict=True)
        if trail.stop
    ]
    doors = [
        f"The {side} door of {name(rooms[at])} is smashed open." for at, side in result.smashed
    ]
    return moves + doors or ["There are no monsters."]


def _path(trail: Trail, position: Position) -> str:
    strides = {Stride.CONTRARY: " (Contrary)", Stride.FAST: " (Fast)"}
    steps = (
        f"{step.direction}{' across the darkness' * step.wrapped}{strides.get(step.stride, '')}"
        f" to {name(position.dungeon.rooms[step.at])}"
        for step in trail.steps
        if step.at
    )
    return "moved by hand" if trail.stop is Stop.READ_CARD else ", ".join(steps) or "stays"
