"""The practice table."""

from dataclasses import replace

from companion.demo.games import NAMES, Script
from companion.demo.paper import MONSTER_NAMES
from companion.rules.commands.dungeon.mapmaking import AddRoom, PlacePiece, SetArrow, SetLink
from companion.rules.commands.monsters.roster import EditMonster, ListMonster
from companion.rules.log.history import Action
from companion.rules.state.records import MonsterFacts
from companion.rules.state.rule_sets import NEW_TABLE
from companion.rules.state.vocabulary import Arrow, Color, Direction, Footprint, Link


def practice_game(now: float, mapped: bool) -> list[Action]:
    """Three players and a monster of each footprint, one tap from a Monster Turn."""
    script = Script(replace(NEW_TABLE, map=mapped), now, practice=True)
    script.start(NAMES[:3])
    players = script.history.game.players
    for index, footprint in enumerate((None, *Footprint)):
        script.play(ListMonster(players[index % len(players)].color))
        footprints = frozenset([footprint] if footprint else [])
        facts = MonsterFacts(name=MONSTER_NAMES[index], level=2 + index, footprints=footprints)
        script.play(EditMonster(script.history.game.monsters[-1].id, facts))
    if mapped:
        _half_known_dungeon(script)
    return script.history.actions


def _half_known_dungeon(script: Script) -> None:
    rooms = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1, 2) if (x, y) not in ((0, 0), (2, 1))]
    for at in rooms:
        script.play(AddRoom(at))
    for at in rooms:
        for color in script.random.sample([*Color], 4):
            script.play(SetArrow(at, color, script.random.choice([*Arrow])))
        for side in (Direction.EAST, Direction.SOUTH):
            if script.history.game.dungeon.link(at, side) is None:
                links = (Link.PASSAGE, Link.PASSAGE, Link.DOOR, Link.DOOR, Link.LOCKED, Link.WALL)
                script.play(SetLink(at, side, script.random.choice(links)))
    game = script.history.game
    pieces = [*(monster.id for monster in game.monsters), *(p.id for p in game.players[1:])]
    for piece, at in zip(pieces, script.random.sample(rooms, len(pieces)), strict=True):
        script.play(PlacePiece(piece, at))
