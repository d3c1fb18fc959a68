"""Deciding a command, and what follows from it."""

from typing import NoReturn

from companion.registry import defined_in
from companion.rules.commands import movement, night
from companion.rules.commands.base import Command, Decision, Dice
from companion.rules.commands.combat import fights, results
from companion.rules.commands.loot import searching
from companion.rules.commands.monsters import roster
from companion.rules.events import Event
from companion.rules.events.table import GameEnded
from companion.rules.events.turns import StepSkipped
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import EMPTY_BOX, Box
from companion.rules.state.game import Game, Missing
from companion.rules.state.vocabulary import Ending

COMMANDS = {
    command.verb(): command
    for command in defined_in("companion.rules.commands", Command)
    if command.decide is not Command.decide  # A base that others share decides nothing itself.
}


def decide(
    game: Game,
    command: Command,
    dice: Dice,
    actor: int | None = None,
    anyway: bool = False,
    box: Box = EMPTY_BOX,
) -> tuple[Event, ...]:
    """The events that the command brings about. Raises `Refused`."""
    if not command.exists_in(game.rules):
        raise Refused(Why.NOT_IN_THIS_GAME)
    if not command.offered(game):
        raise Refused(Why.NOT_NOW)
    decision = Decision(game, dice, actor, anyway, box)
    try:
        command.decide(decision)
    except Missing as missing:
        raise Refused.for_lack_of(missing) from None
    searching.follow_the_room(decision, game)
    _follow_through(decision)
    return tuple(decision.events)


def is_at_rest(game: Game) -> bool:
    """Whether nothing would follow by itself, as after any command."""
    decision = Decision(game, _NoDice(), None, anyway=True)
    _follow_through(decision)
    return not decision.events


class _NoDice:
    def choice(self, faces: object, /) -> NoReturn:
        raise AssertionError("What follows by itself rolls nothing.")


def _follow_through(decision: Decision) -> None:
    """What follows by itself, whichever command led to it."""
    results.win_if_none_is_left(decision)
    if decision.game.in_play and night.is_overtime(decision.game):
        night.end_on_points(decision)
    if not decision.game.in_play:
        return
    fights.keep_up(decision)
    game = decision.game
    if game.active_player.dead and not game.fight and (game.arrival or game.roll):
        decision.record(StepSkipped())
    roster.meet_whoever_is_here(decision)
    roster.place_arrival(decision)
    movement.follow_corrections(decision)
    game = decision.game
    if game.rules.board and all(player.dead for player in game.players):
        decision.record(GameEnded(Ending.MONSTERS_WIN))
    if not game.rules.board and (winners := results.at_the_top(game)):
        decision.record(GameEnded(Ending.VICTORY, winners))
