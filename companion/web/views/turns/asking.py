"""Which phones a step's stage is shown on. The rest keep their own counters, and can open it."""

from itertools import takewhile

from companion.i18n import gettext as _
from companion.rules.combat.strength import totals
from companion.rules.commands.movement import RollMovement
from companion.rules.commands.turns import next_player
from companion.rules.movement import pad
from companion.rules.movement.mapped import Question
from companion.rules.movement.turn import map_plan, pad_is_open
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.web.text.names import name
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.combat.encounter import arrival_stage, encounter_stage
from companion.web.views.combat.fight import fight_stage
from companion.web.views.combat.running import running_stage
from companion.web.views.combat.traps import trap_stage
from companion.web.views.components import Button, Buttons, Panel, offered
from companion.web.views.dungeon.stages import layout_stage, placing_stage, walking_board
from companion.web.views.loot.searching import junk_stage, search_stage
from companion.web.views.movement.stage import monster_turn_stage
from companion.web.views.turns.steps import Stage, stage_of, step


def stage_view(game: Game, viewer: Viewer | None = None) -> View:
    """Any stage but the turn's, which is each phone's own. The TV is no `viewer`."""
    match stage_of(game):
        case Stage.SEARCH:
            return search_stage(game, viewer)
        case Stage.JUNK:
            return junk_stage(game, viewer)
        case Stage.LAYOUT:
            return layout_stage(game)
        case Stage.PLACING:
            return placing_stage(game)
        case Stage.MONSTER_TURN:
            return monster_turn_stage(game)
        case Stage.ARRIVAL:
            return arrival_stage(game)
        case Stage.TRAP:
            return trap_stage(game, viewer)
        case Stage.RUNNING:
            return running_stage(game, viewer)
    sides = totals(game)
    return fight_stage(game, sides, viewer) if sides else encounter_stage(game)


def monster_turn_asks(game: Game) -> bool:
    on_the_pad = pad_is_open(game) and pad.on_the_pad(game)
    return bool(RollMovement.is_open(game) or on_the_pad or isinstance(map_plan(game), Question))


def after_the_monsters(game: Game) -> Player:
    """The player whose turn "All moved" starts."""
    return next_player(game) if game.turn_over else game.active_player


def is_asked(game: Game, viewer: Viewer) -> bool:
    """Whether the step is this phone's: its player's own, or one that it has been answering."""
    if viewer.acts_for(game.main_player.id):
        return True
    if stage_of(game) in (Stage.TURN, Stage.FIGHT, Stage.RUNNING):
        return False
    steps = viewer.history.steps()
    if game.in_monster_turn:
        answers = takewhile(lambda entry: entry.after.in_monster_turn, steps)
        return any(entry.action.device == viewer.device for entry in answers)
    return next(steps).action.device == viewer.device


def shows_the_stage(game: Game, viewer: Viewer) -> bool:
    """Everyone watches a fight and the monsters' moves. A trap asks its victims."""
    match stage_of(game):
        case Stage.FIGHT | Stage.RUNNING:
            return True
        case Stage.MONSTER_TURN if not monster_turn_asks(game):
            return True
        case Stage.TRAP if any(map(viewer.acts_for, game.the_trap.victims)):
            return True
    return is_asked(game, viewer)


def answer_button(game: Game) -> Button | None:
    """For a phone that does not show the step."""
    if game.in_monster_turn:
        return Button(_("Help move the monsters"), StepSheet()) if monster_turn_asks(game) else None
    if stage_of(game) is Stage.RUNNING or (stage_of(game) is Stage.TURN and not game.settings.map):
        return None
    return Button(_("Tap for %(name)s", name=name(game.main_player)), StepSheet())


class StepSheet(Sheet, frozen=True):
    """The stage as the main player's phone has it, for answering in their place."""

    answers_step = True

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play and answer_button(game))
        if stage_of(game) is Stage.TURN:
            stage: View = walking_board(viewer.history, None)
        else:
            stage = stage_view(game, viewer.holding())
        now, player = step(game), game.main_player
        buttons = Buttons(offered(game, *now.buttons))
        if game.in_monster_turn:
            return Panel(_("Monster Turn"), (stage, buttons))
        return Panel(name(player), (stage, buttons), player.color)
