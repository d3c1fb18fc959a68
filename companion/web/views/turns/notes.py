"""Lines that concern one phone: cards to draw, Charity and deaths. None is a control."""

from collections.abc import Iterator

from companion.i18n import gettext as _
from companion.rules.commands.munchkins.death import looting_order
from companion.rules.state.game import Game
from companion.rules.state.pieces import Owed, Player
from companion.rules.state.vocabulary import Cause, Deck
from companion.web.text import cards
from companion.web.text.names import name
from companion.web.views.base import Viewer
from companion.web.views.components import Line


def reminders(game: Game, viewer: Viewer) -> Iterator[Line]:
    """My newest cards, and those just owed to others whom only this phone can tell."""
    me = viewer.me(game)
    if owed := _batches(game, me)[0]:
        text = _("Draw %(cards)s.", cards=cards.hand(owed))
        fresh = owed[0].turn >= game.turn - (owed[-1].cause is Cause.MONSTER_DIE)
        yield Line(text, "card", "strong" if fresh else "soft", aside=cards.reasons(owed))
    for player in game.players:
        ours = player.id in viewer.seats or player.id not in viewer.with_phones
        owed = _batches(game, player)[0] if ours and player is not me else []
        # A Monster Turn's card is owed just before the next turn starts.
        if owed and owed[0].turn >= game.turn - 1:
            text = _("%(name)s draws %(cards)s.", name=name(player), cards=cards.hand(owed))
            yield Line(text, "card")


def earlier_reminders(game: Game, player: Player) -> Line | None:
    """Apart from the newest, so that no sum counts cards that have long been drawn."""
    owed = _batches(game, player)[1]
    return Line(_("Earlier: %(cards)s.", cards=cards.hand(owed)), "card") if owed else None


def _batches(game: Game, player: Player) -> tuple[list[Owed], list[Owed]]:
    """The cards from the latest turn that brought this player any, and those from before."""
    owed = [each for each in game.owed if each.player == player.id]
    return [o for o in owed if o.turn == owed[-1].turn], [o for o in owed if o.turn < owed[-1].turn]


def charity(game: Game, viewer: Viewer) -> Line | None:
    """To the giver, from their turn until the monsters have moved."""
    giver = game.active_player
    gives = viewer.acts_for(giver.id) and not giver.dead
    return Line(cards.charity_reminder(game, giver), "sack") if gives else None


def deaths(game: Game, me: Player | None = None) -> Iterator[Line]:
    """Everyone hears of a death until the next turn starts. The dead are told what to do."""
    for player in game.players:
        if player.dead and player.id in game.died_this_turn:
            yield Line(_obituary(game, player, player is me), "skull", "strong")


def _obituary(game: Game, player: Player, mine: bool) -> str:
    if game.rules.board and mine:
        return _("Discard your hand, and drop your Items.")
    if game.rules.board:
        return _("%(name)s died, and drops everything.", name=name(player))
    looters = (
        " / ".join(map(name, equals)) + (" " + _("(roll a die)") if len(equals) > 1 else "")
        for equals in looting_order(game)
    )
    return _("%(name)s is looted, one card each:", name=name(player)) + " " + ", ".join(looters)


def phases(game: Game) -> Iterator[Line]:
    """A card game's turn, after the door."""
    listening = game.settings.listening and "listening" in game.rules.switches
    if listening:
        yield Line(_("Listen first: draw a Door card face down."), "card")
    loot = cards.count(Deck.TREASURE if listening else Deck.DOOR, 1)
    yield Line(_("No monster? Look for trouble, or loot %(cards)s.", cards=loot), "search")
