"""The stage while another player acts: the board, my monsters, and my counters."""

from companion.i18n import gettext as _
from companion.rules.commands.turns import next_player
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.values import replace
from companion.web.text.names import name
from companion.web.views.base import View, Viewer
from companion.web.views.components import Buttons, Line
from companion.web.views.dice import Throw
from companion.web.views.dungeon.board import Board, Marks, board
from companion.web.views.dungeon.room import correctable
from companion.web.views.dungeon.stages import latest_route
from companion.web.views.dungeon.tile import new_tile_button
from companion.web.views.monsters.owners import (
    MonsterCount,
    Owner,
    Owners,
    monster_count,
    owner,
    owners,
)
from companion.web.views.movement.color import rolled_color, threat
from companion.web.views.munchkins.player import Counters, counters
from companion.web.views.table.time_limits import last_round
from companion.web.views.turns import notes
from companion.web.views.turns.asking import stage_view
from companion.web.views.turns.follow_ups import equipping
from companion.web.views.turns.stage import Notes
from companion.web.views.turns.steps import Stage, stage_of
from companion.web.views.tv.watching import without_controls

MOST_NOTES = 2


class Status(View, frozen=True):
    """`mine` are my monsters, where the board above does not name them."""

    template = "turns/status.html"

    now: str
    then: str
    mine: Owner | None
    monsters: MonsterCount | None


class WaitingStage(View, frozen=True):
    template = "turns/waiting.html"
    regions = ("board", "status", "notes", "equipping", "counters")

    board: Board | Owners | None
    status: Status
    notes: Notes
    equipping: Buttons | None
    counters: Counters


def waiting_stage(game: Game, viewer: Viewer, me: Player) -> WaitingStage:
    mine = owner(game, me) if game.settings.map else None
    status = Status(
        _("Monster Turn") if game.in_monster_turn else notes.turn_title(game, mine=False),
        _who_is_next(game, me),
        mine if mine and mine.monsters else None,
        monster_count(game, me),
    )
    return WaitingStage(
        _board(game, viewer),
        status,
        _notes(game, viewer, me),
        equipping(game, me),
        counters(me, game.rules.board),
    )


def _board(game: Game, viewer: Viewer) -> Board | Owners | None:
    if not game.settings.map:
        return owners(game) if game.rules.board else None
    marks = Marks(game.main_player.at or ENTRANCE, paths=latest_route(viewer.history))
    return replace(correctable(board(game, marks)), shortcut=new_tile_button(game, viewer) or "")


def _who_is_next(game: Game, me: Player) -> str:
    if me.dead:
        return _("You are dead")
    if game.last_round is not None and not game.yet_to_play:
        return ""
    following = next_player(game)
    return _("You're next") if following is me else _("%(name)s is next", name=name(following))


def _found(game: Game) -> tuple[Line, ...]:
    """What another player's search or junky passage turns up."""
    if stage_of(game) not in (Stage.SEARCH, Stage.JUNK):
        return ()
    throws = (part for part in without_controls(stage_view(game)) if isinstance(part, Throw))
    return tuple(line for throw in throws for line in throw.lines)


def _notes(game: Game, viewer: Viewer, me: Player) -> Notes:
    """The most pressing few. The monsters' color comes on top, while it lasts."""
    lines = (
        *_found(game),
        notes.stakes(game),
        notes.draws(game, viewer),
        notes.charity(game, viewer),
        *notes.deaths(game, me),
        notes.tray_roll(viewer.history),
        last_round(game),
        None if me.dead else notes.company(game.monsters_in(me.at)),
        None if game.in_monster_turn else threat(game, me),
    )
    color = [*filter(None, [rolled_color(viewer.history)])]
    return Notes((*[*filter(None, lines)][: MOST_NOTES if game.rules.board else None], *color))
