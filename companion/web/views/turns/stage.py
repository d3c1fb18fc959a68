"""The stage of my turn, between fights."""

from companion.i18n import gettext as _
from companion.i18n import ngettext
from companion.rules.commands.combat.fights import StartFight
from companion.rules.commands.monsters.roster import FightBoss, NewMonster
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
from companion.web.views.loot.piles import PilesSheet
from companion.web.views.monsters.owners import MonsterCount, monster_count
from companion.web.views.monsters.roster import MonstersSheet
from companion.web.views.movement.color import rolled_color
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
    monsters: MonsterCount | None = None


def _banner(game: Game, history: History, mine: bool) -> Banner:
    """It says how a card game's turn starts only until the turn has got further."""
    opens = not game.rules.board and notes.turn_has_just_begun(history)
    aside = _("Dead. End the turn.") if game.active_player.dead else _("Open a door.") * opens
    return Banner(notes.turn_title(game, mine), game.active_player.color, aside)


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
        notes.tray_roll(viewer.history),
        *notes.deaths(game, me),
        Line(_("If you lost, take a hit. Tap the room that you ran to."), "foot", "strong")
        if game.must_run
        else None,
        Line(_("The Boss is waiting in the Entrance."), "crown", "strong") if boss_waits else None,
        None if game.yet_to_play else last_round(game),
        notes.draws(game, viewer),
        notes.charity(game, viewer),
        rolled_color(viewer.history),
        *(() if board or me.dead else notes.phases(game)),
    )
    return Notes(tuple(filter(None, lines)))


def turn_stage(game: Game, viewer: Viewer, me: Player) -> TurnStage:
    board, foe, own = game.rules.board, foe_button(game), viewer.seats == {me.id}
    banner, shown = _banner(game, viewer.history, own), _my_notes(game, viewer, me)
    owned = monster_count(game, me)
    if game.settings.map:
        empty = game.all_tiles_laid and game.can_act and me.at != ENTRANCE
        on_a_pile = game.can_act and any(pile.at == me.at for pile in game.piles)
        pile = Button(_("Pick up"), PilesSheet(me.id), "sack") if on_a_pile else None
        shortcut = foe or pile or (new_monster_button(game) if empty else None)
        return TurnStage(banner, shown, walking_board(viewer.history, shortcut), monsters=owned)
    mine = counters(me, board, viewer.is_own(me))
    roster = Button(
        str(len(game.monsters)), MonstersSheet(), "monster", "quiet", name=_("Monsters")
    )
    return TurnStage(
        banner,
        shown,
        mine if own else replace(mine, owner=name(me)),
        stepper(me, Counter.MOVE, viewer.is_own(me)) if board else None,
        offered(game, foe or new_monster_button(game), roster if board else None),
        owned,
    )
