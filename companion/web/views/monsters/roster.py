"""The list of monsters, by owner."""

from collections.abc import Iterator

from companion.i18n import gettext as _
from companion.i18n import ngettext
from companion.rules.commands.combat.fights import StartFight
from companion.rules.commands.monsters.bases import free_bases, owned_by
from companion.rules.commands.monsters.roster import ListMonster
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Counter
from companion.web.text.names import base, looks, name
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel
from companion.web.views.monsters.monster import MonsterSheet
from companion.web.views.munchkins.counters import stepper


class MonstersSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(ListMonster.is_open(game))
        colors = (player.color for player in game.players)
        bases = (Button("", ListMonster(color), color, name=base(color)) for color in colors)
        add = Buttons(tuple(bases), _("Add one that is already on the board"), "six")
        return Panel(_("Monsters"), (*_by_owner(game), add))


def _by_owner(game: Game) -> Iterator[View]:
    for player in game.players:
        free = ngettext("%(num)s free base", "%(num)s free bases", free_bases(game, player.color))
        yield Line(name(player), player.color, "strong", aside=free)
        own = owned_by(game, player.color)
        yield Buttons(tuple(Button(name(m), MonsterSheet(m.id), hint=looks(m)) for m in own))


class FightOneSheet(Sheet, frozen=True):
    answers_step = True

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.can_act and game.monsters)
        by_owner = (m for player in game.players for m in owned_by(game, player.color))
        foes = (Button(name(m), StartFight(m.id), m.color, hint=looks(m)) for m in by_owner)
        move = stepper(game.active_player, Counter.MOVE, in_sheet=True, wide=True)
        walk = Line(_("If you walked there, take off that Move first."))
        return Panel(_("Which one?"), (walk, move, Buttons(tuple(foes))))
