"""One monster: what can happen to it, and its numbers."""

from collections.abc import Iterator
from functools import partial

from companion.i18n import gettext as _
from companion.i18n import isolated
from companion.rules.commands.combat.fights import Ignore, StartFight
from companion.rules.commands.combat.results import BeatOne, Kill
from companion.rules.commands.combat.rolling import ChangeMonsterDice
from companion.rules.commands.monsters.roster import NewMonster, Rebase, RemoveMonster
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Id
from companion.rules.state.values import replace
from companion.web.text.names import looks, name
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.combat.cards import EnhanceSheet
from companion.web.views.combat.helpers import helper_question
from companion.web.views.combat.winning import killed_it
from companion.web.views.components import Button, Buttons, Line, Panel, offered, plus_minus
from companion.web.views.dungeon.placing import PlaceSheet
from companion.web.views.monsters.describing import card_button


class MonsterSheet(Sheet, frozen=True):
    monster: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        monster, board = game.monster(self.monster), game.rules.board
        mob = game.foes if monster in game.foes and len(game.foes) > 1 else ()
        tabs = (
            Button(name(m), MonsterSheet(m.id), m.color, hint=looks(m), pressed=m is monster)
            for m in mob
        )
        owners = (
            Button(name(p), Rebase(monster.id, p.color), p.color, pressed=p.color is monster.color)
            for p in game.players
        )
        fights = monster in game.foes
        placed = game.settings.map and not monster.boss
        rest = (
            card_button(monster),
            Button(_("Enhance…"), EnhanceSheet(monster.id), look="quiet"),
            Button(_("Add a Mate or Clone"), NewMonster(monster.id), look="quiet")
            if fights
            else None,
            Button(_("Put in another room"), PlaceSheet(monster.id), look="quiet")
            if placed
            else None,
        )
        change = partial(ChangeMonsterDice, monster.id)
        blocks = (
            Buttons(tuple(tabs), layout="chips"),
            Line(isolated(monster.note), "pencil") if monster.note else None,
            plus_minus(_("Dice"), str(monster.dice), change)
            if mob and ChangeMonsterDice.is_open(game)
            else None,
            helper_question(game) if fights else None,
            Buttons(offered(game, *_endings(game, monster))),
            Buttons(offered(game, *rest)),
            Buttons(tuple(owners), _("Owner"), "chips") if board else None,
        )
        return Panel(name(monster), blocks, monster.color, looks(monster))


def _endings(game: Game, monster: Monster) -> Iterator[Button]:
    fights, asks = monster in game.foes, monster.fearsome_assumed and not monster.boss
    kill: BeatOne | Kill = BeatOne(monster.id) if fights else Kill(monster=monster.id)
    if not fights:
        label = _("It joins the fight") if game.fight else _("Fight it")
        yield Button(label, StartFight(monster.id), "sword", "danger")
    if fights or not game.fight:
        scary = replace(kill, fearsome=True) if asks else None
        yield from killed_it(game, replace(kill, fearsome=False) if asks else kill, scary)
    if fights and not monster.boss:
        yield Button(_("Defeated without a kill"), BeatOne(monster.id, spared=True), look="quiet")
        yield Button(_("It ignores me"), Ignore(monster.id), look="quiet")
    vanished = fights and not monster.boss
    yield Button(
        _("Remove"),
        RemoveMonster(monster.id, vanished),
        look="quiet",
        hint=_("no rewards"),
        name=_("Remove"),
    )
