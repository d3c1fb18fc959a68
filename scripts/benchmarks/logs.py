"""Measures of how costs grow with the log, in one process."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median

from companion.demo.games import DAY, NAMES, Script, bot_game
from companion.rules.commands.base import Command
from companion.rules.commands.combat.results import Kill
from companion.rules.commands.monsters.bases import free_colors
from companion.rules.commands.monsters.roster import NewMonster, PickBase
from companion.rules.commands.movement import AllMoved, EndTurn
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.events.munchkins import CounterChanged
from companion.rules.log.history import Action, Entry, History
from companion.rules.state.box import MonsterCard
from companion.rules.state.records import PlayerFacts
from companion.rules.state.rule_sets import Settings
from companion.rules.state.vocabulary import Color, Counter, Edition
from companion.service.table import Table
from companion.story.story import tell
from scripts.benchmarks.figures import Figure, medians, ratio
from tests.support.clients import Laptop, Stream


def long_log(length: int, *first: Command) -> list[Action]:
    """Turns of a Move, some gold and a kill, which never reach Level 10."""
    script = Script(Settings(), 0)
    script.start(NAMES)
    for command in first:
        script.play(command)
    while script.history.seq < length:
        player = script.history.game.active
        for command in (
            Adjust(player, Counter.MOVE, -1),
            Adjust(player, Counter.GOLD, 100),
            NewMonster(),
        ):
            script.play(command, player, 10)
        if script.history.game.arrival:
            script.play(PickBase(free_colors(script.history.game)[0]))
        script.play(Kill(main_levels=0), player, 10)
        script.play(EndTurn(), player, 10)
        if script.history.game.in_monster_turn:
            script.play(AllMoved(), player, 10)
    return script.history.actions


class Foursome:
    """Four seated browsers with open streams. A tap is over when each has its update."""

    def __init__(self, laptop: Laptop, actions: list[Action]) -> None:
        self.table = laptop.tables.adopt(actions, None)
        self.clients = [laptop.client().scan(self.table) for _ in NAMES]
        for client, player in zip(self.clients, self.table.game.players, strict=True):
            client.do("sit", players=player.id)
        self._streams = [Stream(client) for client in self.clients]
        self._catch_up()

    def tap(self) -> None:
        self.do("adjust", player=1, counter="gold", by=100)

    def do(self, verb: str, **fields: object) -> None:
        self.clients[0].do(verb, **fields)
        self._catch_up()

    def undo(self) -> None:
        self.do("undo_own", seq=self.table.history.seq)

    def undo_row(self, seq: int) -> None:
        """From the log, where a row that is undone offers Redo."""
        rows = self.table.history.seq
        self.clients[0].do("undo", seq=self.table.history.entry(seq).undone_by or seq)
        assert self.table.history.seq == rows + 1
        self._catch_up()

    def _catch_up(self) -> None:
        for stream in self._streams:
            assert stream.read()["regions"]

    def close(self) -> None:
        for stream in self._streams:
            stream.close()


def full_box(folder: Path) -> Iterator[Figure]:
    cards = [MonsterCard(f"Monster {n}", 1 + n % 20) for n in range(1000)]
    with closing(Laptop(folder / "full")) as full, closing(Laptop(folder / "empty")) as empty:
        full.tables.boxes.merge((Edition.QUEST, card) for card in cards)
        script = Script(Settings(), 0)
        script.start(NAMES)
        script.play(NewMonster())
        if script.history.game.arrival:
            script.play(PickBase(Color.RED))
        monster = script.history.game.foes[0].id
        tables = [Foursome(laptop, script.history.actions) for laptop in (full, empty)]

        def say_the_level(table: Foursome) -> float:
            """It is the tap that brings up the offers. It is taken back unseen by the clock."""
            start = time.perf_counter()
            table.do("count_fight", monster=monster, level=1 + table.table.history.seq // 2 % 20)
            taken = time.perf_counter() - start
            table.undo()
            return taken

        times: dict[Foursome, list[float]] = {table: [] for table in tables}
        for table in (tables + tables[::-1]) * 200:  # Going first is slower, so they take turns.
            times[table].append(say_the_level(table))
        label = "A level's tap with 1,000 monsters in the box, against none"
        yield ratio(label, *map(median, times.values()), 1.1)
        for table in tables:
            table.close()


def _gains_gold(entry: Entry) -> bool:
    """Unlike Move, gold is carried through every later action."""
    events = entry.action.events
    return any(isinstance(e, CounterChanged) and e.counter is Counter.GOLD for e in events)


def long_games(folder: Path) -> Iterator[Figure]:
    with closing(Laptop(folder)) as laptop:
        short, middle, long = (Foursome(laptop, long_log(n)) for n in (200, 2000, 20_000))
        yield ratio(
            "A tap after 20,000 actions, against after 200", *medians(200, long.tap, short.tap), 1.2
        )
        tap, undo = medians(200, middle.tap, middle.undo)
        yield ratio("Undo in a game of 2,000, against a tap", undo, tap, 3)
        oldest = next(e.action.seq for e in middle.table.history.live() if _gains_gold(e))
        tap, undo = medians(50, middle.tap, lambda: middle.undo_row(oldest))
        yield ratio("Undo or redo of the oldest gold tap of 2,000, against a tap", undo, tap, 10)

        for foursome in (short, middle, long):
            foursome.close()

        # It is no number, and it stays, so every later action is applied and judged again.
        noted = long_log(2000, EditPlayer(1, PlayerFacts(note="Cursed")))
        with closing(Foursome(laptop, noted)) as haunted:
            entries = haunted.table.history.live()
            note = next(e.action.seq for e in entries if any(p.note for p in e.after.players))
            tap, undo = medians(20, haunted.tap, lambda: haunted.undo_row(note))
        yield ratio("The same of a player's note that was written first", undo, tap, 10)

        def reopen(actions: list[Action]) -> Callable[[], Table]:
            row = laptop.tables.adopt(actions, None).row
            return lambda: Table(row, laptop.tables.world, laptop.tables.boxes)

        times = medians(7, reopen(long_log(20_000)), reopen(long_log(2000)))
        yield ratio("Reopening 20,000 actions, against 2,000", *times, 11)


def summary(_folder: Path) -> Iterator[Figure]:
    long, short = History(long_log(20_000)), History(long_log(2000))
    times = medians(7, lambda: tell(long), lambda: tell(short))
    yield ratio("The story of 20,000 actions, against 2,000", *times, 11)


def finished_games(laptop: Laptop, count: int) -> list[str]:
    """Each on a day of its own, as copies of one game would count once."""
    scripts = cycle([bot_game(Settings(), seed) for seed in range(10)])
    return [
        laptop.tables.add(next(scripts).ending_at(DAY * (n + 1)), None).id for n in range(count)
    ]
