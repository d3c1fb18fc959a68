"""Combat before the dice: who is in it, and how it closes."""

from typing import Literal

from companion.rules.chapters.counters import check_alive, check_gold
from companion.rules.dungeon import ENTRANCE
from companion.rules.events.fights import (
    BribeAgreed,
    FightBegan,
    FightClosed,
    FightCounted,
    FighterChanged,
    HelperChosen,
    MonsterJoined,
    MonsterWithdrew,
    RollCalledOff,
)
from companion.rules.events.monsters import MonsterEdited, MonsterLeft
from companion.rules.events.rooms import PiecePlaced
from companion.rules.events.turns import StepSkipped
from companion.rules.game import Game
from companion.rules.pieces import Player
from companion.rules.play import BoardCommand, Command, Play, StepCommand
from companion.rules.records import Count, Gold, Id, MonsterFacts, MonsterLevel
from companion.rules.refusals import Refused, Why
from companion.rules.steps import Fighter
from companion.rules.strength import totals
from companion.rules.travel import adjacent_rooms
from companion.rules.words import At, Cause, Exit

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


class InFight(Command, frozen=True):
    """One that belongs to the fight that is on."""

    void_after = (FightBegan,)

    @classmethod
    def offered(cls, game: Game) -> bool:
        return undecided(game)


class CountFight(InFight, frozen=True):
    """Have the app add up the fight, given the level of a monster that had none."""

    monster: Id | None = None
    level: MonsterLevel | None = None

    def decide(self, play: Play) -> None:
        if self.level and not (monster := play.game.monster(self.monster)).boss:
            play.record(MonsterEdited(monster.id, MonsterFacts(level=self.level)))
        if not play.game.the_fight.counted:
            play.record(FightCounted())


class Ignore(InFight, StepCommand, frozen=True):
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


class ChooseHelper(InFight, frozen=True):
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


class Bribe(InFight, frozen=True):
    gold: Gold = 0
    treasures: Count = 0

    @classmethod
    def offered(cls, game: Game) -> bool:
        return undecided(game) and game.the_fight.helper is not None

    def decide(self, play: Play) -> None:
        check_gold(play.game.player(play.game.the_fight.main), self.gold)
        play.record(BribeAgreed(self.gold, self.treasures))


class ChangeRoomDice(BoardCommand, InFight, frozen=True):
    """One good or bad icon, or a card that gives or takes a die."""

    player: Id
    by: Literal[-1, 1]

    def decide(self, play: Play) -> None:
        if self.player not in play.game.the_fight.players:
            raise Refused(Why.NO_SUCH_PLAYER)
        if abs(play.game.the_fight.fighter(self.player).room_dice + self.by) > MOST_ROOM_DICE:
            raise Refused(Why.OUT_OF_RANGE, lowest=-MOST_ROOM_DICE, highest=MOST_ROOM_DICE)
        play.record(FighterChanged(self.player, room_dice=self.by))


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
