"""One munchkin at three sizes: a standing in a row, counters on the stage, and a sheet."""

from companion.i18n import gettext as _
from companion.i18n import signed
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.munchkins.stats import Adjust, HealForLevel
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Color, Counter
from companion.web.text.names import name
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Panel, Stepper, Value, offered
from companion.web.views.dungeon.placing import PlaceSheet
from companion.web.views.monsters.owners import MonsterCount, monster_count
from companion.web.views.munchkins.character import character_tile
from companion.web.views.munchkins.counters import stepper, value
from companion.web.views.munchkins.gold import CorrectSheet, gold_buttons
from companion.web.views.table.seats import SeatSheet


class Standing(View, frozen=True):
    """All of it is one button, which `opens` the player. My own row has no `name`."""

    template = "munchkins/standing.html"
    regions = ("values",)

    name: str
    color: Color
    values: tuple[Value, ...]
    opens: Button | None
    active: bool = False
    out: bool = False
    monsters: MonsterCount | None = None


def standing(game: Game, player: Player, label: str | None = None) -> Standing:
    """With a `label`, it is a button of that name."""
    shown = (Counter.HEALTH, Counter.GOLD) if game.rules.board else (Counter.GEAR,)
    return Standing(
        name(player),
        player.color,
        tuple(value(player, counter) for counter in (Counter.LEVEL, *shown)),
        Button(label, PlayerSheet(player.id)) if label else None,
        player.id == game.active,
        player.dead or player.away,
        monster_count(game, player),
    )


def my_row(game: Game, me: Player, own: bool) -> Standing:
    shown = (Counter.HEALTH, Counter.MOVE, Counter.LEVEL, Counter.GEAR, Counter.GOLD)
    unsure = game.unsure_links is not None
    values = (
        replace(value(me, counter, as_tokens=True), unsure=counter is Counter.MOVE and unsure)
        for counter in shown
        if counter in game.rules.counters and (counter is not Counter.MOVE or me.id == game.active)
    )
    opens = Button(counters_label(me, own), PlayerSheet(me.id))
    return Standing("" if own else name(me), me.color, tuple(values), opens)


def counters_label(player: Player, own: bool) -> str:
    return _("My counters") if own else _("%(name)s's counters", name=name(player))


class Counters(View, frozen=True):
    template = "munchkins/counters.html"
    regions = ("steppers", "character", "last")

    color: Color
    steppers: tuple[Stepper, ...]
    character: Button | Stepper
    """On my own turn, Move takes its place."""
    last: tuple[Stepper, ...]
    owner: str = ""
    """Named where they could be mistaken for this phone's own."""


def counters(player: Player, board: bool, own: bool = True, in_sheet: bool = False) -> Counters:
    roomy = not board and not in_sheet

    def steppers(*wanted: Counter) -> tuple[Stepper, ...]:
        there = (counter for counter in wanted if board or counter in (Counter.LEVEL, Counter.GEAR))
        return tuple(stepper(player, counter, own, in_sheet, roomy) for counter in there)

    return Counters(
        player.color,
        steppers(Counter.HEALTH, Counter.LEVEL, Counter.GEAR),
        character_tile(player),
        steppers(Counter.MOVE, Counter.GOLD) if in_sheet else steppers(Counter.GOLD),
    )


class PlayerSheet(Sheet, frozen=True):
    """`brief` leaves out what the screen and "More" already have."""

    player: Id
    brief: bool = False

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        player = game.player(self.player)
        own = self.player in (viewer.seats or [viewer.me(game).id])
        dying = _("Die on purpose") if game.rules.board else _("Death")
        actions = offered(
            game,
            *(() if self.brief else gold_buttons(game, player)),
            Button(_("Trade a level for Health"), HealForLevel(player.id), "heart"),
            None if player.dead else Button(dying, DeclareDead(player.id), "skull"),
            Button(_("Correct a number"), CorrectSheet(player.id), look="quiet"),
            Button(_("Seat and name"), SeatSheet(player.id), look="quiet"),
            Button(_("Put in another room"), PlaceSheet(player.id), look="quiet")
            if game.settings.map
            else None,
        )
        numbers = None if self.brief else counters(player, game.rules.board, own, in_sheet=True)
        gear = () if self.brief else (_gear(player, 1), _gear(player, -1))
        return Panel(name(player), (numbers, *gear, Buttons(actions)), player.color)


def _gear(player: Player, sign: int) -> Buttons:
    def by(amount: int) -> Button:
        said = _("Add %(num)s gear", num=amount) if sign > 0 else _("Drop %(num)s gear", num=amount)
        return Button(
            signed(sign * amount), Adjust(player.id, Counter.GEAR, sign * amount), name=said
        )

    return Buttons(
        tuple(map(by, range(1, 6))), _("More gear") if sign > 0 else _("Less gear"), "row"
    )
