"""The dice tray, and changing a die."""

from collections.abc import Callable

from companion.i18n import gettext as _
from companion.i18n import ngettext
from companion.rules.commands.base import Command
from companion.rules.commands.dice import RollTray, RollTrayMonsterDie, SetDie, TryPower
from companion.rules.state.game import Game
from companion.rules.state.records import Die, Id
from companion.rules.state.vocabulary import Color, Side
from companion.web.text.names import name, word
from companion.web.text.narration.dice import power
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel, offered


class LatestRoll(View, frozen=True):
    template = "dice/latest_roll.html"

    id: int
    color: Color | None
    pips: tuple[int, ...]
    ten_sided: bool
    result: str


def latest_roll(game: Game) -> LatestRoll | None:
    if not (tray := game.tray):
        return None
    if tray.color:
        result = word(tray.color)
    elif tray.level is not None:
        result = power(name(game.find_player(tray.player)), tray.pips[0], tray.level)
    else:
        result = f"= {sum(tray.pips)}" if len(tray.pips) > 1 else ""
    return LatestRoll(tray.id, tray.color, tray.pips, tray.sides == 10, result)


class DiceSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        dice = [
            Button(ngettext("%(num)s die", "%(num)s dice", count), RollTray(6, count), stays=True)
            for count in range(1, 7)
        ]
        others = (
            Button(_("d10"), RollTray(10), stays=True) if game.rules.board else None,
            Button(_("d10 power"), TryPower(viewer.me(game).id), stays=True),
            Button(_("Monster Die"), RollTrayMonsterDie(), stays=True),
        )
        shown = latest_roll(game) or Line(_("Everyone sees what you roll here."))
        return Panel(
            _("Dice tray"), (shown, Buttons(offered(game, *dice, *others), layout="three"))
        )


def monster_die(rolled: Callable[[Color], Command]) -> tuple[Line, Buttons]:
    """For a roll that the table makes itself."""
    faces = (Button(word(color), rolled(color), color, name=word(color)) for color in Color)
    ask = Line(_("Roll the Monster Die and tap its color."), tone="question")
    return ask, Buttons(tuple(faces), layout="three")


class Faces(View, frozen=True):
    """A die's six faces, to say which is up."""

    template = "dice/faces.html"

    label: str
    pips: int | None
    faces: tuple[SetDie, ...]


def _faces(label: str, index: int, die: Die) -> Faces:
    return Faces(label, die.pips, tuple(SetDie(index, pips) for pips in range(1, 7)))


def dice_to_enter(game: Game) -> tuple[Faces, ...]:
    """A row for each real die, until they are all in."""
    if not game.roll or game.roll.is_complete:
        return ()

    def label(die: Die) -> str:
        roller = name(game.find_player(die.player))
        if die.side is Side.MONSTERS:
            return _("%(name)s rolls for the monster", name=roller)
        return _("%(name)s rolls", name=roller)

    return tuple(_faces(label(die), index, die) for index, die in enumerate(game.roll.dice))


class DieSheet(Sheet, frozen=True):
    """It closes with the change, as that moves the step."""

    answers_step = True

    index: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play and self.index < len(game.the_roll.dice))
        again = Buttons((Button(_("Reroll"), SetDie(self.index)),), layout="one")
        return Panel(
            _("Change die"), (_faces("", self.index, game.the_roll.dice[self.index]), again)
        )


class ThrownDie(View, frozen=True):
    """It tumbles when `throw` is new."""

    template = "dice/thrown.html"

    pips: int
    color: Color | None
    throw: str
    change: DieSheet


def thrown_dice(game: Game, side: Side = Side.MUNCHKINS) -> tuple[ThrownDie, ...]:
    roll, colors = game.the_roll, {player.id: player.color for player in game.players}
    throw = f"{game.last_id}-{roll.player}-{roll.monster}"
    return tuple(
        ThrownDie(die.pips, colors.get(die.player), f"{throw}-{index}-{die.pips}", DieSheet(index))
        for index, die in enumerate(roll.dice)
        if die.pips and die.side is side
    )
