"""The Monster Movement Color: as it is rolled, afterwards, and what the next one might bring."""

from companion.i18n import gettext as _
from companion.rules.events.dice import MonsterDieRolled
from companion.rules.events.turns import TurnStarted
from companion.rules.log.history import History
from companion.rules.movement.mapped import Position, sure_trails
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Trail
from companion.rules.state.vocabulary import Color, Purpose
from companion.web.recent import Recent
from companion.web.text.names import name, word
from companion.web.views.base import View
from companion.web.views.components import Line, Rolled

# Six walks of every monster are too slow to repeat for each phone at each tap.
_trails = Recent[Position, dict[Color, list[Trail]]](most=32)


def color_banner(game: Game, color: Color, detail: str) -> Rolled:
    throw, label = f"move-{game.turn}-{color}", _("Monster Movement Color")
    return Rolled(color, word(color), detail, throw, label, lead=_("Monster Turn") + ":")


class RolledColor(View, frozen=True):
    template = "movement/rolled_color.html"

    color: Color


def rolled_color(history: History) -> RolledColor | None:
    """It stays until the next player acts, also over a fight that their turn starts with."""
    turn, entry = history.game.monster_turn, history.latest_step()
    events = entry.action.events if entry else ()
    if entry and not turn and any(isinstance(event, TurnStarted) for event in events):
        for event in events:
            if isinstance(event, MonsterDieRolled) and event.purpose is Purpose.MOVEMENT:
                return RolledColor(event.color)
        turn = entry.before.monster_turn if entry.before.in_monster_turn else None
    return RolledColor(turn.color) if turn and turn.color else None


def threat(game: Game, player: Player) -> Line | None:
    """The colors that would bring a monster to this munchkin's room, as far as the map knows."""
    if not player.at or player.dead or not game.monsters:
        return None
    comers = [
        (color, trail.monster)
        for color, trails in _trails.get(Position.of(game), sure_trails).items()
        for trail in trails
        if trail.steps and trail.end == player.at
    ]
    if not comers:
        return None
    colors, monsters = (tuple(dict.fromkeys(each)) for each in zip(*comers, strict=True))
    if len(monsters) > 1:
        return Line(_("Monsters come to your room on:"), "monster", colors=colors)
    text = _("%(monster)s comes to your room on:", monster=name(game.monster(monsters[0])))
    return Line(text, "monster", colors=colors)
