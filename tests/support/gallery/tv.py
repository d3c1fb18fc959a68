"""Tours of the table screen."""

import time
from itertools import product

from companion.demo.games import DAY, bot_game
from companion.rules.commands.dungeon.mapmaking import AddRoom, PlacePiece, SetArrow, SetLink
from companion.rules.commands.monsters.roster import EditMonster
from companion.rules.commands.movement import EndTurn
from companion.rules.commands.munchkins.stats import Adjust, Correct
from companion.rules.commands.time_limits import CallLastRound
from companion.rules.state.records import MonsterFacts
from companion.rules.state.rule_sets import NEW_TABLE, Settings
from companion.rules.state.vocabulary import (
    Arrow,
    Color,
    Counter,
    Direction,
    Edition,
    Footprint,
    Link,
)
from companion.web.views.tv.slides import SLIDE_SECONDS
from tests.support.gallery import board, fights, tours
from tests.support.gallery.staging import CROWD, FRIENDS, Scene, StagedTable, device

_WATCHED = (
    *(tours.turns, fights.bases, fights.fights, fights.mobs, fights.card_fights, fights.searches),
    *(board.walking, board.monster_turn, board.without_a_map),
)


def tv_play(server):
    """Every moment that the phones' crowded tours come to."""
    seen = set()
    for scene in (scene for tour in _WATCHED for scene in tour(server, crowded=True)):
        moment = scene.path, server.tables.get(scene.path.removeprefix("/t/")).history.step
        if moment not in seen:
            seen.add(moment)
            yield scene.on_tv()


def _send_all_east(staged):
    rooms = list(product(range(1, 8), range(-1, 2)))
    staged.do(*map(AddRoom, sorted(rooms, key=lambda at: at[0] + abs(at[1]))))
    staged.list_monsters(18)
    for monster, at in zip(staged.table.game.monsters, rooms, strict=False):
        staged.do(SetArrow(at, Color.GREEN, Arrow.EAST), SetLink(at, Direction.EAST, Link.DOOR))
        slow = MonsterFacts(footprints=frozenset([Footprint.SLOW]))
        staged.do(EditMonster(monster.id, slow), PlacePiece(monster.id, at))


def tv_full_house(server):
    for mapped in (True, False):
        staged = StagedTable(server, crowded=True, map=mapped, turn_minutes=2).start()
        if mapped:
            _send_all_east(staged)
        else:
            staged.list_monsters(18)
        staged.do(Adjust(1, Counter.LEVEL, 4), CallLastRound())
        yield staged.scene("the last round").on_tv()
        staged.do(EndTurn(), dice=["green"])
        yield staged.scene("18 monsters").on_tv()


def tv_rich_players(server):
    for count in (3, 4, 5):
        staged = StagedTable(server, crowded=True)
        staged.names = CROWD[:count]
        staged.start()
        numbers = {Counter.LEVEL: 10, Counter.GEAR: 25, Counter.GOLD: 4400}
        staged.do(*(Correct(1, counter, number) for counter, number in numbers.items()))
        yield staged.scene(f"{count} players").on_tv()


def tv_story(server, crowded):
    names, language = (CROWD, "de") if crowded else (FRIENDS, "en")
    settings = Settings(edition=Edition.BIG_BOX, map=True) if crowded else NEW_TABLE
    server.now = time.time()
    server.tables.store.add_host(device("host"))
    for seed, ago in ((1, DAY), (3, 0)):
        actions = bot_game(settings, seed, names=names).ending_at(server.now - ago)
        table = server.tables.adopt(actions, None)
    for slide in range(5):
        yield Scene(f"slide {slide + 1}", f"/t/{table.id}", "host", language).on_tv()
        server.now += SLIDE_SECONDS
    yield Scene("lobby", f"/t/{server.tables.rematch(table).id}", "host", language).on_tv()
    server.now = None
