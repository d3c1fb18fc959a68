"""Starting the app: locking the data folder, opening a port and printing the addresses."""

import errno
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import SystemRandom

import qrcode
from filelock import FileLock, Timeout

from companion import desktop, server
from companion.addresses import Site
from companion.demo.games import demo_games
from companion.keep_awake import keep_awake
from companion.service.archive import Archive
from companion.service.table import Environment
from companion.service.tables import Tables
from companion.store.files import LOCK_NAME
from companion.store.store import Store
from companion.store.upkeep import upkeep

DEFAULT_PORT = 8410
MANY_GAMES = 25
# It holds the running copy's host link, for a second double-click to open.
_HOST_LINK_FILE = "quest-companion.running"


class Failure(Exception):
    """An error whose message is printed for the host, as one line."""


class AlreadyRunning(Failure):
    pass


@contextmanager
def tables_in(folder: Path, read_only: bool = False) -> Iterator[Tables]:
    with closing(Store(folder, read_only)) as store:
        yield Tables(Environment(store, SystemRandom(), time.time))


@contextmanager
def only_copy(folder: Path) -> Iterator[None]:
    """Lock the data folder. Two servers would each keep tables in memory, and drift apart."""
    lock = FileLock(folder / LOCK_NAME, blocking=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(
            f"Another copy of the app is using {folder}. Stop it, or choose another --data."
        ) from None
    except OSError as error:
        raise Failure(
            f"Cannot write to {folder}: {error.strerror}. Choose another --data."
        ) from None
    (folder / _HOST_LINK_FILE).unlink(missing_ok=True)  # A copy that was killed leaves it behind.
    try:
        yield
    finally:
        (folder / _HOST_LINK_FILE).unlink(missing_ok=True)
        lock.release()


def play(site: Site, folder: Path, demo: bool = False) -> None:
    """Run until Ctrl+C or Quit."""
    try:
        with only_copy(folder), _listen(site) as listener, tables_in(folder) as tables:
            site = replace(site, port=listener.getsockname()[1])
            if demo:
                games = (tables.add(actions, device=None) for actions in demo_games(time.time()))
                site = replace(site, showcase=tuple(row.id for row in games))
            with upkeep(tables.store), keep_awake(tables.any_is_live):
                _make_missing_digests(Archive(tables))
                server.serve(tables, site, listener, lambda: _welcome(site, tables.store))
    except AlreadyRunning:
        if not desktop.IS_BUNDLE:
            raise
        print(f"Quest Companion is running already, on {folder}.")
        # If the file is missing, the other copy is still starting and will open the browser.
        with suppress(OSError):
            desktop.open_browser((folder / _HOST_LINK_FILE).read_text("utf-8"))


def _listen(site: Site) -> socket.socket:
    # A double-click cannot pass --port, so try others, in order, to get the same one each time.
    may_choose = desktop.IS_BUNDLE and site.port == DEFAULT_PORT and not site.public_url
    *first, last = (*range(site.port, site.port + 10), 0) if may_choose else (site.port,)
    for port in first:
        with suppress(OSError):
            return server.listen(site.host, port)
    try:
        return server.listen(site.host, last)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(f"Port {site.port} is in use. Try another --port.") from None
        raise Failure(f"Cannot listen on {site.host}, port {site.port}: {error.strerror}") from None


def _make_missing_digests(archive: Archive) -> None:
    """Make any missing digests at startup, so that the first visit to History is quick."""
    if (unread := archive.count_unread()) > MANY_GAMES:
        print(f"Reading {unread} past games for the history. This is needed once.", flush=True)
    archive.past_games(None)


def _welcome(site: Site, store: Store) -> None:
    origin, *others = site.origins()
    host_link = f"{site.local_origin}/host/{store.host_secret}"
    link_file = store.path.with_name(_HOST_LINK_FILE)
    with suppress(OSError):  # On a full disk, games can still be read.
        link_file.touch(mode=0o600)
        link_file.write_text(host_link, "utf-8")
    code = qrcode.QRCode(border=2)
    code.add_data(origin)
    print(f"Quest Companion is at {origin}")
    code.print_ascii(invert=True)
    if others:
        print(f"Other addresses: {', '.join(others)}")
    print(f"Host link (keep it to yourself): {host_link}")
    kept = f"Games are kept in {store.path}."
    gone = f"This is a demo: {store.path} is deleted when it stops."
    print(gone if site.showcase else kept, "Ctrl+C stops the app.", flush=True)
    if desktop.has_a_host_at_it():
        threading.Thread(target=desktop.open_browser, args=[host_link], daemon=True).start()
