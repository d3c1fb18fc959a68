"""The table screen during play: the map or the fight, what goes on beside it, and the players."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from companion.i18n import gettext as _
from companion.rules.combat.strength import strength
from companion.rules.log.history import History
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Color
from companion.story.remarks import Occasion, remarks
from companion.web.text import log
from companion.web.text import remarks as words
from companion.web.text.names import name, whole, word
from companion.web.views.base import View, Viewer
from companion.web.views.combat.duel import Duel, Odds
from companion.web.views.combat.results import Verdict
from companion.web.views.components import Banner, Rolled, Value
from companion.web.views.dice import Throw
from companion.web.views.dungeon.board import Board, Marks, board, sketch
from companion.web.views.dungeon.stages import latest_route
from companion.web.views.log import LatestChange, latest_change
from companion.web.views.movement.color import rolled_color
from companion.web.views.munchkins.player import Standing, standing
from companion.web.views.table import time_limits
from companion.web.views.table.invitation import Invitation, invitation
from companion.web.views.turns import notes
from companion.web.views.turns.asking import stage_view
from companion.web.views.turns.steps import Stage, stage_of
from companion.web.views.tv.watching import Movers, Order, without_controls

EARLIER_LINES = 2
FEWEST_RUNGS = 10


class PlayerRow(NamedTuple):
    name: str
    color: Color
    level: int
    percent: int


class Ladder(View, frozen=True):
    """The players' levels as bars, shown when there is no map."""

    template = "tv/ladder.html"

    rows: tuple[PlayerRow, ...]


class News(View, frozen=True):
    template = "tv/news.html"
    regions = ("latest",)

    latest: LatestChange
    earlier: tuple[str, ...]


class Footnote(View, frozen=True):
    """`spoken` has (key, text) pairs to read aloud. A text is read when its key is new."""

    template = "tv/footnote.html"

    remark: str
    tag: str
    times: tuple[str, ...]
    clock: time_limits.TurnClock | None
    spoken: tuple[tuple[str, str], ...]


class TableScreen(View, frozen=True):
    template = "tv/play.html"
    regions = ("main", "side", "footnote", "standings")

    main: tuple[View, ...]
    side: tuple[View, ...]
    invitation: Invitation | None
    footnote: Footnote
    standings: tuple[Standing, ...]


def table_screen(game: Game, viewer: Viewer) -> TableScreen:
    history, stage = viewer.history, stage_of(game)
    parts = [] if stage is Stage.TURN else list(without_controls(stage_view(game)))
    main = _main_views(game, history, parts)
    banners = _take(parts, Banner, Rolled) or [
        Banner(notes.turn_title(game, False), game.active_player.color)
    ]
    # The monsters' lines need the whole height, and only a quiet turn has room for the QR code.
    crowded = any(isinstance(part, Movers) for part in parts)
    side = (*banners, *parts, *(() if crowded else _news(game, viewer)))
    return TableScreen(
        tuple(main),
        side,
        invitation(viewer) if stage is Stage.TURN else None,
        _footnote(game, viewer),
        tuple(_standing(game, player) for player in game.players),
    )


def _standing(game: Game, player: Player) -> Standing:
    """A phone has a player's strength one tap away, and a TV has no taps."""
    shown = standing(game, player)
    total = Value("sword", whole(strength(player)), ": ".join([player.name, _("Strength")]))
    kept = shown.values if game.rules.board else shown.values[:1]
    return replace(shown, values=(kept[0], total, *kept[1:]))


def _main_views(game: Game, history: History, parts: list[View]) -> list[View]:
    """The views for the large area of the screen. They are removed from `parts`."""
    duel, throws = _take(parts, Duel, Odds, Verdict), _take(parts, Throw)
    boards = [part for part in _take(parts, Board) if isinstance(part, Board)]
    if duel or not game.settings.map:
        return duel or throws or _take(parts, Order, Movers) or [_ladder(game)]
    return [
        *throws,
        sketch(boards[0] if boards else board(game, Marks(paths=latest_route(history)))),
    ]


def _take(parts: list[View], *kinds: type[View]) -> list[View]:
    taken = [part for part in parts if isinstance(part, kinds)]
    parts[:] = [part for part in parts if not isinstance(part, kinds)]
    return taken


def _ladder(game: Game) -> Ladder:
    best = max(player.level for player in game.players)
    top = max(FEWEST_RUNGS, best) if game.rules.endless else game.rules.top_level
    return Ladder(
        tuple(PlayerRow(name(p), p.color, p.level, 100 * p.level // top) for p in game.players)
    )


def _news(game: Game, viewer: Viewer) -> Iterator[View]:
    rolled = rolled_color(viewer.history) if game.in_player_turn else None
    draws = notes.draws(game, viewer.holding())
    yield from filter(None, (notes.stakes(game), rolled, time_limits.last_round(game), draws))
    earlier = (line.text for line in islice(log.news(viewer.history), 1, 1 + EARLIER_LINES))
    yield News(latest_change(viewer.table), tuple(earlier))


def _footnote(game: Game, viewer: Viewer) -> Footnote:
    table = viewer.table
    clock = time_limits.turn_clock(table)
    spoken = tuple(_spoken(game, viewer.history))
    return Footnote(
        _remark(game, viewer),
        time_limits.tag(viewer, clock),
        time_limits.time_so_far(table),
        clock,
        spoken,
    )


def _remark(game: Game, viewer: Viewer) -> str:
    """The latest remark. It shows during its own turn and the next."""
    made = remarks(viewer.history)
    if not made or made[-1].turn < game.turn - 1:
        return ""
    *earlier, latest = made
    levels = {player.id: player.level for player in game.players}
    has_moved_on = levels.get(latest.player.id) != latest.player.level
    if latest.occasion is Occasion.NEARLY_THERE and has_moved_on:
        return ""
    used = sum(remark.occasion is latest.occasion for remark in earlier)
    before = viewer.past.remarks_tonight(latest.occasion, viewer.table.row.opened)
    return words.line(latest, used + before)


def _spoken(game: Game, history: History) -> Iterator[tuple[str, str]]:
    if rolled := rolled_color(history):
        yield f"color-{game.turn - game.in_player_turn}-{rolled.color}", word(rolled.color)
    if game.in_player_turn:
        yield f"turn-{game.turn}", notes.turn_title(game, mine=False)
