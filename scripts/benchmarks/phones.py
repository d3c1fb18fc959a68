"""Measures in Chromium, at phone size."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from companion.demo.practice import practice_game
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import ChooseStarter, Join, StartGame
from companion.rules.state.rule_sets import Settings
from companion.rules.state.vocabulary import Counter, Edition
from companion.service.taps import Tap
from scripts.benchmarks.figures import Figure, ratio
from tests.support.chromium import HOST_NAME, launch
from tests.support.phones import Phone, seat
from tests.support.servers import ProcessServer, ThreadServer
from tests.support.wifi import WiFi

TAPS = 40
REST_SECONDS = 0.7
"""Between taps, so that one tap's animation is over before the next is timed."""
NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Finn")
TABLES = {
    "four phones": (("en",) * 4, Edition.QUEST, "Munchkin Quest"),
    "six phones in three languages": (
        ("en", "de", "nl") * 2,
        Edition.BIG_BOX,
        "Munchkin Quest Big Box",
    ),
}

_WATCH = """() => {
    window.changes = [];
    const now = () => performance.timeOrigin + performance.now();
    const number = () => document.querySelector('[aria-label^="Ana: Go"]').textContent;
    let shown = number();
    new MutationObserver(() => {
        if (number() !== shown) changes.push(now());
        shown = number();
    }).observe(document.body, {subtree: true, childList: true, characterData: true});
    window.press = () => {
        const start = now();
        document.querySelector('[aria-label="Gold +100"]').click();
        return start;
    };
}"""


def latency(folder: Path) -> Iterator[Figure]:
    with sync_playwright() as playwright, ProcessServer(folder) as server:
        for index, (label, (languages, _, game)) in enumerate(TABLES.items()):
            most = 2 if len(languages) == 4 else 2.5
            command = [sys.executable, "-m", "scripts.benchmarks.floor", folder / f"floor-{index}"]
            with (
                closing(launch(playwright, whole=True)) as browser,
                subprocess.Popen(command, stdout=subprocess.PIPE) as floor,
            ):
                try:
                    url = f"http://{HOST_NAME}:{int(floor.stdout.readline())}"
                    bare = [Phone(browser).open(url) for _ in languages]
                    ours = _seated(browser, server.url, languages, game)
                    yield ratio(
                        f"Tap to another of {label}, against the floor", *_race(ours, bare), most
                    )
                finally:
                    floor.kill()


def _seated(browser: Browser, url: str, languages: tuple[str, ...], game: str) -> list[Phone]:
    phones = seat([Phone(browser) for _ in languages], url, NAMES[: len(languages)], game)
    phones[0].tap("Start game")
    for phone, language in zip(phones, languages, strict=True):
        phone.context.add_cookies([{"name": "language", "value": language, "url": url}])
        phone.page.reload()
    return phones


def _race(*tables: list[Phone]) -> list[float]:
    """For each table, the median seconds from a press to the new number on another phone."""
    presses: list[list[float]] = [[] for _ in tables]
    for phone in (phone for table in tables for phone in table):
        phone.page.evaluate(_WATCH)
    for _ in range(TAPS):
        for table, pressed in zip(tables, presses, strict=True):
            time.sleep(REST_SECONDS)
            pressed.append(table[0].page.evaluate("press()"))
    time.sleep(REST_SECONDS)
    return [
        median(
            (seen - start) / 1000
            for other in table[1:]
            for start, seen in zip(pressed, other.page.evaluate("changes"), strict=True)
        )
        for table, pressed in zip(tables, presses, strict=True)
    ]


def weight(folder: Path) -> Iterator[Figure]:
    with sync_playwright() as playwright, closing(WiFi()) as wifi:
        browser, server = launch(playwright), ThreadServer(folder, wifi.port)
        wifi.connect_to(server.port)
        for label, (languages, edition, _) in TABLES.items():
            table = server.tables.open("laptop", Settings(edition=edition, map=True))
            for name in NAMES[1 : len(languages)]:
                table.act(Join(name), Tap(name), sit_down=True)
            wifi.bytes_down = 0
            phone = Phone(browser, locale=languages[1]).open(server.link(table))
            phone.page.fill("[name=name]", "Ana")
            phone.page.keyboard.press("Enter")
            phone.page.wait_for_selector(".welcome .line")
            table.act(ChooseStarter(len(languages)), Tap("laptop"))
            table.act(StartGame(), Tap("laptop"))
            phone.page.wait_for_selector(".map")
            yield Figure(f"Scan to play, {label}", wifi.bytes_down / 1000, 55, "kB")
            phone.context.close()
        server.stop()


def recovery(folder: Path) -> Iterator[Figure]:
    with sync_playwright() as playwright, closing(WiFi()) as wifi:
        browser, server = launch(playwright), ThreadServer(folder, wifi.port)
        wifi.connect_to(server.port)
        table = server.tables.adopt(practice_game(time.time()), None)
        phone, waits = Phone(browser).open(server.link(table)), []
        for attempt in range(1, 6):
            phone.page.reload()  # That leaves the most connections idle.
            time.sleep(1 + attempt * 0.3)  # At another point between two pings each time.
            wifi.go_silent()
            start = time.perf_counter()
            table.act(Adjust(1, Counter.GOLD, 100), Tap("laptop"))
            phone.value("Ana: Gold").filter(has_text=str(300 + 100 * attempt)).wait_for()
            waits.append(time.perf_counter() - start)
        server.stop()
    yield Figure(
        "Current again after a connection dies silently", max(waits), 5, "s", "the worst of five"
    )
