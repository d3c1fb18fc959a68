"""The README's screenshots and the home-screen icons, drawn by the real app in Chromium."""

import re
import tempfile
import time
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from companion.demo.games import demo_games
from companion.paths import STATIC
from tests.support.chromium import launch
from tests.support.gallery import PHONE
from tests.support.phones import Phone, seat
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
    ana, ben, *_ = seat(
        [new_phone(browser) for _ in range(4)], server.url, ["Ana", "Ben", "Cleo", "Dev"]
    )
    ana.tap("Start game", "Level +1", "Level +1", "Health -1", "Move -1", "Gold +500")
    for color, name in (("green", "Tax Gnome"), ("red", "Moldy Loaf"), ("blue", "Sock Eater")):
        server.dice.load(color)
        ana.tap("New monster", "More about this monster")
        ana.enter("Name", name)
        ana.tap("Close", "It survives")
    ben.tap("Level +1", "Gold +100")
    shoot(ana, "play")
    shoot(ben, "waiting")

    ana.tap(
        "Monsters", re.compile("^Sock Eater"), "Fight it", "Monster level 4", "± Munchkins", "+3"
    )
    ben.tap("± Monsters", "+2")
    ana.sees("by Ben")
    shoot(ana, "fight")


def mapped(browser: Browser, server: ThreadServer) -> None:
    phone = new_phone(browser).open(server.url)
    server.dice.load("green")
    phone.tap("Practice with a map", "End turn")
    while phone.button("No arrow").or_(phone.button("Door")).count():
        phone.tap("East" if phone.button("No arrow").count() else "Door")
    shoot(phone, "map")


def story(browser: Browser, server: ThreadServer) -> None:
    *_, finished, running = (server.tables.adopt(game, None) for game in demo_games(time.time()))
    phone = new_phone(browser).open(server.link(finished))
    with phone.page.expect_download() as download:
        phone.tap("Save picture")
    save(download.value.path().read_bytes(), PICTURES / "story.png")

    screen = new_phone(browser, (1280, 720), scale=1).open(server.link(running))
    screen.tap("Menu", "Table screen")
    screen.sees("Draw a DxM.")
    shoot(screen, "table-screen")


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
        for scene in (play, mapped, story):
            scene(browser, server)
        server.stop()


if __name__ == "__main__":
    main()
