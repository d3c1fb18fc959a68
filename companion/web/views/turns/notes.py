"""Lines that concern one phone: cards to draw, Charity and deaths. None is a control."""

from collections.abc import Iterable, Iterator
from itertools import islice

from companion.i18n import gettext as _
from companion.rules.commands.munchkins.death import looting_order
from companion.rules.events.combat import FightSettled
from companion.rules.events.dice import MonsterDieRolled
from companion.rules.events.dungeon import MunchkinMoved
from companion.rules.events.loot import Searched
from companion.rules.events.turns import TurnEnded, TurnStarted
from companion.rules.log.history import History
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.vocabulary import Deck
from companion.web.text import cards
from companion.web.text.names import name
from companion.web.views.base import View, Viewer
from companion.web.views.components import Line

_NEWS_LASTS = 60
"""In actions. It bounds the search of the log, which each phone makes at each tap."""
_NEW_SCENE = (TurnStarted, TurnEnded, MunchkinMoved, MonsterDieRolled, FightSettled, Searched)
_LETTERS_TO_A_ROW = 44


def _before_this_scene(history: History) -> Game:
    """What has been owed since is news. The rest is probably in the player's hand by now."""
    for entry in islice(history.latest_first(), _NEWS_LASTS):
        if any(isinstance(event, _NEW_SCENE) for event in entry.action.events):
            return entry.before
    return history.game


def turn_has_just_begun(history: History) -> bool:
    return _before_this_scene(history).turn != history.game.turn


def reminders(game: Game, viewer: Viewer) -> Iterator[Line]:
    """My new cards, and those of others whom only this phone can tell."""
    me, last_id = viewer.me(game), _before_this_scene(viewer.history).last_id
    new = [owed for owed in game.owed if owed.id > last_id]
    if mine := [owed for owed in new if viewer.seats == {owed.player}]:
        text = _("Draw %(cards)s.", cards=cards.hand(mine))
        yield Line(text, "card", "strong", aside=cards.reasons(mine))
    for player in game.players:
        ours = player is me or player.id in viewer.seats or player.id not in viewer.with_phones
        theirs = [owed for owed in new if owed.player == player.id and owed not in mine]
        if ours and theirs:
            text = _("%(name)s draws %(cards)s.", name=name(player), cards=cards.hand(theirs))
            yield Line(text, "card")


def old_reminder(game: Game, viewer: Viewer) -> Line | None:
    """Nobody forgets a Treasure, but a DxM stays as one quiet line once it is no news."""
    me = viewer.me(game)
    owed = [each for each in game.owed if each.player == me.id and each.deck is Deck.DXM]
    if not owed or owed[-1].id > _before_this_scene(viewer.history).last_id:
        return None
    whose, hand = _whose(viewer, me), cards.hand(owed)
    if len(owed) > 1:
        return Line(_("Drawn your last %(cards)s?", cards=hand), "card", aside=whose)
    text = _("Have you drawn %(cards)s?", cards=hand)
    return Line(text, "card", aside=whose or cards.reasons(owed))


def _whose(viewer: Viewer, player: Player) -> str:
    """For a line that says "you" on a phone that is not that player's alone."""
    return "" if viewer.seats == {player.id} else name(player)


def rows(lines: Iterable[View]) -> int:
    """Roughly, on a small phone."""
    return sum(
        1 + len(line.text + line.aside) // _LETTERS_TO_A_ROW if isinstance(line, Line) else 1
        for line in lines
    )


def ambush(game: Game, viewer: Viewer) -> Line | None:
    """A turn that starts with a fight has no banner to say so."""
    starts = game.fight and game.rules.board and turn_has_just_begun(viewer.history)
    if starts and viewer.acts_for(game.active_player.id):
        whose = turn_title(game, viewer.seats == {game.active})
        return Line(whose, game.active_player.color, "strong", aside=_("Draw a DxM."))
    return None


def turn_title(game: Game, mine: bool) -> str:
    return _("Your turn!") if mine else _("%(name)s's turn", name=name(game.active_player))


def charity(game: Game, viewer: Viewer) -> Line | None:
    """To the giver, from their turn until the monsters have moved."""
    giver = game.active_player
    if giver.dead or not viewer.acts_for(giver.id):
        return None
    return Line(cards.charity_reminder(game, giver), "sack", aside=_whose(viewer, giver))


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
