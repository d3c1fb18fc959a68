"""How far the current Monster Turn has got."""

from companion.rules.movement.mapped import Plan, Position, Question, plan
from companion.rules.state.game import Game
from companion.rules.state.values import replace


def map_plan(game: Game) -> Plan | Question | None:
    """The map's plan for this Monster Turn, or its next question. None if the map is not used."""
    turn = game.monster_turn
    if not (game.in_monster_turn and turn and turn.color and game.settings.map) or turn.by_pad:
        return None
    for trail in turn.trails:
        if trail.start and not trail.stop:
            return Question("start_or_end", game.monster(trail.monster), trail.start)
    settled = {trail.monster for trail in turn.trails if trail.stop}
    walkers = [monster for monster in game.monsters if monster.id not in settled]
    return plan(replace(Position.of(game), monsters=walkers), turn.color)


def has_its_color(game: Game) -> bool:
    return game.in_monster_turn and game.the_monster_turn.color is not None


def pad_is_open(game: Game) -> bool:
    return has_its_color(game) and game.the_monster_turn.by_pad
