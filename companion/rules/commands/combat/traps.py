"""Traps, from Munchkin Quest 2."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.rules.commands.base import Command, Decision, StepCommand
from companion.rules.commands.monsters import roster
from companion.rules.commands.munchkins import death
from companion.rules.commands.munchkins.counters import check_alive, owe
from companion.rules.events.combat import RollCalledOff
from companion.rules.events.monsters import MonsterLeft
from companion.rules.events.munchkins import CardsTakenBack
from companion.rules.events.traps import TrapCleared, TrapMet, TrapSprung
from companion.rules.events.turns import StepSkipped
from companion.rules.refusals import Refused, Why
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.rules.state.rule_sets import RuleSet
from companion.rules.state.steps import Drawn
from companion.rules.state.vocabulary import Cause, Deck, Exit, Fate


class _Trapping(Command, frozen=True):
    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.traps

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.trap is not None


class SpringTrap(_Trapping, StepCommand, frozen=True):
    """The Monster card is a trap. With `already_drawn`, the app had taken it for a monster."""

    already_drawn: bool = False

    @classmethod
    def offered(cls, game: Game) -> bool:
        busy = game.roll or game.is_running_away
        return game.in_player_turn and not busy and not game.main_player.dead

    def decide(self, decision: Decision) -> None:
        game, here = decision.game, decision.game.main_player.at
        fighters = game.fight.players if game.fight else (game.active,)
        in_room = (p for p in game.present if p.id in fighters or (here and p.at == here))
        if self.already_drawn or game.arrival or (game.trap and game.trap.replaces_draw):
            _take_back_monster(decision)
        if game.fight and game.fight.announced:
            decision.record(RollCalledOff())
        victims = tuple(player.id for player in in_room if not player.dead)
        decision.record(TrapSprung(victims))


def _take_back_monster(decision: Decision) -> None:
    """Remove the drawn monster and take back its DxM, as a trap needs no Monster Die."""
    game = decision.game
    if not (drawn := game.arrival or game.drawn):
        return
    removed = isinstance(drawn, Drawn) and MonsterLeft(drawn.monster, Exit.REMOVED)
    decision.record(removed or StepSkipped())
    player = game.player_of(drawn.rolled)
    for owed in reversed(decision.game.owed):
        if player and (owed.player, owed.cause) == (player.id, Cause.MONSTER_DIE):
            decision.record(CardsTakenBack(owed.id))
            return


class MeetTrap(_Trapping, frozen=True):
    """What the trap did to a player. It may be anyone, as the app may not know who is there."""

    player: Id
    fate: Fate
    hits: Annotated[int, Meta(ge=1, le=9)] = 1

    void_after = (TrapSprung,)

    def decide(self, decision: Decision) -> None:
        game, trap = decision.game, decision.game.the_trap
        check_alive(game.player(self.player))
        if self.player in trap.met:
            raise Refused(Why.NOT_NOW)
        decision.record(TrapMet(self.player, self.fate))
        if self.fate is Fate.ESCAPED:
            owe(decision, self.player, Deck.DXM, 1, Cause.TRAP)
        elif self.fate is Fate.HITS:
            death.take_hits(decision, self.player, self.hits, Cause.TRAP, None)
        elif self.fate is Fate.DEATH:
            death.die(decision, self.player, Cause.TRAP)
        if trap.replaces_draw and decision.game.main_player.dead:
            _take_back_monster(decision)


Card = Literal["monster", "boss", "none"]


def next_card(game: Game) -> Card:
    """What is drawn after the trap, as far as the app can tell."""
    player = game.main_player
    if player.dead or game.the_trap.replaces_draw:
        return "none"
    if game.fight or player.at not in (ENTRANCE, None):
        return "monster"
    if player.level == game.rules.top_level:
        return "boss"
    return "none" if player.at else "monster"


class LeaveTrap(_Trapping, StepCommand, frozen=True):
    """Discard the trap and draw the next card. `next` overrides the app's guess at its kind."""

    next: Card | None = None

    def decide(self, decision: Decision) -> None:
        card = self.next or next_card(decision.game)
        decision.record(TrapCleared())
        draw = roster.FightBoss() if card == "boss" else roster.NewMonster()
        if card != "none" and draw.offered(decision.game):
            draw.decide(decision)
