"""Rolling the dice, and the results of combat."""

from itertools import cycle, islice
from typing import Annotated, Any

from msgspec import Meta

from companion.rules.combat.odds import as_recorded, odds
from companion.rules.combat.strength import fighter_dice, final_scores, totals, wins_ties
from companion.rules.commands.base import Decision, StepCommand
from companion.rules.commands.combat import fights
from companion.rules.commands.combat.helpers import bring_helper
from companion.rules.commands.combat.rewards import (
    Rewards,
    payable_bribe,
    reward_helper,
    rewards,
    share_treasures,
)
from companion.rules.commands.dice import throw
from companion.rules.commands.munchkins import death
from companion.rules.commands.munchkins.counters import change, owe
from companion.rules.events.combat import FightSettled, RollAnnounced, RollCalledOff
from companion.rules.events.dice import DiceRolled
from companion.rules.events.monsters import MonsterLeft
from companion.rules.events.table import GameEnded
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.records import Count, Id, Totals
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Cause, Counter, Deck, Ending, Exit, Purpose, Side

REASONABLE_TIME = 2.6
"""The seconds that the rulebook gives everyone to object to "I'm rolling"."""

Levels = Annotated[int, Meta(ge=0, le=9)]
Hits = Annotated[int, Meta(ge=0, le=20)]


def at_the_top(game: Game) -> tuple[int, ...]:
    return tuple(player.id for player in game.players if player.level == game.rules.top_level)


def wins(game: Game) -> bool:
    """Whether the dice on the table win the fight, with nobody breaking a tie."""
    scores = final_scores(game)
    return scores is not None and scores[0] + wins_ties(game) > scores[1]


def _ready(game: Game) -> bool:
    return fights.undecided(game) and not game.arrival and totals(game) is not None


def _sides(game: Game) -> Totals:
    if sides := totals(game):
        return sides
    raise Refused(Why.NOT_NOW)


def _settle(decision: Decision, verdict: FightSettled) -> None:
    decision.record(verdict)
    bring_helper(decision)  # In a fight from an old log, the helper has yet to move.


class AnnounceRoll(StepCommand, frozen=True):
    """Say "I'm rolling". It is refused if the totals differ from the phone's `signature`."""

    signature: str | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _ready(game) and not game.roll and not game.the_fight.announced

    def decide(self, decision: Decision) -> None:
        if self.signature not in (None, _sides(decision.game).signature):
            raise Refused(Why.TOTALS_CHANGED)
        if decision.game.settings.pause:
            decision.record(RollAnnounced(_sides(decision.game)))
        else:
            RollFight().decide(decision)


class CallOffRoll(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return _ready(game) and game.the_fight.announced is not None

    def decide(self, decision: Decision) -> None:
        decision.record(RollCalledOff())


class RollFight(StepCommand, frozen=True):
    """The pause is over, or the table rolls again on totals that have changed."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        outdated = game.roll is not None and game.roll.totals != totals(game)
        return _ready(game) and (game.the_fight.announced is not None or outdated)

    def decide(self, decision: Decision) -> None:
        game, fight = decision.game, decision.game.the_fight
        if fight.announced not in (None, _sides(game)):
            decision.record(RollCalledOff())  # An undo changed the totals during the pause.
            return
        rollers = [
            (fighter.player, Side.MUNCHKINS)
            for fighter in fight.fighters
            for _ in range(fighter_dice(game, fighter))
        ]
        for monster in game.foes:
            owner = game.player_of(monster.color) or game.main_player
            rollers += [(owner.id, Side.MONSTERS)] * monster.dice
        decision.record(
            DiceRolled(Purpose.FIGHT, fight.main, throw(decision, rollers), _sides(game))
        )


class _Win(StepCommand, frozen=True):
    """A command that wins the fight. Its fields override the usual rewards, if a card says so."""

    main_levels: Levels | None = None
    helper_levels: Levels | None = None
    treasures: Count | None = None
    face_up: bool = False
    spared: bool = False

    def _win(self, decision: Decision, verdict: FightSettled) -> None:
        game, fight, due = decision.game, decision.game.the_fight, self._rewards(decision.game)
        if self.spared and any(monster.boss for monster in game.foes):
            raise Refused(Why.BOSS_STAYS)
        _object_to_a_short_bribe(decision, due)
        _settle(decision, verdict)
        why = Exit.DEFEATED if self.spared else Exit.KILLED
        decision.record(*(MonsterLeft(monster, why) for monster in fight.monsters))
        change(decision, fight.main, Counter.LEVEL, due.main_levels, Cause.KILL)
        share_treasures(decision, due)
        if fight.helper:
            change(decision, fight.helper, Counter.LEVEL, due.helper_levels, Cause.KILL)
            reward_helper(decision, game.player(fight.helper), due)
        for player in fight.players:
            own = sum(
                m.color is game.player(player).color for m, _ in decision.game.the_fight.beaten
            )
            owe(decision, player, Deck.DXM, own, Cause.OWN_MONSTER)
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


def win_if_none_is_left(decision: Decision) -> None:
    """Win the fight if some monsters were beaten, and the others have vanished or withdrawn."""
    fight = decision.game.fight
    if fight and fight.beaten and not fight.monsters and fights.undecided(decision.game):
        Kill().decide(decision)


class BeatOne(StepCommand, frozen=True):
    """A card kills this monster, or defeats it. Its rewards wait for the rest to be beaten."""

    monster: Id
    spared: bool = False

    @classmethod
    def offered(cls, game: Game) -> bool:
        return fights.undecided(game) and not game.arrival

    def decide(self, decision: Decision) -> None:
        monster = decision.game.monster(self.monster)
        if monster not in decision.game.foes:
            raise Refused(Why.NOT_NOW)
        if monster.boss and self.spared:
            raise Refused(Why.BOSS_STAYS)
        if len(decision.game.foes) == 1:
            Kill(spared=self.spared).decide(decision)
        else:
            decision.record(MonsterLeft(monster.id, Exit.DEFEATED if self.spared else Exit.KILLED))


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
        return _ready(game) and final_scores(game) is not None

    def decide(self, decision: Decision) -> None:
        game, fight, roll = decision.game, decision.game.the_fight, decision.game.the_roll
        munchkins, monsters = final_scores(game) or (0, 0)
        if self.as_won not in (None, wins(game)):
            raise Refused(Why.STALE)
        if roll.totals != _sides(game):
            decision.object(Why.ROLLED_ON_OTHER_TOTALS)
        if self.break_tie and munchkins != monsters:
            raise Refused(Why.NOT_A_TIE)
        won = wins(game) or self.break_tie
        chance = as_recorded(odds(roll.totals or _sides(game)).win) if game.rules.board else None
        verdict = FightSettled(
            fight.players, fight.monsters, won, _sides(game), roll.dice, chance, self.break_tie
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
    _settle(decision, verdict)
    for player, hits in zip(verdict.players, (main, helper), strict=False):
        if boss:
            change(decision, player, Counter.LEVEL, -1, Cause.BOSS)
        hitters = verdict.monsters if hits is None else islice(cycle(verdict.monsters), hits)
        for monster in hitters if board else ():
            death.take_hits(decision, player, 1, Cause.LOST_FIGHT, monster)
