"""A game's log in memory: every action with the state around it, and undo."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.rules.events import Event, evolve
from companion.rules.events.monsters import MonsterDrawn
from companion.rules.events.munchkins import CardsDrawn, CounterChanged
from companion.rules.events.table import TableOpened
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.invariants import flaws
from companion.rules.state.vocabulary import Cause, Counter

MOST_ACTIONS = 50_000

REPLAY_ERRORS = (LookupError, ValueError)
"""What an event raises when it is applied to a game that lacks what it names."""


@dataclass(frozen=True, slots=True)
class Action:
    """One row of the log: either events, or the undoing of an earlier row.

    Undoing an undo is a redo. `actor` is a player, `device` the browser that sent it.
    """

    seq: int
    time: float
    events: tuple[Event, ...] = ()
    undoes: int | None = None
    actor: int | None = None
    device: str = ""
    key: str = ""


@dataclass(slots=True)
class Entry:
    """An action with events. An undone one keeps the states that it last had."""

    action: Action
    before: Game
    after: Game
    undone_by: int | None = None

    @property
    def moves_flow(self) -> bool:
        return any(event.moves_flow for event in self.action.events)

    @property
    def is_listed(self) -> bool:
        """Whether the log shows it and undo reaches it."""
        return not isinstance(self.action.events[0], TableOpened | CardsDrawn)

    def writes(self) -> set[str]:
        return {topic for event in self.action.events for topic in event.writes()}

    def reads(self) -> set[str]:
        return {topic for event in self.action.events for topic in event.reads()}


class History:
    def __init__(self, actions: Sequence[Action] = ()) -> None:
        self.actions: list[Action] = []
        self.game = Game()
        self.step = 0
        """The seq of the last row that moved the turn's flow, undos included."""
        self._entries: dict[int, Entry] = {}
        self._by_device: defaultdict[str, list[Entry]] = defaultdict(list)
        self._latest_step: Entry | None = None
        for action in actions:
            self.append(action)

    @property
    def seq(self) -> int:
        return len(self.actions)

    def append(self, action: Action) -> None:
        """Take in a row that has been accepted already. Nothing is judged."""
        if action.undoes is None:
            entry = Entry(action, self.game, evolve(self.game, action.events))
            self._entries[action.seq], self.game = entry, entry.after
            if entry.is_listed:
                self._by_device[action.device].append(entry)
        else:
            entry = self.entry(action.undoes)
            self.game = self._before(entry)
            entry.undone_by = None if entry.undone_by else action.seq
            for later in self.live(since=entry.action.seq):
                later.before, later.after = self.game, evolve(self.game, later.action.events)
                self.game = later.after
        self.actions.append(action)
        if entry.moves_flow:
            self.step, self._latest_step = action.seq, None

    def entry(self, seq: int) -> Entry:
        """The entry at this row, or the one that the row undoes or redoes."""
        while undoes := self.actions[seq - 1].undoes:
            seq = undoes
        return self._entries[seq]

    def live(self, since: int = 1) -> Iterator[Entry]:
        """The actions that count, oldest first."""
        return self._live(range(since, self.seq + 1))

    def latest_first(self, until: int | None = None) -> Iterator[Entry]:
        return self._live(range(self.seq if until is None else until, 0, -1))

    def latest_from(self, device: str) -> Entry | None:
        """What this browser's Undo button would take back. The lobby is out of its reach."""
        own = (entry for entry in reversed(self._by_device.get(device, ())) if not entry.undone_by)
        entry = next(own, None)
        return entry if entry and not entry.after.in_lobby else None

    def latest_step(self) -> Entry | None:
        """The action that brought the turn to where it is."""
        if self._latest_step is None:
            self._latest_step = next((e for e in self.latest_first() if e.moves_flow), None)
        return self._latest_step

    def check_undo(self, seq: int) -> None:
        """Refuse unless this row can be undone, naming the action that is in the way."""
        if not 0 < seq <= self.seq or not self.entry(seq).is_listed:
            raise Refused(Why.CANNOT_UNDO)
        entry = self.entry(seq)
        if self.actions[seq - 1].undoes is None:
            if entry.undone_by:
                raise Refused(Why.STALE)
            later = list(self.live(since=seq + 1))
            self._check_independent(entry, later, both_ways=False)
        else:
            if entry.undone_by != seq:
                raise Refused(Why.STALE)
            self._check_independent(entry, self._changed_since(seq), both_ways=True)
            later = [entry, *self.live(since=entry.action.seq + 1)]
        self._check_replay(self._before(entry), later)

    def _live(self, seqs: range) -> Iterator[Entry]:
        entries = map(self._entries.get, seqs)
        return (entry for entry in entries if entry and not entry.undone_by)

    def _before(self, entry: Entry) -> Game:
        previous = next(self.latest_first(until=entry.action.seq - 1), None)
        return previous.after if previous else Game()

    def _changed_since(self, seq: int) -> list[Entry]:
        """The actions that count now and did not at that row, or the other way round."""
        changed: set[int] = set()
        for action in self.actions[seq:]:
            changed ^= {self.entry(action.seq).action.seq}
        return [self._entries[each] for each in sorted(changed)]

    @staticmethod
    def _check_independent(entry: Entry, others: list[Entry], both_ways: bool) -> None:
        writes, reads = entry.writes(), entry.reads()
        for other in reversed(others):
            if writes & other.reads() or (both_ways and reads & other.writes()):
                raise Refused(Why.DEPENDED_ON, seq=other.action.seq)

    @staticmethod
    def _check_replay(game: Game, entries: list[Entry]) -> None:
        """Counters depend on each other only through their limits, so try them out.

        An undo decides nothing, so it must leave nothing for the referee to follow through.
        """
        for entry in entries:
            try:
                game = evolve(game, entry.action.events)
                sound = not any(flaws(game)) and not _changes_the_top(entry, game)
            except REPLAY_ERRORS:
                sound = False
            if not sound:
                raise Refused(Why.DEPENDED_ON, seq=entry.action.seq)


def _changes_the_top(entry: Entry, replayed: Game) -> bool:
    """Whether a replay would give the top level without a kill, or take it where it mattered."""
    events, top = entry.action.events, replayed.rules.top_level
    then, now = ({p.id for p in game.players if p.level == top} for game in (entry.after, replayed))
    boss = any(isinstance(e, MonsterDrawn) and e.cause is Cause.BOSS for e in events)
    if boss or replayed.winners or not replayed.rules.board:
        return then != now
    raised = (e for e in events if isinstance(e, CounterChanged) and e.counter is Counter.LEVEL)
    return any(e.player in now - then and e.cause is not Cause.KILL for e in raised)
