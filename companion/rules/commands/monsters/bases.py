"""Monster ownership: each player's color has three bases."""

from companion.rules.combat.strength import monster_level
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.vocabulary import Color

BASES_PER_COLOR = 3


def owned_by(game: Game, color: Color) -> list[Monster]:
    return [monster for monster in game.monsters if monster.color is color]


def free_bases(game: Game, color: Color) -> int:
    if not game.player_of(color):
        return 0
    return max(0, BASES_PER_COLOR - len(owned_by(game, color)))


def free_colors(game: Game) -> list[Color]:
    return [player.color for player in game.players if free_bases(game, player.color)]


def may_be_crowded_out(game: Game) -> list[Monster]:
    fighting = game.fight.monsters if game.fight else ()
    return [m for m in game.monsters if not m.boss and m.id not in fighting]


def highest(game: Game) -> list[Monster]:
    """The highest-level monsters that may be crowded out, or none if a level is unknown."""
    monsters = may_be_crowded_out(game)
    levels = [monster_level(monster) or 0 for monster in monsters]
    return [m for m in monsters if all(levels) and monster_level(m) == max(levels)]
