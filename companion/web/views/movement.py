"""What is left on view of a Monster Turn, and what the next one might bring."""

from companion.i18n import gettext as _
from companion.rules.movement.mapped import Position, Threat, threats
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.vocabulary import Color
from companion.web.recent import Recent
from companion.web.views.base import UntypedSheet, View
from companion.web.views.components import Line

# Six walks of every monster are too slow to repeat for each phone at each tap.
_threats = Recent[Position, tuple[Threat, ...]](most=32)


class RolledColor(View, frozen=True):
    template = "movement/rolled_color.html"

    color: Color


def rolled_color(game: Game) -> RolledColor | None:
    turn = game.monster_turn
    return RolledColor(turn.color) if turn and turn.color else None


def threat(game: Game, player: Player) -> Line | None:
    """The colors that would bring a monster to this munchkin's room, as far as the map knows."""
    if player.at in (None, ENTRANCE) or not game.monsters:
        return None
    known = _threats.get(Position.of(game), threats)
    colors = tuple(each.color for each in known if player.at in each.rooms)
    return Line(_("A monster ends in your room on:"), "monster", colors=colors) if colors else None


class RecapSheet(UntypedSheet, frozen=True):
    template = "movement/recap_sheet.html"
