"""The README's screenshots and the home-screen icons, drawn by the real app in Chromium."""

import re
import tempfile
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from companion.demo.bot import Bot
from companion.demo.games import bot_game, demo_games
from companion.paths import STATIC
from companion.rules.commands.turns import next_player
from companion.rules.movement.mapped import Plan
from companion.rules.movement.turn import map_plan
from companion.rules.state.game import Game
from companion.rules.state.rule_sets import NEW_TABLE
from companion.service.taps import Tap
from tests.support.chromium import launch
from tests.support.gallery.staging import PHONE, TV
from tests.support.phones import Phone
from tests.support.servers import ROOT, ThreadServer

PICTURES = ROOT / "docs" / "pictures"


def save(png: bytes, path: Path) -> None:
    Image.open(BytesIO(png)).convert("RGB").save(path, optimize=True)


def shoot(phone: Phone, name: str) -> None:
    expect(phone.page.locator("[aria-disabled]")).to_have_count(0)
    save(phone.page.screenshot(), PICTURES / f"{name}.png")


def new_phone(browser: Browser, size: tuple[int, int] = PHONE, scale: int = 2) -> Phone:
    return Phone(browser, size, device_scale_factor=scale, reduced_motion="reduce")


def play(browser: Browser, server: ThreadServer) -> None:
    """The demo's evening, played on until there is a Monster Turn worth showing."""
    table = server.tables.adopt(bot_game(NEW_TABLE, 5, turns=5).ending_at(time.time()), None)
    bot, phones = Bot(5), {}
    for player in table.game.players:
        phones[player.id] = new_phone(browser).open(server.link(table))
        phones[player.id].tap(re.compile(player.name))
        phones[player.id].page.evaluate("localStorage[`turn ${document.body.dataset.taps}`] = 0")

    def shoot_when(name: str, ready: Callable[[Game], object], waiting: bool = False) -> None:
        while not ready(table.game):
            table.act(bot.next_move(table.game)[1], Tap("laptop", anyway=True))
        player = next_player(table.game) if waiting else table.game.active_player
        phones[player.id].page.reload()
        shoot(phones[player.id], name)

    def monsters_walk(game: Game) -> bool:
        mapped = map_plan(game)
        walks = [trail.steps for trail in mapped.trails] if isinstance(mapped, Plan) else []
        is_plain = not any(step.wrapped for steps in walks for step in steps)
        return is_plain and 1 <= sum(map(bool, walks)) <= 3 and max(map(len, walks)) > 1

    shoot_when("play", lambda game: game.can_act and not game.has_moved)
    shoot_when("waiting", lambda game: game.can_act, waiting=True)
    shoot_when("fight", lambda game: game.fight and game.fight.one_shots and not game.roll)
    shoot_when("map", monsters_walk, waiting=True)

    screen = new_phone(browser, TV, scale=1).open(server.link(table))
    shoot(screen.open(f"{server.url}/t/{table.id}/screen"), "table-screen")


def story(browser: Browser, server: ThreadServer) -> None:
    *_, finished, _ = (server.tables.adopt(game, None) for game in demo_games(time.time()))
    phone = new_phone(browser).open(server.link(finished))
    with phone.page.expect_download() as download:
        phone.tap("Save picture")
    save(download.value.path().read_bytes(), PICTURES / "story.png")


def icons(browser: Browser) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((STATIC / "icon.svg").as_uri())
        save(page.screenshot(), STATIC / f"icon-{size}.png")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, server = launch(playwright), ThreadServer(Path(folder))
        icons(browser)
        for scene in (play, story):
            scene(browser, server)
        server.stop()


if __name__ == "__main__":
    main()
