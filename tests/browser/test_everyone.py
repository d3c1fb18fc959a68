"""Accessibility and fit, on a tour of every screen and sheet."""

import re
import time
from urllib.parse import urljoin

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.demo.games import demo_games
from companion.rules.commands.table import Join, StartGame
from companion.service.table import Tap
from companion.web.routes.sheets import SHEETS

SMALL_TARGETS = """() => [
    ...document.querySelectorAll("button, .button, summary, select"),
    ...document.querySelectorAll("input:not([type=hidden], .check *)"),
]
    .filter((e) => e.checkVisibility() && !e.closest(".standing, [inert]"))
    .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map((e) => e.outerHTML.slice(0, 100))"""


def tour(phone, server, look):
    """Calls `look` on every kind of screen, and returns the sheets that it opened."""
    opened = set()
    phone.page.on("request", lambda request: opened.add(request.url.split("?")[0].split("/")[-1]))

    def visit(*steps):
        for step in steps:
            *unseen, last = step if isinstance(step, tuple) else (step,)
            phone.tap(*unseen, last)
            look(last)

    def starts(text):
        return re.compile(f"^{text}")

    phone.open(server.host_link)
    look("home")
    visit("New table")
    phone.choose_game("Munchkin Quest Big Box")
    phone.join("Ana")
    phone.enter("A player without a phone", "Ben")
    visit(
        "Seat options for Ben",
        ("Close", "Start game"),
        "Menu",
        "Seats",
        ("Close", "Menu", "Invite a phone"),
    )
    visit(
        ("Close", "Menu", "Table options"),
        ("Close", "Menu", "Rules"),
        ("Close", "Dice tray", "2 dice"),
    )
    visit(
        ("Close", re.compile("Ben$")),
        "Pay, or any amount",
        "Buy levels",
        ("Close", "Search"),
        "Make a Deal",
    )
    visit(("Close", "Menu", "Dropped things"), ("Close", "Portal"), ("Close", "Junky passage"))
    server.dice.load(4, 3, "green", 1, 1, 6, 2, "blue", "yellow")
    visit(
        "Wade through, for 2 Move", ("Take it", "Search", "Roll to search"), ("Take it", "A trap!")
    )
    visit(
        "Next card is a monster",
        "Red base",
        "More about this monster",
        ("Close", "Monster level 5"),
    )
    visit(
        "± Monsters",
        ("+1", re.compile("Ana 1")),
        ("Close", starts(r"\+ Ben"), "Bribe"),
        ("Close", "More…"),
    )
    visit(
        "Won, with other rewards",
        ("Close", "I'm rolling", "Change this 6"),
        ("Close", "Take the hits"),
    )
    phone.tap(starts("Roll to escape"), within=phone.value("Ana runs"))
    visit(
        "Gold…",
        ("Lose it all", "Skip the rest", starts("Roster")),
        "Add one that is already on the board",
    )
    visit(("Close", "End turn"), "Let the app remember arrows", ("Close", "East", "Stops here"))
    visit(("All moved", "Recap"), ("Close", "Log"), ("Close", "Level -1"))

    server.dice.loaded.clear()
    server.dice.load("green")
    phone.open(server.url)
    visit(
        "Practice with a map",
        (starts("North"), starts("North")),
        ("Close", "Open the map"),
        "Board looks different",
    )
    visit(re.compile("Tax Gnome"), ("Close", "Open the map", "Board looks different"))
    phone.page.get_by_text("An arrow or link is wrong").click()
    visit("Room 1", "Move the tile", ("Close", "End turn"))

    *_, finished, running = (server.tables.adopt(game, None) for game in demo_games(time.time()))
    for path in (f"/t/{finished.id}", "/history", f"/_/t/{finished.id}/delete", "/j/wrong"):
        look(phone.open(server.url + path))
    lobby = server.tables.open("laptop")
    for path in (f"/t/{lobby.id}/screen", f"/t/{running.id}/screen", f"/t/{running.id}/story"):
        look(phone.open(server.url + path))
    for command in (Join("Cleo"), Join("Dev"), StartGame()):
        lobby.act(command, Tap("laptop"))
    look(phone.open(server.link(lobby)))
    visit("Someone new")
    return opened


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_on_any_screen(phone, server, theme):
    visitor, axe, found = phone(color_scheme=theme, reduced_motion="reduce"), Axe(), set()

    def look(step):
        for violation in axe.run(visitor.page).response["violations"]:
            found.update(f"{violation['id']}: {node['html'][:120]}" for node in violation["nodes"])

    assert SHEETS - tour(visitor, server, look) == set()
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("text_size", [16, 32], ids=["320 px", "200% text"])
def test_nothing_is_cut_off_or_too_small_to_tap(phone, server, text_size):
    visitor, found = phone(size=(320, 568) if text_size == 16 else (375, 667)), set()
    fonts = {"fontSizes": {"standard": text_size}}
    visitor.context.new_cdp_session(visitor.page).send("Page.setFontSizes", fonts)

    def look(step):
        found.update(visitor.overflows(), visitor.page.evaluate(SMALL_TARGETS))

    tour(visitor, server, look)
    assert visitor.page.evaluate("getComputedStyle(document.body).fontSize") == f"{text_size}px"
    assert not found, "\n".join(sorted(found))


def test_four_players_fit_375_by_667_and_nothing_moves_when_another_phone_acts(table, server):
    ana, ben, *_ = table(4)
    buttons = [ben.button(name) for name in ("Health -1", "Gold +100", "End turn", "Menu")]
    places = [button.bounding_box() for button in buttons]
    server.dice.load("blue", "blue")
    for step, sign in (
        ("Gold +500", "+500"),
        ("New monster", "Blue monster"),
        ("Killed it", "killed"),
        ("End turn", "Your turn!"),
    ):
        ana.tap(step)
        ben.sees(sign)
        assert [button.bounding_box() for button in buttons] == places
        assert ben.page.evaluate(
            """() => [document.documentElement, document.querySelector("main")]
                .every((e) => e.scrollHeight <= e.clientHeight)"""
        )


def test_a_game_by_keyboard_alone(phone, server):
    typist = phone().open(server.url)
    keyboard = typist.page.keyboard

    def reach(target):
        expect(target).to_be_enabled()
        for _ in range(120):
            if target.evaluate("e => e === document.activeElement"):
                return
            keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    def press(*names):
        for name in names:
            reach(typist.button(name))
            keyboard.press("Enter")
            typist.settle()

    press("New table")
    for field, name in (("Your name", "Ana"), ("A player without a phone", "Ben")):
        reach(typist.value(field))
        keyboard.type(f"{name}\n")
        typist.settle()
    server.dice.load("blue")
    press("Start game", "Level +1", "New monster", "It survives", "End turn", "North", "Stops here")
    press("All moved", "Menu", "Call it a night")
    typist.sees("Ana was ahead")


def test_a_burst_of_taps_is_announced_once(table):
    ana, ben = table()
    expect(ben.page.locator("#announcer")).to_contain_text("The game began.")
    ben.page.evaluate(
        """() => {
            window.said = [];
            const note = () => said.push(announcer.textContent);
            new MutationObserver(note).observe(announcer, {childList: true});
        }"""
    )
    ana.button("Gold +100").evaluate("button => { for (let n = 0; n < 5; n++) button.click() }")
    expect(ben.page.locator("#announcer")).to_contain_text("+500")
    assert ben.page.evaluate("said") == ["Ana: +500 Gold."]


def test_reduced_motion_is_still(table):
    for motion, moves in (("reduce", False), ("no-preference", True)):
        ana, _ = table(reduced_motion=motion)
        ana.page.evaluate(
            "() => { window.moved = false; Element.prototype.animate = () => (moved = true) }"
        )
        ana.tap("End turn")
        assert ana.page.evaluate("moved") is moves


def test_the_manifest_names_icons_that_exist(laptop):
    client = laptop.client()
    url = re.search(r'rel="manifest" href="(.*?)"', client.get("/").text)[1]
    for icon in client.get(url).json["icons"]:
        assert client.get(urljoin(url, icon["src"])).mimetype == icon["type"]
