"""Combat before the dice: who is in it, and how it closes."""

from typing import ClassVar

from companion.rules.combat.strength import totals
from companion.rules.commands.base import Command, Decision, StepCommand
from companion.rules.commands.dungeon.travel import adjacent_rooms
from companion.rules.commands.munchkins.counters import forget_unmapped_room
from companion.rules.events import Event
from companion.rules.events.combat import (
    FightBegan,
    FightClosed,
    FightCounted,
    FightPassed,
    HelperChosen,
    MonsterJoined,
    MonsterWithdrew,
    RollCalledOff,
)
from companion.rules.events.dungeon import PiecePlaced
from companion.rules.events.monsters import MonsterEdited, MonsterLeft
from companion.rules.events.munchkins import CounterChanged, EffectEnded
from companion.rules.events.turns import StepSkipped
from companion.rules.refusals import Refused, Why
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id, MonsterFacts, MonsterLevel
from companion.rules.state.steps import Fighter
from companion.rules.state.vocabulary import At, Cause, Counter, Exit


def undecided(game: Game) -> bool:
    return game.in_play and game.fight is not None and not game.fight.lost and not game.trap


def against_boss(game: Game) -> bool:
    return any(monster.boss for monster in game.all_foes)


def object_to_dodging_the_boss(decision: Decision) -> None:
    if against_boss(decision.game) and not decision.game.is_running_away:
        decision.object(Why.BOSS_FIGHTS)


def object_to_leaving(decision: Decision) -> None:
    """Object to walking out on a fight that is neither won nor run from."""
    object_to_dodging_the_boss(decision)
    decision.object(Why.FIGHT_OPEN)


def possible_helpers(game: Game) -> list[Player]:
    return [p for p in game.present if p.id != game.the_fight.main and not p.dead]


def is_too_low_to_help(game: Game, player: Player) -> bool:
    return against_boss(game) and player.level < game.rules.top_level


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
        foes = () if self.alone else decision.game.foes_in(player.at)
        mob = (each for each in decision.game.monsters if each.id == monster.id or each in foes)
        decision.record(FightBegan(player.id, tuple(each.id for each in mob)))


class InFight(Command, frozen=True):
    """A command for the current fight. It is stale once another fight has begun."""

    void_after: ClassVar[tuple[type[Event], ...]] = (FightBegan, FightPassed)

    @classmethod
    def offered(cls, game: Game) -> bool:
        return undecided(game)


class CountFight(InFight, frozen=True):
    """Say a monster's level, which the app needs to add up the fight."""

    void_after = (*InFight.void_after, FightCounted)

    monster: Id
    level: MonsterLevel

    def decide(self, decision: Decision) -> None:
        if decision.game.monster(self.monster).boss:
            raise Refused(Why.BOSS_STAYS)
        decision.record(MonsterEdited(self.monster, MonsterFacts(level=self.level)), FightCounted())


class Ignore(InFight, StepCommand, frozen=True):
    """This monster ignores the munchkins, so they need not fight it."""

    monster: Id

    def decide(self, decision: Decision) -> None:
        if self.monster not in decision.game.the_fight.monsters or decision.game.roll:
            raise Refused(Why.NOT_NOW)
        if decision.game.monster(self.monster).boss:
            raise Refused(Why.BOSS_STAYS)
        if decision.game.rules.board and not against_boss(decision.game):
            decision.record(MonsterWithdrew(self.monster))
        else:
            decision.record(MonsterLeft(self.monster, Exit.VANISHED))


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


def follow_placed_piece(decision: Decision, piece: int) -> None:
    """Keep a fight to its room: a monster put there joins, and whoever is put elsewhere is out."""
    game = decision.game
    here, at = game.main_player.at, game.piece(piece).at
    if not (undecided(game) and here):
        return
    if piece == game.the_fight.main and any(m.at not in (None, at) for m in game.foes):
        object_to_leaving(decision)
        close(decision)
    elif piece == game.the_fight.helper and at != here:
        dismiss_helper(decision)
    elif piece in game.the_fight.monsters and at != here:
        decision.record(MonsterWithdrew(piece))
    elif piece not in game.the_fight.monsters and at == here and game.find_monster(piece):
        decision.record(MonsterJoined(piece))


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
    elif fight.helper and _drops_out(decision, game.player(fight.helper)):
        dismiss_helper(decision)
    elif game.roll and not game.rules.board and game.roll.totals != totals(game):
        decision.record(StepSkipped())  # Without dice, a late card simply opens the fight again.
    announced = decision.game.fight and decision.game.fight.announced
    if announced and announced != totals(decision.game):
        decision.record(RollCalledOff())


def _drops_out(decision: Decision, helper: Player) -> bool:
    """Whether the helper is dead, or has just lost the level that it takes to face the Boss."""
    changes = (event for event in decision.events if isinstance(event, CounterChanged))
    sank = any((e.player, e.counter) == (helper.id, Counter.LEVEL) and e.by < 0 for e in changes)
    return helper.dead or (sank and is_too_low_to_help(decision.game, helper))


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
