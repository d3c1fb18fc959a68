"""Lines that concern one phone: cards to draw, Charity and deaths. None is a control."""

from collections.abc import Iterator
from itertools import islice

from companion.i18n import gettext as _
from companion.rules.commands.munchkins.death import looting_order
from companion.rules.log.history import History
from companion.rules.state.game import Game
from companion.rules.state.pieces import Owed, Player
from companion.rules.state.vocabulary import Cause, Deck
from companion.web.text import cards
from companion.web.text.names import name
from companion.web.views.base import Viewer
from companion.web.views.components import Line

_NEWS_LASTS = 30
"""In actions. It bounds the search of the log, which each phone makes at each tap."""


def reminders(game: Game, viewer: Viewer) -> Iterator[Line]:
    """My newest cards, and those just owed to others whom only this phone can tell."""
    me = viewer.me(game)
    if owed := _newest(game, me, viewer.history):
        text = _("Draw %(cards)s.", cards=cards.hand(owed))
        yield Line(text, "card", "strong", aside=cards.reasons(owed))
    for player in game.players:
        ours = player.id in viewer.seats or player.id not in viewer.with_phones
        if ours and player is not me and (owed := _newest(game, player, viewer.history)):
            text = _("%(name)s draws %(cards)s.", name=name(player), cards=cards.hand(owed))
            yield Line(text, "card")


def earlier_reminders(game: Game, viewer: Viewer) -> Line | None:
    """Apart from the newest, so that nobody is told to draw what has long been drawn."""
    me = viewer.me(game)
    newest = _newest(game, me, viewer.history)
    owed = [each for each in game.owed if each.player == me.id and each not in newest]
    return Line(_("Earlier: %(cards)s.", cards=cards.hand(owed)), "card") if owed else None


def _newest(game: Game, player: Player, history: History) -> list[Owed]:
    """The cards from the latest action that brought this player any, while that is news."""
    owed = [each for each in game.owed if each.player == player.id]
    # A Monster Turn's card is owed just before the next turn starts.
    if not owed or owed[-1].turn < game.turn - (owed[-1].cause is Cause.MONSTER_DIE):
        return []
    ids_before = (entry.before.last_id for entry in islice(history.latest_first(), _NEWS_LASTS))
    last_id = next((each for each in ids_before if each < owed[-1].id), owed[-1].id)
    return [each for each in owed if each.id > last_id]


def ambush(game: Game, viewer: Viewer) -> Line | None:
    """A turn that starts with a fight has no banner to say so."""
    entry = viewer.history.latest_step()
    if entry and entry.after.turn != entry.before.turn and viewer.acts_for(game.active_player.id):
        whose = turn_title(game, viewer.seats == {game.active})
        return Line(whose, game.active_player.color, "strong", aside=_("Draw a DxM."))
    return None


def turn_title(game: Game, mine: bool) -> str:
    return _("Your turn!") if mine else _("%(name)s's turn", name=name(game.active_player))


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
