"""Combat before the dice: who is in it, and what they throw in."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from companion.rules.chapters.counters import check_alive, check_gold
from companion.rules.dungeon import ENTRANCE
from companion.rules.events import evolve
from companion.rules.events.fights import (
    BribeAgreed,
    FightBegan,
    FightClosed,
    FightCounted,
    FighterChanged,
    HelperChosen,
    ModifierPlayed,
    ModifierTakenBack,
    MonsterJoined,
    MonsterWithdrew,
    RollCalledOff,
)
from companion.rules.events.monsters import MonsterEdited, MonsterLeft
from companion.rules.events.rooms import PiecePlaced
from companion.rules.events.turns import StepSkipped
from companion.rules.game import Game
from companion.rules.odds import as_recorded
from companion.rules.pieces import Player
from companion.rules.play import BoardCommand, Command, Play, StepCommand
from companion.rules.records import Bonus, Count, Gold, Id, Modifier, MonsterFacts, MonsterLevel
from companion.rules.refusals import Refused, Why
from companion.rules.steps import Fighter
from companion.rules.strength import chances, totals
from companion.rules.travel import adjacent_rooms
from companion.rules.words import At, Cause, Exit, Side

MOST_MODIFIERS = 60
MOST_ROOM_DICE = 5


def undecided(game: Game) -> bool:
    return game.in_play and game.fight is not None and not game.fight.lost and not game.trap


def against_boss(game: Game) -> bool:
    return any(monster.boss for monster in game.foes)


def possible_helpers(game: Game) -> list[Player]:
    able = (p for p in game.present if p.id != game.the_fight.main and not p.dead)
    return [p for p in able if p.level == game.rules.top_level or not against_boss(game)]


def can_reach(game: Game, helper: Player) -> bool:
    """Whether the helper is near enough, as far as the map knows."""
    here = game.player(game.the_fight.main).at
    return not here or not helper.at or helper.at in (here, *adjacent_rooms(game.dungeon, here))


class StartFight(StepCommand, frozen=True):
    """Fight a monster from the roster, or bring it into the fight that is on.

    On a map, the rest of its room comes too, unless it is fought `alone`.
    """

    monster: Id
    alone: bool = False

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act or (undecided(game) and not game.arrival and not game.roll)

    def decide(self, play: Play) -> None:
        game = play.game
        monster, player = game.monster(self.monster), game.active_player
        if game.fight and monster.id in game.fight.monsters:
            return
        if player.at and monster.at != player.at:
            if player.at == ENTRANCE and not against_boss(game):
                raise Refused(Why.MONSTER_IN_ENTRANCE)
            if monster.at:
                play.object(Why.ELSEWHERE)
            play.record(PiecePlaced(monster.id, player.at, Cause.CORRECTION))
        if game.fight:
            play.record(MonsterJoined(monster.id))
            return
        mob = (monster,) if self.alone or not player.at else play.game.monsters_in(player.at)
        play.record(FightBegan(player.id, tuple(each.id for each in mob)))
        if all(each.level for each in mob):
            play.record(FightCounted())


class _InFight(Command, frozen=True):
    void_after = (FightBegan,)

    @classmethod
    def offered(cls, game: Game) -> bool:
        return undecided(game)


class CountFight(_InFight, frozen=True):
    """Have the app add up the fight, given the level of a monster that had none."""

    monster: Id | None = None
    level: MonsterLevel | None = None

    def decide(self, play: Play) -> None:
        if self.level and not (monster := play.game.monster(self.monster)).boss:
            play.record(MonsterEdited(monster.id, MonsterFacts(level=self.level)))
        if not play.game.the_fight.counted:
            play.record(FightCounted())


class Ignore(_InFight, StepCommand, frozen=True):
    """This monster ignores the munchkins, so they need not fight it."""

    monster: Id

    def decide(self, play: Play) -> None:
        if self.monster not in play.game.the_fight.monsters or play.game.roll:
            raise Refused(Why.NOT_NOW)
        if against_boss(play.game):
            raise Refused(Why.BOSS_STAYS)
        if play.game.rules.board:
            play.record(MonsterWithdrew(self.monster))
        else:
            play.record(MonsterLeft(self.monster, Exit.VANISHED))


class ChooseHelper(_InFight, frozen=True):
    player: Id | None = None

    def decide(self, play: Play) -> None:
        game = play.game
        if self.player == game.the_fight.helper:
            return
        if self.player is not None:
            helper = game.player(self.player)
            check_alive(helper)
            if helper not in possible_helpers(game):
                raise Refused(Why.BOSS_HELPER if against_boss(game) else Why.SAME_PLAYER)
            if not can_reach(game, helper):
                play.object(Why.TOO_FAR_TO_HELP, name=helper.name)
        play.record(HelperChosen(self.player))


class Bribe(_InFight, frozen=True):
    gold: Gold = 0
    treasures: Count = 0

    @classmethod
    def offered(cls, game: Game) -> bool:
        return undecided(game) and game.the_fight.helper is not None

    def decide(self, play: Play) -> None:
        check_gold(play.game.player(play.game.the_fight.main), self.gold)
        play.record(BribeAgreed(self.gold, self.treasures))


class ChangeRoomDice(BoardCommand, _InFight, frozen=True):
    """One good or bad icon, or a card that gives or takes a die."""

    player: Id
    by: Literal[-1, 1]

    def decide(self, play: Play) -> None:
        if self.player not in play.game.the_fight.players:
            raise Refused(Why.NO_SUCH_PLAYER)
        if abs(play.game.the_fight.fighter(self.player).room_dice + self.by) > MOST_ROOM_DICE:
            raise Refused(Why.OUT_OF_RANGE, lowest=-MOST_ROOM_DICE, highest=MOST_ROOM_DICE)
        play.record(FighterChanged(self.player, room_dice=self.by))


class PlayModifier(_InFight, frozen=True):
    side: Side
    amount: Bonus

    def decide(self, play: Play) -> None:
        _play_card(play, Modifier(play.new_id, self.side, self.amount, play.actor))


class Enhance(Command, frozen=True):
    """An enhancer may be played at any time, and stays with its monster."""

    monster: Id
    amount: Bonus
    treasures: Annotated[int, Meta(ge=-9, le=9)] = 0

    def decide(self, play: Play) -> None:
        game, monster = play.game, play.game.monster(self.monster)
        card = Modifier(
            play.new_id, Side.MONSTERS, self.amount, play.actor, monster.id, self.treasures
        )
        # In the card games it also holds for a Mate or Clone, whichever was played first.
        family = monster.copy_of or monster.id
        twins = [m for m in game.monsters if family in (m.id, m.copy_of) and m is not monster]
        _play_card(play, card, *(echo(card, card.id, m.id) for m in twins if not game.rules.board))


class TakeBack(Command, frozen=True):
    modifier: Id

    def decide(self, play: Play) -> None:
        if self.modifier not in {modifier.id for modifier in _modifiers(play.game)}:
            raise Refused(Why.ALREADY_GONE)
        play.record(ModifierTakenBack(self.modifier))


class LeaveFight(StepCommand, frozen=True):
    """The monsters survive. It is also the way out of a fight at any step."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.fight is not None

    def decide(self, play: Play) -> None:
        close(play)


def refuge(game: Game, fighter: Fighter) -> At | None:
    """The room that a munchkin is running to: the one picked, or the only one that there is."""
    here = game.player(fighter.player).at
    if fighter.runs_to or fighter.cornered or not here or not game.is_running_away:
        return fighter.runs_to
    rooms = adjacent_rooms(game.dungeon, here)
    return rooms[0] if len(rooms) == 1 else None


def close(play: Play) -> None:
    """End the fight as it stands. Only ordinary monsters on a board outlast it."""
    game = play.game
    for fighter in game.the_fight.fighters:
        player, room = game.player(fighter.player), refuge(game, fighter)
        if room and room in game.dungeon.rooms and player.at and not player.dead:
            play.record(PiecePlaced(player.id, room, Cause.LOST_FIGHT))
    stay = game.rules.board and not against_boss(game)
    vanishing = [m for m in game.foes if not stay or m.at == ENTRANCE]
    play.record(*(MonsterLeft(monster.id, Exit.VANISHED) for monster in vanishing))
    play.record(FightClosed())


def dismiss_helper(play: Play) -> None:
    if play.game.roll:
        play.record(StepSkipped())
    play.record(HelperChosen(None))


def keep_up(play: Play) -> None:
    """Bring the fight into line with what has just happened to those in it."""
    game, fight = play.game, play.game.fight
    if not fight or not game.in_play:
        return
    if fight.lost:
        _keep_up_with_runners(play)
    elif not fight.monsters or game.player(fight.main).dead:
        close(play)
    elif fight.helper and game.player(fight.helper).dead:
        dismiss_helper(play)
    if play.game.fight and play.game.fight.announced not in (None, totals(play.game)):
        play.record(RollCalledOff())


def still_running(game: Game) -> list[tuple[int, int]]:
    """The (player, monster) pairs still to be rolled. The dead roll no more."""
    fight = game.the_fight
    return [(p, m) for p, m in fight.escapes if p in fight.players and not game.player(p).dead]


def _keep_up_with_runners(play: Play) -> None:
    running, roll = still_running(play.game), play.game.roll
    if not running:
        close(play)
    elif roll and (roll.player, roll.monster) not in running:
        play.record(StepSkipped())


def _modifiers(game: Game) -> list[Modifier]:
    enhancers = [enhancer for monster in game.monsters for enhancer in monster.enhancers]
    return [*(game.fight.one_shots if game.fight else ()), *enhancers]


def echo(enhancer: Modifier, card: int, monster: int) -> Modifier:
    """The same enhancer on a copy of its monster. Nobody played it there."""
    return Modifier(card, enhancer.side, enhancer.amount, None, monster, enhancer.treasures)


def _play_card(play: Play, card: Modifier, *echoes: Modifier) -> None:
    if not card.amount and not card.treasures:
        raise Refused(Why.NO_EFFECT)
    if len(_modifiers(play.game)) >= MOST_MODIFIERS:
        raise Refused(Why.TOO_MANY, most=MOST_MODIFIERS)
    before = chances(play.game)
    after = chances(evolve(play.game, map(ModifierPlayed, (card, *echoes))))
    if before and after and undecided(play.game):
        card = replace(
            card, chance_before=as_recorded(before.win), chance_after=as_recorded(after.win)
        )
    play.record(*map(ModifierPlayed, (card, *echoes)))
    if play.game.fight and play.game.fight.announced:
        play.record(RollCalledOff())
