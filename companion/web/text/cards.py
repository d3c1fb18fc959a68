"""Cards and gold that are owed, and Charity."""

from collections import defaultdict
from collections.abc import Iterable

from companion.i18n import gettext as _
from companion.i18n import listed, ngettext, number, signed
from companion.rules.commands.turns import charity, hand_limit
from companion.rules.events.munchkins import CardsOwed
from companion.rules.state.game import Game
from companion.rules.state.pieces import Owed, Player
from companion.rules.state.records import Modifier
from companion.rules.state.vocabulary import Deck
from companion.web.text.names import name


def count(deck: Deck, cards: int | None, extra: int = 0) -> str:
    if cards is None:
        return " ".join([_("the Treasures"), *([signed(extra)] if extra else [])])
    if deck is Deck.DXM:
        return ngettext("a DxM", "%(num)s DxM", cards)
    if deck is Deck.DOOR:
        return ngettext("a Door card", "%(num)s Door cards", cards)
    return ngettext("%(num)s Treasure", "%(num)s Treasures", cards)


def hand(debts: Iterable[Owed | CardsOwed]) -> str:
    """All of one player's reminders as one phrase, with like cards added up."""
    piles = defaultdict(list)
    for owed in debts:
        piles[owed.deck, owed.face_up].append(owed)
    return listed(facing(_added(deck, pile), deck, up) for (deck, up), pile in piles.items())


def _added(deck: Deck, debts: list[Owed | CardsOwed]) -> str:
    known = sum(owed.extra if owed.count is None else owed.count for owed in debts)
    return count(deck, None, known) if any(d.count is None for d in debts) else count(deck, known)


def facing(cards: str, deck: Deck, face_up: bool) -> str:
    if deck is not Deck.TREASURE:
        return cards
    return _("%(cards)s face up", cards=cards) if face_up else _("%(cards)s face down", cards=cards)


def share(helper: Player, gold: int, treasures: int) -> str:
    return _(
        "%(name)s gets %(loot)s.", name=name(helper), loot=finds(gold, treasures) or _("Nothing")
    )


def charity_reminder(game: Game, giver: Player) -> str:
    limit, needy = hand_limit(game, giver), charity(game, giver)
    if not needy:
        return _("Charity: discard any cards over %(limit)s.", limit=limit)
    return _(
        "Charity: cards over %(limit)s go to %(names)s.",
        limit=limit,
        names=listed(map(name, needy)),
    )


def finds(gold: int, treasures: int, monster: bool = False) -> str:
    if monster:
        return _("a monster")
    loot = [_("%(gold)s gold", gold=number(gold))] * bool(gold)
    return listed(loot + [count(Deck.TREASURE, treasures)] * bool(treasures))


def extra_treasures(by: int) -> str:
    return ngettext("%(change)s Treasure", "%(change)s Treasures", abs(by), change=signed(by))


def modifier(card: Modifier) -> str:
    effects = [signed(card.amount)] * bool(card.amount)
    return ", ".join(effects + [extra_treasures(card.treasures)] * bool(card.treasures))
