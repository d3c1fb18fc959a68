"""The results of combat."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import Annotated, Any

from msgspec import Meta

from companion.rules.combat.odds import as_recorded, odds
from companion.rules.combat.strength import dice_are_in, final_scores, totals, wins_ties
from companion.rules.commands.base import Decision, StepCommand
from companion.rules.commands.combat import fights
from companion.rules.commands.combat.rewards import (
    Rewards,
    give_rewards,
    payable_bribe,
    rewards,
)
from companion.rules.commands.combat.rolling import dice_lacking, is_added_up, the_totals
from companion.rules.commands.munchkins import death
from companion.rules.commands.munchkins.counters import change, check_alive
from companion.rules.events.combat import FightPassed, FightSettled
from companion.rules.events.dungeon import PiecePlaced
from companion.rules.events.monsters import MonsterEdited, MonsterLeft
from companion.rules.events.table import GameEnded
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Count, Id, MonsterFacts
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Cause, Counter, Ending, Exit

Levels = Annotated[int, Meta(ge=0, le=9)]
Hits = Annotated[int, Meta(ge=0, le=20)]


def at_the_top(game: Game) -> tuple[int, ...]:
    return tuple(player.id for player in game.players if player.level == game.rules.top_level)


def wins(game: Game) -> bool:
    """Whether the dice on the table win the fight, with nobody breaking a tie."""
    scores = final_scores(game)
    return scores is not None and scores[0] + wins_ties(game) > scores[1]


class _Win(StepCommand, frozen=True):
    """A command that wins the fight. Its fields override the usual rewards, if a card says so.

    `fearsome` answers for the monsters of which nobody has said that yet.
    """

    main_levels: Levels | None = None
    helper_levels: Levels | None = None
    treasures: Count | None = None
    face_up: bool = False
    spared: bool = False
    fearsome: bool | None = None

    def _win(self, decision: Decision, verdict: FightSettled) -> None:
        _say_fearsome(decision, decision.game.foes, self.fearsome)
        game, fight, due = decision.game, decision.game.the_fight, self._rewards(decision.game)
        if self.spared and any(monster.boss for monster in game.foes):
            raise Refused(Why.BOSS_STAYS)
        _object_to_a_short_bribe(decision, due)
        decision.record(verdict)
        why = Exit.DEFEATED if self.spared else Exit.KILLED
        decision.record(*(MonsterLeft(monster, why) for monster in fight.monsters))
        give_rewards(decision, due)
        fights.close(decision)
        if winners := _winners(game, decision.game):
            decision.record(GameEnded(Ending.VICTORY, winners))

    def _rewards(self, game: Game) -> Rewards:
        typed: dict[str, Any] = {
            "main_levels": self.main_levels,
            "helper_levels": self.helper_levels,
            "treasures": self.treasures,
            "face_up": self.face_up or None,
        }
        return replace(
            rewards(game, self.spared), **{k: v for k, v in typed.items() if v is not None}
        )


def _say_fearsome(decision: Decision, monsters: Iterable[Monster], answer: bool | None) -> None:
    if answer is not None:
        unsaid = (monster.id for monster in monsters if monster.fearsome_assumed)
        decision.record(*(MonsterEdited(each, MonsterFacts(fearsome=answer)) for each in unsaid))


def _object_to_a_short_bribe(decision: Decision, due: Rewards) -> None:
    game, fight = decision.game, decision.game.the_fight
    gold, treasures = payable_bribe(game, due)
    if gold < fight.bribe_gold:
        decision.object(Why.BRIBE_GOLD, promised=fight.bribe_gold, left=gold)
    if treasures < fight.bribe_treasures:
        decision.object(Why.BRIBE_TREASURES, promised=fight.bribe_treasures, left=treasures)


def _winners(before: Game, after: Game) -> tuple[int, ...]:
    fight, top = before.the_fight, at_the_top(after)
    if fights.against_boss(before):
        return tuple(p for p in fight.players if p == fight.main or p in at_the_top(before))
    if before.rules.board:
        return ()
    shared = before.settings.helper_wins and "helper_wins" in before.rules.switches
    return fight.players if shared and fight.main in top else top


class Kill(_Win, frozen=True):
    """A win that the table has worked out for itself. `monster` names one from the roster."""

    monster: Id | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act or (fights.undecided(game) and not game.arrival)

    def decide(self, decision: Decision) -> None:
        if self.monster is not None:
            fights.StartFight(self.monster, alone=True).decide(decision)
        fight = decision.game.the_fight
        monsters = fight.monsters or tuple(monster.id for monster, _how in fight.beaten)
        self._win(decision, FightSettled(fight.players, monsters, won=True))


def win_if_decided(decision: Decision) -> None:
    """Win the fight once the Boss is slain, or some monsters are beaten and the rest have gone."""
    fight = decision.game.fight
    if not (fight and fight.beaten and fights.undecided(decision.game)):
        return
    if any(monster.boss for monster, _how in fight.beaten):
        decision.record(*(MonsterLeft(monster, Exit.VANISHED) for monster in fight.monsters))
    if not decision.game.foes:
        Kill().decide(decision)


class BeatOne(StepCommand, frozen=True):
    """A card kills this monster, or defeats it. Its rewards wait for the rest to be beaten."""

    monster: Id
    spared: bool = False
    fearsome: bool | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return fights.undecided(game) and not game.arrival

    def decide(self, decision: Decision) -> None:
        monster = decision.game.monster(self.monster)
        if monster not in decision.game.foes:
            raise Refused(Why.NOT_NOW)
        if monster.boss and self.spared:
            raise Refused(Why.BOSS_STAYS)
        _say_fearsome(decision, [monster], self.fearsome)
        if len(decision.game.foes) == 1:
            Kill(spared=self.spared).decide(decision)
        else:
            decision.record(MonsterLeft(monster.id, Exit.DEFEATED if self.spared else Exit.KILLED))


class PassFight(fights.InFight, StepCommand, frozen=True):
    """A card makes another munchkin fight it. The turn stays where it is.

    In the card games, the old fighter keeps the rewards for the monsters that are beaten already.
    """

    player: Id

    def decide(self, decision: Decision) -> None:
        game, player = decision.game, decision.game.player(self.player)
        check_alive(player)
        if fights.against_boss(game):
            raise Refused(Why.BOSS_STAYS)
        if player is game.main_player or player.away:
            raise Refused(Why.SAME_PLAYER)
        if rewarded := bool(game.the_fight.beaten) and not game.rules.board:
            give_rewards(decision, rewards(game.with_fight(monsters=(), one_shots=())))
        decision.record(FightPassed(player.id, rewarded))
        if (here := game.main_player.at) and player.at != here:
            decision.record(PiecePlaced(player.id, here, Cause.MOVING))


class LoseFight(StepCommand, frozen=True):
    """A loss that the table has worked out for itself."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        return fights.undecided(game) and not game.arrival

    def decide(self, decision: Decision) -> None:
        fight = decision.game.the_fight
        _lose(decision, FightSettled(fight.players, fight.monsters, False, totals(decision.game)))


class SettleFight(_Win, frozen=True):
    """Accept the result of the dice.

    `as_won` is the result that the phone showed. If a card has changed it since, the tap is
    refused.
    """

    break_tie: bool = False
    as_won: bool | None = None
    main_hits: Hits | None = None
    helper_hits: Hits | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return is_added_up(game) and dice_are_in(game)

    def decide(self, decision: Decision) -> None:
        game, fight, roll = decision.game, decision.game.the_fight, decision.game.the_roll
        munchkins, monsters = final_scores(game) or (0, 0)
        sides, by_the_dice = the_totals(game), wins(game)
        if self.as_won not in (None, by_the_dice):
            raise Refused(Why.STALE)
        if any(dice_lacking(game)):
            decision.object(Why.WRONG_DICE)
        if self.break_tie and munchkins != monsters:
            raise Refused(Why.NOT_A_TIE)
        won = by_the_dice or self.break_tie
        chance = as_recorded(odds(sides).win) if game.rules.board else None
        verdict = FightSettled(
            fight.players, fight.monsters, won, sides, roll.dice, chance, self.break_tie
        )
        if won:
            self._win(decision, verdict)
        else:
            _lose(decision, verdict, self.main_hits, self.helper_hits)


def _lose(
    decision: Decision, verdict: FightSettled, main: int | None = None, helper: int | None = None
) -> None:
    """Record a loss. Each munchkin takes a hit per monster, or `main` and `helper` hits."""
    boss, board = fights.against_boss(decision.game), decision.game.rules.board
    decision.record(verdict)
    for player, hits in zip(verdict.players, (main, helper), strict=False):
        if boss:
            change(decision, player, Counter.LEVEL, -1, Cause.BOSS)
        hitters = verdict.monsters if hits is None else islice(cycle(verdict.monsters), hits)
        for monster in hitters if board else ():
            death.take_hits(decision, player, 1, Cause.LOST_FIGHT, monster)
