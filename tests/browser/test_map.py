"""Moving on the map, and putting it right."""

import re

import pytest
from playwright.sync_api import expect

from companion.rules.commands.dice import RollTray
from companion.rules.commands.dungeon.mapmaking import AddRoom, PlacePiece, SetArrow, SetLink
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.monsters.roster import EditMonster, ListMonster
from companion.rules.commands.table import ChangeSettings
from companion.rules.state.records import MonsterFacts, SettingFacts
from companion.rules.state.vocabulary import Arrow, Color, Direction, Edition, Link
from companion.service.taps import Tap
from tests.support.gallery.staging import StagedTable, show

LONG_PRESS = 0.9


@pytest.fixture
def board(live):
    """Has the laptop do these."""
    return lambda *commands: [live().act(command, Tap("laptop")) for command in commands]


@pytest.fixture
def monster(live, board):
    def place(at, color=Color.BLUE, **facts):
        board(ListMonster(color))
        listed = live().game.monsters[-1].id
        facts = MonsterFacts(footprints=frozenset(), **facts)
        board(EditMonster(listed, facts), PlacePiece(listed, at))
        return listed

    return place


def holds(phone, at, text):
    expect(phone.cell(at)).to_have_attribute("aria-label", re.compile(text))


def test_the_map_is_the_lobbys_first_choice(phone, server):
    ana = phone().open(server.url)
    ana.tap("New table")
    expect(ana.button("With the map")).to_have_attribute("aria-pressed", "true")


def test_one_tap_explores_and_one_undo_takes_it_all_back(table, server):
    ana, ben = table(mapped=True)
    server.dice.load("blue")
    ana.go((1, 0))
    ana.sees("What level is it?")
    holds(ben, (1, 0), "Blue monster")
    ana.tap(re.compile("^Undo"))
    holds(ana, (1, 0), "1 east: darkness")
    holds(ana, (0, 0), "Entrance: Ana, Ben")
    ana.shows(Ana_Move=3)


def test_too_little_move_objects_but_allows(table, board):
    ana, _ = table(mapped=True)
    board(*(AddRoom((x, 0)) for x in range(1, 5)))
    ana.go((4, 0))
    ana.sees("“Go there”: That way takes 4 Move, and Ana has 3 left.")
    ana.tap("Do it anyway")
    holds(ana, (4, 0), "Ana")


def test_running_away_is_a_tap_on_the_room(table, server, board, monster):
    ana, _ = table(mapped=True)
    board(AddRoom((2, 0)))
    monster((1, 0), level=20)
    server.dice.load(1, 6, 6)
    ana.go((1, 0))
    ana.tap("1 die", "I'm rolling", "Take the hits")
    ana.go((2, 0))
    holds(ana, (2, 0), "Ana")


def test_with_all_tiles_laid_the_darkness_goes_and_an_empty_room_offers_a_monster(table, board):
    ana, _ = table(mapped=True)
    board(AddRoom((1, 0)), ChangeSettings(SettingFacts(tiles=1)))
    ana.go((1, 0))
    expect(ana.page.locator(".cell")).to_have_count(2)
    ana.tap("New monster")
    expect(ana.button(re.compile("Monster level 1$|Red base"))).to_be_visible()


def test_panning_moves_the_map_and_no_munchkin_and_outlasts_a_change(table, live, board):
    ana, _ = table(mapped=True)
    board(*(AddRoom((x, 0)) for x in range(-6, 7)))
    holds(ana, (6, 0), "empty")
    before, (x, y) = live().history.seq, ana.middle(ana.cell((1, 0)))
    off_centre = y - ana.middle(ana.page.locator(".pan"))[1]
    ana.drag((x, y), (x - 100, y))
    ana.page.mouse.move(x - 100, y)
    ana.page.mouse.down()
    ana.page.mouse.move(x - 140, y, steps=2)
    ana.page.mouse.up()
    board(RollTray())
    ana.sees("Rolled a d6")
    # The roll's line makes the map shorter, which moves its middle.
    y = ana.middle(ana.page.locator(".pan"))[1] + off_centre
    assert ana.middle(ana.cell((1, 0))) == pytest.approx((x - 140, y), abs=0.1)
    assert live().history.seq == before + 1


def test_a_big_map_follows_the_munchkin_with_cells_of_48_px(table, board):
    ana, _ = table(mapped=True)
    board(*(AddRoom((x, x // 2)) for x in range(1, 12)), PlacePiece(1, (11, 5)))
    holds(ana, (11, 5), "Ana")
    for at in ((11, 5), (12, 5), (11, 6)):
        expect(ana.cell(at)).to_be_in_viewport(ratio=0.95)
    assert ana.cell((11, 5)).bounding_box()["width"] >= 48


def test_a_long_press_lifts_a_piece_or_opens_the_room(table, live, board, monster):
    ana, _ = table(mapped=True)
    board(AddRoom((0, 1)))
    monster((1, 0))
    holds(ana, (1, 0), "Blue monster")
    east, south = (ana.middle(ana.cell(at)) for at in ((1, 0), (0, 1)))
    ana.drag(east, south, hold=LONG_PRESS)
    holds(ana, (0, 1), "Blue monster")

    ana.drag(east, east, hold=LONG_PRESS)
    ana.tap("Ransacked", "East: Unknown", "Wall")
    holds(ana, (1, 0), "Ransacked")
    game = live().game
    assert (game.active_player.at, game.dungeon.link((1, 0), Direction.EAST)) == ((0, 0), "wall")


@pytest.mark.parametrize("in_a_sheet", [False, True])
def test_a_lifted_piece_stays_at_the_finger_on_older_browsers_too(table, monster, in_a_sheet):
    ana, ben = table(mapped=True)
    monster((1, 0))
    phone = ben if in_a_sheet else ana
    if in_a_sheet:
        ben.tap("Map")
    holds(phone, (1, 0), "Blue monster")
    phone.page.evaluate(
        """() => {
            for (const each of document.querySelectorAll("*"))
                if (getComputedStyle(each).containerType !== "normal")
                    each.style.contain = "layout";
        }"""
    )
    x, y = phone.middle(phone.cell((1, 0)))
    phone.page.mouse.move(x, y)
    phone.page.mouse.down()
    box = phone.page.locator(".lifted").bounding_box()
    assert (box["x"] + box["width"] / 2, box["y"] + box["height"]) == pytest.approx((x, y), abs=1)


def test_a_waiting_phone_knows_which_colors_bring_a_monster_and_can_open_the_map(
    table, board, monster
):
    _, ben = table(mapped=True)
    monster((1, 0), name="Rat")
    board(PlacePiece(2, (2, 0)), SetArrow((1, 0), Color.GREEN, Arrow.EAST))
    ben.does_not_see("comes to your room")
    board(SetLink((1, 0), Direction.EAST, Link.OPEN))
    threat = ben.page.locator(".line", has_text="Rat comes to your room on:")
    expect(threat.get_by_role("img")).to_have_attribute("aria-label", "Green")

    ben.tap("Map")
    ben.go((1, 0))
    ben.tap(re.compile("Rat"))
    ben.go((1, 1))
    ben.does_not_see("comes to your room")


def test_a_portal_is_drawn_in_its_color_and_its_match_is_tapped_like_a_neighbour(table, board):
    ana, _ = table(game=Edition.BIG_BOX, mapped=True)
    board(PlacePiece(1, (1, 0)), AddRoom((-1, 2)))
    board(*(SetLink(at, Direction.EAST, Link.PORTAL, "blue") for at in ((1, 0), (-1, 2))))
    expect(ana.page.locator('.portal [href="#i-blue"]')).to_have_count(2)
    ana.go((-1, 2))
    ana.shows(Ana_Move=2)
    holds(ana, (-1, 2), "Ana")


def test_switching_the_map_on_has_the_table_tap_out_its_tiles_and_pieces(table, server, live):
    ana, ben = table()
    server.dice.load("blue")
    ana.tap("Explore", "More", "It survives")
    owed = live().game.owed
    ben.tap("Menu", "Table options", re.compile("With the map"), "Close")
    ana.go((1, 0), (2, 0))
    ana.tap("Now the pieces")
    for name, at in (("Ana", (1, 0)), ("Ben", (0, 0)), ("Blue monster", (2, 0))):
        ana.sees(f"Where is {name}?")
        ana.go(at)
    holds(ana, (2, 0), "Blue monster")
    assert (live().game.owed, len(live().game.monsters)) == (owed, 1)


def test_it_works_by_keyboard_however_it_is_turned(table, board):
    ana, _ = table(mapped=True)
    board(AddRoom((1, 0)))
    holds(ana, (1, 0), "empty")
    ana.tap("Turn the map")
    ana.page.keyboard.press("Shift+Tab")
    expect(ana.cell((0, 0))).to_be_focused()
    ana.page.keyboard.press("ArrowDown")
    expect(ana.cell((1, 0))).to_be_enabled()
    ana.page.keyboard.press("Enter")
    holds(ana, (1, 0), "1 east: Ana")
    expect(ana.cell((1, 0))).to_be_focused()


def test_each_phone_is_asked_once_to_turn_it_and_keeps_its_turn(table, board):
    ana, _ = table(mapped=True)
    board(AddRoom((1, 0)))
    ana.sees("Turn until")
    ana.tap("Turn the map", "Turn the map")
    ana.page.reload()
    ana.does_not_see("Turn until")
    assert ana.middle(ana.cell((1, 0))) < ana.middle(ana.cell((0, 0)))


def test_a_move_on_a_full_map_pushes_at_most_4_kb(phone, server, wifi):
    night = StagedTable(server, map=True, tiles=33).start()
    night.lay_out(monsters=12)
    for browser in (1, 2):
        visitor = phone()
        show(visitor, server, night.scene("", browser))
        night.do(RollTray())  # Once that shows, the stream's first screen has come.
        expect(visitor.page.locator("body")).to_have_attribute(
            "data-seq", str(night.table.history.seq)
        )
        before, goal = wifi.stream_bytes, (-1, -1) if browser == 1 else (0, -1)
        night.do(Go(goal))
        visitor.sees("Ana moved")
        visitor.settle()
        assert 0 < wifi.stream_bytes - before <= 4000
        visitor.context.close()
