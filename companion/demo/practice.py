"""The practice table, and the tiles of its made-up dungeon."""

from functools import cache
from random import Random

from companion.demo.games import NAMES, Script
from companion.rules.commands.dungeon.mapmaking import AddRoom, PlacePiece, SetLink
from companion.rules.commands.monsters.roster import EditMonster, ListMonster
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.log.history import Action
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.records import MonsterFacts, PlayerFacts
from companion.rules.state.rule_sets import NEW_TABLE
from companion.rules.state.vocabulary import Arrow, At, Color, Counter, Direction, Footprint, Link

MONSTER_LEVEL = 4
"""The level that the coach tells the player to enter for a new monster."""
STARTING_GEAR = 3

_ROOMS = ((-1, 0), (-2, 0), (-1, -1), (-2, -1))
_LAIR = _ROOMS[-1]


@cache
def printed_arrows(at: At) -> dict[Color, Arrow]:
    """The arrows of the tile on a square. The lair has all six, so that its monster moves."""
    random = Random(f"tile {at}")
    choices = (Arrow.EAST, Arrow.SOUTH) if at == _LAIR else tuple(Arrow)
    return {} if at == ENTRANCE else {color: random.choice(choices) for color in Color}


def practice_game(now: float) -> list[Action]:
    """A practice game's log. The lair's arrows are left unknown, so that the app asks for one."""
    script = Script(NEW_TABLE, now, practice=True)
    script.start(NAMES[:3])
    players = script.history.game.players
    for player in players:
        script.play(EditPlayer(player.id, PlayerFacts(races=frozenset(), classes=frozenset())))
        script.play(Adjust(player.id, Counter.LEVEL, 2))
        script.play(Adjust(player.id, Counter.GEAR, STARTING_GEAR))
    for at in _ROOMS:
        script.play(AddRoom(at))
    for side in (Direction.EAST, Direction.SOUTH):
        script.play(SetLink(_LAIR, side, Link.PASSAGE))
    script.play(ListMonster(players[1].color))
    monster = script.history.game.monsters[0].id
    card = MonsterFacts(
        name="Sulking Wardrobe", level=9, dice=1, footprints=frozenset([Footprint.SLOW])
    )
    script.play(EditMonster(monster, card))
    script.play(PlacePiece(monster, _LAIR))
    return script.history.actions
