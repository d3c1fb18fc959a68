import json
import re

from playwright.sync_api import expect

from companion.rules.commands.dice import RollTray
from companion.rules.commands.dungeon.mapmaking import AddRoom, PlacePiece
from companion.rules.commands.monsters.roster import ListMonster
from companion.rules.commands.table import Join, StartGame
from companion.rules.state.rule_sets import Settings
from companion.rules.state.vocabulary import Color, Edition
from companion.service.table import Tap
from tests.support.servers import ROOT

EXAMPLES = json.loads((ROOT / "tests/samples/monster-turns.json").read_bytes())[:6]
LINKS = {
    "passage": "Passageway",
    "door": "Door",
    "locked": "Locked door",
    "hidden": "Hidden door",
    "wall": "Wall",
}
MAP = re.compile("^With the map")


def way(side):
    return re.compile(f"^{side}")


def tap_room(phone, at):
    phone.press(phone.top.locator(f'[data-at="{at[0]},{at[1]}"]'))


class Board:
    """The examples' dungeon, laid with its first room south-east of the Entrance."""

    def __init__(self):
        self.rooms = {self.square(room["at"]): room for room in EXAMPLES[0]["rooms"]}

    @staticmethod
    def square(at):
        return at[0] + 1, at[1] + 1

    def answer(self, phone, color):
        """Look at the lit room, and tap what the board shows there."""
        x, y = map(int, phone.page.locator(".room.lit").get_attribute("data-at").split(","))
        side = re.search(r"its (\w+) side", phone.page.locator(".say").inner_text())
        if not side:
            arrow = self.rooms[x, y]["arrows"][color]
            return phone.tap("No arrow" if arrow == "none" else arrow.title())
        dx, dy, back = {
            "north": (0, -1, "south"),
            "south": (0, 1, "north"),
            "east": (1, 0, "west"),
            "west": (-1, 0, "east"),
        }[side[1]]
        link = self.rooms[x, y]["links"].get(side[1]) or self.rooms[x + dx, y + dy]["links"][back]
        return phone.tap(LINKS[link])


def test_exploring_the_six_examples_a_drift_and_dropping_the_map(table, server, live):
    ana, ben = table(2, MAP)
    board = Board()

    # Exploring: one tap through a known link, two through a new one.
    server.dice.load("red", "blue")
    ana.tap(way("East"), "Killed it", way("South"), "Door 1 Move", "Killed it")
    ben.sees("Ana killed Blue monster: +1 Level.")
    ana.sees("exploring")
    ana.shows(Ana_Move=1, Ana_Level=3)

    # The rest of the tiles are entered ahead, and the first one is taken off again.
    ana.tap("My counters", "Put in another room", "Entrance", "Open the map")
    for at in [at for at in board.rooms if at != (1, 1)]:
        tap_room(ana, at)
        ana.tap("There is a room here", "Map")
    tap_room(ana, (1, 0))
    ana.tap("Remove", "Close")

    for example in EXAMPLES:
        (monster,), (expected,) = example["monsters"], example["expected"]["moves"]
        ana.tap("More", "Monsters", "Add one that is already on the board", "Blue base")
        if ana.button("All moved").count():  # Listing it reopened the last Monster Turn.
            ana.tap("All moved")
        ana.tap("More", "Monsters", re.compile("^Blue monster"))
        ana.enter("Name", monster["name"])
        ana.tap(
            *(word.title() for word in monster["movement"]),
            *(LINKS[link] for link in monster.get("passes", ())),
        )
        ana.tap("Put in another room")
        tap_room(ana, board.square(monster["at"]))

        server.dice.load(example["color"])
        (ana if live().game.active == 1 else ben).tap("End turn")
        if not monster["movement"]:
            ana.tap("None")
        while ana.page.locator(".room.lit").count():
            board.answer(ana, example["color"])
        if expected["path"]:
            expect(ben.page.locator(".recap li").first).to_contain_text(monster["name"])
            expect(ben.page.locator("path.walked")).to_have_count(1)
            ana.tap("All moved")
        walked = live().game.monster_turn.trails[0].steps
        assert [step.at for step in walked] == [board.square(at) for at in expected["path"]]
        if example is not EXAMPLES[-1]:
            ana.tap("More", "Monsters", re.compile(f"^{monster['name']}"), "Remove")

    # Drift: the Fungus is really back where it began. The map knows that walk, and asks nothing.
    server.dice.load("blue")
    ana.tap("End turn")
    ben.tap("Board looks different", re.compile("Fungus"))
    tap_room(ben, board.square(EXAMPLES[-1]["monsters"][0]["at"]))
    ana.sees(re.compile("Fungus:.*east across the darkness|what is on its east side"))
    ben.tap("Board looks different", "Go on without the map")
    expect(ana.button("Stops here")).to_be_visible()
    ana.tap("All moved")
    expect(ana.page.locator(".map")).to_have_count(0)


def test_the_pad_offers_the_map_which_then_asks_where_everyone_is(table, server):
    ana, ben = table()
    server.dice.load("blue", "green")
    ana.tap("New monster", "It survives", "End turn", "Let the app remember arrows", "Use a map")
    ben.sees("Where is Blue monster?")
    tap_room(ben, (1, 0))
    ben.sees("Where is Ben?")
    tap_room(ben, (2, 0))
    ben.tap("None", "East", "Door")
    ana.sees("Ben has company: Blue monster.")
    ben.tap("All moved", "Fight Blue monster")
    expect(ben.button("Killed it")).to_be_visible()


def test_a_waiting_phone_says_which_colors_bring_a_monster(table, server):
    ana, _ = table(2, MAP)
    server.dice.load("red", "blue", "green")
    ana.tap(way("East"), "It survives", way("East"), "Door 1 Move", "Killed it", "End turn")
    ana.tap(
        "None",
        "East",
        "All moved",
        "Map",
        "Board looks different",
        re.compile("Red monster"),
        "Room 1",
    )
    threat = ana.page.locator(".line", has_text="A monster ends in your room on:")
    expect(threat.get_by_role("img")).to_have_attribute("aria-label", "Green")


def test_a_full_dungeon_is_readable_at_320_px_and_can_be_panned_and_zoomed(phone, server):
    table = server.tables.open("laptop", Settings(edition=Edition.BIG_BOX, map=True))
    squares = [(x, y) for x in range(-3, 4) for y in range(-2, 3) if (x, y) != (0, 0)]
    for command in (
        *map(Join, "ABCDEF"),
        StartGame(),
        *map(AddRoom, squares),
        *map(ListMonster, [*Color] * 3),
    ):
        table.act(command, Tap("laptop"))
    for monster, at in zip(table.game.monsters, squares[:1] * 9 + squares[5:14], strict=True):
        table.act(PlacePiece(monster.id, at), Tap("laptop"))

    small = phone(size=(320, 568)).open(server.link(table))
    small.tap("Just watch", "Open the map")
    room = small.top.locator('[data-at="-3,-2"] rect')
    first = room.bounding_box()
    assert first["width"] >= 30
    expect(small.top.locator(".more")).to_have_text("+4")
    small.tap("Zoom in")
    zoomed = room.bounding_box()
    assert zoomed["width"] > 1.4 * first["width"]
    middle = small.top.locator('[data-at="0,0"]').bounding_box()
    small.page.mouse.move(middle["x"] + 5, middle["y"] + 5)
    small.page.mouse.down()
    small.page.mouse.move(middle["x"] + 85, middle["y"] + 5, steps=4)
    small.page.mouse.up()
    table.act(RollTray(), Tap("laptop"))
    small.sees("Rolled a d6")
    assert abs(room.bounding_box()["x"] - zoomed["x"] - 80) < 2
    assert small.fit(strict=False)["faults"] == []
