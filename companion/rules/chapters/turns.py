"""Player turns: whose is next, and Charity."""

from companion.rules.chapters import death, fights
from companion.rules.events.table import GameEnded
from companion.rules.events.traps import TrapCleared
from companion.rules.events.turns import MonsterTurnEnded, StepSkipped, TurnEnded, TurnStarted
from companion.rules.game import Game
from companion.rules.pieces import Player
from companion.rules.play import Play, StepCommand
from companion.rules.records import Id
from companion.rules.refusals import Refused, Why
from companion.rules.words import Ending

HAND_LIMIT = 5


def next_player(game: Game) -> Player:
    seat = game.players.index(game.active_player) + 1
    return next(p for p in game.players[seat:] + game.players[:seat] if not p.away)


def hand_limit(game: Game, player: Player) -> int:
    limits = (limit for kind, limit in game.rules.hand_limits.items() if player.is_a(kind))
    return max(limits, default=HAND_LIMIT)


def charity(game: Game, giver: Player) -> tuple[Player, ...]:
    """Who gets the giver's excess cards. Nobody, if the giver is among the lowest."""
    needy = (p for p in game.present if game.rules.charity_to_the_dead or not p.dead)
    others = [player for player in needy if player.id != giver.id]
    lowest = min((player.level for player in others), default=giver.level)
    return tuple(player for player in others if player.level == lowest < giver.level)


def start_turn(play: Play, player: int) -> None:
    play.record(TurnStarted(player))
    for munchkin in play.game.players:
        # In the card games a new character is there for the very next turn, whoever's it is.
        if munchkin.dead and (munchkin.id == player or not play.game.rules.board):
            death.return_to_life(play, munchkin.id)


def finish_turn(play: Play) -> None:
    """Drop whatever the active player left open, so that no step can trap the table."""
    if play.game.trap:
        play.record(TrapCleared())
    if play.game.fight:
        fights.close(play)
    if play.game.arrival or play.game.roll:
        play.record(StepSkipped())
    if play.game.in_monster_turn:
        play.record(MonsterTurnEnded())
    if not play.game.turn_over:
        play.record(TurnEnded(play.game.active_player.id))


def pass_turn(play: Play, to: int | None = None) -> None:
    """Go on to another player without a Monster Turn."""
    successor = to or next_player(play.game).id
    finish_turn(play)
    start_turn(play, successor)


class GiveTurn(StepCommand, frozen=True):
    """A correction: the board says that it is this player's turn."""

    player: Id

    def decide(self, play: Play) -> None:
        if play.game.player(self.player).away:
            raise Refused(Why.NOT_NOW)
        if self.player != play.game.active:
            pass_turn(play, self.player)


class CallItANight(StepCommand, frozen=True):
    def decide(self, play: Play) -> None:
        play.record(GameEnded(Ending.CALLED))
