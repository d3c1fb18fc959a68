"""Keyboards, screen readers, and those who want stillness."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect


def test_four_players_fit_375_by_553_and_nothing_moves_when_another_phone_acts(table, server):
    ana, ben, *_ = table(4)
    buttons = [ben.button(name) for name in ("Health -1", "Level +1", "Gold +100", "Menu")]
    places = [button.bounding_box() for button in buttons]
    server.dice.load("blue", "blue")
    for steps, sign in (
        (["Gold +500"], "+500"),
        (["Explore"], "Draw a DxM."),
        (["Killed it"], "Ana killed"),
        (["End turn"], "Your turn!"),
    ):
        ana.tap(*steps)
        ben.sees(sign)
        ben.shows(Ana_Gold=800)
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

    press("New table", "Without a map")
    for way, field, name in (([], "Your name", "Ana"), (["+ No phone"], "Name", "Ben")):
        press(*way)
        reach(typist.value(field))
        keyboard.type(f"{name}\n")
        typist.settle()
    server.dice.load("blue")
    press("Start game", "Level +1", "Explore", "More", "It survives", "End turn", "Arrow pad")
    press("North", "No arrow", "All moved", "Menu", "Call it a night")
    typist.sees("Ana was ahead")


def test_a_burst_of_taps_is_announced_once(table):
    ana, ben = table()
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
