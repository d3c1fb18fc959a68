"""What must hold in any game that today's rules have played."""

from companion.formats.references import broken_references, excesses
from companion.rules.state.limits import limits
from companion.rules.state.vocabulary import Counter


def flaws(game):
    yield from broken_references(game)
    yield from excesses(game)
    if not {player.color for player in game.players} <= set(game.rules.colors):
        yield "a color is not in this game"
    if len({player.name.casefold() for player in game.players}) < len(game.players):
        yield "two players share a name"
    for player in game.players:
        for counter in Counter:
            lowest, highest = limits(game, player, counter)
            if not lowest <= player.count(counter) <= highest:
                yield f"{counter} is out of range"
        if player.dead != (player.count(Counter.HEALTH) == 0):
            yield "Health and death disagree"
    if not game.fight and game.ending is None and any(monster.boss for monster in game.monsters):
        yield "the Boss is on the board outside its fight"
