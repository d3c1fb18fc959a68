"""The dice tray, and changing a die."""

from collections.abc import Callable, Collection

from companion.i18n import gettext as _
from companion.i18n import listed, ngettext
from companion.rules.commands.base import Command
from companion.rules.commands.dice import EnterDie, RollTray, RollTrayMonsterDie, SetDie, TryPower
from companion.rules.state.game import Game
from companion.rules.state.records import Die, Id
from companion.rules.state.vocabulary import Color, Side
from companion.web.text.names import name, word
from companion.web.text.narration.dice import power
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel, offered

_PIPS = range(1, 7)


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
        rows = Buttons(tuple(dice), layout="three"), Buttons(offered(game, *others), layout="chips")
        return Panel(_("Dice tray"), (shown, *rows))


def monster_die(rolled: Callable[[Color], Command]) -> tuple[Line, Buttons]:
    """A prompt and six buttons, for entering the roll of a real Monster Die."""
    faces = (Button(word(color), rolled(color), color, name=word(color)) for color in Color)
    ask = Line(_("Roll the Monster Die and tap its color."), tone="question")
    return ask, Buttons(tuple(faces), layout="three")


class Faces(View, frozen=True):
    """A die's six faces, to say which is up."""

    template = "dice/faces.html"

    label: str
    pips: int | None
    faces: tuple[SetDie | EnterDie, ...]


def die_to_enter(
    game: Game, viewer: Viewer | None, among: Collection[int] = ()
) -> Faces | Line | None:
    """The next real die for this phone to enter, or else a line that says who is awaited."""
    blanks = [die for die in _blanks(game) if not among or die.player in among]
    ours = [die for die in blanks if viewer and viewer.acts_for(die.player)]
    if viewer and ours:
        return _entry(game, min(ours, key=lambda die: die.player not in viewer.seats))
    rollers = dict.fromkeys(name(game.find_player(die.player)) for die in blanks)
    return Line(_("Waiting for %(names)s.", names=listed(rollers)), "d5") if blanks else None


def _blanks(game: Game) -> list[Die]:
    return [die for die in game.roll.dice if not die.pips] if game.roll else []


def _entry(game: Game, die: Die) -> Faces:
    roller = name(game.find_player(die.player))
    if die.side is Side.MONSTERS:
        label = _("%(name)s rolls for the monster", name=roller)
    else:
        label = _("%(name)s rolls", name=roller)
    return Faces(label, None, tuple(EnterDie(die.player, die.side, pips) for pips in _PIPS))


class AllDiceSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(EnterDie.is_open(game))
        rows = (_entry(game, die) for die in dict.fromkeys(_blanks(game)))
        return Panel(_("Enter anyone's dice"), tuple(rows))


class DieSheet(Sheet, frozen=True):
    """Changing one die. The change is a new step, which closes the sheet."""

    answers_step = True

    index: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play and self.index < len(game.the_roll.dice))
        faces = tuple(SetDie(self.index, pips) for pips in _PIPS)
        again = Buttons((Button(_("Reroll"), SetDie(self.index)),), layout="one")
        return Panel(
            _("Change die"), (Faces("", game.the_roll.dice[self.index].pips, faces), again)
        )


class ThrownDie(View, frozen=True):
    """A die, animated whenever `throw` changes. It has no pips until a real roll is entered."""

    template = "dice/thrown.html"

    pips: int | None
    color: Color | None
    throw: str
    change: DieSheet | None


def thrown_dice(
    game: Game, side: Side = Side.MUNCHKINS, of: int | None = None
) -> tuple[ThrownDie, ...]:
    roll, colors = game.the_roll, {player.id: player.color for player in game.players}
    return tuple(
        ThrownDie(
            die.pips,
            colors.get(die.player),
            f"{die.player}-{roll.escapes[die.player][0] if roll.chasers else index}-{die.pips}",
            DieSheet(index),
        )
        for index, die in enumerate(roll.dice)
        if die.side is side and of in (None, die.player)
    )


class Throw(View, frozen=True):
    """A search, a wade through junk or a run: its dice, and what came of them."""

    template = "dice/throw.html"

    title: str
    color: Color
    dice: tuple[ThrownDie, ...]
    total: str = ""
    lines: tuple[Line, ...] = ()
