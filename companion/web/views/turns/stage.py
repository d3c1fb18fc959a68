"""The stage of my turn, between fights."""

from companion.i18n import gettext as _
from companion.i18n import ngettext
from companion.rules.commands.combat.fights import StartFight
from companion.rules.commands.dungeon.moving import Explore
from companion.rules.commands.monsters.bases import owned_by
from companion.rules.commands.monsters.roster import FightBoss, NewMonster
from companion.rules.log.history import History
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Counter
from companion.web.text.names import name
from companion.web.views.base import View, Viewer
from companion.web.views.components import Banner, Button, Buttons, Line, Picture, offered
from companion.web.views.dungeon.board import Board
from companion.web.views.dungeon.stages import walking_board
from companion.web.views.loot.piles import deal_button, pick_up_button
from companion.web.views.monsters.owners import MonsterCount, monster_count
from companion.web.views.monsters.roster import FightOneSheet
from companion.web.views.movement.color import rolled_color
from companion.web.views.munchkins.counters import stepper
from companion.web.views.munchkins.player import Counters, counters
from companion.web.views.table.time_limits import last_round
from companion.web.views.turns import notes
from companion.web.views.turns.follow_ups import follow_ups


class Notes(View, frozen=True):
    template = "turns/notes.html"

    lines: tuple[View, ...]


class TurnStage(View, frozen=True):
    """Without a map it has `buttons` and my `counters`, and with one the `board`.

    A part that comes and goes is "" while it is gone, so that the map is not sent again with it.
    """

    template = "turns/stage.html"
    regions = ("banner", "notes", "board", "follow_ups", "counters")

    banner: Banner | str
    notes: Notes
    follow_ups: tuple[Buttons | str, ...]
    monsters: MonsterCount | None
    board: Board | None = None
    buttons: tuple[Button, ...] = ()
    counters: Counters | None = None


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
        Line(_("If you ran, tap the room that you ran to."), "foot", "strong")
        if game.must_run
        else None,
        Line(_("The Boss is waiting in the Entrance."), "crown", "strong") if boss_waits else None,
        None if game.yet_to_play else last_round(game),
        notes.reached_on_the_pad(game),
        notes.draws(game, viewer),
        notes.charity(game, viewer),
        rolled_color(viewer.history),
        *(
            ()
            if board or me.dead or not notes.turn_has_just_begun(viewer.history)
            else notes.phases(game)
        ),
    )
    return Notes(tuple(filter(None, lines)))


def turn_stage(game: Game, viewer: Viewer, me: Player) -> TurnStage:
    own, offers = viewer.seats == {me.id}, follow_ups(game, viewer, me)
    # Later on the follow-ups need its room, and the frame's glow still says whose turn it is.
    is_playing = (own or all(offers)) and game.rules.board and not me.dead
    has_banner = not is_playing or notes.turn_has_just_begun(viewer.history)
    banner = _banner(game, viewer.history, own) if has_banner else ""
    stage = TurnStage(banner, _my_notes(game, viewer, me), offers, monster_count(game, me))
    if game.settings.map:
        return replace(stage, board=walking_board(viewer.history, _shortcut(game, me)))
    mine = counters(me, game.rules.board, viewer.is_own(me))
    if game.rules.board:
        move = stepper(me, Counter.MOVE, viewer.is_own(me))
        unsure = replace(move.value, unsure=game.unsure_links is not None)
        mine = replace(mine, character=replace(move, value=unsure))
    return replace(
        stage,
        buttons=ways_to_a_fight(game),
        counters=mine if own else replace(mine, owner=name(me)),
    )


def _shortcut(game: Game, me: Player) -> Button | None:
    """The likeliest thing to do in this room, if the map knows of one."""
    if (foe := foe_button(game)) or not game.can_act:
        return foe
    if pile := next((pile for pile in game.piles if pile.at == me.at), None):
        return pick_up_button(game, pile, me)
    if game.here.deal and me.move:
        return deal_button(game)
    return new_monster_button(game) if game.all_tiles_laid and me.at != ENTRANCE else None


def ways_to_a_fight(game: Game) -> tuple[Button, ...]:
    """At a table without a map."""
    if not game.rules.board:
        return (new_monster_button(game),)
    cost = _("%(cost)s Move, a DxM, a monster", cost=game.settings.passage_cost)
    explore = Button(_("Explore"), Explore() if game.can_act else None, hint=cost)
    owned = (Picture("monster", m.color) for p in game.players for m in owned_by(game, p.color))
    sheet = FightOneSheet() if game.can_act and game.monsters else None
    fight = Button(_("Fight one"), sheet, pictures=tuple(owned))
    if boss := offered(game, foe_button(game)):
        return replace(explore, hint=""), fight, *boss
    return explore, fight
