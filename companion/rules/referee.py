"""Deciding a command, and listing the commands that a game offers."""

from collections.abc import Iterator

from companion.rules.chapters import (
    character,
    death,
    dice,
    fights,
    loot,
    mapmaking,
    modifiers,
    monster_turn,
    monsters,
    moving,
    results,
    running,
    searching,
    setup,
    stats,
    traps,
    turns,
)
from companion.rules.events import Event
from companion.rules.events.table import GameEnded
from companion.rules.events.turns import StepSkipped
from companion.rules.game import Game
from companion.rules.play import Command, Dice, Play
from companion.rules.refusals import Refused, Why
from companion.rules.words import Ending

CHAPTERS = (
    setup,
    turns,
    dice,
    moving,
    mapmaking,
    searching,
    loot,
    monsters,
    fights,
    modifiers,
    results,
    running,
    death,
    monster_turn,
    character,
    stats,
    traps,
)


def _commands() -> Iterator[type[Command]]:
    for chapter in CHAPTERS:
        for value in vars(chapter).values():
            own = isinstance(value, type) and value.__module__ == chapter.__name__
            # A base that other commands share decides nothing itself.
            if own and issubclass(value, Command) and value.decide is not Command.decide:
                yield value


COMMANDS = {command.verb(): command for command in _commands()}


class Offers:
    """What the table may do now, by verb: `Offers(game)["end_turn"]`."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __getitem__(self, verb: str) -> bool:
        command = COMMANDS[verb]
        return command.exists_in(self._game.rules) and command.offered(self._game)


def decide(
    game: Game, command: Command, dice: Dice, actor: int | None = None, anyway: bool = False
) -> tuple[Event, ...]:
    """The events that the command brings about. Raises `Refused`."""
    if not command.exists_in(game.rules):
        raise Refused(Why.NOT_IN_THIS_GAME)
    if not command.offered(game):
        raise Refused(Why.NOT_NOW)
    play = Play(game, dice, actor, anyway)
    command.decide(play)
    _follow_through(play)
    return tuple(play.events)


def _follow_through(play: Play) -> None:
    """What follows by itself, whichever command led to it."""
    if not play.game.in_play:
        return
    fights.keep_up(play)
    game = play.game
    if game.active_player.dead and not game.fight and (game.arrival or game.roll):
        play.record(StepSkipped())
    monsters.place_arrival(play)
    monster_turn.follow_corrections(play)
    game = play.game
    if game.rules.board and all(player.dead for player in game.players):
        play.record(GameEnded(Ending.MONSTERS_WIN))
    if not game.rules.board and (winners := results.at_the_top(game)):
        play.record(GameEnded(Ending.VICTORY, winners))
