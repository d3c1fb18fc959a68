"""A game's log in memory: every action with the state around it, and undo."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from companion.rules.commands.base import Clock, Command, Inputs
from companion.rules.events import evolve
from companion.rules.log import kept_commands
from companion.rules.log.entries import Action, Entry
from companion.rules.referee import decide
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game

__all__ = ["MOST_ACTIONS", "REPLAY_ERRORS", "Action", "Entry", "History"]

REPLAY_ERRORS = (LookupError, ValueError)
"""What an event raises when it is applied to a game that lacks what it names."""

MOST_ACTIONS = 50_000
UNDO_REACH = 2000
"""How many later actions an undo may have to decide again."""


class History:
    def __init__(self, actions: Sequence[Action] = ()) -> None:
        self.actions: list[Action] = []
        self.game = Game()
        self.step = 0
        """The seq of the last row that changed the turn's step. It may be an undo."""
        self.seconds = 0.0
        """The seconds played up to the last row, without breaks."""
        self._resumed = 0.0
        self._entries: dict[int, Entry] = {}
        self._by_device: defaultdict[str, list[Entry]] = defaultdict(list)
        self._latest_step: Entry | None = None
        for action in actions:
            self.append(action)

    @property
    def seq(self) -> int:
        return len(self.actions)

    def seconds_played(self, now: float) -> float:
        return self.seconds + self.actions[-1].played_until(now) * self.game.in_play

    def clock(self, now: float) -> Clock:
        resumed = now if self.actions[-1].is_a_break_until(now) else self._resumed
        return Clock(now, self.seconds_played(now), resumed)

    def decide(self, command: Command, inputs: Inputs, time: float, key: str = "") -> Action:
        """The row that would come next. It has no events if the command changes nothing."""
        decision = decide(self.game, command, inputs)
        kept = kept_commands.keep(command, self.game, inputs, decision)
        events = tuple(decision.events)
        return Action(self.seq + 1, time, events, actor=inputs.actor, key=key, command=kept)

    def append(self, action: Action) -> None:
        """Take in a row that has been accepted already. Nothing is judged."""
        if self.game.in_play:
            self.seconds += self.actions[-1].played_until(action.time)
        if self.actions and self.actions[-1].is_a_break_until(action.time):
            self._resumed = action.time
        if action.undoes is None:
            entry = Entry(action, self.game, evolve(self.game, action.events), self.seconds)
            self._entries[action.seq], self.game = entry, entry.after
            if entry.is_listed:
                self._by_device[action.device].append(entry)
        else:
            entry = self.entry(action.undoes)
            for later, before, after in self._replay(entry, check=False):
                later.before, later.after = before, after
            entry.redone_by = action.seq if entry.undone_by else None
            entry.undone_by = None if entry.undone_by else action.seq
            self.game = self._before(self.seq + 1)
        self.actions.append(action)
        if entry.moves_flow:
            self.step, self._latest_step = action.seq, None

    def entry(self, seq: int) -> Entry:
        """The entry at this row, or the one that the row undoes or redoes."""
        while undoes := self.actions[seq - 1].undoes:
            seq = undoes
        return self._entries[seq]

    def live(self, since: int = 1) -> Iterator[Entry]:
        """The entries that are not undone, oldest first."""
        return self._live(range(since, self.seq + 1))

    def latest_first(self, until: int | None = None) -> Iterator[Entry]:
        return self._live(range(self.seq if until is None else until, 0, -1))

    def latest_from(self, device: str) -> Entry | None:
        """This browser's latest action that is not undone, unless that was in the lobby."""
        own = (entry for entry in reversed(self._by_device.get(device, ())) if not entry.undone_by)
        entry = next(own, None)
        return entry if entry and not entry.after.in_lobby else None

    def to_undo_from(self, device: str) -> Entry | None:
        """What this browser's Undo takes back: its own tap, or anyone's in a Monster Turn."""
        own, step = self.latest_from(device), self.latest_step()
        shared = step and step.before.in_monster_turn and self.game.in_monster_turn
        return step if step and shared and (not own or own.action.seq < step.action.seq) else own

    def latest_step(self) -> Entry | None:
        """The action that brought the turn to where it is."""
        if self._latest_step is None:
            self._latest_step = next((e for e in self.latest_first() if e.moves_flow), None)
        return self._latest_step

    def steps(self) -> Iterator[Entry]:
        """The actions that moved the turn on, newest first."""
        latest = self.latest_step()
        return (e for e in self.latest_first(latest.action.seq if latest else 0) if e.moves_flow)

    def check_undo(self, seq: int) -> None:
        """Refuse unless this row can be undone, naming the action that is in the way."""
        if not 0 < seq <= self.seq or not self.entry(seq).is_listed:
            raise Refused(Why.CANNOT_UNDO)
        entry = self.entry(seq)
        redo = self.actions[seq - 1].undoes is not None
        if entry.undone_by != (seq if redo else None):
            raise Refused(Why.STALE)
        if sum(1 for _ in self.live(since=entry.action.seq + 1)) > UNDO_REACH:
            raise Refused(Why.TOO_LONG_AGO, most=UNDO_REACH)
        self._replay(entry, check=True)

    def check_repeat(self, again: Action) -> None:
        """Refuse unless the row with this `seq`, once undone, could be done again at the end."""
        later = [*self.live(since=again.seq + 1)]
        events = (event for entry in later for event in entry.action.events)
        before = self._before(again.seq)
        game = evolve(before, tuple(events))
        if game != before and not kept_commands.comes_out_the_same(again, game):
            raise Refused(Why.DEPENDED_ON, seq=later[-1].action.seq)

    def _live(self, seqs: range) -> Iterator[Entry]:
        entries = map(self._entries.get, seqs)
        return (entry for entry in entries if entry and not entry.undone_by)

    def _before(self, seq: int) -> Game:
        previous = next(self.latest_first(until=seq - 1), None)
        return previous.after if previous else Game()

    def _replay(self, toggled: Entry, check: bool) -> list[tuple[Entry, Game, Game]]:
        """The new states around each entry, if `toggled` is taken out of the log or put back.

        With `check`, it refuses unless each one's command would come out the same.
        """
        seq, states = toggled.action.seq, []
        game, redone = self._before(seq), [toggled] if toggled.undone_by else []
        for entry in (*redone, *self.live(since=seq + 1)):
            differs = game != entry.before
            if not differs and entry is not toggled:
                break
            if check and differs and not kept_commands.comes_out_the_same(entry.action, game):
                cause = self._changed_under(entry) if entry is toggled else entry
                raise Refused(Why.DEPENDED_ON, seq=cause.action.seq)
            states.append((entry, game, game := evolve(game, entry.action.events)))
        return states

    def _changed_under(self, entry: Entry) -> Entry:
        """The newest earlier action that was undone or redone while `entry` was undone."""
        changed: set[int] = set()
        for action in self.actions[entry.undone_by :]:
            changed ^= {self.entry(action.seq).action.seq}
        return self.entry(
            max((s for s in changed if s < entry.action.seq), default=entry.action.seq)
        )
