"""The time played so far, the finish time, and the turn clock."""

from collections.abc import Iterator
from math import ceil

from companion.i18n import gettext as _
from companion.rules.commands.time_limits import CallLastRound, FinishBy, TakeBreak
from companion.rules.state.game import Game
from companion.service.requests import FinishAt
from companion.service.table import Table
from companion.story import pace
from companion.web.text.names import name
from companion.web.text.times import duration, o_clock, zone
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel, offered
from companion.web.views.forms import Form, ask_time

MINUTE = 60
HALF_HOUR = 30 * MINUTE
TIMES_OFFERED = 6
CLOCK_STEPS = 20


def time_so_far(table: Table) -> tuple[str, ...]:
    """The round, the time played, and when it will be over, if that can be said."""
    game, now = table.game, table.now()
    played = table.history.seconds_played(now) // MINUTE * MINUTE
    facts = _("Round %(round)s", round=game.round), duration(played)
    if finish := pace.rough_finish(table.history, now):
        rounded = ceil(finish / (5 * MINUTE)) * 5 * MINUTE
        return *facts, _("ends about %(time)s", time=o_clock(rounded))
    if game.finish_by is not None:
        return *facts, _("ends by %(time)s", time=o_clock(game.finish_by))
    return facts


def last_round(game: Game) -> Line | None:
    if game.last_round is None:
        return None
    if not game.yet_to_play:
        return Line(_("The game ends with this turn."), "crown", "strong")
    return Line(_("%(name)s has the last turn.", name=name(game.yet_to_play[-1])), "crown")


class TurnClock(View, frozen=True):
    template = "table/turn_clock.html"

    percent: int

    @property
    def has_run_out(self) -> bool:
        return self.percent == 100


def turn_clock(table: Table) -> TurnClock | None:
    game = table.game
    if not (game.settings.turn_minutes and game.in_player_turn):
        return None
    taken = pace.seconds_on_the_clock(table.history, table.now())
    steps = int(CLOCK_STEPS * taken / (game.settings.turn_minutes * MINUTE))
    return TurnClock(min(100, steps * 100 // CLOCK_STEPS))


def is_nudging(table: Table, clock: TurnClock | None) -> bool:
    running = pace.clock_runs(table.game) and not pace.is_on_a_break(table.history)
    return bool(clock and clock.has_run_out and running)


def tag(viewer: Viewer, clock: TurnClock | None) -> str:
    """A short status for every screen, such as "Break" or "Last round", or ""."""
    table = viewer.table
    if pace.is_on_a_break(table.history):
        return _("Break")
    if table.game.last_round is not None:
        return _("Last round")
    if is_nudging(table, clock):
        return _("Tick, tock")
    if viewer.laptop.site.showcase:
        return _("Demo")
    return _("Practice") if table.game.practice else ""


def finish_button(game: Game) -> Button:
    time = "" if game.finish_by is None else o_clock(game.finish_by)
    return Button(_("Finish by"), FinishSheet(), hint=time)


def break_button(table: Table) -> Button:
    resting = pace.is_on_a_break(table.history)
    return Button(_("End the break") if resting else _("Take a break"), TakeBreak(over=resting))


class FinishSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(not game.ending)
        now, finish = int(viewer.table.now()), game.finish_by
        rule = _(
            "The app calls the last round in time. Then the highest level wins, and gold breaks "
            "ties."
        )
        start = ceil(now / HALF_HOUR) + (2 if game.in_lobby else 1)
        times = (HALF_HOUR * each for each in range(start, start + TIMES_OFFERED))
        quick = (Button(o_clock(time), FinishBy(time)) for time in times)
        blocks = (
            Line(rule),
            Buttons(tuple(quick), layout="three"),
            Form(Button(_("Set"), FinishAt(ask_time(_("Another time")), zone())), inline=True),
            Buttons(offered(game, *_changes(game, now))),
        )
        return Panel(_("Finish by"), blocks, aside="" if finish is None else o_clock(finish))


def _changes(game: Game, now: int) -> Iterator[Button]:
    if game.finish_by is not None:
        for more in (HALF_HOUR // 2, HALF_HOUR):
            later = FinishBy(max(game.finish_by, now // MINUTE * MINUTE) + more)
            yield Button(_("%(time)s more", time=duration(more)), later)
    if game.finish_by is not None or game.last_round is not None:
        yield Button(_("Play to the end"), FinishBy())
    yield Button(_("Make this the last round"), CallLastRound())
