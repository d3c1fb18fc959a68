"""A phone in WebKit, Firefox or Chromium, through Selenium and the system's own browsers."""

import os
import shutil
import time
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.gallery.staging import PHONE
from tests.support.phones import FIT
from tests.support.servers import ROOT

SHOTS = ROOT / "build" / "engines"
_CONTROL = """
    const [name] = arguments;
    const top = document.querySelector("dialog[open]") ?? document;
    const words = (e) => (e.getAttribute("aria-label") ?? e.innerText).replace(/\\s+/g, " ").trim();
    const shown = [...top.querySelectorAll("button, a")].filter((e) => e.checkVisibility());
    return shown.find((e) => words(e) === name) ?? shown.find((e) => words(e).startsWith(name));
"""
_MIDDLE = """
    const { x, y, width, height } = arguments[0].getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
"""
_NOTE_ERRORS = """
    const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""} ${error}`);
    if (!window.noting) {
        addEventListener("error", ({ message }) => note(message));
        addEventListener("unhandledrejection", ({ reason }) => note(reason));
        addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
    }
    window.noting = true;
    return sessionStorage.errors;
"""


def _webkit(proxy, folder):
    # Without this, the toolbar keeps the window wider than a phone.
    style = folder / "gtk-3.0" / "gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text("* { min-width: 0; padding: 0; margin: 0; }")
    environment = os.environ | {
        "HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
        "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
    }
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    options.proxy = proxy
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


def _firefox(proxy, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.proxy, options.enable_bidi = proxy, True
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder))
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def _chromium(proxy, folder):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for argument in ("--headless", "--no-sandbox"):
        options.add_argument(argument)
    options.add_experimental_option("prefs", {"download.default_directory": str(folder)})
    options.proxy, options.enable_bidi = proxy, True
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


ENGINES = {"webkit": _webkit, "firefox": _firefox, "chromium": _chromium}


class EnginePhone:
    """All that it asks for goes to the port on loopback, so a made-up name leads there."""

    def __init__(self, engine, port, folder, left):
        relay = f"127.0.0.1:{port}"
        self.engine, self.left = engine, left
        self.driver = ENGINES[engine](Proxy({"httpProxy": relay, "sslProxy": relay}), folder)
        self.driver.command_executor.client_config.timeout = 60
        self.run = self.driver.execute_script

    def resize(self, size=PHONE):
        driver, (width, height) = self.driver, size
        if self.engine == "webkit":
            frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
            driver.set_window_rect(self.left, 0, width + frame[0], height + frame[1])
        else:
            viewport = {"width": width, "height": height}
            driver.browsing_context.set_viewport(driver.current_window_handle, viewport)
        self.until(lambda: self.run("return [innerWidth, innerHeight]") == [*size], size)

    def open(self, url):
        self.driver.get(url)
        self.settle()

    def until(self, holds, what):
        wait = WebDriverWait(self.driver, 20, 0.05, ignored_exceptions=[WebDriverException])
        return wait.until(lambda _: holds(), f"{self.engine} waited for {what}")

    def settle(self):
        calm = """return document.readyState == "complete"
            && !document.body.matches("[data-busy]")"""
        self.until(lambda: self.run(calm), "an answer")
        assert not self.run(_NOTE_ERRORS)

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector), selector)

    def sees(self, text):
        self.until(lambda: text in self.run("return document.body.innerText"), text)

    def shows(self, label, value):
        read = f"""return document.querySelector('[aria-label="{label}"]').textContent.trim()"""
        self.until(lambda: self.run(read) == str(value), (label, value))

    def press(self, find, what):
        def click():
            self.driver.execute_async_script(
                "requestAnimationFrame(() => setTimeout(arguments[0]))"
            )
            control = find()
            if control and not control.get_dom_attribute("aria-disabled"):
                opens = control.get_dom_attribute("hx-get")
                control.click()
                return "dialog[open] .sheet" if opens else "body"
            return None

        self.find(self.until(click, what))

    def tap(self, *names, answered=True):
        for name in names:
            self.press(lambda name=name: self.run(_CONTROL, name), name)
            if answered:
                self.settle()

    def cell(self, at):
        return self.find(f'[data-at="{at[0]},{at[1]}"]')

    def go(self, at):
        self.press(lambda: self.cell(at), at)
        self.settle()

    def drag(self, piece, cell):
        start, end = (self.run(_MIDDLE, each) for each in (piece, cell))
        actions = ActionBuilder(self.driver)
        actions.pointer_action.move_to_location(*start).pointer_down().pause(0.9)
        actions.pointer_action.move_to_location(*end).pause(0.2).pointer_up()
        actions.perform()

    def type(self, keys):
        """Into whatever has the focus."""
        self.driver.switch_to.active_element.send_keys(keys)

    def fit(self):
        return self.run(f"return (\n{FIT})()")

    def shoot(self, name):
        SHOTS.mkdir(parents=True, exist_ok=True)
        self.until(lambda: self.run("return !document.getAnimations().length"), "stillness")
        time.sleep(0.2)
        path = SHOTS / f"{self.engine}-{name}.png"
        if self.engine == "webkit":  # Its driver's own screenshot can hang.
            width, height, bottom = self.run("return [innerWidth, innerHeight, outerHeight]")
            ImageGrab.grab((self.left, bottom - height, self.left + width, bottom)).save(path)
        else:
            self.driver.save_screenshot(str(path))
