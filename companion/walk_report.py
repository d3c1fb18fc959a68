"""What the `walk` command prints."""

from companion.rules.movement.mapped import Position, Question, plan
from companion.rules.state.vocabulary import Color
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
        f"{name(monster)}: {walks.path(trail, position.dungeon)}; {walks.why(trail.stop)}."
        for monster, trail in zip(position.monsters, result.trails, strict=True)
        if trail.stop
    ]
    doors = [
        f"The {side} door of {name(rooms[at])} is smashed open." for at, side in result.smashed
    ]
    return moves + doors or ["There are no monsters."]
