"""Games played by the bot."""

from collections.abc import Sequence
from random import Random

from companion.demo.bot import Bot
from companion.rules.commands.base import Command, Inputs
from companion.rules.commands.table import Join, StartGame, opening
from companion.rules.log.history import Action, History
from companion.rules.state.rule_sets import NEW_TABLE, Settings
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Edition

NAMES = ("Ana", "Ben", "Cleo", "Dev")
MOST_BOT_MOVES = 4000
DAY = 24 * 60 * 60


class Script:
    """Plays commands through the rules, into a log that no table holds yet."""

    def __init__(
        self, settings: Settings, time: float, seed: int = 0, practice: bool = False
    ) -> None:
        self.history = History([Action(1, time, (opening(settings, practice),), key="open")])
        self.random = Random(seed)

    def play(self, command: Command, actor: int | None = None, seconds: float = 0) -> None:
        history, inputs = self.history, Inputs(self.random, actor, anyway=True)
        time, key = history.actions[-1].time + seconds, f"script-{history.seq + 1}"
        if (action := history.decide(command, inputs, time, key)).events:
            history.append(action)

    def start(self, names: Sequence[str]) -> None:
        for name in names:
            self.play(Join(name))
        self.play(StartGame())

    def ending_at(self, time: float) -> list[Action]:
        shift = time - self.history.actions[-1].time
        return [replace(action, time=action.time + shift) for action in self.history.actions]


def bot_game(
    settings: Settings,
    seed: int,
    turns: int | None = None,
    practice: bool = False,
    names: Sequence[str] = NAMES,
) -> Script:
    """A game that the bot has played to its end, or for the given number of turns."""
    script, bot = Script(settings, 0, seed, practice), Bot(seed)
    script.start(names)
    for _ in range(MOST_BOT_MOVES):
        game = script.history.game
        if not game.in_play or (turns and game.turn > turns):
            break
        actor, command = bot.next_move(game)
        script.play(command, actor, seconds=script.random.uniform(4, 24))
    return script


def demo_games(now: float) -> list[list[Action]]:
    """Three finished games, then one in progress."""
    cards = Settings(edition=Edition.MUNCHKIN, cards_dealt=2)
    return [
        bot_game(Settings(), seed=2).ending_at(now - 21 * DAY),
        bot_game(cards, seed=3).ending_at(now - 14 * DAY),
        bot_game(NEW_TABLE, seed=3).ending_at(now - 7 * DAY),
        bot_game(NEW_TABLE, seed=5, turns=10).ending_at(now),
    ]


def sample_summary(now: float) -> list[Action]:
    return bot_game(NEW_TABLE, seed=3, practice=True).ending_at(now)
