"""Checks on an imported game: everything that it names exists, and it is not too large.

No game rule belongs here, as a file may have been played by older ones. Every file that a release
has written must pass these checks, so they can be loosened and never tightened.
"""

from collections.abc import Iterator

from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.records import MOST_GOLD
from companion.rules.state.steps import Fight, Roll
from companion.rules.state.vocabulary import Counter, Purpose

MOST_THINGS = 1000
MOST_MONSTERS = 50
MOST_TURNS = 50_000

# What the fields of an event can hold, far beyond any rule's range.
_COUNTERS = dict.fromkeys(Counter, (0, 99)) | {
    Counter.GOLD: (0, MOST_GOLD),
    Counter.GEAR: (-99, 99),
    Counter.MAX_MOVE: (-99, 99),
}


def broken_references(game: Game) -> Iterator[str]:
    """Describe each reference in the game to something that does not exist."""
    yield from _pieces(game)
    yield from _turn(game)
    if game.fight and game.ending is None:
        yield from _fight(game, game.fight)
    if game.roll and not _has_a_purpose(game, game.roll):
        yield "the dice belong to nothing"


def excesses(game: Game) -> Iterator[str]:
    """Describe each size limit that the game exceeds."""
    for player in game.players:
        for counter, (lowest, highest) in _COUNTERS.items():
            if not lowest <= player.count(counter) <= highest:
                yield f"{counter} is not from {lowest} to {highest}"
    dungeon, fight = game.dungeon, game.fight
    things = [game.piles, game.owed, dungeon.rooms, dungeon.links, fight.one_shots if fight else ()]
    lasting = (*(m.enhancers for m in game.monsters), *(p.effects for p in game.players))
    if sum(map(len, things)) + sum(map(len, lasting)) > MOST_THINGS:
        yield f"over {MOST_THINGS} rooms, links, piles and cards"
    if len(game.monsters) > MOST_MONSTERS:
        yield f"over {MOST_MONSTERS} monsters"
    if game.turn > MOST_TURNS:
        yield f"over {MOST_TURNS} turns"
    if fight and any(abs(f.room_dice) > 20 or abs(f.run_bonus) > 50 for f in fight.fighters):
        yield "a fighter has over 20 extra dice, or over 50 to run away"


def _pieces(game: Game) -> Iterator[str]:
    pieces = game.pieces
    if len({piece.id for piece in pieces}) < len(pieces):
        yield "two pieces share an id"
    if len({player.color for player in game.players}) < len(game.players):
        yield "two players share a color"
    places = {piece.at for piece in pieces} - {None}
    if places and not (game.settings.map and places <= game.dungeon.rooms.keys()):
        yield "a piece is in a room that is not there"
    if game.dungeon.entrance != ENTRANCE:
        yield "the Entrance is not there"


def _turn(game: Game) -> Iterator[str]:
    step = game.fight or game.roll or game.arrival or game.trap
    if game.in_lobby:
        if step or game.monster_turn or game.monsters or game.ending:
            yield "play belongs to no turn"
    elif not (game.find_player(game.active) and game.present):
        yield "nobody has the turn"
    if step and game.in_monster_turn:
        yield "a step belongs to no player's turn"
    if game.in_play and game.turn_over and not game.in_monster_turn:
        yield "the turn is over and nothing follows"
    if not all(map(game.find_player, game.winners)):
        yield "a winner is missing"


def _fight(game: Game, fight: Fight) -> Iterator[str]:
    if not all(map(game.find_player, fight.players)):
        yield "a fighter is missing"
    if not fight.monsters or not all(map(game.find_monster, fight.monsters)):
        yield "a monster in the fight is missing"
    if len(set(fight.monsters)) < len(fight.monsters) or fight.helper == fight.main:
        yield "someone is in the fight twice"
    if any(monster not in fight.monsters for _, monster in fight.escapes):
        yield "someone runs from a monster that is not in the fight"


def _has_a_purpose(game: Game, roll: Roll) -> bool:
    fight = game.fight
    if roll.purpose is Purpose.FIGHT:
        return bool(fight and not fight.lost and roll.totals)
    if roll.purpose is Purpose.ESCAPE:
        pairs = {(player, monster) for player, (monster, _) in roll.escapes.items()}
        running = fight and roll.escapes.keys() <= {*fight.players} and pairs <= {*fight.escapes}
        return bool(running) and len(roll.dice) == len(pairs) > 0
    own = not fight and roll.player == game.active
    return own and roll.purpose in (Purpose.SEARCH, Purpose.JUNK)
