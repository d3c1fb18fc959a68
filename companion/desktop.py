"""Opening the host's browser. A double-clicked app has no other way to show anything."""

import ctypes
import html
import os
import sys
import tempfile
import webbrowser
from pathlib import Path

IS_BUNDLE: bool = getattr(sys, "frozen", False)


def has_a_host_at_it() -> bool:
    """Whether a person started the app, by double-click or at a terminal, and wants a browser."""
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
    """Show an error in the browser. Its file is not deleted, as the browser may read it late."""
    page = Path(tempfile.mkdtemp(prefix="quest-companion-")) / "cannot-start.html"
    heading = "<!DOCTYPE html><meta charset=utf-8><h1>Quest Companion cannot start</h1>"
    page.write_text(f"{heading}<p>{html.escape(message)}", "utf-8")
    open_browser(page.as_uri())
