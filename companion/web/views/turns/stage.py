"""The stage between fights: my turn, or waiting for it."""

from companion.i18n import gettext as _
from companion.i18n import listed, ngettext
from companion.rules.commands.combat.fights import StartFight
from companion.rules.commands.monsters.roster import FightBoss, NewMonster
from companion.rules.commands.turns import next_player
from companion.rules.log.history import History
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Counter
from companion.web.text.names import name
from companion.web.views.base import View, Viewer
from companion.web.views.components import Banner, Button, Line, Stepper, offered
from companion.web.views.dungeon.board import Board
from companion.web.views.dungeon.stages import walking_board
from companion.web.views.dungeon.tile import offer_to_name
from companion.web.views.loot.piles import PilesSheet
from companion.web.views.monsters.roster import MonstersSheet
from companion.web.views.movement.color import rolled_color, threat
from companion.web.views.munchkins.counters import stepper
from companion.web.views.munchkins.player import Counters, counters
from companion.web.views.table.time_limits import last_round
from companion.web.views.turns import notes


class Notes(View, frozen=True):
    template = "turns/notes.html"

    lines: tuple[View, ...]


class TurnStage(View, frozen=True):
    """`move` and `buttons` are the turn's own. The `body` is my counters, or the map."""

    template = "turns/stage.html"
    regions = ("banner", "notes", "move", "body")

    banner: Banner
    notes: Notes
    body: Counters | Board
    move: Stepper | None = None
    buttons: tuple[Button, ...] = ()
    offer: Button | None = None
    """Something to do while waiting."""
    is_waiting: bool = False


def turn_stage(game: Game, viewer: Viewer) -> TurnStage:
    me = viewer.me(game)
    if me.id == game.active:
        return _my_turn(game, viewer, me)
    return replace(_waiting(game, viewer, me), is_waiting=True)


def _banner(game: Game, history: History, mine: bool) -> Banner:
    """It says how a turn starts only until the turn has got further."""
    player, step = game.active_player, history.latest_step()
    first = _("Draw a DxM.") if game.rules.board else _("Open a door.")
    aside = first if step and step.before.turn != game.turn else ""
    title = notes.turn_title(game, mine)
    return Banner(title, player.color, _("Dead. End the turn.") if player.dead else aside)


def foe_button(game: Game) -> Button | None:
    """The fight that is waiting for the active munchkin."""
    here = game.active_player.at
    if FightBoss.is_open(game) and here in (None, ENTRANCE):
        return Button(_("Fight the Boss"), FightBoss(), "crown", "danger")
    if game.can_act and (company := game.monsters_in(here)):
        label = ngettext("Fight it", "Fight them", len(company))
        return Button(label, StartFight(company[0].id), "sword", "danger")
    return None


def new_monster_button(game: Game) -> Button:
    return Button(_("New monster"), None if game.active_player.dead else NewMonster(), "monster")


def _my_notes(game: Game, viewer: Viewer, me: Player) -> Notes:
    board, boss_waits = game.rules.board, FightBoss.is_open(game) and not foe_button(game)
    lines = (
        *notes.deaths(game, me),
        Line(_("If you lost, take a hit. Tap the room that you ran to."), "foot", "strong")
        if game.must_run
        else None,
        Line(_("The Boss is waiting in the Entrance."), "crown", "strong") if boss_waits else None,
        None if game.yet_to_play else last_round(game),
        *notes.reminders(game, viewer),
        color := rolled_color(viewer.history),
        *(() if board or me.dead else notes.phases(game)),
    )
    said: list[View] = [*filter(None, lines)]
    # These can wait for room, and Charity for a turn that is under way.
    mapped = game.settings.map
    charity = None if color and mapped else notes.charity(game, viewer)
    for line in filter(None, (notes.old_reminder(game, viewer), charity)):
        if notes.rows([*said, line]) <= (3 if mapped else 5):
            said.append(line)
    return Notes(tuple(said))


def _my_turn(game: Game, viewer: Viewer, me: Player) -> TurnStage:
    board, foe, own = game.rules.board, foe_button(game), viewer.seats == {me.id}
    banner, shown = _banner(game, viewer.history, own), _my_notes(game, viewer, me)
    if game.settings.map:
        empty = game.all_tiles_laid and game.can_act and me.at != ENTRANCE
        on_a_pile = game.can_act and any(pile.at == me.at for pile in game.piles)
        pile = Button(_("Pick up"), PilesSheet(me.id), "sack") if on_a_pile else None
        deed = foe or pile or (new_monster_button(game) if empty else None)
        return TurnStage(banner, shown, walking_board(viewer.history, deed))
    mine = counters(me, board)
    roster = Button(
        str(len(game.monsters)), MonstersSheet(), "monster", "quiet", name=_("Monsters")
    )
    return TurnStage(
        banner,
        shown,
        mine if own else replace(mine, owner=name(me)),
        stepper(me, Counter.MOVE) if board else None,
        offered(game, foe or new_monster_button(game), roster if board else None),
    )


def _waiting(game: Game, viewer: Viewer, me: Player) -> TurnStage:
    active, following = game.active_player, next_player(game)
    now = notes.turn_title(game, mine=False)
    goes_on = game.last_round is None or bool(game.yet_to_play)
    first: Line | None
    if me.dead or (goes_on and following is me):
        title, first = _("You are dead") if me.dead else _("You're next"), Line(now, active.color)
    else:
        upcoming = Line(_("%(name)s is next", name=name(following)), following.color)
        title, first = now, upcoming if goes_on else None
    lines = (
        first,
        *notes.deaths(game, me),
        *notes.reminders(game, viewer),
        Line(_("You are back on your next turn."), "skull")
        if me.dead and game.rules.board
        else None,
        last_round(game),
        _company(game, me),
        threat(game, me),
        notes.old_reminder(game, viewer),
        rolled_color(viewer.history),
    )
    return TurnStage(
        Banner(title),
        Notes(tuple(filter(None, lines))),
        counters(me, game.rules.board),
        offer=offer_to_name(game, viewer),
    )


def _company(game: Game, me: Player) -> Line | None:
    if me.dead or not (monsters := [name(monster) for monster in game.monsters_in(me.at)]):
        return None
    return Line(_("In your room: %(monsters)s.", monsters=listed(monsters)), "monster", "strong")
