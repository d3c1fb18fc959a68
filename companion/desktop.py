"""The host's browser, which is all that a double-clicked app has to speak through."""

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


def leave_the_bundles_libraries() -> None:
    """PyInstaller points this at its own libraries, on which a browser would crash."""
    if IS_BUNDLE:
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original


def alert(message: str) -> None:
    """The file outlives the app, as the browser may take a while to read it."""
    page = Path(tempfile.mkdtemp(prefix="quest-companion-")) / "cannot-start.html"
    heading = "<!DOCTYPE html><meta charset=utf-8><h1>Quest Companion cannot start</h1>"
    page.write_text(f"{heading}<p>{html.escape(message)}", "utf-8")
    webbrowser.open(page.as_uri())
