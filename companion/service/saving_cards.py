"""Saving a card at the table: first in the box, and then in the game."""

from companion.rules.commands.box import (
    DescribeMonster,
    DescribeRoom,
    NameMonster,
    NameRoom,
)
from companion.rules.commands.dungeon.mapmaking import check_room
from companion.rules.commands.story import NameInStory
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import Card
from companion.rules.state.records import Label
from companion.rules.state.vocabulary import Arrow
from companion.service.requests import Request
from companion.service.table import Table
from companion.service.taps import Tap, check_current
from companion.spelling import name_key


class SaveMonster(Request, frozen=True):
    """If the monster has left the board while the player typed, the story gets just its name."""

    described: DescribeMonster
    misspelt: Label = ""
    """The name that this same card had so far."""
    had: frozenset[Label] = frozenset()

    def apply(self, table: Table, tap: Tap) -> None:
        card, id_ = self.described.card, self.described.monster
        try:
            check_current(table.history, self.described, tap)
        except Refused:
            id_ = 0  # It was undone, and another monster may have its id.
        monster = table.game.find_monster(id_)
        picks = _only_picks(table, card, monster.card if monster else Card(""))
        if not picks:
            _save(table, card, self, tap)
        if monster and table.game.in_play:
            table.act(NameMonster(monster.id, card.name) if picks else self.described, tap)
        elif card.name and id_ in table.story().chronicle.monsters:
            table.act(NameInStory(id_, card.name), tap)


class SaveRoom(Request, frozen=True):
    described: DescribeRoom
    misspelt: Label = ""
    had: frozenset[Label] = frozenset()

    def apply(self, table: Table, tap: Tap) -> None:
        at, card = self.described.at, self.described.card
        if not DescribeRoom.is_open(table.game):
            raise Refused(Why.NOT_NOW)
        if _only_picks(table, card, check_room(table.game, at).card):
            table.act(NameRoom(at, card.name), tap)
        else:
            _save(table, card, self, tap)
            table.act(self.described, tap)


def _save(table: Table, card: Card, form: SaveMonster | SaveRoom, tap: Tap) -> None:
    if card.name and not table.game.practice:
        table.boxes.save(table.game.settings.edition, card, tap.anyway, form.misspelt, form.had)


def _only_picks(table: Table, card: Card, so_far: Card) -> bool:
    """Whether the player typed the name of a card in the box and filled in nothing else."""
    as_opened = so_far.said().get("level")
    filled_in = (
        value != as_opened if fact == "level" else fact in ("dice", "treasures") or bool(value)
        for fact, value in card.said().items()
        if value is not Arrow.NONE
    )
    is_another = name_key(card.name) != name_key(so_far.name)
    return is_another and card.key in table.box.cards and not any(filled_in)
