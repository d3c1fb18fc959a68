"""Past games: their digests, correcting a name in all of them, and importing one."""

import secrets
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum, auto
from typing import NamedTuple

import msgspec

from companion.formats.export import continues, identity, read_game
from companion.formats.reading import BadFile, Problem
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.events import Event
from companion.rules.events.table import LeaverRenamed, PlayerEdited
from companion.rules.log.history import REPLAY_ERRORS, Action, History
from companion.rules.log.kept_commands import keep_plain
from companion.rules.refusals import Refused, Why
from companion.rules.state.records import PlayerFacts
from companion.rules.state.values import replace
from companion.service.tables import Tables
from companion.spelling import name_key
from companion.store import digests as stored
from companion.store.faults import Fault, StoreError, UnreadableGame
from companion.store.store import TableRow
from companion.story.digests import VERSION, Digest, digest
from companion.story.fame import HallOfFame
from companion.story.story import tell

_decode = msgspec.json.Decoder(Digest).decode


class PastGames(NamedTuple):
    """Games by their table's id, the newest first."""

    games: dict[str, Digest]
    copies: dict[str, Digest]
    """Games that do not count, as another copy of each does."""
    unreadable: dict[str, Fault]


class Imported(StrEnum):
    """How an imported game relates to the games that are already stored."""

    NEW = auto()
    COPY = auto()
    CONTINUATION = auto()


class Checked(NamedTuple):
    history: History
    digest: Digest


class Archive:
    """The stored games. A browser may see those that it has visited.

    The host sees every game, and so does the command line, whose `device` is None.
    """

    def __init__(self, tables: Tables) -> None:
        self._tables, self._store = tables, tables.store
        self._importing = threading.Lock()

    def past_games(self, device: str | None) -> PastGames:
        """The games that a browser may see. It may read whole logs, so hold no table's lock."""
        return self._split({t: kept or self._read(t) for t, kept in self._cached(device)})

    def already_read(self, device: str) -> list[Digest]:
        """The games whose stored digest is current. It makes none, so it is quick."""
        return [*self._split({t: kept for t, kept in self._cached(device) if kept}).games.values()]

    def count_unread(self) -> int:
        return sum(kept is None for _, kept in self._cached(None))

    def fresh_digest(self, table: str) -> Digest | Fault | None:
        """A game's digest made afresh from its log, or its fault, or None if it is gone."""
        return self._read(table) if self._store.find_table("id", table) else None

    def rename(self, device: str, old: str, new: str) -> None:
        """Correct a player's name in every game. If one game refuses, none is changed."""
        now, key = self._tables.environment.clock(), secrets.token_hex(8)
        # Read the lengths first, so that a game which grows meanwhile is refused as stale.
        lengths, actions, renamed = self._lengths(None), {}, {}
        games, copies, _ = self.past_games(None)
        if name_key(new) != name_key(old) and (other := HallOfFame(games.values()).find(new)):
            new = other.name  # A merge keeps the spelling that is there.
        for table, game in (games | copies).items():
            if table in lengths and (events := _renaming(game, old, new)):
                seq = lengths[table] + 1
                actions[table] = Action(
                    seq, now, events, device=device, key=key, command=_kept_command(events)
                )
                results = (
                    replace(each, name=new) if name_key(each.name) == name_key(old) else each
                    for each in game.results
                )
                renamed[table] = seq, replace(game, results=tuple(results))
        if not actions:
            raise Refused(Why.NO_SUCH_PLAYER)
        self._tables.append_to_all(actions)
        self._store_digests(renamed)

    def import_game(self, data: bytes, device: str | None) -> tuple[TableRow, Imported]:
        """Raises `BadFile`. Only one import runs at a time, as each may need much memory."""
        with self._importing:
            return self.add(check(data), device)

    def add(self, game: Checked, device: str | None) -> tuple[TableRow, Imported]:
        outcome = self._compare(game)
        row = self._tables.add(game.history.actions, device, outcome is Imported.COPY)
        self._store_digests({row.id: (game.history.seq, game.digest)})
        return row, outcome

    def _compare(self, game: Checked) -> Imported:
        theirs = game.history.actions
        for table, stored_game in self.past_games(None).games.items():
            if stored_game.began_with(game.digest) and (ours := self._log(table)):
                if continues(theirs, ours):
                    return Imported.CONTINUATION
                if stored_game.identity == game.digest.identity or continues(ours, theirs):
                    return Imported.COPY
        return Imported.NEW

    def _log(self, table: str) -> Sequence[Action]:
        """It is empty if the game is damaged, so that an import takes its place."""
        try:
            return self._store.history(table).actions
        except UnreadableGame:
            return ()

    def _is_continued(self, table: str, games: Mapping[str, Digest]) -> bool:
        """Whether another game has this one's log, and more after it."""
        twins = (t for t, other in games.items() if t != table and other.began_with(games[table]))
        return any(continues(self._log(twin), self._log(table)) for twin in twins)

    def _split(self, found: Mapping[str, Digest | Fault]) -> PastGames:
        readable = {table: game for table, game in found.items() if isinstance(game, Digest)}
        counting = self._counting(readable)
        distinct = {t: game for t, game in readable.items() if counting[game.identity] == t}
        games = {
            t: g for t, g in distinct.items() if g.ending or not self._is_continued(t, distinct)
        }
        return PastGames(
            games,
            {table: game for table, game in readable.items() if table not in games},
            {table: fault for table, fault in found.items() if isinstance(fault, Fault)},
        )

    def _counting(self, games: Mapping[str, Digest]) -> dict[str, str]:
        """For each identity, the table that counts: the newest non-copy, else the oldest."""
        copies, counting = self._store.copies(), dict[str, str]()
        for table, game in reversed([*games.items()]):
            if game.identity not in counting or table not in copies:
                counting[game.identity] = table
        return counting

    def _lengths(self, device: str | None) -> dict[str, int]:
        return self._store.lengths(None if device in self._store.hosts else device)

    def _cached(self, device: str | None) -> Iterator[tuple[str, Digest | None]]:
        lengths, rows = self._lengths(device), stored.read(self._store, VERSION)
        for table, length in lengths.items():
            found = None
            with suppress(KeyError, TypeError, ValueError, msgspec.DecodeError):
                found = _decode(rows[table][1]) if rows[table][0] == length else None
            yield table, found

    def _read(self, table: str) -> Digest | Fault:
        """Make and store a game's digest. A fault is returned, so other games still show."""
        try:
            history = self._store.history(table)
            made = digest(tell(history), identity(history.actions))
        except UnreadableGame as error:
            return error.fault
        except REPLAY_ERRORS:
            return Fault.DAMAGED_GAME
        self._store_digests({table: (history.seq, made)})
        return made

    def _store_digests(self, digests: Mapping[str, tuple[int, Digest]]) -> None:
        rows = {table: (n, msgspec.json.encode(made)) for table, (n, made) in digests.items()}
        with suppress(StoreError):  # On a full disk, the history is only slower.
            stored.write(self._store, VERSION, rows)


def check(data: bytes) -> Checked:
    """Read an export, and make sure that it replays and has a story. Raises `BadFile`."""
    history = read_game(data)
    try:
        return Checked(history, digest(tell(history), identity(history.actions)))
    except REPLAY_ERRORS:
        raise BadFile(Problem.INVALID, "an action refers to something that is not there") from None


def _kept_command(events: tuple[Event, ...]) -> str:
    """The kept command for a rename. Without one, no undo could reach past the rename."""
    match events:
        case (PlayerEdited(player, facts),):
            return keep_plain(EditPlayer(player, facts))
    return ""


def _renaming(game: Digest, old: str, new: str) -> tuple[Event, ...]:
    results = () if game.practice else game.results
    theirs = [result for result in results if name_key(result.name) == name_key(old)]
    others = {name_key(each.name) for each in results if not each.left and each not in theirs}
    if name_key(new) in others and not all(result.left for result in theirs):
        if game.ending:
            raise Refused(Why.PLAYED_TOGETHER, old=old, new=new)
        return ()  # An unfinished game with both names seated is skipped.
    return tuple(
        LeaverRenamed(r.player, new) if r.left else PlayerEdited(r.player, PlayerFacts(name=new))
        for r in theirs
    )
