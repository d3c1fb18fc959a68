"""Player turns."""

from companion.rules.events.base import FlowEvent
from companion.rules.state.dungeon import UNKNOWN_ROOM
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.rules.state.values import replace


class TurnStarted(FlowEvent, frozen=True, tag="turn_started.1"):
    player: Id

    def apply(self, game: Game) -> Game:
        if game.in_lobby:
            game = replace(game, starter=self.player, round=1)
        elif game.begins_a_round(self.player):
            game = replace(game, round=game.round + 1)
        game = replace(game.with_player(self.player, move_spent=0), unmapped_room=UNKNOWN_ROOM)
        game = replace(game, turn_over=False, has_moved=False, searched=frozenset(), survivors=())
        game = replace(game, ignoring=frozenset(), died_this_turn=frozenset())
        return replace(game, turn=game.turn + 1, active=self.player)


class TurnEnded(FlowEvent, frozen=True, tag="turn_ended.1"):
    player: Id

    def apply(self, game: Game) -> Game:
        owed = tuple(o for o in game.owed if o.player != self.player or o.turn == game.turn)
        game = game.with_player(self.player, move_spent=0)
        game = replace(game, unsure_links=None, may_equip=game.may_equip - {self.player})
        return replace(game, turn_over=True, owed=owed, monster_turn=None, tray=None)


class StepSkipped(FlowEvent, frozen=True, tag="step_skipped.1"):
    """A drawn monster or an unsettled roll was dropped."""

    def apply(self, game: Game) -> Game:
        fight = game.fight and replace(game.fight, announced=None)
        return replace(game, arrival=None, roll=None, fight=fight)
