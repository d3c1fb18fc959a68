"""The host's browser, which is all that a double-clicked app has to speak through."""

import ctypes
import html
import os
import sys
import tempfile
import webbrowser
from pathlib import Path

IS_BUNDLE: bool = getattr(sys, "frozen", False)


def has_a_host_at_it() -> bool:
    """Not so under a service manager or in a pipe, where nobody wants a browser opened."""
    return IS_BUNDLE or bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def open_browser(url: str) -> None:
    # PyInstaller points the system at the bundle's own libraries, on which a browser would crash.
    if IS_BUNDLE:
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetDllDirectoryW(None)
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original
    webbrowser.open(url)


def alert(message: str) -> None:
    """The file outlives the app, as the browser may take a while to read it."""
    page = Path(tempfile.mkdtemp(prefix="quest-companion-")) / "cannot-start.html"
    heading = "<!DOCTYPE html><meta charset=utf-8><h1>Quest Companion cannot start</h1>"
    page.write_text(f"{heading}<p>{html.escape(message)}", "utf-8")
    open_browser(page.as_uri())
