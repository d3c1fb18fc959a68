"""Long and many games for the other measures, and how long an undo takes."""

import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median

from companion.demo.bot import Bot
from companion.demo.games import DAY, NAMES, Script, bot_game
from companion.rules.commands.combat.results import Kill
from companion.rules.commands.monsters.bases import free_colors
from companion.rules.commands.monsters.roster import NewMonster, PickBase
from companion.rules.commands.movement import AllMoved, EndTurn
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.log.history import Action, History
from companion.rules.state.records import PlayerFacts
from companion.rules.state.rule_sets import NEW_TABLE, Settings
from companion.rules.state.vocabulary import Counter
from scripts.benchmarks.figures import Figure
from tests.support.clients import Laptop


def long_log(length: int) -> list[Action]:
    """Turns of a Move, some gold and a kill, which never reach Level 10."""
    script = Script(Settings(), 0)
    script.start(NAMES)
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


def _after_a_note(seed: int) -> tuple[History, int]:
    """A game that goes on for 800 actions after a note, unless the monsters win it first."""
    script, bot = Script(NEW_TABLE, 0), Bot(seed)
    script.start(NAMES)
    script.play(EditPlayer(1, PlayerFacts(note="Cursed")))
    history, note = script.history, script.history.seq
    while history.seq < note + 800 and history.game.in_play:
        actor, command = bot.next_move(history.game)
        script.play(command, actor)
        for player in (p for p in history.game.players if p.level >= 8 and history.game.in_play):
            script.play(Adjust(player.id, Counter.LEVEL, -3))
    return history, note


def undo(folder: Path) -> Iterator[Figure]:
    """A note stays on its player, so every later command has to be decided again."""
    history, note = next(each for each in map(_after_a_note, range(50)) if each[0].game.in_play)
    with closing(Laptop(folder)) as laptop:
        phone, times = laptop.client().scan(laptop.tables.adopt(history.actions, None)), []
        for _ in range(20):
            start = time.perf_counter()
            phone.do("undo", seq=phone.table.history.entry(note).undone_by or note)
            times.append(time.perf_counter() - start)
    yield Figure("An undo or redo that reaches back 800 actions", median(times) * 1000, 100, "ms")


def finished_games(laptop: Laptop, count: int) -> list[str]:
    """Each on a day of its own, as copies of one game would count once."""
    scripts = cycle([bot_game(Settings(), seed) for seed in range(10)])
    return [
        laptop.tables.add(next(scripts).ending_at(DAY * (n + 1)), None).id for n in range(count)
    ]
