"""Runs the measures named on the command line, or all, and prints a Markdown table."""

import sys
import tempfile
from pathlib import Path

from companion.server import share_the_interpreter
from scripts.benchmarks import bystander, history, load, logs, night, phones, presses, rules

MEASURES = {
    measure.__name__: measure
    for measure in (
        phones.latency,
        phones.moves,
        phones.weight,
        phones.recovery,
        logs.long_games,
        logs.full_box,
        load.club_night,
        load.memory,
        bystander.slow_pages,
        rules.odds,
        rules.walk,
        logs.summary,
        history.hall_of_fame,
        night.finish,
        presses.taps,
        presses.box_taps,
    )
}


def main(names: list[str]) -> None:
    if unknown := set(names) - MEASURES.keys():
        sys.exit(f"No such measure: {', '.join(unknown)}. Choose from {', '.join(MEASURES)}.")
    share_the_interpreter()  # Measures in this process run as the server does.
    print("| Measure | Result | Target | Met | From |\n|---|---|---|---|---|")
    for name in names or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            for figure in MEASURES[name](Path(folder)):
                print(figure, flush=True)


main(sys.argv[1:])
