"""Deciding a command, and what follows from it."""

from companion.registry import defined_in
from companion.rules.commands import movement, time_limits
from companion.rules.commands.base import Command, Decision, Inputs
from companion.rules.commands.combat import fights, results, rolling, running
from companion.rules.commands.dungeon import moving
from companion.rules.commands.loot import searching
from companion.rules.commands.monsters import roster
from companion.rules.events.table import GameEnded
from companion.rules.events.turns import StepSkipped
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game, Missing
from companion.rules.state.vocabulary import Ending

COMMANDS = {
    command.verb(): command
    for command in defined_in("companion.rules.commands", Command)
    if command.decide is not Command.decide  # Skip the shared base classes.
}


def decide(game: Game, command: Command, inputs: Inputs) -> Decision:
    """Work out the events that the command brings about. Raises `Refused`."""
    if not command.exists_in(game.rules):
        raise Refused(Why.NOT_IN_THIS_GAME)
    if not command.offered(game):
        raise Refused(Why.NOT_NOW)
    decision = Decision(game, inputs)
    try:
        command.decide(decision)
    except Missing as missing:
        raise Refused.for_lack_of(missing) from None
    searching.follow_the_room(decision, game)
    rolling.keep_numbers_set_by_hand(decision, game)
    _follow_through(decision, game)
    time_limits.drop_a_finish_that_a_break_has_passed(decision)
    time_limits.call_the_last_round_if_due(decision)
    return decision


def _follow_through(decision: Decision, before: Game) -> None:
    """Record the automatic consequences of any command, such as a fight starting or a win."""
    results.win_if_decided(decision)
    if decision.game.in_play and time_limits.is_overtime(decision.game):
        time_limits.end_on_points(decision)
    if not decision.game.in_play:
        return
    moving.charge_for_learned_links(decision)
    running.corner_if_walled_in(decision)
    running.settle_escapes(decision)
    fights.close_or_update_fight(decision)
    movement.end_the_turn_if_cornered(decision, before)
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
