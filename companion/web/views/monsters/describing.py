"""Describing a monster: entering its whole card, or picking a card from the box."""

from collections.abc import Iterator
from itertools import islice

from companion.i18n import gettext as _
from companion.rules.commands.box import NameMonster
from companion.rules.commands.monsters.roster import ChooseMovement, EditMonster
from companion.rules.state.box import Box, MonsterCard
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Id, MonsterFacts
from companion.rules.state.vocabulary import Barrier, Footprint, Size
from companion.service.requests import Describe
from companion.web.text.names import fearsome, looks, name, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel
from companion.web.views.forms import MOST_MATCHES, Form, Letters, Matches, ask_text, sent_later


def likely_cards(game: Game, box: Box, monster: Monster) -> Iterator[MonsterCard]:
    """The box's cards of this monster's level, without those that are already on the board."""
    met = {each.name for each in game.monsters}
    return (card for card in box.monsters_of(monster.level) if card.name not in met)


def naming(monster: Monster, card: MonsterCard) -> Button:
    return Button(name(card), NameMonster(monster.id, card.name))


def describe_button(monster: Monster) -> Button:
    return Button(_("Describe it"), DescribeSheet(monster.id), look="quiet")


def dice_chips(monster: Monster, title: str, stays: bool = True) -> Buttons:
    chips = (
        Button(
            str(dice),
            EditMonster(monster.id, MonsterFacts(dice=dice)),
            name=_("Dice %(count)s", count=dice),
            pressed=dice == monster.dice,
            stays=stays,
        )
        for dice in range(1, 5)
    )
    return Buttons(tuple(chips), title, "chips")


class DescribeSheet(Sheet, frozen=True):
    monster: Id
    name: Letters | None = None

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        then = viewer.history.last_seen(self.monster)
        monster, box = (then or game).monster(self.monster), viewer.table.box
        if self.name:
            cards = box.starting(MonsterCard, self.name)
        else:
            cards = iter(()) if monster.name else likely_cards(game, box, monster)
        matches = Matches(tuple(naming(monster, card) for card in islice(cards, MOST_MATCHES)))
        typed = ask_text(_("Monster name"), monster.name, DescribeSheet(monster.id, sent_later()))
        whole = NameMonster(monster.id, typed, True, ask_text(_("Note"), monster.note))
        gone = Line(_("It has left the board. Your box can still remember it."))
        inside = (gone,) if then else (matches, *_facts(game, monster))
        form = Form(Button(_("Done"), Describe(whole), look="gold"), inside=inside)
        return Panel(name(monster), (form,), monster.color, looks(monster))


def _facts(game: Game, monster: Monster) -> Iterator[View]:
    def chip(label: str, pressed: bool, facts: MonsterFacts, name: str = "") -> Button:
        return Button(label, EditMonster(monster.id, facts), name=name, pressed=pressed)

    def treasures(count: int) -> Button:
        said = _("Treasures %(count)s", count=count)
        return chip(str(count), count == monster.treasures, MonsterFacts(treasures=count), said)

    def footprint(each: Footprint) -> Button:
        has = monster.has(each)
        return Button(word(each), ChooseMovement(monster.id, not has, each), each, pressed=has)

    def barrier(each: Barrier) -> Button:
        passes = each in monster.passes
        return Button(
            word(each), ChooseMovement(monster.id, not passes, passes=each), pressed=passes
        )

    def size(each: Size) -> Button:
        shown = each is monster.size
        return chip(word(each), shown, MonsterFacts(size=None if shown else each))

    loot = Buttons(tuple(map(treasures, range(6))), _("Treasures"), "six")
    fear = chip(fearsome(game.rules), monster.fearsome, MonsterFacts(fearsome=not monster.fearsome))
    if not game.rules.board:
        yield from (loot, Buttons((fear,), layout="one"))
        return
    none = chip(_("No footprint"), not monster.footprints, MonsterFacts(footprints=frozenset()))
    undead = chip(_("Undead"), monster.undead, MonsterFacts(undead=not monster.undead))
    smashes = chip(_("Smashes doors"), monster.smashes, MonsterFacts(smashes=not monster.smashes))
    yield dice_chips(monster, _("Dice"))
    yield loot
    yield Buttons((none, *map(footprint, Footprint)), _("Footprint"), "three")
    yield Buttons((fear, undead, smashes), layout="three")
    yield Buttons(tuple(map(barrier, Barrier)), _("Can also pass"), "three")
    yield Buttons(tuple(map(size, Size)), _("Size"), "chips")
