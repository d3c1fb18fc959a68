"""A trap, which everyone in the room answers on their own phone."""

from companion.i18n import gettext as _
from companion.i18n import listed, ngettext
from companion.rules.commands.combat.traps import LeaveTrap, MeetTrap, next_card
from companion.rules.commands.dice import RollTray
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.vocabulary import Fate
from companion.web.text.names import name
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.components import Banner, Button, Buttons, Line, Panel, Stack, Step, stack
from companion.web.views.dice import latest_roll

VICTIMS_AT_ONCE = 2


def trap_stage(game: Game, viewer: Viewer | None) -> Stack:
    victims = [player for player in _exposed(game) if player.id in game.the_trap.victims]
    ours = [player for player in victims if viewer and viewer.acts_for(player.id)][:VICTIMS_AT_ONCE]
    others = [name(player) for player in victims if player not in ours]
    dodges = (
        Button(_("Dodge with a d6"), RollTray()),
        Button(_("Dodge with the d10"), RollTray(10)),
    )
    return stack(
        Banner(_("A trap!"), game.main_player.color if ours else None),
        *map(_outcomes, ours),
        Buttons(dodges) if ours else None,
        latest_roll(game),
        Line(_("Waiting for %(names)s.", names=listed(others))) if others else None,
    )


def trap_step(game: Game) -> Step:
    labels = {
        "monster": _("Next card is a monster"),
        "boss": _("Next card is the Boss"),
        "none": _("Go on"),
    }
    return Step(Button(labels[next_card(game)], LeaveTrap(), look="gold"))


def rare_traps(game: Game) -> tuple[Button | None, ...]:
    unsure = next_card(game) == "boss" and not game.settings.map
    return (
        Button(_("Someone else in the room"), VictimsSheet()) if _exposed(game) else None,
        Button(_("Next card is a monster"), LeaveTrap("monster")) if unsure else None,
        Button(_("Discard the trap"), LeaveTrap("none")),
    )


def _exposed(game: Game) -> list[Player]:
    return [p for p in game.present if not p.dead and p.id not in game.the_trap.met]


def _outcomes(player: Player) -> Buttons:
    hits = (
        Button(ngettext("%(num)s hit", "%(num)s hits", n), MeetTrap(player.id, Fate.HITS, n))
        for n in (1, 2)
    )
    unharmed = Button(_("Unharmed"), MeetTrap(player.id, Fate.ESCAPED))
    return Buttons(
        (unharmed, *hits, Button(_("Other"), MeetTrap(player.id, Fate.OTHER))),
        name(player),
        "chips",
    )


class VictimsSheet(Sheet, frozen=True):
    void_after = MeetTrap.void_after

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(MeetTrap.is_open(game) and _exposed(game))
        return Panel(_("A trap!"), tuple(map(_outcomes, _exposed(game))))
