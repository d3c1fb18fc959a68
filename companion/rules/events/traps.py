"""Traps, which come from the Monster deck."""

from companion.rules.events.base import FlowEvent
from companion.rules.events.combat import Ids
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.rules.state.steps import Trap
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Fate


class TrapSprung(FlowEvent, frozen=True, tag="trap_sprung.1"):
    victims: Ids
    replaces_draw: bool = False
    """Only in old logs: a monster that was drawn for this card stays, as the next card."""

    def apply(self, game: Game) -> Game:
        trap = Trap(self.victims, self.replaces_draw)
        return replace(game, trap=trap, monster_turn=None, tray=None)


class TrapMet(FlowEvent, frozen=True, tag="trap_met.1"):
    player: Id
    fate: Fate

    def apply(self, game: Game) -> Game:
        trap = game.the_trap
        victims = tuple(victim for victim in trap.victims if victim != self.player)
        return replace(game, trap=replace(trap, victims=victims, met=(*trap.met, self.player)))


class TrapCleared(FlowEvent, frozen=True, tag="trap_cleared.1"):
    def apply(self, game: Game) -> Game:
        return replace(game, trap=None, tray=None)
