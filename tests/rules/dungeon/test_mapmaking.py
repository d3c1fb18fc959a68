from companion.rules.commands.dungeon.mapmaking import (
    AddRoom,
    FinishLayout,
    MoveRoom,
    PlacePiece,
    RemoveRoom,
    SetLink,
)
from companion.rules.commands.loot.piles import Drop
from companion.rules.commands.monsters.roster import FightBoss, NewMonster
from companion.rules.commands.table import ChangeSettings
from companion.rules.refusals import Why
from companion.rules.state.records import SettingFacts
from companion.rules.state.vocabulary import Direction, Link
from tests.support.sittings import ANA, Sitting, refused

WEST = Direction.WEST


def test_the_entrance_cannot_change_or_hold_any_monster_but_the_boss():
    table = Sitting(map=True)
    table.room((1, 0))
    for command in (RemoveRoom((0, 0)), MoveRoom((0, 0), (5, 5)), SetLink((1, 0), WEST, Link.WALL)):
        with refused(Why.ENTRANCE_IS_FIXED):
            table.do(command, anyway=True)
    for command in (NewMonster(), PlacePiece(table.monster(), (0, 0))):
        with refused(Why.MONSTER_IN_ENTRANCE):
            table.do(command, anyway=True)
    table.set(ANA, level=10)
    table.do(FightBoss(), dice=["red"])
    assert table.game.foes[0].at == (0, 0)


def test_a_moved_tile_takes_its_pieces_piles_and_arrows_along_and_forgets_its_links(table):
    table.room((1, 0), red="east", east="wall")
    table.do(Drop(ANA, 100), MoveRoom((1, 0), (0, 1)))
    game = table.game
    assert (table.ana.at, game.piles[0].at, game.dungeon.links) == ((0, 1), (0, 1), {})
    assert game.dungeon.rooms[0, 1].arrows == {"red": "east"}
    with refused(Why.ROOM_OCCUPIED):
        table.do(RemoveRoom((0, 1)))


def test_a_piece_that_is_dragged_spends_no_move_and_meets_nobody(table):
    table.monster(at=(3, 0))
    table.do(PlacePiece(ANA, (3, 0)))
    assert (table.ana.move, table.game.fight) == (3, None)


def test_switching_the_map_on_has_the_tiles_tapped_out_and_the_pieces_placed_for_nothing():
    table = Sitting()
    monster = table.monster()
    table.do(Drop(ANA, 100), ChangeSettings(SettingFacts(map=True)))
    assert table.game.dungeon.laying_out
    table.do(AddRoom((1, 0)), AddRoom((2, 0)), FinishLayout())
    assert len(table.game.unplaced) == 5
    while table.game.unplaced:
        table.do(PlacePiece(table.game.unplaced[0].id, (2, 0)))
    assert [each.id for each in table.game.monsters] == [monster]
    assert (table.game.owed, table.game.fight, table.ana.move) == ((), None, 3)
    assert table.game.piles[0].at == (2, 0)


def test_switching_the_map_off_keeps_the_rooms_and_forgets_the_pieces(table):
    table.do(ChangeSettings(SettingFacts(map=False)), ChangeSettings(SettingFacts(map=True)))
    assert (table.ana.at, len(table.game.dungeon.rooms)) == (None, 4)
