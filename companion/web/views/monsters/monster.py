"""One monster: what can happen to it, and its numbers."""

from companion.i18n import gettext as _
from companion.i18n import isolated
from companion.rules.commands.combat.fights import Ignore, LeaveFight, StartFight
from companion.rules.commands.combat.results import BeatOne, Kill
from companion.rules.commands.monsters.roster import EditMonster, NewMonster, Rebase, RemoveMonster
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Id, MonsterFacts
from companion.web.text.names import looks, name
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.combat.cards import EnhanceSheet
from companion.web.views.components import Button, Buttons, Line, Panel, Row, offered
from companion.web.views.dungeon.placing import PlaceSheet
from companion.web.views.forms import Form, ask_number
from companion.web.views.monsters.describing import describe_button, dice_chips


class MonsterSheet(Sheet, frozen=True):
    monster: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        monster, board = game.monster(self.monster), game.rules.board
        mob = game.foes if monster in game.foes and len(game.foes) > 1 else ()
        tabs = (Button(name(m), MonsterSheet(m.id), m.color, pressed=m is monster) for m in mob)
        dice = _("Dice, assumed until you say") if monster.dice_assumed else _("Dice")
        owners = (
            Button(name(p), Rebase(monster.id, p.color), p.color, pressed=p.color is monster.color)
            for p in game.players
        )
        corrections = (
            Button(_("Put in another room"), PlaceSheet(monster.id), look="quiet")
            if game.settings.map and not monster.boss
            else None,
            Button(_("Remove"), RemoveMonster(monster.id), look="quiet"),
        )
        blocks = (
            Buttons(tuple(tabs), layout="chips"),
            Line(isolated(monster.note), "pencil") if monster.note else None,
            dice_chips(monster, dice, stays=False) if board else None,
            Buttons(
                (
                    describe_button(monster),
                    Button(_("Enhance…"), EnhanceSheet(monster.id), look="quiet"),
                )
            ),
            Buttons(
                _in_the_fight(game, monster) if monster in game.foes else _at_large(game, monster)
            ),
            _numbers(monster, board),
            Buttons(tuple(owners), _("Owner"), "chips") if board else None,
            Buttons(offered(game, *corrections)),
        )
        return Panel(name(monster), blocks, monster.color, looks(monster))


def _in_the_fight(game: Game, monster: Monster) -> tuple[Button, ...]:
    """The buttons for a monster in the fight: each way that it can leave, and adding a Mate."""
    alone = len(game.foes) == 1
    waits = "" if alone else _("Rewards wait for the rest")
    killed = Button(_("Killed it"), BeatOne(monster.id), hint=waits, name=_("Killed it"))
    mate = Button(_("Add a Mate or Clone"), NewMonster(monster.id))
    if monster.boss:
        return offered(game, killed, mate)
    return offered(
        game,
        killed,
        Button(_("Defeated without a kill"), BeatOne(monster.id, spared=True), hint=waits),
        Button(_("It survives"), LeaveFight()) if alone else None,
        Button(_("It ignores me"), Ignore(monster.id)),
        Button(_("It vanishes"), RemoveMonster(monster.id, vanished=True)),
        mate,
    )


def _at_large(game: Game, monster: Monster) -> tuple[Button, ...]:
    label = _("It joins the fight") if game.fight else _("Fight it")
    return offered(
        game,
        Button(label, StartFight(monster.id), "sword", "danger"),
        None if game.fight else Button(_("Killed it"), Kill(monster=monster.id)),
        Button(_("It vanishes"), RemoveMonster(monster.id, vanished=True)),
    )


def _numbers(monster: Monster, board: bool) -> Row:
    facts = (
        None if monster.boss else MonsterFacts(level=ask_number(_("Level"), monster.level)),
        MonsterFacts(dice=ask_number(_("Dice"), monster.dice)) if board else None,
        MonsterFacts(treasures=ask_number(_("Treasures"), monster.treasures)),
    )
    return Row(tuple(Form(Button("", EditMonster(monster.id, each))) for each in facts if each))
