"""Runs the measures named on the command line, or all, and prints a Markdown table."""

import sys
import tempfile
from pathlib import Path

from scripts.benchmarks import bystander, history, load, logs, phones, presses

MEASURES = {
    measure.__name__: measure
    for measure in (
        phones.latency,
        phones.weight,
        phones.recovery,
        logs.undo,
        load.club_night,
        bystander.slow_pages,
        history.history,
        presses.taps,
        presses.box_taps,
    )
}


def main(names: list[str]) -> None:
    if unknown := set(names) - MEASURES.keys():
        sys.exit(f"No such measure: {', '.join(unknown)}. Choose from {', '.join(MEASURES)}.")
    print("| Measure | Result | Target | Met | From |\n|---|---|---|---|---|")
    for name in names or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            for figure in MEASURES[name](Path(folder)):
                print(figure, flush=True)


main(sys.argv[1:])
