"""Past games: their digests, the cards that they named, and importing one."""

import secrets
import threading
from itertools import islice
from typing import NamedTuple

from companion.formats.export import identity, read_game
from companion.formats.reading import BadFile, Problem
from companion.rules.events.table import PlayerEdited
from companion.rules.log.history import REPLAY_ERRORS, Action, History
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import Card
from companion.rules.state.records import PlayerFacts
from companion.rules.state.vocabulary import Edition
from companion.service.locks import LockEach
from companion.service.tables import Tables
from companion.spelling import name_key
from companion.store.faults import Fault, UnreadableGame
from companion.store.store import TableRow
from companion.story.fame import Digest, digest, named_cards
from companion.story.story import tell


class Shelf(NamedTuple):
    games: dict[str, Digest]
    unreadable: dict[str, Fault]


class Archive:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._digests: dict[str, tuple[int, Digest | Fault]] = {}
        self._digesting = LockEach()
        self._importing = threading.Lock()

    def shelf(self, device: str, most: int | None = None) -> Shelf:
        """The games that a browser may see, newest first. The host sees them all."""
        shelf = Shelf({}, {})
        for table, length in islice(self._lengths(device).items(), most):
            found = self._digest(table, length)
            if isinstance(found, Digest):
                shelf.games[table] = found
            else:
                shelf.unreadable[table] = found
        return shelf

    def visible_to(self, device: str, most: int | None = None) -> dict[str, Digest]:
        return self.shelf(device, most).games

    def fault(self, table: str) -> Fault | None:
        """Why a game cannot be read, if there is such a game and it cannot."""
        length = self._tables.store.lengths(None).get(table)
        found = None if length is None else self._digest(table, length)
        return found if isinstance(found, Fault) else None

    def for_the_box(self, device: str) -> list[tuple[Edition, Card]]:
        """The monsters and rooms that were named in real games, the newest game first."""
        games = {
            table: game for table, game in self.visible_to(device).items() if not game.practice
        }
        return [
            (game.edition, card)
            for table, game in games.items()
            for card in named_cards(self._tables.story(table))
        ]

    def rename(self, device: str, old: str, new: str) -> None:
        """Correct a player's name in every finished game that the browser may see, or in none."""
        now, key, actions = self._tables.world.clock(), secrets.token_hex(8), {}
        for table, length in self._lengths(device).items():
            game = self._digest(table, length)
            results = game.results if isinstance(game, Digest) and game.counts else ()
            players = {name_key(result.name): result.player for result in results}
            if (player := players.pop(name_key(old), None)) is not None:
                if name_key(new) in players:
                    raise Refused(Why.NAME_TAKEN, name=new)
                edit = PlayerEdited(player, PlayerFacts(name=new))
                actions[table] = Action(length + 1, now, (edit,), device=device, key=key)
        if not actions:
            raise Refused(Why.NO_SUCH_PLAYER)
        self._tables.append_to_all(actions)

    def import_game(self, data: bytes, device: str) -> TableRow:
        """Raises `BadFile`. Imports take turns, as each may need much memory."""
        with self._importing:
            return self._tables.add(checked_game(data).actions, device)

    def _lengths(self, device: str) -> dict[str, int]:
        store = self._tables.store
        return store.lengths(None if device in store.hosts else device)

    def _digest(self, table: str, length: int) -> Digest | Fault:
        """A log only ever grows, so its length says whether a digest still holds."""
        if self._digested(table) < length:
            with self._digesting[table]:
                if self._digested(table) < length:
                    self._digests[table] = length, self._read(table)
        return self._digests[table][1]

    def _digested(self, table: str) -> int:
        return self._digests[table][0] if table in self._digests else -1

    def _read(self, table: str) -> Digest | Fault:
        """One unreadable game must not hide the rest."""
        try:
            telling = self._tables.telling(table)
            return digest(telling.story, identity(telling.actions))
        except UnreadableGame as error:
            return error.fault
        except REPLAY_ERRORS:
            return Fault.DAMAGED_GAME


def checked_game(data: bytes) -> History:
    """An export that replays and whose story can be told. Raises `BadFile`."""
    history = read_game(data)
    try:
        digest(tell(history), identity="")
    except REPLAY_ERRORS:
        raise BadFile(Problem.INVALID, "an action refers to something that is not there") from None
    return history
