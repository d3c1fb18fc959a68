"""The action bar, and "More", which has all that is rare or is someone else's to tap."""

from msgspec.structs import replace

from companion.i18n import gettext as _
from companion.rules.commands.combat.running import NowhereToRun
from companion.rules.commands.dice import TryPower
from companion.rules.events.turns import TurnStarted
from companion.rules.state.game import Game
from companion.service.requests import ChangeDie
from companion.web.text.names import name
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Panel, offered
from companion.web.views.dice import DiceSheet
from companion.web.views.dungeon.map import MapSheet
from companion.web.views.dungeon.stages import runner_without_a_room
from companion.web.views.log import undo_button
from companion.web.views.loot import PilesSheet
from companion.web.views.monsters import MonstersSheet
from companion.web.views.movement.standies import RecapSheet
from companion.web.views.munchkins.gold import gold_buttons
from companion.web.views.munchkins.player import PlayerSheet
from companion.web.views.table.menu import RulesSheet
from companion.web.views.turns.stage import foe_button, new_monster_button
from companion.web.views.turns.steps import Stage, Step, rare_answers, stage_of, step

_TOPICS = {
    Stage.ARRIVAL: "bases",
    Stage.ENCOUNTER: "fight",
    Stage.FIGHT: "fight",
    Stage.RUNNING: "running",
    Stage.MONSTER_TURN: "monster_turn",
}


class ActionBar(View, frozen=True):
    template = "turns/bar.html"
    regions = ("undo",)

    undo: Button
    plain: tuple[Button, ...]
    main: Button | None = None


def action_bar(game: Game, viewer: Viewer) -> ActionBar:
    now, undo, more = (
        step(game),
        undo_button(viewer),
        Button(_("More"), MoreSheet(), "dots"),
    )
    if runner := game.is_running_away and runner_without_a_room(game, viewer):
        return ActionBar(
            undo, (Button(_("Nowhere to run"), NowhereToRun(runner.id), look="quiet"), more)
        )
    if _is_mine(now, game, viewer):
        return ActionBar(undo, offered(game, now.plain, more), now.main)
    board_map = Button(_("Map"), MapSheet(), look="quiet") if game.settings.map else None
    return ActionBar(undo, offered(game, board_map, replace(more, look="quiet")))


def _is_mine(now: Step, game: Game, viewer: Viewer) -> bool:
    return now.anyones or viewer.acts_for(game.active_player.id)


class MoreSheet(Sheet, frozen=True):
    void_after = (TurnStarted,)  # Its End turn would be the next player's.

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        me, active = viewer.me(game), name(game.active_player)
        blocks = (
            Buttons(_mine(game, viewer), _("For %(name)s", name=name(me))),
            Buttons(_for_the_table(game, viewer), _("For the table")),
            Buttons(_answers(game, viewer), _("%(name)s's turn", name=active)),
        )
        return Panel(_("More"), blocks)


def _answers(game: Game, viewer: Viewer) -> tuple[Button, ...]:
    now = step(game)
    if _is_mine(now, game, viewer):
        return rare_answers(game)
    on_stage = None
    if stage_of(game) is Stage.TURN:
        on_stage = foe_button(game) or (None if game.settings.map else new_monster_button(game))
    theirs = offered(game, now.main, now.plain, on_stage)
    return (*(replace(button, look="plain") for button in theirs), *rare_answers(game))


def _mine(game: Game, viewer: Viewer) -> tuple[Button, ...]:
    me, stage = viewer.me(game), stage_of(game)
    if stage is Stage.TURN:
        label = _("Heal, die or correct") if game.rules.board else _("Die or correct")
        rest = Button(label, PlayerSheet(me.id, brief=True), "skull")
        return (*gold_buttons(game, me), rest)
    return offered(
        game,
        Button(_("My counters"), PlayerSheet(me.id), "heart"),
        Button(_("d10 power"), TryPower(me.id)) if game.fight else None,
    )


def _for_the_table(game: Game, viewer: Viewer) -> tuple[Button, ...]:
    board, last, topic = game.rules.board, game.monster_turn, _TOPICS.get(stage_of(game))
    return offered(
        game,
        Button(_("Dice tray"), DiceSheet(), "d5"),
        Button(_("Monsters"), MonstersSheet(), "monster") if board else None,
        Button(_("Dropped things"), PilesSheet(viewer.me(game).id), "sack") if board else None,
        Button(_("Map"), MapSheet()) if game.settings.map else None,
        Button(_("Change die"), ChangeDie()) if viewer.table.settled_roll() else None,
        Button(_("Recap"), RecapSheet()) if last and last.trails and not last.open else None,
        Button(_("How this works"), RulesSheet(topic)) if topic else None,
    )
