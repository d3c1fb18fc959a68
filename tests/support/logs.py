"""Long logs, made quickly."""

from companion.demo.games import Script
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.events.munchkins import CounterChanged
from companion.rules.log.history import Action
from companion.rules.log.kept_commands import keep_plain
from companion.rules.state.rule_sets import Settings
from companion.rules.state.vocabulary import Cause, Counter
from companion.service.archive import check

START = 4
"""The row at which these games start."""


def with_gold_taps(taps, by=1):
    """Ana and Ben's game, in which Ana gains gold so many times."""
    script = Script(Settings(), 0)
    script.start(["Ana", "Ben"])
    gain = (CounterChanged(1, Counter.GOLD, by, Cause.TAP),)
    kept = keep_plain(Adjust(1, Counter.GOLD, by))
    seqs = range(START + 1, START + 1 + taps)
    return [
        *script.history.actions,
        *(Action(seq, seq, gain, key=str(seq), command=kept) for seq in seqs),
    ]


def checked_game(data):
    return check(data).history
