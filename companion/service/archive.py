"""Past games: their digests, the monsters that they named, and importing one."""

from collections.abc import Iterator
from itertools import islice

from companion.formats.export import read_game
from companion.formats.reading import BadFile, Problem
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.log.history import REPLAY_ERRORS, History
from companion.rules.refusals import Refused, Why
from companion.rules.state.pieces import Monster
from companion.rules.state.records import PlayerFacts
from companion.service.table import Table, Tap
from companion.service.tables import Tables
from companion.store.store import DamagedGame
from companion.story.fame import Digest, digest
from companion.story.story import tell


class Archive:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._digests: dict[str, tuple[int, Digest | None]] = {}

    def visible_to(self, device: str, most: int | None = None) -> dict[str, Digest]:
        """The games that a browser may see, newest first. The host sees them all."""
        lengths = self._lengths(device)
        digests = (
            (table, self._digest(table, length)) for table, length in islice(lengths.items(), most)
        )
        return {table: found for table, found in digests if found}

    def damaged(self) -> list[str]:
        lengths = self._tables.store.lengths(None)
        return [table for table, length in lengths.items() if not self._digest(table, length)]

    def remembered_monsters(self, device: str, typed: str, playing: Table) -> list[Monster]:
        """The monsters whose names have a word that starts this way, as they were last entered."""
        start, found = typed.casefold().strip(), dict[str, Monster]()
        for monster in self._named_monsters(device, playing):
            name = monster.name.casefold()
            if start and f" {start}" in f" {name}":
                found.setdefault(name, monster)
        return list(found.values())

    def rename(self, device: str, old: str, new: str) -> None:
        """Correct a player's name in every finished game that the browser may see, or in none."""
        games = {
            table: {result.name.casefold() for result in game.results}
            for table, game in self.visible_to(device).items()
            if game.counts and any(r.name.casefold() == old.casefold() for r in game.results)
        }
        if not games:
            raise Refused(Why.NO_SUCH_PLAYER)
        if any(new.casefold() in names - {old.casefold()} for names in games.values()):
            raise Refused(Why.NAME_TAKEN, name=new)
        for table in filter(None, map(self._tables.get, games)):
            for player in table.game.players:
                if player.name.casefold() == old.casefold():
                    table.act(EditPlayer(player.id, PlayerFacts(name=new)), Tap(device))

    def _named_monsters(self, device: str, playing: Table) -> Iterator[Monster]:
        for table, length in self._lengths(device).items():
            game = self._digest(table, length) if table != playing.id else None
            if game and not game.practice:
                board = playing.game.rules.board
                yield from (m for m in game.named_monsters if (m.color is not None) == board)

    def _lengths(self, device: str) -> dict[str, int]:
        store = self._tables.store
        return store.lengths(None if device in store.hosts else device)

    def _digest(self, table: str, length: int) -> Digest | None:
        """A log only ever grows, so its length says whether a digest still holds."""
        if self._digests.get(table, (0, None))[0] != length:
            try:
                self._digests[table] = length, digest(self._tables.story(table))
            except (DamagedGame, *REPLAY_ERRORS):
                self._digests[table] = length, None  # One damaged game must not hide the rest.
        return self._digests[table][1]


def checked_game(data: bytes) -> History:
    """An export that replays soundly and whose story can be told. Raises `BadFile`."""
    history = read_game(data)
    try:
        digest(tell(history))
    except REPLAY_ERRORS:
        raise BadFile(Problem.INVALID, "an action refers to something that is not there") from None
    return history
