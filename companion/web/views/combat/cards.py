"""Cards thrown into a fight: one-shots and enhancers."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.i18n import gettext as _
from companion.i18n import signed
from companion.rules.combat.odds import percent
from companion.rules.commands.combat.fights import InFight
from companion.rules.commands.combat.modifiers import (
    ChangeEnhancer,
    Enhance,
    PlayModifier,
    TakeBack,
)
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Bonus, Id, Modifier
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Side
from companion.web.text import cards
from companion.web.text.names import looks, name, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.combat.duel import score
from companion.web.views.components import Button, Buttons, Panel, plus_minus
from companion.web.views.forms import ask_number, one_of

_USUAL = (1, 2, 3, 5)
_ALL = (1, 2, 3, 4, 5, 10, -1, -2, -3, -4, -5, -10)
_ENHANCERS = {-5: -1, 5: 1, 10: 2}
"""The usual amounts, each with its Treasures as in the rulebook's example."""


def meddling(game: Game) -> Iterator[Buttons]:
    def enhancer(by: int) -> Button:
        first, *others = game.foes
        play = WhichMonsterSheet(by) if others else Enhance(first.id, by, _ENHANCERS[by])
        return Button(signed(by), play, name=" ".join([_("Enhancer"), signed(by)]))

    stays = _("stays on it") if game.rules.board else _("with Treasure")
    yield Buttons(tuple(map(enhancer, _ENHANCERS)), _("Enhancer"), "row", stays)
    sides = (
        (Side.MONSTERS, _("Monster"), _("Monster")),
        (Side.MUNCHKINS, word(Side.MUNCHKINS), name(game.main_player)),
    )
    for side, whom, title in sides:
        chips = (Button(signed(by), PlayModifier(side, by), name=f"{whom} +{by}") for by in _USUAL)
        yield Buttons(tuple(chips), title, "row", _("this fight"))


class WhichMonsterSheet(Sheet, frozen=True):
    void_after = PlayModifier.void_after

    amount: Bonus

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(PlayModifier.is_open(game) and self.amount in _ENHANCERS)
        choices = (
            Button(
                name(m), Enhance(m.id, self.amount, _ENHANCERS[self.amount]), m.color, hint=looks(m)
            )
            for m in game.foes
        )
        title = _("Who gets the %(change)s?", change=signed(self.amount))
        return Panel(title, (Buttons(tuple(choices)),), aside=score(game))


class CardSheet(Sheet, frozen=True):
    """`typed` has a form in place of the usual amounts.

    A phone that taps for several players says `by` whom the card is played.
    """

    void_after = InFight.void_after

    side: Side
    typed: bool = False
    by: Id | None = None

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(PlayModifier.is_open(game))
        enhanced = game.foes if self.side is Side.MONSTERS else ()
        if self.typed:
            ways = (
                Button(_("Play it for this fight"), PlayModifier(self.side, *_ask(), self.by)),
                *(_enhance(monster, self.by) for monster in enhanced),
            )
            return Panel(word(self.side), (one_of(ways),), aside=score(game))
        sides = (Button(word(s), replace(self, side=s), pressed=s is self.side) for s in Side)
        amounts = (Button(signed(n), PlayModifier(self.side, n, by=self.by)) for n in _ALL)
        other = Button(_("Another amount"), replace(self, typed=True), look="quiet")
        played = [*game.the_fight.one_shots, *(card for m in game.foes for card in m.enhancers)]
        blocks = (
            _whose(self, game, viewer),
            Buttons(tuple(sides), layout="chips"),
            Buttons(tuple(amounts), _("For this fight only"), "six"),
            *(_enhancers(monster, self.by) for monster in enhanced),
            Buttons((other,), layout="one"),
            *_played(game, played),
        )
        return Panel(_("Card"), blocks, aside=score(game))


class EnhanceSheet(Sheet, frozen=True):
    monster: Id
    typed: bool = False
    by: Id | None = None

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        monster = game.monster(self.monster)
        if self.typed:
            form = one_of((_enhance(monster, self.by),))
            return Panel(name(monster), (form,), monster.color, score(game))
        other = Button(_("Another amount"), replace(self, typed=True), look="quiet")
        blocks = (
            _whose(self, game, viewer),
            _enhancers(monster, self.by),
            Buttons((other,), layout="one"),
            *_played(game, monster.enhancers),
        )
        return Panel(name(monster), blocks, monster.color, score(game))


def _whose(sheet: CardSheet | EnhanceSheet, game: Game, viewer: Viewer) -> Buttons | None:
    chosen = sheet.by or viewer.me(game).id
    players = tuple(
        Button(name(each), replace(sheet, by=each.id), each.color, pressed=each.id == chosen)
        for each in game.present
        if viewer.acts_for(each.id)
    )
    return Buttons(players, _("Whose card?"), "chips") if len(players) > 1 else None


def _ask() -> tuple[int, int]:
    return ask_number(_("Bonus or penalty"), signed=True), ask_number(
        _("Extra Treasures"), signed=True
    )


def _enhance(monster: Monster, by: int | None) -> Button:
    return Button(_("Enhance %(monster)s", monster=name(monster)), Enhance(monster.id, *_ask(), by))


def _enhancers(monster: Monster, by: int | None) -> Buttons:
    usual = (
        Button(signed(n), Enhance(monster.id, n, loot, by), hint=cards.extra_treasures(loot))
        for n, loot in _ENHANCERS.items()
    )
    return Buttons(
        tuple(usual), _("Enhancer that stays with %(monster)s", monster=name(monster)), "three"
    )


def _played(game: Game, played: Sequence[Modifier]) -> Iterator[View]:
    def take_back(card: Modifier) -> Button:
        target = name(game.monster(card.monster)) if card.monster else word(card.side)
        about = [_("by %(name)s", name=name(by))] if (by := game.find_player(card.by)) else []
        if game.rules.board and card.chance_before is not None and card.chance_after is not None:
            about.append(f"{percent(card.chance_before)}% → {percent(card.chance_after)}%")
        label = f"{target} {cards.modifier(card)}"
        return Button(label, TakeBack(card.id), "close", "quiet", ", ".join(about), stays=True)

    newest_first = sorted({card.id: card for card in played}.values(), key=lambda card: -card.id)
    yield Buttons(tuple(map(take_back, newest_first)), _("Tap one to take it back"))
    for card in (each for each in newest_first if each.monster):
        caption = _("Treasures for the %(change)s", change=signed(card.amount))
        yield plus_minus(caption, signed(card.treasures), partial(ChangeEnhancer, card.id))
