"""What must hold in any game. The rules keep it by themselves."""

from collections.abc import Iterator

from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import MOST_GOLD
from companion.rules.state.steps import Fight
from companion.rules.state.vocabulary import Counter, Purpose

_FIXED_LIMITS = {
    Counter.MAX_HEALTH: (1, 20),
    Counter.MOVE: (0, 40),
    Counter.MAX_MOVE: (-20, 20),  # Big Items can overdraw it, and must give back no more.
    Counter.GOLD: (0, MOST_GOLD),
    Counter.GEAR: (-99, 99),
    Counter.BIG_ITEMS: (0, 20),
    Counter.COMPLEX_ITEMS: (0, 20),
    Counter.SIDEKICKS: (0, 20),
}


def limits(game: Game, player: Player, counter: Counter) -> tuple[int, int]:
    if fixed := _FIXED_LIMITS.get(counter):
        return fixed
    if counter is Counter.HEALTH:
        return 0, player.max_health
    rules = game.rules
    floors = (level for kind, level in rules.lowest_levels.items() if player.is_a(kind))
    return max(floors, default=1), rules.top_level


def flaws(game: Game) -> Iterator[str]:
    """Each broken invariant, named for a developer."""
    yield from _seats(game)
    yield from _counters(game)
    yield from _steps(game)
    yield from _places(game)


def _seats(game: Game) -> Iterator[str]:
    ids = [piece.id for piece in game.pieces]
    if len(set(ids)) < len(ids):
        yield "two pieces share an id"
    colors = {player.color for player in game.players}
    if len(colors) < len(game.players) or not colors <= set(game.rules.colors):
        yield "a color is taken twice, or is not in this game"
    if len({player.name.casefold() for player in game.players}) < len(game.players):
        yield "two players share a name"
    if not game.in_lobby and not (game.find_player(game.active) and game.present):
        yield "nobody has the turn"
    if not all(map(game.find_player, game.winners)) or (game.ending and game.in_lobby):
        yield "the ending does not fit the game"
    if len(game.monsters) > 50:
        yield "too many monsters"


def _counters(game: Game) -> Iterator[str]:
    for player in game.players:
        for counter in Counter:
            lowest, highest = limits(game, player, counter)
            if not lowest <= player.count(counter) <= highest:
                yield f"{counter} is out of range"
        if player.dead != (player.count(Counter.HEALTH) == 0):
            yield "Health and death disagree"


def _steps(game: Game) -> Iterator[str]:
    fight, roll, turn = game.fight, game.roll, game.monster_turn
    if game.in_lobby and (fight or roll or turn or game.arrival or game.trap or game.monsters):
        yield "play before the start"
    if fight and game.ending is None:
        yield from _fight(game, fight)
    if roll and not _roll_fits(game):
        yield "the dice belong to nothing"
    if game.in_monster_turn and (fight or roll or game.arrival or game.trap):
        yield "a fight in the Monster Turn"
    if game.in_play and game.turn_over and not game.in_monster_turn:
        yield "the turn is over and nothing follows"


def _fight(game: Game, fight: Fight) -> Iterator[str]:
    if not all(map(game.find_player, fight.players)) or fight.main != game.active:
        yield "a fighter is missing"
    if not fight.monsters or not all(map(game.find_monster, fight.monsters)):
        yield "a monster in the fight is missing"
    if len(set(fight.monsters)) < len(fight.monsters) or fight.helper == fight.main:
        yield "someone is in the fight twice"
    if any(monster not in fight.monsters for _, monster in fight.escapes):
        yield "someone runs from a monster that is not in the fight"
    if any(abs(fighter.room_dice) > 20 for fighter in fight.fighters):
        yield "too many dice"


def _roll_fits(game: Game) -> bool:
    fight, roll = game.fight, game.the_roll
    if roll.purpose is Purpose.FIGHT:
        return bool(fight and not fight.lost and roll.totals)
    if roll.purpose is Purpose.ESCAPE:
        running = fight and roll.player in fight.players and len(roll.dice) == 1
        return bool(fight and running and (roll.player, roll.monster) in fight.escapes)
    return (
        roll.purpose in (Purpose.SEARCH, Purpose.JUNK) and not fight and roll.player == game.active
    )


def _places(game: Game) -> Iterator[str]:
    places = {piece.at for piece in game.pieces}
    if not places - {None} <= game.dungeon.rooms.keys():
        yield "a piece is in no room"
    if places - {None} and not game.settings.map:
        yield "a piece has a place without a map"
    if game.dungeon.entrance != ENTRANCE:
        yield "the Entrance has moved"
