"""Player turns: whose is next, and Charity."""

from companion.rules.commands.base import Decision, StepCommand
from companion.rules.commands.combat import fights
from companion.rules.commands.munchkins import death
from companion.rules.events.dungeon import LinkLearned, PlacesForgotten
from companion.rules.events.movement import MonsterTurnEnded, MonsterWalked
from companion.rules.events.table import GameEnded
from companion.rules.events.traps import TrapCleared
from companion.rules.events.turns import StepSkipped, TurnEnded, TurnStarted
from companion.rules.movement.mapped import Plan, Position, sure_trails
from companion.rules.movement.turn import map_plan, pad_is_open
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id
from companion.rules.state.vocabulary import Ending, Link

HAND_LIMIT = 5


def next_player(game: Game) -> Player:
    seat = game.players.index(game.active_player) + 1
    return next(p for p in game.players[seat:] + game.players[:seat] if not p.away)


def went_last(game: Game) -> Player:
    seat = game.players.index(game.active_player)
    return next(p for p in reversed(game.players[seat:] + game.players[:seat]) if not p.away)


def hand_limit(game: Game, player: Player) -> int:
    limits = (limit for kind, limit in game.rules.hand_limits.items() if player.is_a(kind))
    return max(limits, default=HAND_LIMIT)


def charity(game: Game, giver: Player) -> tuple[Player, ...]:
    """Who gets the giver's excess cards. Nobody, if the giver is among the lowest."""
    needy = (p for p in game.present if game.rules.charity_to_the_dead or not p.dead)
    others = [player for player in needy if player.id != giver.id]
    lowest = min((player.level for player in others), default=giver.level)
    return tuple(player for player in others if player.level == lowest < giver.level)


def start_turn(decision: Decision, player: int) -> None:
    decision.record(TurnStarted(player))
    for munchkin in decision.game.players:
        # In the card games the dead return at the start of the next turn, whoever has it.
        if munchkin.dead and (munchkin.id == player or not decision.game.rules.board):
            death.return_to_life(decision, munchkin.id)
    death.deal_new_hand(decision, player)


def finish_turn(decision: Decision) -> None:
    """End the turn, first closing any trap, fight or roll that is still open."""
    if decision.game.trap:
        decision.record(TrapCleared())
    if decision.game.faces_a_monster:
        fights.object_to_leaving(decision)
    if decision.game.fight:
        fights.close(decision)
    if decision.game.arrival or decision.game.roll:
        decision.record(StepSkipped())
    if decision.game.in_monster_turn:
        finish_monster_turn(decision)
    if not decision.game.turn_over:
        decision.record(TurnEnded(decision.game.active_player.id))


def finish_monster_turn(decision: Decision) -> None:
    """Move the map's monsters. If it still has a question, it forgets where some of them are."""
    mapped = map_plan(decision.game)
    if isinstance(mapped, Plan):
        decision.record(*(LinkLearned(*door, Link.PASSAGE, True) for door in mapped.smashed))
        decision.record(*map(MonsterWalked, mapped.trails))
    elif mapped:
        _skip_the_questions(decision)
    elif decision.game.settings.map and pad_is_open(decision.game):
        decision.record(PlacesForgotten(only_monsters=True))
    decision.record(MonsterTurnEnded())


def _skip_the_questions(decision: Decision) -> None:
    """Keep the walks that are sure. The next turn asks where the other monsters ended."""
    game, turn = decision.game, decision.game.the_monster_turn
    sure = sure_trails(Position.of(game))[turn.color] if turn.color else []
    trails = {trail.monster: trail for trail in (*sure, *turn.trails) if trail.stop}
    decision.record(PlacesForgotten(only_monsters=True), *map(MonsterWalked, trails.values()))


def pass_turn(decision: Decision, to: int | None = None) -> None:
    """Go on to another player without a Monster Turn."""
    successor = to or next_player(decision.game).id
    finish_turn(decision)
    start_turn(decision, successor)


class GiveTurn(StepCommand, frozen=True):
    """A correction: the board says that it is this player's turn."""

    player: Id

    def decide(self, decision: Decision) -> None:
        if decision.game.player(self.player).away:
            raise Refused(Why.NOT_NOW)
        if self.player != decision.game.active:
            pass_turn(decision, self.player)


class CallItANight(StepCommand, frozen=True):
    def decide(self, decision: Decision) -> None:
        decision.record(GameEnded(Ending.CALLED))
