"""Player turns and the Monster Turn."""

from dataclasses import replace

from companion.rules.events.base import Event
from companion.rules.game import Game
from companion.rules.records import Id, Trail
from companion.rules.steps import MonsterTurn


class TurnStarted(Event, frozen=True, tag="turn_started.1"):
    player: Id

    changes = "flow"
    needs = "player:{0.player}"

    def apply(self, game: Game) -> Game:
        game = game.with_player(self.player, move_spent=0)
        game = replace(game, turn_over=False, has_moved=False, searched=frozenset())
        return replace(game, turn=game.turn + 1, active=self.player)


class TurnEnded(Event, frozen=True, tag="turn_ended.1"):
    player: Id

    changes = "flow"

    def apply(self, game: Game) -> Game:
        owed = tuple(o for o in game.owed if o.player != self.player or o.turn == game.turn)
        game = game.with_player(self.player, move_spent=0)
        return replace(game, turn_over=True, owed=owed, monster_turn=None, tray=None)


class StepSkipped(Event, frozen=True, tag="step_skipped.1"):
    """A drawn monster or an unsettled roll was dropped."""

    changes = "flow"

    def apply(self, game: Game) -> Game:
        fight = game.fight and replace(game.fight, announced=None)
        return replace(game, arrival=None, roll=None, fight=fight)


class MonsterTurnBegan(Event, frozen=True, tag="monster_turn_began.1"):
    after: Id

    changes = "flow"

    def apply(self, game: Game) -> Game:
        return replace(game, monster_turn=MonsterTurn(self.after))


class MonsterTurnReopened(Event, frozen=True, tag="monster_turn_reopened.1"):
    changes = "flow"

    def apply(self, game: Game) -> Game:
        return game.with_monster_turn(open=True)


class PadChosen(Event, frozen=True, tag="pad_chosen.1"):
    """A table with a map does this one Monster Turn by hand."""

    changes = "flow"

    def apply(self, game: Game) -> Game:
        return game.with_monster_turn(by_pad=True)


class MonsterWalked(Event, frozen=True, tag="monster_walked.1"):
    """A monster's whole trail so far, in place of any earlier one."""

    trail: Trail

    changes = "flow"
    needs = "monster:{0.trail.monster}"

    def apply(self, game: Game) -> Game:
        monster = game.monster(self.trail.monster).id
        others = (trail for trail in game.the_monster_turn.trails if trail.monster != monster)
        game = game.with_monster_turn(trails=(*others, self.trail))
        return game.with_monster(monster, at=self.trail.end) if self.trail.end else game


class MonsterTurnEnded(Event, frozen=True, tag="monster_turn_ended.1"):
    changes = "flow"

    def apply(self, game: Game) -> Game:
        return game.with_monster_turn(open=False)
