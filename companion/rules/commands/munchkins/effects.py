"""Curses and blessings. Once entered, the app counts them in fights and in Running Away."""

from companion.rules.commands.base import Command, Decision
from companion.rules.events.munchkins import EffectBegan, EffectEnded
from companion.rules.refusals import Refused, Why
from companion.rules.state.records import Bonus, Effect, ExtraDice, Id, Label, RunBonus

MOST_EFFECTS = 8


class AddEffect(Command, frozen=True):
    player: Id
    amount: Bonus = 0
    dice: ExtraDice = 0
    run: RunBonus = 0
    once: bool = False
    name: Label = ""
    by: Id | None = None
    """Who played it, if anyone did."""

    def decide(self, decision: Decision) -> None:
        if self.dice and not decision.game.rules.board:
            raise Refused(Why.NOT_IN_THIS_GAME)
        if not (self.amount or self.dice or self.run or self.name):
            raise Refused(Why.NO_EFFECT)
        if len(decision.game.player(self.player).effects) >= MOST_EFFECTS:
            raise Refused(Why.TOO_MANY, most=MOST_EFFECTS)
        effect = Effect(
            decision.new_id, self.amount, self.dice, self.run, self.once, self.name, self.by
        )
        decision.record(EffectBegan(self.player, effect))


class EndEffect(Command, frozen=True):
    player: Id
    effect: Id

    def decide(self, decision: Decision) -> None:
        if self.effect not in {each.id for each in decision.game.player(self.player).effects}:
            raise Refused(Why.ALREADY_GONE)
        decision.record(EffectEnded(self.player, self.effect))
