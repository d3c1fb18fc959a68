"""New monsters, their bases, and corrections to the roster."""

from msgspec.structs import replace

from companion.rules.chapters import fights
from companion.rules.chapters.bases import free_bases, free_colors, may_be_crowded_out
from companion.rules.chapters.counters import check_alive
from companion.rules.chapters.dice import roll_monster_die
from companion.rules.chapters.modifiers import echo
from companion.rules.chapters.monster_turn import reopen_for_forgotten_monster
from companion.rules.dungeon import ENTRANCE
from companion.rules.events.fights import FightBegan, ModifierPlayed, MonsterJoined
from companion.rules.events.monsters import (
    MonsterAppeared,
    MonsterDrawn,
    MonsterEdited,
    MonsterLeft,
    MonsterRebased,
)
from companion.rules.events.rooms import PiecePlaced
from companion.rules.game import Game
from companion.rules.pieces import Monster
from companion.rules.play import BoardCommand, Command, Play, StepCommand
from companion.rules.records import Id, MonsterFacts
from companion.rules.refusals import Refused, Why
from companion.rules.strength import monster_level
from companion.rules.words import Cause, Color, Exit, Purpose

BOSS_LEVEL = 20
MOST_MONSTERS = 30

_ONLY_ON_THE_BOARD = {"dice", "undead", "footprints", "passes", "smashes"}


def _may_draw(game: Game) -> bool:
    busy = game.arrival or game.trap or game.roll or game.is_running_away
    return game.in_player_turn and not busy


class NewMonster(StepCommand, frozen=True):
    """With `copy_of` it is a Mate. With `joins` it joins even a fight that is not counted."""

    copy_of: Id | None = None
    joins: bool = False

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _may_draw(game)

    def decide(self, play: Play) -> None:
        game = play.game
        check_alive(game.active_player)
        if game.active_player.at == ENTRANCE and not fights.against_boss(game):
            raise Refused(Why.MONSTER_IN_ENTRANCE)
        if len(game.monsters) >= MOST_MONSTERS:
            raise Refused(Why.TOO_MANY, most=MOST_MONSTERS)
        copy_of = self.copy_of and game.monster(self.copy_of).id
        stays_open = self.joins or copy_of or fights.against_boss(game)
        if game.fight and not game.fight.counted and not stays_open:
            fights.close(play)  # The table has moved on, so the last one survived.
        if game.rules.board:
            draw(play, Cause.TAP, copy_of)
        else:
            play.record(MonsterDrawn(Cause.TAP, copy_of))
            _appear(play, None)


class FightBoss(BoardCommand, StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act and game.active_player.level == game.rules.top_level

    def decide(self, play: Play) -> None:
        player = play.game.active_player
        if play.game.settings.map and player.at != ENTRANCE:
            if player.at:
                play.object(Why.BOSS_NEEDS_ENTRANCE)
            play.record(PiecePlaced(player.id, ENTRANCE, Cause.CORRECTION))
        draw(play, Cause.BOSS)


class RollOwner(StepCommand, frozen=True):
    """With a `color`, the table rolled it."""

    color: Color | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.arrival is not None and game.arrival.rolled is None

    def decide(self, play: Play) -> None:
        roll_monster_die(play, Purpose.OWNER, self.color)
        _crowd_out_the_highest(play)


class PickBase(StepCommand, frozen=True):
    color: Color

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _awaits_base(game) and bool(free_colors(game))

    def decide(self, play: Play) -> None:
        if not free_bases(play.game, self.color):
            raise Refused(Why.BASES_TAKEN)
        _appear(play, self.color)


class CrowdOut(StepCommand, frozen=True):
    """The table says which monsters are the highest, as the app does not know every level."""

    monsters: frozenset[Id]

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _awaits_base(game) and not free_colors(game)

    def decide(self, play: Play) -> None:
        if not self.monsters:
            raise Refused(Why.NO_EFFECT)
        if not self.monsters <= {monster.id for monster in may_be_crowded_out(play.game)}:
            raise Refused(Why.NO_SUCH_MONSTER)
        play.record(*(MonsterLeft(monster, Exit.CROWDED_OUT) for monster in sorted(self.monsters)))


class ListMonster(BoardCommand, frozen=True):
    """A correction: this monster is on the board already. Nothing is rolled or drawn."""

    color: Color

    def decide(self, play: Play) -> None:
        _check_base(play, self.color)
        play.record(
            MonsterAppeared(play.new_id, self.color, Cause.CORRECTION, MonsterFacts(dice=1))
        )
        reopen_for_forgotten_monster(play)


class EditMonster(Command, frozen=True):
    monster: Id
    facts: MonsterFacts

    def decide(self, play: Play) -> None:
        monster = play.game.monster(self.monster)
        if not play.game.rules.board and self.facts.given().keys() & _ONLY_ON_THE_BOARD:
            raise Refused(Why.NOT_IN_THIS_GAME)
        facts = replace(self.facts, level=BOSS_LEVEL) if monster.boss else self.facts
        play.record(MonsterEdited(monster.id, facts))


class Rebase(BoardCommand, frozen=True):
    monster: Id
    color: Color

    def decide(self, play: Play) -> None:
        if play.game.monster(self.monster).color is not self.color:
            _check_base(play, self.color)
            play.record(MonsterRebased(self.monster, self.color))


class RemoveMonster(Command, frozen=True):
    """It `vanished` by a card, or was never there."""

    monster: Id
    vanished: bool = False

    def decide(self, play: Play) -> None:
        if self.vanished and play.game.monster(self.monster).boss:
            raise Refused(Why.BOSS_STAYS)
        play.record(MonsterLeft(self.monster, Exit.VANISHED if self.vanished else Exit.REMOVED))


def draw(play: Play, cause: Cause, copy_of: int | None = None) -> None:
    if not free_colors(play.game) and not may_be_crowded_out(play.game):
        raise Refused(Why.NO_FREE_BASE)
    play.record(MonsterDrawn(cause, copy_of))
    if not play.game.settings.real_dice:
        RollOwner().decide(play)


def place_arrival(play: Play) -> None:
    """Put the drawn monster on its base as soon as there is nothing left to choose."""
    if _awaits_base(play.game):
        free, rolled = free_colors(play.game), play.game.the_arrival.rolled
        if rolled in free:
            _appear(play, rolled)
        elif len(free) == 1:
            _appear(play, free[0])


def _awaits_base(game: Game) -> bool:
    return game.in_play and not game.trap and bool(game.arrival and game.arrival.rolled)


def _crowd_out_the_highest(play: Play) -> None:
    levels = {monster.id: monster_level(monster) for monster in may_be_crowded_out(play.game)}
    if levels and not free_colors(play.game) and None not in levels.values():
        highest = max(filter(None, levels.values()))
        play.record(*(MonsterLeft(m, Exit.CROWDED_OUT) for m in levels if levels[m] == highest))


def _appear(play: Play, color: Color | None) -> None:
    game, monster = play.game, play.new_id
    arrival, original = game.the_arrival, game.find_monster(game.the_arrival.copy_of)
    facts = card_of(original) if original else MonsterFacts(dice=int(game.rules.board))
    if arrival.cause is Cause.BOSS:
        facts = replace(facts, level=BOSS_LEVEL)
    family = (original.copy_of or original.id) if original else None
    play.record(
        MonsterAppeared(monster, color, arrival.cause, facts, game.active_player.at, family)
    )

    if game.fight:
        play.record(MonsterJoined(monster))
    else:
        others = (other.id for other in game.monsters_in(game.active_player.at))
        play.record(FightBegan(game.active_player.id, (*others, monster), arrival.rolled))
    for enhancer in original.enhancers if original else ():
        # In the card games both share the one card, and lose it together.
        card = play.new_id if game.rules.board else enhancer.id
        play.record(ModifierPlayed(echo(enhancer, card, monster)))


def card_of(monster: Monster) -> MonsterFacts:
    """What the table has entered from a monster's card."""
    known = {name: getattr(monster, name) for name in MonsterFacts.__struct_fields__}
    return MonsterFacts(**{name: value for name, value in known.items() if value is not None})


def _check_base(play: Play, color: Color) -> None:
    if not play.game.player_of(color):
        raise Refused(Why.NO_SUCH_PLAYER)
    if len(play.game.monsters) >= MOST_MONSTERS:
        raise Refused(Why.TOO_MANY, most=MOST_MONSTERS)
    if not free_bases(play.game, color):
        play.object(Why.BASES_TAKEN)
