"""Giving a monster or a room its name and its card. These commands change the game alone."""

from companion.rules.commands.base import BoardCommand, Command, Decision
from companion.rules.commands.dungeon.mapmaking import check_room
from companion.rules.events.base import Event
from companion.rules.events.dungeon import RoomNamed
from companion.rules.events.monsters import MonsterNamed
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import Card, MonsterCard, RoomCard, SomeCard
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import CardName, Id, Place
from companion.rules.state.values import replace


class NameMonster(Command, frozen=True):
    """Name a monster. It gets the facts of the box's card of that name, if there is one."""

    monster: Id
    name: CardName

    def decide(self, decision: Decision) -> None:
        monster = decision.game.monster(self.monster)
        card = _named(decision, monster.card, self.name)
        DescribeMonster(monster.id, card).decide(decision)


class DescribeMonster(Command, frozen=True):
    """Give a monster this card. Where that has no level or dice, what was said in play stays.

    Under another name nothing stays, and the fight asks again.
    """

    monster: Id
    card: MonsterCard

    def decide(self, decision: Decision) -> None:
        game, monster = decision.game, decision.game.monster(self.monster)
        is_another = monster.name and monster.card.key != self.card.key
        said = MonsterCard("") if is_another else monster.card
        level = monster.level if has_the_boss_level(game, monster) else self.card.level
        dice = said.dice if self.card.dice is None else self.card.dice
        card = replace(
            self.card, level=level or said.level, dice=dice if game.rules.board else None
        )
        check_card(card)
        _record_if_new(decision, MonsterNamed(monster.id, card))


class NameRoom(BoardCommand, frozen=True):
    """Name a room, which gets the facts of the box's tile. Without a map, `at` is None."""

    at: Place | None
    name: CardName

    def decide(self, decision: Decision) -> None:
        card = _named(decision, check_room(decision.game, self.at).card, self.name)
        DescribeRoom(self.at, card).decide(decision)


class DescribeRoom(BoardCommand, frozen=True):
    at: Place | None
    card: RoomCard

    def decide(self, decision: Decision) -> None:
        check_room(decision.game, self.at)
        _record_if_new(decision, RoomNamed(self.at, self.card))


def check_card(card: Card) -> None:
    if card.has_half_a_bonus:
        raise Refused(Why.HALF_A_BONUS)


def has_the_boss_level(game: Game, monster: Monster) -> bool:
    """Whether its level is not the one on its card, as it is the Boss or the Boss's Mate."""
    original = game.find_monster(monster.copy_of) or monster
    return original.boss


def _record_if_new(decision: Decision, event: Event) -> None:
    if event.apply(decision.game) != decision.game:
        decision.record(event)


def _named(decision: Decision, so_far: SomeCard, name: str) -> SomeCard:
    """The box's card. What the game knew fills its gaps, unless it came with another name."""
    kind = type(so_far)
    stored = decision.recall(kind, name) or kind(name)
    known = {} if so_far.name and so_far.key != stored.key else so_far.said()
    return kind.of(stored.name, known | stored.said())
