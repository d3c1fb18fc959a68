"""Combat before the dice: who is in it, and how it closes."""

from typing import ClassVar, Literal

from companion.rules.combat.strength import dice_due, fighter_dice, totals
from companion.rules.commands.base import BoardCommand, Command, Decision, StepCommand
from companion.rules.commands.dungeon.travel import adjacent_rooms
from companion.rules.commands.munchkins.counters import check_alive, forget_unmapped_room
from companion.rules.events import Event
from companion.rules.events.combat import (
    FightBegan,
    FightClosed,
    FightCounted,
    FighterChanged,
    FightPassed,
    HelperChosen,
    MonsterJoined,
    MonsterWithdrew,
    RollCalledOff,
)
from companion.rules.events.dungeon import PiecePlaced
from companion.rules.events.monsters import MonsterEdited, MonsterLeft
from companion.rules.events.munchkins import EffectEnded
from companion.rules.events.turns import StepSkipped
from companion.rules.refusals import Refused, Why
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import MOST_DICE, Id, MonsterFacts, MonsterLevel
from companion.rules.state.steps import Fighter
from companion.rules.state.vocabulary import At, Cause, Exit


def undecided(game: Game) -> bool:
    return game.in_play and game.fight is not None and not game.fight.lost and not game.trap


def against_boss(game: Game) -> bool:
    return any(monster.boss for monster in game.all_foes)


def object_to_dodging_the_boss(decision: Decision) -> None:
    if against_boss(decision.game) and not decision.game.is_running_away:
        decision.object(Why.BOSS_FIGHTS)


def possible_helpers(game: Game) -> list[Player]:
    others = (player for player in game.present if player.id != game.the_fight.main)
    return [player for player in others if _is_fit_to_help(game, player)]


def _is_fit_to_help(game: Game, player: Player) -> bool:
    return not player.dead and (player.level == game.rules.top_level or not against_boss(game))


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

    def decide(self, decision: Decision) -> None:
        game = decision.game
        monster, player = game.monster(self.monster), game.main_player
        if game.fight and monster.id in game.fight.monsters:
            return
        if player.at and monster.at != player.at:
            if player.at == ENTRANCE and not against_boss(game):
                raise Refused(Why.MONSTER_IN_ENTRANCE)
            if monster.at:
                decision.object(Why.ELSEWHERE)
            decision.record(PiecePlaced(monster.id, player.at, Cause.CORRECTION))
        if game.fight:
            decision.record(MonsterJoined(monster.id))
            return
        forget_unmapped_room(decision)
        mob = (monster,) if self.alone or not player.at else decision.game.monsters_in(player.at)
        decision.record(FightBegan(player.id, tuple(each.id for each in mob)))
        if all(each.level for each in mob):
            decision.record(FightCounted())


class InFight(Command, frozen=True):
    """A command for the current fight. It is stale once another fight has begun."""

    void_after: ClassVar[tuple[type[Event], ...]] = (FightBegan, FightPassed)

    @classmethod
    def offered(cls, game: Game) -> bool:
        return undecided(game)


class CountFight(InFight, frozen=True):
    """Have the app add up the fight, given the level of a monster that had none."""

    void_after = (*InFight.void_after, FightCounted)

    monster: Id | None = None
    level: MonsterLevel | None = None

    def decide(self, decision: Decision) -> None:
        if self.level and not (monster := decision.game.monster(self.monster)).boss:
            decision.record(MonsterEdited(monster.id, MonsterFacts(level=self.level)))
        if not decision.game.the_fight.counted:
            decision.record(FightCounted())


class Ignore(InFight, StepCommand, frozen=True):
    """This monster ignores the munchkins, so they need not fight it."""

    monster: Id

    def decide(self, decision: Decision) -> None:
        if self.monster not in decision.game.the_fight.monsters or decision.game.roll:
            raise Refused(Why.NOT_NOW)
        if against_boss(decision.game):
            raise Refused(Why.BOSS_STAYS)
        if decision.game.rules.board:
            decision.record(MonsterWithdrew(self.monster))
        else:
            decision.record(MonsterLeft(self.monster, Exit.VANISHED))


class PassFight(InFight, StepCommand, frozen=True):
    """A card makes another munchkin fight it. The turn stays where it is."""

    player: Id

    def decide(self, decision: Decision) -> None:
        game, player = decision.game, decision.game.player(self.player)
        check_alive(player)
        if against_boss(game):
            raise Refused(Why.BOSS_STAYS)
        if player is game.main_player or player.away:
            raise Refused(Why.SAME_PLAYER)
        decision.record(FightPassed(player.id))
        if (here := game.main_player.at) and player.at != here:
            decision.record(PiecePlaced(player.id, here, Cause.MOVING))


class ChangeRoomDice(BoardCommand, InFight, frozen=True):
    """Give or take one die, for a room's icon or for a card."""

    player: Id
    by: Literal[-1, 1]

    def decide(self, decision: Decision) -> None:
        if self.player not in decision.game.the_fight.players:
            raise Refused(Why.NO_SUCH_PLAYER)
        fighter = decision.game.the_fight.fighter(self.player)
        wanted = fighter_dice(decision.game, fighter) + self.by
        change = wanted - dice_due(decision.game, fighter)
        if not 0 <= wanted <= MOST_DICE or abs(fighter.room_dice + change) > MOST_DICE:
            raise Refused(Why.OUT_OF_RANGE, lowest=0, highest=MOST_DICE)
        decision.record(FighterChanged(self.player, room_dice=change))


class LeaveFight(StepCommand, frozen=True):
    """End the fight at any step, with no result. The monsters survive."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.fight is not None

    def decide(self, decision: Decision) -> None:
        object_to_dodging_the_boss(decision)
        close(decision)


def room_run_to(game: Game, fighter: Fighter) -> At | None:
    """The room that a munchkin is running to: the one picked, or the only one that there is."""
    here = game.player(fighter.player).at
    if fighter.runs_to or fighter.cornered or not here or not game.is_running_away:
        return fighter.runs_to
    rooms = adjacent_rooms(game.dungeon, here)
    return rooms[0] if len(rooms) == 1 else None


def used_up(game: Game, fighter: Player) -> list[int]:
    """The ids of the effects that end with this fight. One from its Bad Stuff lasts longer."""
    fight, once = game.the_fight, [effect.id for effect in fighter.effects if effect.once]
    if fight.lost:
        return [effect for effect in once if effect in fight.spent]
    return once if fight.monsters or fight.beaten else []


def close(decision: Decision) -> None:
    """End the fight. Its monsters vanish in the card games, a Boss fight and the Entrance."""
    game = decision.game
    for fighter in game.the_fight.fighters:
        player, room = game.player(fighter.player), room_run_to(game, fighter)
        if room and room in game.dungeon.rooms and player.at and not player.dead:
            decision.record(PiecePlaced(player.id, room, Cause.LOST_FIGHT))
        decision.record(*(EffectEnded(player.id, effect) for effect in used_up(game, player)))
    stay = game.rules.board and not against_boss(game)
    vanishing = [m for m in game.foes if not stay or m.at == ENTRANCE]
    decision.record(*(MonsterLeft(monster.id, Exit.VANISHED) for monster in vanishing))
    decision.record(FightClosed())


def withdraw_absent_monsters(decision: Decision) -> None:
    """Take out of the fight any monster that the map shows in another room."""
    game, here = decision.game, decision.game.main_player.at
    if undecided(game) and here and not against_boss(game):
        decision.record(*(MonsterWithdrew(m.id) for m in game.foes if m.at not in (None, here)))


def dismiss_helper(decision: Decision) -> None:
    if decision.game.roll:
        decision.record(StepSkipped())
    decision.record(HelperChosen(None))


def close_or_update_fight(decision: Decision) -> None:
    """After any command, close the fight, dismiss its helper or cancel its roll if need be."""
    game, fight = decision.game, decision.game.fight
    if not fight or not game.in_play:
        return
    if fight.lost:
        _update_runners(decision)
    elif not fight.monsters or game.player(fight.main).dead:
        close(decision)
    elif fight.helper and not _is_fit_to_help(game, game.player(fight.helper)):
        dismiss_helper(decision)
    elif game.roll and not game.rules.board and game.roll.totals != totals(game):
        decision.record(StepSkipped())  # Without dice, a late card simply opens the fight again.
    announced = decision.game.fight and decision.game.fight.announced
    if announced and announced != totals(decision.game):
        decision.record(RollCalledOff())


def still_running(game: Game) -> list[tuple[int, int]]:
    """The (player, monster) pairs still to be rolled. The dead roll no more."""
    fight = game.the_fight
    return [(p, m) for p, m in fight.escapes if p in fight.players and not game.player(p).dead]


def chasers_of(game: Game, runner: int) -> list[int]:
    return [monster for player, monster in still_running(game) if player == runner]


def _update_runners(decision: Decision) -> None:
    running, roll = still_running(decision.game), decision.game.roll
    if not running:
        close(decision)
    elif roll and any((player, m) not in running for player, (m, _) in roll.escapes.items()):
        decision.record(StepSkipped())
