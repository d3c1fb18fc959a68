"""Copying tiles and entering the box, against cards that the app has not been told."""

import re

from playwright.sync_api import expect

from companion.demo.paper import paper_box
from companion.rules.state.box import MonsterCard, RoomCard
from companion.rules.state.vocabulary import Color, Direction, Edition, Link

NO_ARROWS = dict.fromkeys(Color, "none")


def explore(phone, server, at):
    server.dice.load("red")
    phone.go(at)
    phone.tap("Killed it")


def test_a_tile_is_copied_once_and_on_the_next_night_takes_three_taps(table, server, live):
    ana, ben = table(mapped=True)
    explore(ana, server, (1, 0))
    ben.tap("New tile", "Not now", "New tile")
    ben.sees("Which room did Ana find?")
    ben.enter("Room name", "Pantry")
    ben.tap("Green arrow east")
    ben.unfold("Good for")
    ben.tap("Everyone")
    ben.tap("Search modifier +1", "That's all of it", "North link: wall", "The rest are open")
    expect(ben.page.locator("dialog[open]")).to_have_count(0)
    expect(ben.button("New tile")).to_have_count(0)
    assert live().game.dungeon.link((1, 0), Direction.NORTH) is Link.WALL

    ana, ben = table(mapped=True)
    explore(ana, server, (0, 1))
    before = ben.presses()
    ben.tap("New tile", "Pantry", "The rest are open")
    assert ben.presses() - before == 3
    assert live().game.dungeon.rooms[0, 1].arrows == NO_ARROWS | {"green": "east"}
    server.dice.load(1, 2)
    ana.tap("Search")
    ana.sees("+1 = 4")


def test_on_a_turned_phone_an_arrow_is_tapped_where_the_player_sees_it(table, server, live):
    ana, ben = table(mapped=True)
    ben.press(ben.page.locator("[data-turn-map]").first)
    explore(ana, server, (1, 0))
    entrance, room = (ben.cell(at).bounding_box() for at in ((0, 0), (1, 0)))
    assert (room["x"] == entrance["x"], room["y"] > entrance["y"]) == (True, True)
    ben.tap("New tile", "No name")
    arrows = ben.button(re.compile("^Blue arrow")).all()
    ben.press(max(arrows, key=lambda arrow: arrow.bounding_box()["y"]))
    ben.tap("That's all of it")
    assert live().game.dungeon.rooms[1, 0].arrows == NO_ARROWS | {"blue": "east"}


def test_the_box_is_entered_card_after_card_from_two_phones(table, server):
    ana, ben = table()
    ana.tap("Menu", "Your box", "Add a monster")
    ben.tap("Menu", "Your box", "Add a room")
    for name, level in (("Rat", "1"), ("Tax Gnome", "8")):
        ana.fill("Monster name", name)
        ana.fill("Level on its card", level)
        ana.tap("Dice 1", "Done")
        ana.sees(name)
        expect(ana.value("Monster name")).to_have_value("")
    ben.fill("Room name", "Cellar")
    ben.tap("Red arrow west", "That's all of it")
    expect(ben.value("Room name")).to_have_value("")
    ben.tap("Your box")
    ben.sees("Monsters: 2 of 2 complete")
    ben.sees("Rooms: 1 of 1 complete")
    box = server.tables.boxes[Edition.QUEST]
    assert box.find(MonsterCard, "tax gnome").level == 8
    assert box.find(RoomCard, "cellar").arrows == NO_ARROWS | {"red": "west"}


def test_a_card_that_was_left_open_does_not_quietly_bring_back_a_note(table, server):
    ana, ben = table()
    server.tables.boxes.merge([(Edition.QUEST, MonsterCard("Rat", 1, note="Bites"))])
    server.dice.load("red")
    ana.tap("Explore", "Monster level 1", "Rat", "Its card")
    ben.tap("Menu", "Your box", re.compile("Rat"))
    server.tables.boxes.save(Edition.QUEST, MonsterCard("Rat", 1), anyway=True)
    for phone in (ana, ben):
        phone.tap("Done")
        phone.sees("Note none → ")


def test_enter_counts_right_after_typing_has_changed_the_matches(table, server):
    ana, ben = table(mapped=True)
    server.tables.boxes.merge((Edition.QUEST, room) for room in paper_box(0)[1])
    explore(ana, server, (1, 0))
    ben.tap("New tile")
    ben.stop_the_clock()
    ben.fill("Room name", "Zoo")
    expect(ben.page.locator(".matches button")).to_have_count(0)
    ben.page.clock.run_for(300)
    ben.page.keyboard.press("Enter")
    ben.sees("Tap each arrow")


def test_new_tile_covers_no_room_of_the_waiting_map_and_undo_names_the_links(table, server):
    ana, ben = table(mapped=True)
    explore(ana, server, (1, 0))
    button = ben.button("New tile").bounding_box()
    assert button["x"] + button["width"] <= ben.page.locator(".pan").bounding_box()["x"]
    ben.tap("New tile", "No name", "That's all of it", "The rest are open")
    expect(ben.page.locator(".undo small")).to_have_text("links")
