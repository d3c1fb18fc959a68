"""The dice tray, and changing a die."""

from companion.i18n import gettext as _
from companion.i18n import ngettext
from companion.rules.commands.dice import RollTray, RollTrayMonsterDie, SetDie, TryPower
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.rules.state.vocabulary import Color
from companion.web.text.names import name, word
from companion.web.text.narration.dice import power
from companion.web.views.base import Sheet, UntypedSheet, View, Viewer, require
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


class DieSheet(UntypedSheet, frozen=True):
    template = "dice/die_sheet.html"
    void_after = SetDie.void_after

    index: Id
