"""Monsters coming, changing and going."""

from itertools import count

from msgspec.structs import asdict

from companion.rules.events.base import Event, FlowEvent
from companion.rules.state.box import MonsterCard
from companion.rules.state.dungeon import UNKNOWN_ROOM
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Id, MonsterFacts, Place
from companion.rules.state.steps import Arrival, Drawn
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Cause, Color, Exit


class MonsterDrawn(FlowEvent, frozen=True, tag="monster_drawn.1"):
    cause: Cause
    copy_of: Id | None = None

    def apply(self, game: Game) -> Game:
        if not game.fight and self.cause is not Cause.SEARCH:
            game = replace(game, unmapped_room=UNKNOWN_ROOM)
        return replace(game, arrival=Arrival(self.cause, self.copy_of), monster_turn=None)


class MonsterAppeared(Event, frozen=True, tag="monster_appeared.1"):
    monster: Id
    color: Color | None
    cause: Cause
    facts: MonsterFacts
    at: Place | None = None
    copy_of: Id | None = None

    def apply(self, game: Game) -> Game:
        boss, original = self.cause is Cause.BOSS, game.find_monster(self.copy_of)
        monster = Monster(
            self.monster,
            self.color,
            _free_number(game, self.color),
            dice_assumed=not original or original.dice_assumed,
            recalled=original.card if original and original.name else None,
            boss=boss,
            copy_of=self.copy_of,
            at=self.at,
            **self.facts.given(),
        )
        if game.arrival and self.cause is not Cause.CORRECTION:
            game = replace(game, arrival=None, drawn=Drawn(self.monster, game.arrival.rolled))
        game = replace(
            game, monsters=(*game.monsters, monster), monsters_seen=game.monsters_seen + 1
        )
        return game.having_used(self.monster)


class MonsterEdited(Event, frozen=True, tag="monster_edited.1"):
    monster: Id
    facts: MonsterFacts

    def apply(self, game: Game) -> Game:
        monster, facts = game.monster(self.monster), self.facts.given()
        if monster.name and facts.get("name") == "":
            facts["number"] = _free_number(game, monster.color)
        if "dice" in facts:
            facts["dice_assumed"] = False
        return game.with_monster(monster.id, **facts)


class MonsterNamed(Event, frozen=True, tag="monster_named.1"):
    """A monster was named. `card` has all its facts now, and `recalled` is the box's card."""

    monster: Id
    card: MonsterCard
    recalled: MonsterCard

    def apply(self, game: Game) -> Game:
        facts, assumed = asdict(self.card), self.card.dice is None
        facts["dice"] = int(game.rules.board) if assumed else self.card.dice
        return game.with_monster(
            self.monster, **facts, dice_assumed=assumed, recalled=self.recalled
        )


class MonsterRebased(Event, frozen=True, tag="monster_rebased.1"):
    monster: Id
    color: Color

    def apply(self, game: Game) -> Game:
        if game.monster(self.monster).color is self.color:
            return game
        number = _free_number(game, self.color)
        return game.with_monster(self.monster, color=self.color, number=number)


class MonsterLeft(Event, frozen=True, tag="monster_left.1"):
    monster: Id
    why: Exit

    def apply(self, game: Game) -> Game:
        gone = game.monster(self.monster).id
        if game.fight:
            beaten = self.why in (Exit.KILLED, Exit.DEFEATED) and gone in game.fight.monsters
            game = game.with_fight(
                beaten=game.fight.beaten + ((game.monster(gone), self.why),) * beaten,
                monsters=tuple(monster for monster in game.fight.monsters if monster != gone),
                escapes=tuple(pair for pair in game.fight.escapes if pair[1] != gone),
            )
        for runner, (chaser, _die) in game.roll.escapes.items() if game.roll else ():
            if game.roll and chaser == gone:
                game = replace(game, roll=game.roll.without(runner))
        if game.monster_turn:
            trails = tuple(trail for trail in game.monster_turn.trails if trail.monster != gone)
            game = game.with_monster_turn(trails=trails)
        return replace(game, monsters=tuple(m for m in game.monsters if m.id != gone))


def _free_number(game: Game, color: Color | None) -> int:
    taken = {m.number for m in game.monsters if m.color is color and not (m.name or m.boss)}
    return next(number for number in count(1) if number not in taken)
