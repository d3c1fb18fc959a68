"""The frame of every play screen: top bar, strip, stage, my row and action bar."""

from companion.i18n import gettext as _
from companion.rules.combat.strength import totals
from companion.rules.commands.movement import map_plan
from companion.rules.movement.mapped import Question
from companion.rules.state.game import Game
from companion.web.views.base import View, Viewer
from companion.web.views.coach import Coach, borrowed_phone, coach
from companion.web.views.combat.encounter import arrival_stage, encounter_stage
from companion.web.views.combat.fight import fight_stage
from companion.web.views.combat.running import running_stage
from companion.web.views.combat.traps import trap_stage
from companion.web.views.components import Button
from companion.web.views.dungeon.stages import (
    layout_stage,
    placing_stage,
)
from companion.web.views.log import LatestChange, LogSheet, latest_change
from companion.web.views.loot.searching import junk_stage, search_stage
from companion.web.views.movement.color import rolled_color
from companion.web.views.movement.stage import monster_turn_stage
from companion.web.views.munchkins.player import Counters, Standing, my_row, standing
from companion.web.views.table import time_limits
from companion.web.views.table.menu import menu_button
from companion.web.views.table.seats import who_are_you
from companion.web.views.turns import notes
from companion.web.views.turns.bar import ActionBar, action_bar
from companion.web.views.turns.stage import turn_stage
from companion.web.views.turns.steps import Stage, stage_of

_FIGHTS = (Stage.ARRIVAL, Stage.ENCOUNTER, Stage.FIGHT, Stage.RUNNING)


class TopBar(View, frozen=True):
    template = "frame/top.html"
    regions = ("latest", "clock")

    latest: LatestChange | None
    log: Button
    menu: Button
    tag: str
    clock: time_limits.TurnClock | None
    coach: Coach | None


class Frame(View, frozen=True):
    """`my_turn` is set while the turn is this phone's. Each new value is signalled once."""

    template = "frame/frame.html"
    regions = ("top", "strip", "stage", "my_row", "bar")

    top: TopBar
    strip: tuple[Standing, ...]
    name: str
    stage: View
    notes: tuple[View, ...] = ()
    my_row: Standing | None = None
    bar: ActionBar | None = None
    my_turn: str = ""
    notes_first: bool = False
    """Under a fight's buttons, a line that came or went would move them."""


def frame(game: Game, viewer: Viewer) -> Frame:
    table, viewer = viewer.table, borrowed_phone(game, viewer)
    clock, log = time_limits.turn_clock(table), Button(_("Log"), LogSheet())
    tag, lesson = time_limits.tag(table, clock), coach(game, table.history)
    top = TopBar(None if lesson else latest_change(table), log, menu_button(), tag, clock, lesson)
    if viewer.is_stranger:
        everyone = tuple(standing(game, player, tappable=False) for player in game.players)
        return Frame(top, everyone, "who", who_are_you(game, viewer))

    me, stage = viewer.me(game), stage_of(game)
    if stage is Stage.TURN:
        turn = turn_stage(game, viewer)
        shown: View = turn
        lines: tuple[View, ...] = ()
        has_my_row = not isinstance(turn.body, Counters)
    else:
        shown, lines = stage_view(game, viewer), _notes(game, viewer, stage)
        # A helper keeps it while there are cards to play, or their buttons would drop.
        busy = game.the_fight.players if stage is Stage.RUNNING else (game.main_player.id,)
        has_my_row = not game.in_monster_turn and not (stage in _FIGHTS and me.id in busy)
    has_strip = stage not in (*_FIGHTS, Stage.MONSTER_TURN)
    signal = f"{game.turn}{'+' if clock and clock.has_run_out else ''}"
    return Frame(
        top,
        tuple(standing(game, player) for player in game.players if has_strip and player is not me),
        stage,
        shown,
        lines,
        my_row(game, me) if has_my_row else None,
        action_bar(game, viewer),
        signal if game.in_player_turn and game.active in viewer.seats else "",
        notes_first=stage is Stage.FIGHT,
    )


def stage_view(game: Game, viewer: Viewer | None = None) -> View:
    """Any stage but the turn's, which is each phone's own. The TV is no `viewer`."""
    match stage_of(game):
        case Stage.SEARCH:
            return search_stage(game, viewer)
        case Stage.JUNK:
            return junk_stage(game, viewer)
        case Stage.LAYOUT:
            return layout_stage(game)
        case Stage.PLACING:
            return placing_stage(game)
        case Stage.MONSTER_TURN:
            return monster_turn_stage(game)
        case Stage.ARRIVAL:
            return arrival_stage(game)
        case Stage.TRAP:
            return trap_stage(game, viewer)
        case Stage.RUNNING:
            return running_stage(game, viewer)
    sides = totals(game)
    return fight_stage(game, sides, viewer) if sides else encounter_stage(game)


def _notes(game: Game, viewer: Viewer, stage: Stage) -> tuple[View, ...]:
    """One line, as the stage needs the room, but for a turn that starts with a fight."""
    moving = stage is Stage.MONSTER_TURN
    line = (
        (_charity(game, viewer) if moving else rolled_color(viewer.history))
        or next(notes.deaths(game, viewer.me(game)), None)
        or (None if moving else next(notes.reminders(game, viewer), None))
    )
    return tuple(filter(None, (notes.ambush(game, viewer), line)))


def _charity(game: Game, viewer: Viewer) -> View | None:
    """A question needs the room for its map."""
    return None if isinstance(map_plan(game), Question) else notes.charity(game, viewer)
