"""Cards thrown into a fight: one-shots, and enhancers that stay with their monster."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.rules.combat.odds import as_recorded
from companion.rules.combat.strength import chances, totals
from companion.rules.commands.base import Command, Decision
from companion.rules.commands.combat.fights import InFight, undecided
from companion.rules.events import evolve
from companion.rules.events.combat import (
    EnhancerChanged,
    ModifierPlayed,
    ModifierTakenBack,
    RollCalledOff,
)
from companion.rules.events.dice import DiceRolled
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.records import Bonus, Id, Modifier
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Side

MOST_MODIFIERS = 60
MOST_TREASURES = 9

ExtraTreasures = Annotated[int, Meta(ge=-MOST_TREASURES, le=MOST_TREASURES)]


class PlayModifier(InFight, frozen=True):
    void_after = (*InFight.void_after, DiceRolled)  # Too late once the dice are rolled.

    side: Side
    amount: Bonus = 0
    treasures: ExtraTreasures = 0
    by: Id | None = None
    """Whose card it is, if not the tapping player's."""

    def decide(self, decision: Decision) -> None:
        by = _whose(decision, self.by)
        card = Modifier(decision.new_id, self.side, self.amount, by, treasures=self.treasures)
        _play_card(decision, card)


class Enhance(Command, frozen=True):
    """An enhancer may be played at any time, and stays with its monster."""

    monster: Id
    amount: Bonus = 0
    treasures: ExtraTreasures = 0
    by: Id | None = None

    def decide(self, decision: Decision) -> None:
        game, monster = decision.game, decision.game.monster(self.monster)
        by = _whose(decision, self.by)
        card = Modifier(decision.new_id, Side.MONSTERS, self.amount, by, monster.id, self.treasures)
        # In the card games a monster and its Mate or Clone share every enhancer.
        family = monster.copy_of or monster.id
        twins = [m for m in game.monsters if family in (m.id, m.copy_of) and m is not monster]
        _play_card(
            decision,
            card,
            *(copied_enhancer(card, card.id, m.id) for m in twins if not game.rules.board),
        )


class ChangeEnhancer(Command, frozen=True):
    """Give an enhancer one Treasure more or fewer."""

    modifier: Id
    by: Literal[-1, 1]

    def decide(self, decision: Decision) -> None:
        treasures = _in_play(decision.game, self.modifier).treasures + self.by
        if abs(treasures) > MOST_TREASURES:
            raise Refused(Why.OUT_OF_RANGE, lowest=-MOST_TREASURES, highest=MOST_TREASURES)
        decision.record(EnhancerChanged(self.modifier, treasures))


class TakeBack(Command, frozen=True):
    modifier: Id

    def decide(self, decision: Decision) -> None:
        decision.record(ModifierTakenBack(_in_play(decision.game, self.modifier).id))


def cards_in_play(game: Game) -> list[Modifier]:
    enhancers = [enhancer for monster in game.monsters for enhancer in monster.enhancers]
    return [*(game.fight.one_shots if game.fight else ()), *enhancers]


def copied_enhancer(enhancer: Modifier, card: int, monster: int) -> Modifier:
    """A copy of an enhancer, for a Mate or Clone. It is credited to no player."""
    return Modifier(card, enhancer.side, enhancer.amount, None, monster, enhancer.treasures)


def _in_play(game: Game, modifier: int) -> Modifier:
    if card := next((each for each in cards_in_play(game) if each.id == modifier), None):
        return card
    raise Refused(Why.ALREADY_GONE)


def _whose(decision: Decision, named: int | None) -> int | None:
    return decision.game.player(named).id if named else decision.actor


def _play_card(decision: Decision, card: Modifier, *copies: Modifier) -> None:
    if not card.amount and not card.treasures:
        raise Refused(Why.NO_EFFECT)
    if len(cards_in_play(decision.game)) >= MOST_MODIFIERS:
        raise Refused(Why.TOO_MANY, most=MOST_MODIFIERS)
    game = decision.game
    if undecided(game) and game.roll and game.rules.board:
        decision.object(Why.TOO_LATE_FOR_CARDS)
    then = evolve(game, map(ModifierPlayed, (card, *copies)))
    if (was := totals(game)) and (now := totals(then)) and undecided(game):
        before, after = chances(game, was), chances(then, now)
        card = replace(
            card, chance_before=as_recorded(before.win), chance_after=as_recorded(after.win)
        )
    decision.record(*map(ModifierPlayed, (card, *copies)))
    if decision.game.fight and decision.game.fight.announced:
        decision.record(RollCalledOff())
