"""Rolling the dice, and the results of combat."""

from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta

from companion.rules.chapters import death, fights
from companion.rules.chapters.counters import change, owe
from companion.rules.chapters.dice import throw
from companion.rules.chapters.rewards import Rewards, reward_helper, rewards, share_treasures
from companion.rules.events.dice import DiceRolled
from companion.rules.events.fights import FightSettled, RollAnnounced, RollCalledOff
from companion.rules.events.monsters import MonsterLeft
from companion.rules.events.rooms import PiecePlaced
from companion.rules.events.table import GameEnded
from companion.rules.game import Game
from companion.rules.odds import as_recorded, odds
from companion.rules.play import Play, StepCommand
from companion.rules.records import Count, Id, Totals
from companion.rules.refusals import Refused, Why
from companion.rules.strength import fighter_dice, final_scores, totals, wins_ties
from companion.rules.words import Cause, Counter, Deck, Ending, Exit, Purpose, Side

REASONABLE_TIME = 2.6
"""The seconds that the rulebook gives everyone to object to "I'm rolling"."""

Levels = Annotated[int, Meta(ge=0, le=9)]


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


class AnnounceRoll(StepCommand, frozen=True):
    """The words "I'm rolling". `seen` is the signature of the totals on the speaker's phone."""

    seen: str | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _ready(game) and not game.roll and not game.the_fight.announced

    def decide(self, play: Play) -> None:
        if self.seen not in (None, _sides(play.game).signature):
            raise Refused(Why.TOTALS_CHANGED)
        if play.game.settings.pause:
            play.record(RollAnnounced(_sides(play.game)))
        else:
            RollFight().decide(play)


class CallOffRoll(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return _ready(game) and game.the_fight.announced is not None

    def decide(self, play: Play) -> None:
        play.record(RollCalledOff())


class RollFight(StepCommand, frozen=True):
    """The pause is over, or the table rolls again on totals that have changed."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        outdated = game.roll is not None and game.roll.totals != totals(game)
        return _ready(game) and (game.the_fight.announced is not None or outdated)

    def decide(self, play: Play) -> None:
        game, fight = play.game, play.game.the_fight
        if fight.announced not in (None, _sides(game)):
            play.record(RollCalledOff())  # An undo changed the totals during the pause.
            return
        rollers = [
            (fighter.player, Side.MUNCHKINS)
            for fighter in fight.fighters
            for _ in range(fighter_dice(game, fighter))
        ]
        for monster in game.foes:
            owner = game.player_of(monster.color) or game.active_player
            rollers += [(owner.id, Side.MONSTERS)] * monster.dice
        play.record(DiceRolled(Purpose.FIGHT, fight.main, throw(play, rollers), _sides(game)))


class _Win(StepCommand, frozen=True):
    """The numbers stand in for the rulebook's where a card says otherwise."""

    main_levels: Levels | None = None
    helper_levels: Levels | None = None
    treasures: Count | None = None
    face_up: bool = False
    spared: bool = False

    def _win(self, play: Play, verdict: FightSettled) -> None:
        game, fight, due = play.game, play.game.the_fight, self._rewards(play.game)
        if fights.against_boss(game) and self.spared:
            raise Refused(Why.BOSS_STAYS)
        _bring_helper(play)
        play.record(verdict)
        why = Exit.DEFEATED if self.spared else Exit.KILLED
        play.record(*(MonsterLeft(monster, why) for monster in fight.monsters))
        change(play, fight.main, Counter.LEVEL, due.main_levels, Cause.KILL)
        share_treasures(play, due)
        if fight.helper:
            change(play, fight.helper, Counter.LEVEL, due.helper_levels, Cause.KILL)
            reward_helper(play, game.player(fight.helper))
        for player in fight.players:
            own = sum(monster.color is game.player(player).color for monster in game.foes)
            owe(play, player, Deck.DXM, own, Cause.OWN_MONSTER)
        fights.close(play)
        if winners := _winners(game, play.game):
            play.record(GameEnded(Ending.VICTORY, winners))

    def _rewards(self, game: Game) -> Rewards:
        typed: dict[str, Any] = {
            "main_levels": 0 if self.spared else self.main_levels,
            "helper_levels": 0 if self.spared else self.helper_levels,
            "treasures": self.treasures,
            "face_up": self.face_up or None,
        }
        return replace(rewards(game), **{k: v for k, v in typed.items() if v is not None})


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

    def decide(self, play: Play) -> None:
        if self.monster is not None:
            fights.StartFight(self.monster, alone=True).decide(play)
        fight = play.game.the_fight
        self._win(play, FightSettled(fight.players, fight.monsters, won=True))


class LoseFight(StepCommand, frozen=True):
    """A loss that the table has worked out for itself."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        return fights.undecided(game) and not game.arrival

    def decide(self, play: Play) -> None:
        fight = play.game.the_fight
        _lose(play, FightSettled(fight.players, fight.monsters, False, totals(play.game)))


class SettleFight(_Win, frozen=True):
    break_tie: bool = False

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _ready(game) and final_scores(game) is not None

    def decide(self, play: Play) -> None:
        game, fight, roll = play.game, play.game.the_fight, play.game.the_roll
        munchkins, monsters = final_scores(game) or (0, 0)
        if roll.totals != _sides(game):
            play.object(Why.ROLLED_ON_OTHER_TOTALS)
        if self.break_tie and munchkins != monsters:
            raise Refused(Why.NOT_A_TIE)
        won = wins(game) or self.break_tie
        chance = as_recorded(odds(roll.totals or _sides(game)).win) if game.rules.board else None
        verdict = FightSettled(
            fight.players, fight.monsters, won, _sides(game), roll.dice, chance, self.break_tie
        )
        if won:
            self._win(play, verdict)
        else:
            _lose(play, verdict)


def _lose(play: Play, verdict: FightSettled) -> None:
    boss = fights.against_boss(play.game)
    _bring_helper(play)
    play.record(verdict)
    for player in verdict.players:
        if boss:
            change(play, player, Counter.LEVEL, -1, Cause.BOSS)
        for monster in verdict.monsters if play.game.rules.board else ():
            death.take_hits(play, player, 1, Cause.LOST_FIGHT, monster)


def _bring_helper(play: Play) -> None:
    fight = play.game.the_fight
    at = play.game.player(fight.main).at
    if at and fight.helper and play.game.player(fight.helper).at != at:
        play.record(PiecePlaced(fight.helper, at, Cause.MOVING))
