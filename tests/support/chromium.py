"""Finding and starting Chromium. `python -m tests.support.chromium` succeeds if there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# 127.0.0.1 is a secure context, which would hide what phones lack over plain http.
HOST_NAME = "quest.test"

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# It opens a browser context without building a window, which halves the time of the tests.
_LIGHT = "chromium-headless-shell"
_INSTALLED = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find(playwright, whole=False):
    candidates = [
        os.environ.get("CHROMIUM"),
        None if whole else shutil.which(_LIGHT),
        *map(shutil.which, _COMMANDS),
        *_INSTALLED,
        playwright.chromium.executable_path,
    ]
    return next((path for path in candidates if path and Path(path).is_file()), None)


def launch(playwright, whole=False):
    """With `whole`, it is the browser that people have, as the benchmark needs."""
    path = find(playwright, whole)
    if path is None:
        raise RuntimeError("No Chromium or Chrome was found. scripts/test installs one.")
    rules = f"MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=path,
        args=[f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-quic"],
    )


if __name__ == "__main__":
    with sync_playwright() as driver:
        sys.exit(0 if find(driver) else 1)
