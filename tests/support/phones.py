"""Browsers at phone size, driven by what a player can see."""

import re
import time
from contextlib import nullcontext
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import ClassVar

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

expect.set_options(timeout=10_000)

FIT = Path(__file__).with_name("fit.js").read_text("utf-8")
# A quick player's pause between two taps. The page's clock skips it, so that no test waits for it.
_SKIPPABLE_CLOCK = """
    window.skipped = 0;
    const realNow = performance.now.bind(performance);
    performance.now = () => Number(sessionStorage.frozenAt ?? realNow()) + skipped;
"""
_PAUSE = """async (control) => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    skipped += 600;
    dispatchEvent(new Event("scroll"));
    await frame();
    return [control.getAttribute("hx-get"), +(sessionStorage.heard ?? 0), control.ariaDisabled];
}"""
_CAUGHT_UP = """(rows) => [document.body, ...document.querySelectorAll(".sheet:has(> i[hx-get])")]
    .every(({dataset}) => !(dataset.seq < rows[document.body.dataset.taps]))"""
_RESULT = "({dataset}) => [dataset.taps, +dataset.seq, +(sessionStorage.heard ?? 0)]"
# The guard stops a press that it ignores before it gets to the document.
_COUNT_PRESSES = """
    const count = (name) => (sessionStorage[name] = Number(sessionStorage[name] ?? 0) + 1);
    addEventListener("click", (event) => event.detail && count("pressed"), true);
    document.addEventListener("click", (event) => event.detail && count("heard"), true);
"""
# These buttons' names go on with a hint that depends on the game.
_WITH_HINTS = {
    label: re.compile(rf"^{label}\b")
    for label in ("Explore", "1 die", "2 dice", "Fearsome", "Not Fearsome", "New tile")
}


class Phone:
    newest_rows: ClassVar[dict] = {}
    """Of each table, as far as any phone has tapped. A player sees that before tapping."""

    def __init__(self, browser, size=(375, 553), locale="en-US", **options):
        options = {"color_scheme": "dark", "has_touch": True, **options}
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, locale=locale, **options)
        self.context.set_default_timeout(15_000)
        self.page = self.context.new_page()
        self.page.add_init_script(_COUNT_PRESSES + _SKIPPABLE_CLOCK)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_policy_breach)

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def open(self, url):
        self.page.goto(url)
        return self

    def resize(self, size, font=16):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def fit(self):
        return self.page.evaluate(FIT)

    def presses(self):
        """As the browser counted them, those that the page ignored included."""
        # A locator waits out a page that is just being left.
        return self.page.locator("html").evaluate("() => +(sessionStorage.pressed ?? 0)")

    @property
    def top(self):
        """The open sheet, or else the page."""
        sheet = self.page.locator("dialog[open]")
        return sheet if sheet.count() else self.page

    def button(self, name, within=None):
        scope, name = within or self.top, _WITH_HINTS.get(name, name)
        exact = isinstance(name, str) or None
        return scope.get_by_role("button", name=name, exact=exact).or_(
            scope.get_by_role("link", name=name, exact=exact)
        )

    def tap(self, *names, within=None):
        """Press each button in turn, and wait for what it does."""
        for name in names:
            self.press(self.button(name, within))

    def pause_before(self, control):
        self.page.wait_for_function(_CAUGHT_UP, arg=self.newest_rows)
        opens, heard, ignoring = control.evaluate(_PAUSE)
        assert not ignoring, f"{control} ignores a tap after 600 ms"
        return opens, heard

    def press(self, control):
        """One tap at a quick player's pace. It fails if the page ignores it."""
        opens, heard = self.pause_before(control)
        control.click()
        self.settle()
        table, row, heard_now = self.page.locator("body").evaluate(_RESULT)
        assert heard_now > heard, f"the tap on {control} was swallowed"
        if opens:
            sheet = re.sub(r"\W+", "-", opens)
            expect(self.page.locator(f'dialog[open] [id="sheet-{sheet}"]')).to_be_visible()
        if table:
            self.newest_rows[table] = row

    def cell(self, at):
        return self.top.locator(f'[data-at="{at[0]},{at[1]}"]')

    def go(self, *squares):
        for at in squares:
            self.press(self.cell(at))

    def drag(self, start, end, hold=0.0):
        """With a finger, which rests for so many seconds before it moves."""

        def touch(kind, *points):
            touches = [{"x": x, "y": y} for x, y in points]
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

        touch("touchStart", start)
        self.page.wait_for_timeout(hold * 1000)
        for step in range(1, 5) if end != start else ():
            touch("touchMove", [a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)])
        touch("touchEnd")
        self.settle()

    def middle(self, control):
        control.scroll_into_view_if_needed()
        self.pause_before(control)
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, point):
        """A press at a place, whatever is there."""
        self.page.mouse.click(*point)

    def double_tap(self, name, seconds, leaves_the_page=False):
        """From here on the page's clock only skips, so that a slow machine is no matter."""
        point = self.middle(self.button(name))
        self.page.evaluate("sessionStorage.frozenAt = performance.now() - skipped")
        with self.page.expect_navigation() if leaves_the_page else nullcontext():
            self.touch(point)
        self.settle()
        self.page.evaluate("ms => (skipped += ms)", seconds * 1000)
        self.touch(point)
        self.settle()

    def stop_the_clock(self):
        """From now on, its time passes only by `page.clock.run_for`."""
        self.page.clock.install()
        self.page.clock.pause_at(time.time() + 5)

    def scan(self):
        """The QR code, as a camera would read it off the screen."""
        return zxingcpp.read_barcode(Image.open(BytesIO(self.page.screenshot()))).text

    def unfold(self, title):
        self.press(self.top.locator("summary", has_text=title))

    def pick(self, choice):
        self.top.get_by_role("radio", name=choice, exact=True).check()

    def settle(self):
        """Wait until this phone's taps are answered and painted."""
        expect(self.page.locator("body:not([data-busy])")).to_be_attached()
        self.page.wait_for_load_state()

    def fill(self, label, text):
        self.top.get_by_label(label, exact=True).fill(text)

    def enter(self, label, text):
        self.fill(label, text)
        self.page.keyboard.press("Enter")
        self.settle()

    def join(self, name):
        self.fill("Your name", name)
        self.tap("Join")
        expect(self.page.locator(".welcome .line")).to_contain_text(name)

    def add_player(self, name):
        self.tap("+ No phone")
        self.enter("Name", name)
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def choose_game(self, game, label="Game"):
        self.value(label).select_option(label=game)
        self.settle()

    def figures(self, name):
        """A player's numbers in the summary, but for the time, which no test controls."""
        card = self.page.get_by_role("group", name=name)
        pairs = zip(*(card.locator(tag).all_inner_texts() for tag in ("dt", "dd")), strict=True)
        return {label: figure for label, figure in pairs if label != "Per turn"}

    def value(self, label):
        return self.page.get_by_label(label, exact=True)

    def shows(self, **values):
        """`shows(Ana_Gold=300)` checks the value labelled "Ana: Gold"."""
        for label, value in values.items():
            expect(self.value(label.replace("_", ": "))).to_have_text(str(value))

    def sees(self, text):
        found = self.page.locator("#screen, dialog[open], #message, #connection, main")
        expect(found.get_by_text(text).filter(visible=True).first).to_be_visible()

    def does_not_see(self, text):
        expect(self.page.locator("#screen").get_by_text(text).filter(visible=True)).to_have_count(0)


def seat(phones, url, names, game=None, mapped=False):
    """The first phone opens a table, and each phone joins it under one name."""
    phones[0].context.add_cookies([{"name": "map", "value": str(int(mapped)), "url": url}])
    phones[0].open(url).tap("New table")
    if game:
        phones[0].choose_game(game)
    code = phones[0].page.locator(".code").inner_text()
    for phone, name in zip(phones, names, strict=True):
        if phone is not phones[0]:
            phone.open(url).fill("Have a table's code?", code)
            phone.tap("Go")
        phone.join(name)
    return phones
