"""Traps, from Munchkin Quest 2."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.rules.commands.base import Decision, StepCommand
from companion.rules.commands.monsters import roster
from companion.rules.commands.munchkins import death
from companion.rules.commands.munchkins.counters import check_alive, owe
from companion.rules.events.combat import RollCalledOff
from companion.rules.events.monsters import MonsterLeft
from companion.rules.events.traps import TrapCleared, TrapMet, TrapSprung
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.rules.state.rule_sets import RuleSet
from companion.rules.state.vocabulary import Cause, Deck, Exit, Fate


class _Trapping(StepCommand, frozen=True):
    @classmethod
    def exists_in(cls, rules: RuleSet) -> bool:
        return rules.traps

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.trap is not None


class SpringTrap(_Trapping, frozen=True):
    """The Monster card is a trap.

    If the app has `already_drawn` a monster for that card, that one stands for the next card.
    """

    already_drawn: bool = False

    @classmethod
    def offered(cls, game: Game) -> bool:
        busy = game.roll or game.is_running_away
        return game.in_player_turn and not busy and not game.active_player.dead

    def decide(self, decision: Decision) -> None:
        game, here = decision.game, decision.game.active_player.at
        fighters = game.fight.players if game.fight else (game.active,)
        in_room = (p for p in game.present if p.id in fighters or (here and p.at == here))
        drawn = game.arrival is not None or (self.already_drawn and game.fight is not None)
        if game.fight and game.fight.announced:
            decision.record(RollCalledOff())
        victims = tuple(player.id for player in in_room if not player.dead)
        decision.record(TrapSprung(victims, game.trap.replaces_draw if game.trap else drawn))


class MeetTrap(_Trapping, frozen=True):
    """Anyone may, as only the table knows who is in the room when there is no map."""

    player: Id
    fate: Fate
    hits: Annotated[int, Meta(ge=1, le=9)] = 1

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
        if (
            decision.game.active_player.dead
            and trap.replaces_draw
            and game.fight
            and not game.arrival
        ):
            # The main player is dead, so the next card is never drawn.
            decision.record(MonsterLeft(game.fight.monsters[-1], Exit.REMOVED))


class LeaveTrap(_Trapping, frozen=True):
    """Go on to the `next` Monster card, or to none if the trap was for another room."""

    next: Literal["monster", "boss", "none"] = "monster"

    def decide(self, decision: Decision) -> None:
        drawn = decision.game.the_trap.replaces_draw
        decision.record(TrapCleared())
        if drawn or self.next == "none" or decision.game.active_player.dead:
            return
        draw = roster.FightBoss() if self.next == "boss" else roster.NewMonster(joins=True)
        if not draw.offered(decision.game):
            raise Refused(Why.NOT_NOW)
        draw.decide(decision)
