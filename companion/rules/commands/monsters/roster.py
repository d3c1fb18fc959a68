"""New monsters, their bases, and corrections to the roster."""

from companion.rules.commands.base import BoardCommand, Command, Decision, StepCommand
from companion.rules.commands.combat import fights
from companion.rules.commands.combat.modifiers import copied_enhancer
from companion.rules.commands.dice import roll_monster_die
from companion.rules.commands.monsters.bases import free_bases, free_colors, may_be_crowded_out
from companion.rules.commands.movement import reopen_for_forgotten_monster
from companion.rules.commands.munchkins.counters import check_alive
from companion.rules.events import Event
from companion.rules.events.combat import FightBegan, ModifierPlayed, MonsterJoined
from companion.rules.events.dungeon import MunchkinFled, MunchkinMoved, PiecePlaced
from companion.rules.events.monsters import (
    MonsterAppeared,
    MonsterDrawn,
    MonsterEdited,
    MonsterLeft,
    MonsterRebased,
)
from companion.rules.events.turns import TurnStarted
from companion.rules.refusals import Refused, Why
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Id, MonsterFacts
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Cause, Color, Exit, Purpose

BOSS_LEVEL = 20
MOST_MONSTERS = 30

_ONLY_ON_THE_BOARD = {"dice", "undead", "footprints", "passes", "smashes", "size"}


def _may_draw(game: Game) -> bool:
    busy = game.arrival or game.trap or game.roll or game.is_running_away
    return game.in_player_turn and not busy


class NewMonster(StepCommand, frozen=True):
    """Draw a monster, which joins any fight that is on. With `copy_of` it is a Mate."""

    copy_of: Id | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _may_draw(game)

    def decide(self, decision: Decision) -> None:
        game = decision.game
        check_alive(game.main_player)
        if game.main_player.at == ENTRANCE and not fights.against_boss(game):
            raise Refused(Why.MONSTER_IN_ENTRANCE)
        if len(game.monsters) >= MOST_MONSTERS:
            raise Refused(Why.TOO_MANY, most=MOST_MONSTERS)
        copy_of = self.copy_of and game.monster(self.copy_of).id
        if game.rules.board:
            draw(decision, Cause.TAP, copy_of)
        else:
            decision.record(MonsterDrawn(Cause.TAP, copy_of))
            _appear(decision, None)


class FightBoss(BoardCommand, StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act and game.active_player.level == game.rules.top_level

    def decide(self, decision: Decision) -> None:
        player = decision.game.active_player
        if decision.game.settings.map and player.at != ENTRANCE:
            if player.at:
                decision.object(Why.BOSS_NEEDS_ENTRANCE)
            decision.record(PiecePlaced(player.id, ENTRANCE, Cause.CORRECTION))
        draw(decision, Cause.BOSS)


class RollOwner(StepCommand, frozen=True):
    """Roll the Monster Die for a new monster's base. `color` is the result of a real die."""

    color: Color | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.arrival is not None and game.arrival.rolled is None

    def decide(self, decision: Decision) -> None:
        roll_monster_die(decision, Purpose.OWNER, self.color)


class PickBase(StepCommand, frozen=True):
    color: Color

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _awaits_base(game) and bool(free_colors(game))

    def decide(self, decision: Decision) -> None:
        if not free_bases(decision.game, self.color):
            raise Refused(Why.BASES_TAKEN)
        _appear(decision, self.color)


class CrowdOut(StepCommand, frozen=True):
    """Remove the highest-level monsters, to free a base for a new one."""

    monsters: frozenset[Id]

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _awaits_base(game) and not free_colors(game)

    def decide(self, decision: Decision) -> None:
        if not self.monsters:
            raise Refused(Why.NO_EFFECT)
        if not self.monsters <= {monster.id for monster in may_be_crowded_out(decision.game)}:
            raise Refused(Why.NO_SUCH_MONSTER)
        decision.record(
            *(MonsterLeft(monster, Exit.CROWDED_OUT) for monster in sorted(self.monsters))
        )


class ListMonster(BoardCommand, frozen=True):
    """A correction: this monster is on the board already. Nothing is rolled or drawn."""

    color: Color

    def decide(self, decision: Decision) -> None:
        _check_base(decision, self.color)
        decision.record(
            MonsterAppeared(decision.new_id, self.color, Cause.CORRECTION, MonsterFacts(dice=1))
        )
        reopen_for_forgotten_monster(decision)


class EditMonster(Command, frozen=True):
    monster: Id
    facts: MonsterFacts

    def decide(self, decision: Decision) -> None:
        monster = decision.game.monster(self.monster)
        if not decision.game.rules.board and self.facts.given().keys() & _ONLY_ON_THE_BOARD:
            raise Refused(Why.NOT_IN_THIS_GAME)
        facts = replace(self.facts, level=BOSS_LEVEL) if monster.boss else self.facts
        decision.record(MonsterEdited(monster.id, facts))


class Rebase(BoardCommand, frozen=True):
    monster: Id
    color: Color

    def decide(self, decision: Decision) -> None:
        if decision.game.monster(self.monster).color is not self.color:
            _check_base(decision, self.color)
            decision.record(MonsterRebased(self.monster, self.color))


class RemoveMonster(Command, frozen=True):
    """Remove a monster. With `vanished` a card did it, and otherwise it is a correction."""

    monster: Id
    vanished: bool = False

    def decide(self, decision: Decision) -> None:
        if self.vanished and decision.game.monster(self.monster).boss:
            raise Refused(Why.BOSS_STAYS)
        decision.record(MonsterLeft(self.monster, Exit.VANISHED if self.vanished else Exit.REMOVED))


def draw(decision: Decision, cause: Cause, copy_of: int | None = None) -> None:
    if not free_colors(decision.game) and not may_be_crowded_out(decision.game):
        raise Refused(Why.NO_FREE_BASE)
    decision.record(MonsterDrawn(cause, copy_of))
    if not decision.game.settings.real_dice:
        RollOwner().decide(decision)


def place_arrival(decision: Decision) -> None:
    """Put the drawn monster on its base as soon as there is nothing left to choose."""
    if _awaits_base(decision.game):
        free, rolled = free_colors(decision.game), decision.game.the_arrival.rolled
        if rolled in free:
            _appear(decision, rolled)
        elif len(free) == 1:
            _appear(decision, free[0])


def meet_whoever_is_here(decision: Decision) -> None:
    """A munchkin who has just come into a room, or starts the turn there, must fight."""
    game = decision.game
    if game.can_act and any(_arrives(event, game.active) for event in decision.events):
        if mob := game.foes_in(game.active_player.at):
            fights.StartFight(mob[0].id).decide(decision)
        elif game.active_player.at == ENTRANCE and FightBoss.offered(game):
            FightBoss().decide(decision)


def _arrives(event: Event, player: int | None) -> bool:
    if isinstance(event, PiecePlaced):
        return (event.piece, event.cause) == (player, Cause.LOST_FIGHT)
    return isinstance(event, TurnStarted | MunchkinMoved | MunchkinFled)


def _awaits_base(game: Game) -> bool:
    return game.in_play and not game.trap and bool(game.arrival and game.arrival.rolled)


def _appear(decision: Decision, color: Color | None) -> None:
    game, monster = decision.game, decision.new_id
    arrival, original = game.the_arrival, game.find_monster(game.the_arrival.copy_of)
    facts = _copy_of(original) if original else MonsterFacts(dice=int(game.rules.board))
    if arrival.cause is Cause.BOSS:
        facts = replace(facts, level=BOSS_LEVEL)
    family = (original.copy_of or original.id) if original else None
    decision.record(
        MonsterAppeared(monster, color, arrival.cause, facts, game.main_player.at, family)
    )

    if game.fight:
        decision.record(MonsterJoined(monster))
    else:
        others = (other.id for other in game.monsters_in(game.active_player.at))
        decision.record(FightBegan(game.active_player.id, (*others, monster), arrival.rolled))
    for enhancer in original.enhancers if original else ():
        # In the card games both share the one card, and lose it together.
        card = decision.new_id if game.rules.board else enhancer.id
        decision.record(ModifierPlayed(copied_enhancer(enhancer, card, monster)))


def _copy_of(monster: Monster) -> MonsterFacts:
    known = {name: getattr(monster, name) for name in MonsterFacts.__struct_fields__}
    return MonsterFacts(**{name: value for name, value in known.items() if value is not None})


def _check_base(decision: Decision, color: Color) -> None:
    if not decision.game.player_of(color):
        raise Refused(Why.NO_SUCH_PLAYER)
    if len(decision.game.monsters) >= MOST_MONSTERS:
        raise Refused(Why.TOO_MANY, most=MOST_MONSTERS)
    if not free_bases(decision.game, color):
        decision.object(Why.BASES_TAKEN)
