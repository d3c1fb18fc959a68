"""Monsters coming, changing and going."""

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
            dice_assumed=not original or original.dice_assumed,
            fearsome_assumed=not original or original.fearsome_assumed,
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
        facts |= {f"{fact}_assumed": False for fact in facts.keys() & {"dice", "fearsome"}}
        return game.with_monster(monster.id, **facts)


class MonsterNamed(Event, frozen=True, tag="monster_named.2"):
    """A monster has the name and the facts of this card, and no others."""

    monster: Id
    card: MonsterCard

    def apply(self, game: Game) -> Game:
        card, unknown = self.card, Monster(self.monster, None, dice=int(game.rules.board))
        facts = {
            fact: getattr(unknown, fact) if v is None else v for fact, v in asdict(card).items()
        }
        facts |= {"dice_assumed": card.dice is None, "fearsome_assumed": card.fearsome is None}
        return game.with_monster(self.monster, **facts)


class MonsterNamed1(MonsterNamed, frozen=True, tag="monster_named.1"):
    recalled: MonsterCard


class MonsterRebased(Event, frozen=True, tag="monster_rebased.1"):
    monster: Id
    color: Color

    def apply(self, game: Game) -> Game:
        return game.with_monster(self.monster, color=self.color)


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
