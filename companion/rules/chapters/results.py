"""Rolling the dice, and the results of combat."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from companion.rules.chapters import death, fights
from companion.rules.chapters.counters import change, owe
from companion.rules.chapters.dice import throw
from companion.rules.events.dice import DiceRolled
from companion.rules.events.fights import FightSettled, RollAnnounced, RollCalledOff
from companion.rules.events.monsters import MonsterLeft
from companion.rules.events.munchkins import CardsOwed, GoldPaid
from companion.rules.events.rooms import PiecePlaced
from companion.rules.events.table import GameEnded
from companion.rules.game import Game
from companion.rules.odds import odds
from companion.rules.play import Play, StepCommand
from companion.rules.records import MOST_GOLD, Count, Id, Totals
from companion.rules.refusals import Refused, Why
from companion.rules.strength import fighter_dice, final_scores, totals, treasure_bonus
from companion.rules.words import Cause, Counter, Deck, Ending, Exit, Purpose, Race, Side

REASONABLE_TIME = 2.6
"""The seconds that the rulebook gives everyone to object to "I'm rolling"."""

Levels = Annotated[int, Meta(ge=0, le=9)]


@dataclass(frozen=True, slots=True)
class Rewards:
    """What a win would bring. `treasures` is None while some card's number is unknown."""

    main_levels: int
    helper_levels: int
    treasures: int | None
    treasure_bonus: int
    face_up: bool
    ask_elf: bool


def rewards(game: Game) -> Rewards:
    fight, foes = game.the_fight, game.foes
    main, helper = game.player(fight.main), game.find_player(fight.helper)
    kills, fearsome = len(foes), sum(monster.fearsome for monster in foes)
    known = [max(0, m.treasures + treasure_bonus(m)) for m in foes if m.treasures is not None]
    return Rewards(
        main_levels=min(9, kills if helper else kills + fearsome),
        helper_levels=min(9, kills if helper.is_a(Race.ELF) else fearsome) if helper else 0,
        treasures=sum(known) if len(known) == kills else None,
        treasure_bonus=sum(map(treasure_bonus, foes)),
        face_up=helper is not None or has_company(game, main.id),
        ask_elf=bool(helper and helper.races is None and fearsome < kills)
        and not fights.against_boss(game),
    )


def has_company(game: Game, player: int) -> bool:
    """Whether the map shows another living munchkin in the room, who would see the Treasure."""
    at = game.player(player).at
    return any(at and p.at == at and p.id != player and not p.dead for p in game.players)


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
        game, fight, due = play.game, play.game.the_fight, rewards(play.game)
        boss = fights.against_boss(game)
        if boss and self.spared:
            raise Refused(Why.BOSS_STAYS)
        _bring_helper(play)
        play.record(verdict)
        play.record(
            *(MonsterLeft(m, Exit.DEFEATED if self.spared else Exit.KILLED) for m in fight.monsters)
        )
        if not self.spared:
            typed = (self.main_levels, self.helper_levels)
            for player, given, usual in zip(
                fight.players, typed, (due.main_levels, due.helper_levels), strict=False
            ):
                change(play, player, Counter.LEVEL, usual if given is None else given, Cause.KILL)
        _pay_bribe(play)
        self._share_treasures(play, due)
        for player in fight.players:
            own = sum(monster.color is game.player(player).color for monster in game.foes)
            owe(play, player, Deck.DXM, own, Cause.OWN_MONSTER)
        fights.close(play)
        if boss:
            top = game.rules.top_level
            winners = (p for p in fight.players if p == fight.main or game.player(p).level == top)
            play.record(GameEnded(Ending.VICTORY, tuple(winners)))

    def _share_treasures(self, play: Play, due: Rewards) -> None:
        fight = play.game.the_fight
        count = due.treasures if self.treasures is None else self.treasures
        share = fight.bribe_treasures if count is None else min(count, fight.bribe_treasures)

        def draws(player: int, cards: int | None, cause: Cause, extra: int = 0) -> None:
            if cards != 0:
                face_up = self.face_up or due.face_up
                play.record(
                    CardsOwed(play.new_id, player, Deck.TREASURE, cards, cause, face_up, extra)
                )

        if count is None:
            draws(fight.main, None, Cause.KILL, due.treasure_bonus - share)
        else:
            draws(fight.main, count - share, Cause.KILL)
        if fight.helper:
            draws(fight.helper, share, Cause.BRIBE)


class Kill(_Win, frozen=True):
    """A win that the table has worked out for itself. `monster` names one from the roster."""

    monster: Id | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act or (fights.undecided(game) and not game.arrival)

    def decide(self, play: Play) -> None:
        if self.monster is not None:
            fights.StartFight(self.monster).decide(play)
        fight = play.game.the_fight
        self._win(play, FightSettled(fight.players, fight.monsters, won=True))


class LoseFight(StepCommand, frozen=True):
    """A loss that the table has worked out for itself."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        return fights.undecided(game) and not game.arrival

    def decide(self, play: Play) -> None:
        fight = play.game.the_fight
        _lose(play, FightSettled(fight.players, fight.monsters, won=False))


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
        won = munchkins > monsters or self.break_tie
        chance = float(odds(roll.totals or _sides(game)).win)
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
        for monster in verdict.monsters:
            death.take_hits(play, player, 1, Cause.LOST_FIGHT, monster)


def _bring_helper(play: Play) -> None:
    fight = play.game.the_fight
    at = play.game.player(fight.main).at
    if at and fight.helper and play.game.player(fight.helper).at != at:
        play.record(PiecePlaced(fight.helper, at, Cause.MOVING))


def _pay_bribe(play: Play) -> None:
    fight = play.game.the_fight
    if fight.helper:
        room = MOST_GOLD - play.game.player(fight.helper).gold
        if gold := min(fight.bribe_gold, play.game.player(fight.main).gold, room):
            play.record(GoldPaid(fight.main, fight.helper, gold, Cause.BRIBE))
