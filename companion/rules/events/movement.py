"""The Monster Turn."""

from companion.rules.events.base import FlowEvent
from companion.rules.state.game import Game
from companion.rules.state.records import Id, Trail
from companion.rules.state.steps import MonsterTurn
from companion.rules.state.values import replace


class MonsterTurnBegan(FlowEvent, frozen=True, tag="monster_turn_began.1"):
    after: Id

    def apply(self, game: Game) -> Game:
        return replace(game, monster_turn=MonsterTurn(self.after))


class MonsterTurnReopened(FlowEvent, frozen=True, tag="monster_turn_reopened.1"):
    def apply(self, game: Game) -> Game:
        return game.with_monster_turn(open=True)


class PadChosen(FlowEvent, frozen=True, tag="pad_chosen.1"):
    def apply(self, game: Game) -> Game:
        return game.with_monster_turn(by_pad=True)


class PadClosed(FlowEvent, frozen=True, tag="pad_closed.1"):
    def apply(self, game: Game) -> Game:
        return replace(game.with_monster_turn(by_pad=False), uses_pad=False)


class MonsterWalked(FlowEvent, frozen=True, tag="monster_walked.1"):
    """A monster's whole trail so far, in place of any earlier one."""

    trail: Trail

    def apply(self, game: Game) -> Game:
        monster = game.monster(self.trail.monster).id
        others = (trail for trail in game.the_monster_turn.trails if trail.monster != monster)
        game = game.with_monster_turn(trails=(*others, self.trail))
        if self.trail.answers:  # Old logs without a map do not say that the pad was chosen.
            game = game.with_monster_turn(by_pad=True)
        return game.with_monster(monster, at=self.trail.end) if self.trail.end else game


class MonsterTurnEnded(FlowEvent, frozen=True, tag="monster_turn_ended.1"):
    def apply(self, game: Game) -> Game:
        turn = game.the_monster_turn
        if turn.by_pad:
            game = replace(game, uses_pad=any(trail.answers for trail in turn.trails))
        return game.with_monster_turn(open=False)
