"""One game in each of the three engines, and the fit in WebKit. Screenshots go to build/engines."""

import re

import pytest
from selenium.webdriver import Keys

from companion.web.actions import sheet_query
from tests.support.engines import ENGINES, EnginePhone
from tests.support.gallery import TOURS
from tests.support.gallery.staging import PHONE


@pytest.fixture
def phone(server, wifi, tmp_path_factory):
    made = []

    def make(engine):
        folder = tmp_path_factory.mktemp(engine)
        made.append(EnginePhone(engine, wifi.port, folder, left=500 * len(made)))
        made[-1].open(server.url)
        made[-1].resize()
        return made[-1]

    yield make
    for number, each in enumerate(made):
        with each.driver:
            each.shoot(f"last-{number}")


@pytest.mark.parametrize("engine", ENGINES)
def test_a_whole_game_with_the_map(engine, phone, server, wifi, live):
    ana, ben = phone(engine), phone(engine)
    assert ana.run("return isSecureContext") is False
    ana.tap("New table")
    ben.find("[name=code]").send_keys(ana.find(".code").text.lower() + Keys.ENTER)
    for each, name in ((ana, "Ana"), (ben, "Ben")):
        each.settle()
        each.find("[name=name]").send_keys(name + Keys.ENTER)
        each.sees(f"You are in, {name}.")
    ana.shoot("1-lobby")
    ana.tap("Start game")

    server.dice.load("blue")
    ana.go((1, 0))
    ana.tap("Monster level 1", "1 die")
    ana.shows("Total of the monsters", 1)
    ben.tap("Munchkins +5", "Munchkins +5", "Monster +2")
    ana.shows("Total of the monsters", 3)
    ana.shows("Chance to win", "100%")
    ben.shoot("2-meddling")
    ana.tap("I'm rolling", "Not Fearsome")
    ben.shows("Ana: Level", 2)

    ana.tap("More", "Pay, gain or lose gold")
    ana.find("dialog input[inputmode]").send_keys("1.200")
    ana.shoot("3-sheet")
    ana.type(Keys.ENTER)
    ben.shows("Ana: Gold", 1500)

    server.dice.load("blue")
    ana.go((2, 0))
    ana.tap("More", "It survives")
    monster = live().game.monsters[-1].id
    ana.drag(ana.find(f'[data-piece="{monster}"]'), ana.cell((1, 0)))
    ben.until(lambda: live().game.monster(monster).at == (1, 0), "the monster to be put down")
    ana.shoot("4-map")
    ben.tap("New tile", "No name", "Red arrow north", "That's all of it", "The rest are open")
    ben.until(lambda: live().game.dungeon.is_copied((2, 0)), "the tile to be copied")

    wifi.go_silent()
    wifi.replies_to_lose = 1000
    ben.tap("Gold +100", answered=False)
    ben.sees("Taps waiting: 1")
    ben.shoot("5-offline")
    wifi.replies_to_lose = 0
    for each in (ana, ben):
        each.shows("Ben: Gold", 400)
        each.until(lambda each=each: not each.find("#connection").is_displayed(), "the stream")

    server.dice.load("green")
    ana.tap("End turn", "East", "No footprint")
    ben.sees("Blue monster")
    ben.shoot("6-monster-turn")
    ben.tap("All moved")
    ben.sees("Your turn!")
    assert live().game.monster(monster).at == (2, 0)

    ben.tap("Menu", "Call it a night")
    ana.tap("Save picture")
    ana.until(lambda: ana.find(".keepsake img").get_property("naturalWidth") == 1080, "a picture")
    ana.shoot("7-picture")
    ben.tap("Rematch")
    ana.sees("Start game")


@pytest.mark.parametrize(
    "tour", ["lobby", "turns", "sheets", "fights", "walking", "monster-turn", "pages"]
)
def test_the_main_screens_fit_in_webkit(tour, phone, server):
    iphone, found = phone("webkit"), []
    for scene in (each for each in TOURS[tour](server) if each.size == PHONE):
        for name, value in {"quest_device": scene.browser, "language": scene.language}.items():
            iphone.driver.delete_cookie(name)
            iphone.driver.add_cookie({"name": name, "value": value, "path": "/"})
        iphone.open(server.url + scene.path)
        if scene.sheet:
            url = f"/_{scene.path}/{scene.sheet.verb()}?{sheet_query(scene.sheet)}"
            iphone.run("htmx.ajax('GET', arguments[0], '#sheet')", url)
            iphone.find("dialog[open] .sheet")
        iphone.shoot(re.sub(r"\W+", "-", f"fit {tour} {scene.name}"))
        fit = iphone.fit()
        faults = [*fit["faults"], *["the stage scrolls"] * fit["stageScrolls"]]
        found += [f"{scene.name}: {fault}" for fault in faults]
    assert not found, "\n".join(found)
