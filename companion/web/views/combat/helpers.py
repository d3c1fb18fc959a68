"""Asking for help, offering it, and its price."""

from typing import Any

from companion.i18n import gettext as _
from companion.i18n import number
from companion.rules.combat.strength import with_helper
from companion.rules.commands.combat import fights
from companion.rules.commands.combat.helpers import Bribe, ChooseHelper, OfferHelp, WithdrawOffer
from companion.rules.commands.combat.rewards import helper_might_be
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id, Offer, PlayerFacts
from companion.rules.state.vocabulary import Race
from companion.web.text.cards import finds
from companion.web.text.names import name, word
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.combat.duel import prospect, score
from companion.web.views.components import Button, Buttons, Panel
from companion.web.views.forms import Form, ask_number

_PRICES = ((0, 0), (0, 1), (0, 2), (0, 3), (100, 0), (300, 0), (500, 0))


def helper_chips(game: Game) -> Buttons:
    """In seat order, so that an offer moves nothing."""
    fight = game.the_fight

    def chip(player: Player) -> Button:
        if player.id == fight.helper:
            price = finds(fight.bribe_gold, fight.bribe_treasures)
            hint = price or _("helps")
            return Button(
                name(player), PriceSheet(player.id), player.color, hint=hint, pressed=True
            )
        if offer := fight.offer(player.id):
            return accept_button(game, offer, _outlook(game, player))
        return Button(
            name(player), ChooseHelper(player.id), player.color, "quiet", _outlook(game, player)
        )

    return Buttons(tuple(map(chip, fights.possible_helpers(game))), _("Ask for help"), "helpers")


def accept_button(game: Game, offer: Offer, outlook: str = "") -> Button:
    player, price = game.player(offer.player), finds(offer.gold, offer.treasures) or _("offers")
    accept = ChooseHelper(player.id, offer.gold, offer.treasures)
    hint = f"{outlook}, {price}" if outlook else price
    return Button(name(player), accept, player.color, "offered", hint)


def _outlook(game: Game, player: Player) -> str:
    if fights.is_too_low_to_help(game, player):
        return _("too low")
    return (
        prospect(with_helper(game, player.id)) if fights.can_reach(game, player) else _("too far")
    )


def offer_button(game: Game, me: Player) -> Button | None:
    fight = game.the_fight
    if me.id == fight.helper:
        price = finds(fight.bribe_gold, fight.bribe_treasures)
        return Button(_("You are helping"), PriceSheet(me.id), look="quiet", hint=price)
    if offer := fight.offer(me.id):
        price = finds(offer.gold, offer.treasures) or _("Offered for nothing")
        return Button(_("Name a price"), PriceSheet(me.id), look="offered", hint=price)
    if me in fights.possible_helpers(game):
        return Button(_("Offer help"), OfferHelp(Offer(me.id)), hint=_outlook(game, me))
    return None


class PriceSheet(Sheet, frozen=True):
    """What the helper has been promised, or what another player asks."""

    void_after = OfferHelp.void_after

    player: Id
    typed: bool = False

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(fights.undecided(game) and self.player != game.the_fight.main)
        player, fight, board = game.player(self.player), game.the_fight, game.rules.board
        helps, offer = player.id == fight.helper, fight.offer(player.id)
        now = (
            (fight.bribe_gold, fight.bribe_treasures)
            if helps
            else offer and (offer.gold, offer.treasures)
        )

        def asking(gold: int, treasures: int) -> Bribe | OfferHelp:
            return Bribe(gold, treasures) if helps else OfferHelp(Offer(player.id, gold, treasures))

        title = _("%(name)s's price", name=name(player))
        if self.typed:
            purse = _("Gold, out of %(gold)s", gold=number(game.main_player.gold))
            typed = asking(ask_number(purse) if board else 0, ask_number(_("Treasures")))
            return Panel(title, (Form(Button(_("Save"), typed, look="gold")),), player.color)
        prices = (
            Button(
                finds(*price) or _("Nothing"),
                asking(*price),
                look="offered" if price == now else "plain",
            )
            for price in _PRICES
            if board or not price[0]
        )
        other = Button(_("Another amount"), PriceSheet(player.id, typed=True), look="quiet")
        if helps:
            out = Button(_("No longer helps"), ChooseHelper(), look="quiet")
        else:
            out = Button(
                _("Withdraw the offer"), WithdrawOffer(player.id) if offer else None, look="quiet"
            )
        blocks = (
            Buttons((*prices, other), _("Paid with the rewards")),
            Buttons((out,), layout="one"),
        )
        return Panel(title, blocks, player.color, score(game))


def helper_question(game: Game) -> Buttons | None:
    """Asked only when the answer changes the helper's reward, and only once."""
    if not (kinds := helper_might_be(game)):
        return None
    helper = game.player(game.the_fight.helper)

    def say(label: str, facts: dict[str, Any]) -> Button:
        return Button(
            label, EditPlayer(helper.id, PlayerFacts(**facts)), helper.color, stays=True, name=label
        )

    fields = {kind: "races" if isinstance(kind, Race) else "classes" for kind in kinds}
    yes = (say(word(kind), {field: frozenset([kind])}) for kind, field in fields.items())
    no = say(_("Something else"), dict.fromkeys(fields.values(), frozenset()))
    asked = f"{name(helper)}: {'? '.join(map(word, kinds))}? " + _("It changes the reward.")
    return Buttons((*yes, no), asked, "chips")
