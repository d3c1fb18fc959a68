"""Finding the action that stands in the way of an undo or a redo."""

from collections.abc import Iterable, Sequence

from companion.rules.events.topics import Topic
from companion.rules.log import grounds, numbers
from companion.rules.log.entries import Entry
from companion.rules.log.replay import REPLAY_ERRORS, Replayed
from companion.rules.referee import is_at_rest


def needing(entry: Entry, later: Sequence[Entry]) -> Entry | None:
    """The newest of the later entries that relies on a topic of this one."""
    if written := _writes(entry):
        return next((other for other in reversed(later) if written & _reads(other)), None)
    return None


def needed_by(entry: Entry, earlier: Sequence[Entry]) -> Entry | None:
    """The newest of the earlier entries that this one relies on a topic of."""
    read = _reads(entry)
    return next((other for other in reversed(earlier) if read & _writes(other)), None)


def try_out(
    replay: Iterable[Replayed], entries: Sequence[Entry]
) -> tuple[list[Replayed], Entry | None]:
    """The entries' replay, and the first that would have come out otherwise or not at all."""
    standing: list[Replayed] = []
    try:
        for replayed in replay:
            if not _stands(replayed):
                return standing, replayed.entry
            standing.append(replayed)
    except REPLAY_ERRORS:
        return standing, entries[len(standing)]
    return standing, None


def _stands(replayed: Replayed) -> bool:
    if not numbers.stand(replayed):
        return False
    if replayed.shifted is not None:
        return True
    # An undo decides nothing, so it must leave nothing new for the referee to follow through.
    at_rest = is_at_rest(replayed.after) or not is_at_rest(replayed.entry.after)
    return at_rest and grounds.stand(replayed)


def _writes(entry: Entry) -> set[Topic]:
    ties = (event.ties for event in entry.action.events)
    return {topic for each in ties for topic in each.changes + each.adds_to}


def _reads(entry: Entry) -> set[Topic]:
    ties = (event.ties for event in entry.action.events)
    return {topic for each in ties for topic in each.changes + each.needs}
