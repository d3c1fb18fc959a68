"""The frame of every play screen: top bar, strip, stage, my row and action bar."""

from companion.i18n import gettext as _
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.web.text.names import name
from companion.web.views.base import View, Viewer
from companion.web.views.coach import Coach, coach, practice_viewer
from companion.web.views.combat.fighters import fighter_steppers
from companion.web.views.components import Button, Row
from companion.web.views.log import LatestChange, LogSheet, latest_change
from companion.web.views.movement.color import rolled_color
from companion.web.views.munchkins.player import Standing, my_row, standing
from companion.web.views.table import time_limits
from companion.web.views.table.menu import menu_button
from companion.web.views.table.seats import who_are_you
from companion.web.views.turns import notes
from companion.web.views.turns.asking import shows_the_stage, stage_view
from companion.web.views.turns.bar import ActionBar, action_bar
from companion.web.views.turns.stage import turn_stage
from companion.web.views.turns.steps import Stage, stage_of
from companion.web.views.turns.waiting import waiting_stage

MOST_NOTES = 2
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
    my_row: Standing | Row | None = None
    bar: ActionBar | None = None
    my_turn: str = ""
    notes_first: bool = False
    """Under a fight's buttons, a line that came or went would move them."""


def frame(game: Game, viewer: Viewer) -> Frame:
    table, viewer = viewer.table, practice_viewer(game, viewer)
    clock, log = time_limits.turn_clock(table), Button(_("Log"), LogSheet())
    tag, lesson = time_limits.tag(viewer, clock), coach(game, table.history)
    top = TopBar(None if lesson else latest_change(table), log, menu_button(), tag, clock, lesson)
    if viewer.is_stranger:
        everyone = tuple(standing(game, player) for player in game.players)
        return Frame(top, everyone, "who", who_are_you(game, viewer))

    me = viewer.me(game)
    stage = stage_of(game) if shows_the_stage(game, viewer) else Stage.TURN
    if stage is Stage.TURN:
        my_turn = stage_of(game) is Stage.TURN and me.id == game.active
        shown: View = turn_stage(game, viewer, me) if my_turn else waiting_stage(game, viewer, me)
        lines: tuple[View, ...] = ()
        has_my_row = my_turn and game.settings.map
    else:
        shown, lines = stage_view(game, viewer), _notes(game, viewer, stage)
        busy = game.the_fight.players if stage is Stage.RUNNING else (game.main_player.id,)
        has_my_row = not game.in_monster_turn and not (
            stage in _FIGHTS and any(map(viewer.acts_for, busy))
        )
    others = () if stage in (*_FIGHTS, Stage.MONSTER_TURN) else game.players
    signal = f"{game.turn}{'+' if clock and clock.has_run_out else ''}"
    return Frame(
        top,
        tuple(standing(game, p, _strip_label(viewer, p)) for p in others if p is not me),
        stage,
        shown,
        lines,
        _my_row(game, viewer, stage) if has_my_row else None,
        action_bar(game, viewer),
        signal if game.in_player_turn and game.active in viewer.seats else "",
        notes_first=stage is Stage.FIGHT,
    )


def _my_row(game: Game, viewer: Viewer, stage: Stage) -> Standing | Row:
    """A helper has their gear and dice in its place."""
    me = viewer.me(game)
    if stage is Stage.FIGHT and me in game.munchkins:
        return Row(fighter_steppers(game, me))
    return my_row(game, me, viewer.is_own(me))


def _strip_label(viewer: Viewer, player: Player) -> str:
    """A minder is in the strip while their phone follows another player."""
    return _("My counters") if viewer.seats == {player.id} else name(player)


def _notes(game: Game, viewer: Viewer, stage: Stage) -> tuple[View, ...]:
    """Two lines at most, as the stage needs the room."""
    lines = (
        notes.ambush(game, viewer),
        notes.room_note(game, viewer),
        None if stage is Stage.TRAP else notes.tray_roll(viewer.history),
        *notes.deaths(game, viewer.me(game)),
        notes.draws(game, viewer),
        notes.charity(game, viewer),
    )
    color = None if stage is Stage.MONSTER_TURN else rolled_color(viewer.history)
    return tuple(filter(None, (notes.stakes(game), *[*filter(None, lines)][:MOST_NOTES], color)))
