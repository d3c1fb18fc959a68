"""What the bot tells the app of its cards and tiles."""

from collections.abc import Iterator

from companion.demo.paper import PaperDungeon
from companion.rules.combat.strength import room_dice
from companion.rules.commands.base import Command
from companion.rules.commands.box import NameMonster, NameRoom
from companion.rules.commands.dungeon.mapmaking import ChooseIcon, EditRoom
from companion.rules.commands.monsters.roster import ChooseMovement, EditMonster
from companion.rules.state.box import Box, MonsterCard, RoomCard
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import MonsterFacts, RoomFacts
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import At


def must_tell(game: Game, paper: PaperDungeon, monster: Monster) -> Iterator[Command]:
    """What would change a result, and nobody is going to ask."""
    card = paper.card(monster.id)
    if game.rules.board and card.dice not in (None, monster.dice):
        yield EditMonster(monster.id, MonsterFacts(dice=card.dice or 0))
    if card.fearsome and not monster.fearsome:
        yield EditMonster(monster.id, MonsterFacts(fearsome=True))


def how_it_moves(paper: PaperDungeon, monster: Monster) -> Iterator[Command]:
    card = paper.card(monster.id)
    for barrier in card.passes - monster.passes:
        yield ChooseMovement(monster.id, True, passes=barrier)
    if card.smashes and not monster.smashes:
        yield EditMonster(monster.id, MonsterFacts(smashes=True))


def describe(game: Game, paper: PaperDungeon, box: Box, monster: Monster) -> Iterator[Command]:
    card = paper.card(monster.id)
    if box.find(MonsterCard, card.name):
        yield NameMonster(monster.id, card.name)
    if card.treasures != monster.treasures:
        yield EditMonster(monster.id, MonsterFacts(treasures=card.treasures))
    yield from must_tell(game, paper, monster)
    if game.rules.board:
        for footprint in (card.footprints or frozenset()) - (monster.footprints or frozenset()):
            yield ChooseMovement(monster.id, True, footprint)
        yield from how_it_moves(paper, monster)
    yield NameMonster(monster.id, card.name, whole=True)


def icons_that_count(game: Game, paper: PaperDungeon, at: At) -> Iterator[Command]:
    tile, room = paper.tile(at), game.room(at)
    in_truth = replace(room, good=tile.good, bad=tile.bad)
    players = game.munchkins or [game.active_player]
    if any(room_dice(room, player) != room_dice(in_truth, player) for player in players):
        yield from _icons(game, tile, at)


def name_room(game: Game, paper: PaperDungeon, box: Box, at: At) -> Iterator[Command]:
    tile = paper.tile(at)
    if not box.find(RoomCard, tile.name):
        yield from _icons(game, tile, at)
        if tile.search != game.room(at).search:
            yield EditRoom(at, RoomFacts(search=tile.search, no_search=False))
    yield NameRoom(at, tile.name)


def _icons(game: Game, tile: RoomCard, at: At) -> Iterator[Command]:
    room = game.room(at)
    yield from (ChooseIcon(at, icon, good=True, chosen=True) for icon in tile.good - room.good)
    yield from (ChooseIcon(at, icon, good=False, chosen=True) for icon in tile.bad - room.bad)
