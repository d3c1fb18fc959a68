"""Naming a monster or a room, which brings in all that the box knows of it."""

from companion.rules.commands.base import BoardCommand, Command, Decision
from companion.rules.commands.dungeon.mapmaking import check_room
from companion.rules.commands.monsters.roster import BOSS_LEVEL
from companion.rules.events.dungeon import RoomNamed
from companion.rules.events.monsters import MonsterNamed
from companion.rules.refusals import Why
from companion.rules.state.box import Card, MonsterCard, RoomCard, SomeCard, contradictions
from companion.rules.state.records import Id, Label, Note, Place
from companion.rules.state.values import replace


class NameMonster(Command, frozen=True):
    """Name a monster. If the box has a card of that name, the monster gets its facts.

    `whole` means that the player has gone through the whole card. Its dice and footprints then
    count as known, even where the player left them at their defaults.
    """

    monster: Id
    name: Label = ""
    whole: bool = False
    note: Note = ""

    def decide(self, decision: Decision) -> None:
        monster = decision.game.monster(self.monster)
        so_far = replace(monster.card, note=self.note) if self.whole else monster.card
        as_shown = self.whole and not decision.recall(MonsterCard, self.name)
        card, recalled = _renamed(so_far, monster.recalled, self.name, decision)
        card = replace(so_far, name=card.name) if as_shown else card
        if card.key != so_far.key:
            # The level is tapped before the name is known, so the box's level overrides it.
            card = replace(card, level=recalled.level or monster.level)
            if not self.whole:
                card = MonsterCard.of(card.name, card.said() | recalled.said())
            _object_to_contradictions(decision, card, recalled)
        if self.whole and decision.game.rules.board:
            dice = 1 if card.dice is None else card.dice
            card = replace(card, dice=dice, footprints=card.footprints or frozenset())
        card = replace(card, level=BOSS_LEVEL) if monster.boss else card
        if card != monster.card:
            decision.record(MonsterNamed(monster.id, card, recalled))


class NameRoom(BoardCommand, frozen=True):
    """Name a room. If the box has a tile of that name, the room gets its facts.

    Without a map, `at` is None and means the current room. A different name then means that the
    munchkin is in another room, so the old room's facts are dropped.
    """

    at: Place | None = None
    name: Label = ""

    def decide(self, decision: Decision) -> None:
        room = check_room(decision.game, self.at)
        moved_on = (
            not self.at and room.name and self.name and room.card.key != RoomCard(self.name).key
        )
        so_far = RoomCard("") if moved_on else room.card
        card, recalled = _renamed(so_far, room.recalled, self.name, decision)
        if not decision.recall(RoomCard, self.name):
            card = replace(so_far, name=card.name, arrows=card.arrows)  # Keep the icons as shown.
        if card.key != so_far.key:
            _object_to_contradictions(decision, card, recalled)
        if card != room.card:
            decision.record(RoomNamed(self.at, card, recalled))


def _object_to_contradictions(decision: Decision, card: Card, recalled: Card) -> None:
    if contradictions(card, recalled):
        decision.object(Why.BOX_DISAGREES, name=recalled.name)


def _renamed(
    card: SomeCard, earlier: SomeCard | None, name: str, decision: Decision
) -> tuple[SomeCard, SomeCard]:
    """The card under its new name, and the box's card of that name.

    Facts that the players entered win over the box's. Facts that came from `earlier`, the box's
    card for the previous name, are dropped.
    """
    # An empty name keeps the old one, which another phone may have given since the form was drawn.
    kind, name = type(card), name or card.name
    recalled = decision.recall(kind, name) or kind(name)
    if card.key == recalled.key:
        return replace(card, name=name), earlier or recalled
    came = earlier.said() if earlier else {}
    own = {fact: value for fact, value in card.said().items() if came.get(fact) != value}
    return kind.of(recalled.name, recalled.said() | own), recalled
