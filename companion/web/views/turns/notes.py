"""Lines that concern one phone: cards to draw, Charity and deaths. None is a control."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from companion.i18n import gettext as _
from companion.i18n import isolated, listed
from companion.rules.commands.combat.fights import against_boss, undecided
from companion.rules.commands.combat.rewards import rewards_if
from companion.rules.commands.loot.searching import is_searching
from companion.rules.commands.monsters.bases import owned_by
from companion.rules.commands.munchkins.death import looting_order
from companion.rules.events.combat import FightSettled
from companion.rules.events.dice import DiceRolled, TrayRolled
from companion.rules.events.dungeon import QuestionAnswered
from companion.rules.events.loot import Searched
from companion.rules.events.monsters import MonsterDrawn
from companion.rules.events.turns import TurnEnded, TurnStarted
from companion.rules.log.history import Entry, History
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Owed, Player
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Cause, Deck, Stop
from companion.web.text import cards, log
from companion.web.text.names import name, told_apart
from companion.web.views.base import Viewer
from companion.web.views.components import Line

_NEW_SCENE = {TurnStarted, TurnEnded, MonsterDrawn, DiceRolled, FightSettled, Searched}


def _scene_opener(history: History) -> Entry | None:
    """The latest step after which the table is looking at something else.

    An answer that starts the next turn is none, as nobody has had time to draw or give Charity.
    """

    def opens_a_scene(entry: Entry) -> bool:
        kinds = {type(event) for event in entry.action.events}
        return entry.before.can_act or (bool(kinds & _NEW_SCENE) and QuestionAnswered not in kinds)

    return next(filter(opens_a_scene, history.steps()), None)


def turn_has_just_begun(history: History) -> bool:
    opener = _scene_opener(history)
    return opener is not None and opener.before.turn != history.game.turn


def draws(game: Game, viewer: Viewer) -> Line | None:
    """The cards to draw now, for the players whom this phone speaks to. The log keeps the rest."""
    opener = _scene_opener(viewer.history)
    due = [owed for owed in game.owed if opener and owed.id > opener.before.last_id]
    if game.rules.board and turn_has_just_begun(viewer.history):
        due.append(Owed(0, game.active_player.id, Deck.DXM, 1, Cause.TAP, game.turn))
    told, fight = [], opener.before.fight if opener else None
    # The fighter draws all the Treasures, and then the helper takes a share.
    share = next((owed for owed in due if owed.cause is Cause.BRIBE), None)
    due = [replace(owed, player=fight.main) if fight and owed is share else owed for owed in due]
    for player in (each for each in game.players if viewer.acts_for(each.id)):
        if hand := cards.hand(owed for owed in due if owed.player == player.id):
            theirs = _("%(name)s draws %(cards)s.", name=name(player), cards=hand)
            # In a minded player's turn, "Draw" would seem to be said to them.
            is_own = (
                viewer.seats == {player.id} and viewer.minders.get(game.active or 0) != player.id
            )
            told.append(_("Draw %(cards)s.", cards=hand) if is_own else theirs)
    if fight and share and any(map(viewer.acts_for, fight.players)):
        told.append(cards.share(game.player(share.player), 0, share.count or 0))
    return Line(" ".join(told), "card", "strong") if told else None


def stakes(game: Game) -> Line | None:
    """What a win would bring, if that is the top level or the game."""
    if not undecided(game):
        return None
    if against_boss(game):
        text = _("The Boss! A win gives %(name)s the game.", name=listed(map(name, game.munchkins)))
        return Line(text, "crown", "stakes")
    top = game.rules.top_level
    for is_fearsome in (False, True):
        due = rewards_if(game, is_fearsome)
        gains = zip(game.munchkins, (due.main_levels, due.helper_levels), strict=False)
        if risers := listed(
            name(player) for player, by in gains if by and player.level + by == top
        ):
            if game.rules.board:
                text = _("A win takes %(name)s to Level %(level)s", name=risers, level=top)
                condition = _("if Fearsome")
            else:
                text = _("A win gives %(name)s the game", name=risers)
                condition = _("if it is worth 2 levels")
            return Line(text, "crown", "stakes", aside=condition * is_fearsome)
    return None


def room_note(game: Game, viewer: Viewer) -> Line | None:
    """The tile's special rule, for whoever fights or searches there."""
    present = game.fight.players if game.fight else [game.main_player.id] * is_searching(game)
    if game.here.note and any(map(viewer.acts_for, present)):
        return Line(isolated(game.here.note), "pencil", "strong")
    return None


def tray_roll(history: History) -> Line | None:
    """A d10 power or any other free roll, until the turn's next step."""
    step = history.latest_step()
    recent = takewhile(lambda entry: entry is not step, history.latest_first())
    rolls = (entry for entry in recent if isinstance(entry.action.events[0], TrayRolled))
    entry = next(rolls, None)
    return Line(log.told(entry), "d5", "strong") if entry else None


def ambush(game: Game, viewer: Viewer) -> Line | None:
    """A turn that starts with a fight has no banner to say so."""
    starts = game.fight and game.rules.board and turn_has_just_begun(viewer.history)
    if starts and viewer.acts_for(game.active_player.id):
        whose = turn_title(game, viewer.seats == {game.active})
        return Line(whose, game.active_player.color, "strong")
    return None


def company(monsters: Iterable[Monster]) -> Line | None:
    names = "; ".join(map(told_apart, monsters))
    return (
        Line(_("In your room: %(monsters)s.", monsters=names), "monster", "strong")
        if names
        else None
    )


def reached_on_the_pad(game: Game) -> Line | None:
    """Without a map, only the pad knows that a monster has come for the active munchkin."""
    trails = game.monster_turn.trails if game.monster_turn and not game.settings.map else ()
    arrived = {trail.monster for trail in trails if trail.stop is Stop.TARGET}
    return company(m for m in owned_by(game, game.active_player.color) if m.id in arrived)


def turn_title(game: Game, mine: bool) -> str:
    return _("Your turn!") if mine else _("%(name)s's turn", name=name(game.active_player))


def charity(game: Game, viewer: Viewer) -> Line | None:
    """To the player who has just ended their turn, until the next thing happens."""
    opener = _scene_opener(viewer.history)
    endings = (e for e in (opener.action.events if opener else ()) if isinstance(e, TurnEnded))
    giver = next((game.find_player(ending.player) for ending in endings), None)
    if not giver or giver.dead or not viewer.acts_for(giver.id):
        return None
    whose = "" if viewer.seats == {giver.id} else _("from %(name)s", name=name(giver))
    return Line(cards.charity_reminder(game, giver), "sack", aside=whose)


def deaths(game: Game, me: Player | None = None) -> Iterator[Line]:
    """Everyone hears of a death until the next turn starts. The dead are told what to do."""
    for player in game.players:
        if player.dead and player.id in game.died_this_turn:
            yield Line(_death_notice(game, player, player is me), "skull", "strong")


def _death_notice(game: Game, player: Player, mine: bool) -> str:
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
