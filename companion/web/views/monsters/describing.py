"""A monster's card at the table: picking one from the box, or entering it."""

from collections.abc import Iterator
from functools import partial

from companion.i18n import gettext as _
from companion.rules.commands.box import DescribeMonster, NameMonster, has_the_boss_level
from companion.rules.state.box import Box, MonsterCard
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Id
from companion.rules.state.values import replace
from companion.service.saving_cards import SaveMonster
from companion.web.text.names import name
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.box.cards import matches, monster_card
from companion.web.views.components import Button, Panel
from companion.web.views.forms import Letters, sent_later


def likely_cards(game: Game, box: Box, monster: Monster) -> Iterator[MonsterCard]:
    """The box's cards of this monster's level, without those that are already on the board."""
    met = {each.name for each in game.monsters}
    return (c for c in box.every(MonsterCard) if c.level == monster.level and c.name not in met)


def card_button(monster: Monster) -> Button:
    return Button(_("Its card"), MonsterCardSheet(monster.id), look="quiet")


class MonsterCardSheet(Sheet, frozen=True):
    """It stays as it is whatever the table does, even if the monster is killed meanwhile."""

    follows_the_table = False

    monster: Id
    name: Letters | None = None

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        monster, box = (
            game.find_monster(self.monster) or Monster(self.monster, None),
            viewer.table.box,
        )
        card = monster.card
        if has_the_boss_level(game, monster):
            card = replace(card, level=(box.find(MonsterCard, card.name) or MonsterCard("")).level)
        if self.name:
            found = box.starting(MonsterCard, self.name)
        else:
            found = iter(()) if monster.name else likely_cards(game, box, monster)
        form = monster_card(game.rules, card, MonsterCardSheet(monster.id, sent_later()))
        described = DescribeMonster(monster.id, sent_later())
        form = replace(
            form,
            parts=(matches(found, partial(NameMonster, monster.id)), *form.parts),
            save=SaveMonster(described, sent_later(), sent_later()),
            alone=described if card.name else None,
        )
        return Panel(name(monster), (form,), monster.color)
