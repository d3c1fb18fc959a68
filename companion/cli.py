"""The command line. Its flags and subcommands are part of the stable surface."""

import argparse
import io
import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from companion import __version__, desktop, walk_report
from companion.addresses import Site
from companion.formats import box, export, position
from companion.formats.reading import BadFile, Problem
from companion.launch import DEFAULT_PORT, Failure, only_copy, play, tables_in
from companion.paths import default_data_folder
from companion.rules.refusals import Refused
from companion.rules.state.vocabulary import Edition
from companion.service.archive import Archive, check
from companion.store.faults import StoreError
from companion.web.text.box import report
from companion.web.text.files import explain_file, explain_import
from companion.web.text.refusals import explain


def main(arguments: Sequence[str] | None = None) -> int:
    defaults = argparse.Namespace(
        host="0.0.0.0", port=DEFAULT_PORT, public_url=None, data=default_data_folder(), run=_play
    )
    options = parser().parse_args(arguments, defaults)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal has every letter.
    try:
        options.run(options)
    except BadFile as bad:
        message = f"{options.file}: {explain_file(bad)}"
    except Refused as refusal:
        message = explain(refusal)
    except (Failure, StoreError) as failure:
        message = str(failure)
    else:
        return 0
    print(message, file=sys.stderr)
    if desktop.IS_BUNDLE and options.run is _play:
        desktop.alert(message)
    return 1


def parser() -> argparse.ArgumentParser:
    # Suppressed defaults let a flag stand before or after the subcommand.
    network = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    network.add_argument("--host", help="the address to listen on (default: all interfaces)")
    network.add_argument("--port", type=_port, help=f"default: {DEFAULT_PORT}; 0 picks a free one")
    network.add_argument(
        "--public-url",
        type=_origin,
        metavar="URL",
        help="the address that phones should use, such as a proxy's",
    )
    data = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    data.add_argument(
        "--data",
        type=Path,
        metavar="FOLDER",
        help="where games are kept (default: your user data folder)",
    )

    # PowerShell's `>` would re-encode what is printed.
    output = argparse.ArgumentParser(add_help=False)
    output.add_argument("-o", "--output", type=Path, metavar="FILE", help="write it to this file")

    top = argparse.ArgumentParser(
        prog="quest-companion",
        description="An unofficial table companion for Munchkin Quest.",
        epilog="Without a command, it starts the app.",
        parents=[network, data],
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = top.add_subparsers(metavar="COMMAND")

    demo = commands.add_parser(
        "demo", parents=[network], help="start on throwaway games played by a bot"
    )
    demo.set_defaults(run=_demo)

    walk = commands.add_parser("walk", help="move the monsters of a saved position")
    walk.add_argument("file", type=Path, metavar="FILE")
    walk.add_argument("--json", action="store_true", help="print one JSON line per position")
    walk.set_defaults(run=_walk)

    out = commands.add_parser("export", parents=[data, output], help="print a game as JSON")
    out.add_argument("table", metavar="TABLE", help="its short code, or the id in its address")
    out.set_defaults(run=_export)

    into = commands.add_parser("import", parents=[data], help="add an exported game as a new one")
    into.add_argument("file", type=Path, metavar="FILE")
    into.set_defaults(run=_import)

    box_out = commands.add_parser(
        "export-box", parents=[data, output], help="print your box as JSON"
    )
    box_out.set_defaults(run=_export_box)

    box_in = commands.add_parser("import-box", parents=[data], help="merge a box file into yours")
    box_in.add_argument("file", type=Path, metavar="FILE")
    box_in.set_defaults(run=_import_box)
    return top


def _port(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _origin(text: str) -> str:
    """Normalize a URL to the origin that a browser sends: lower case, with no default port."""
    url = urlsplit(text.strip().lower())
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/") or url.query:
        raise argparse.ArgumentTypeError("must look like https://quest.example, without a path")
    default_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.removesuffix(default_port)}"


def _play(options: argparse.Namespace, demo: bool = False) -> None:
    play(Site(options.host, options.port, options.public_url), options.data, demo)


def _demo(options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory(prefix="quest-demo-") as folder:
        options.data = Path(folder)
        _play(options, demo=True)


def _write(content: bytes, file: Path | None) -> None:
    if file is None:
        sys.stdout.buffer.write(content)
        return
    try:
        file.write_bytes(content)
    except OSError as error:
        raise Failure(f"Cannot write {file}: {error.strerror}") from None


def _read(file: Path, most_bytes: int) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(most_bytes + 1)
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}") from None


def _walk(options: argparse.Namespace) -> None:
    try:
        positions = position.read_positions(_read(options.file, position.MOST_BYTES))
    except BadFile as bad:
        reason = bad.detail if bad.problem is Problem.INVALID else explain_file(bad)
        raise Failure(f"{options.file}: {reason}") from None
    for number, (each, color) in enumerate(positions, start=1):
        if options.json:
            print(json.dumps(walk_report.as_json(each, color)))
        else:
            print(f"Position {number}, on {color}:", *walk_report.in_words(each, color), sep="\n  ")


def _export(options: argparse.Namespace) -> None:
    with tables_in(options.data, read_only=True) as tables:
        table = tables.get(options.table.strip().lower()) or tables.by_code(options.table)
        if table is None:
            raise Failure(f"No game in {options.data} has the code or id {options.table!r}.")
        _write(export.write_game(table.history.actions) + b"\n", options.output)


def _import(options: argparse.Namespace) -> None:
    game = check(_read(options.file, export.MOST_BYTES))
    with tables_in(options.data) as tables:
        row, outcome = Archive(tables).add(game, device=None)
    print(f"Imported as /t/{row.id}, with the code {row.code}. {explain_import(outcome)}".rstrip())


def _export_box(options: argparse.Namespace) -> None:
    with tables_in(options.data, read_only=True) as tables:
        _write(box.write_box({game: tables.boxes[game] for game in Edition}), options.output)


def _import_box(options: argparse.Namespace) -> None:
    cards = box.read_box(_read(options.file, box.MOST_BYTES))
    # Refuse while the app runs, as it has the box in memory and would miss the change.
    with only_copy(options.data), tables_in(options.data) as tables:
        print(*report(tables.boxes.merge(cards)), sep="\n")
