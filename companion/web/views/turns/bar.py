"""The action bar, and "More", which has all that is rare or is someone else's to tap."""

from companion.i18n import gettext as _
from companion.rules.commands.dice import TryPower
from companion.rules.commands.munchkins.stats import DivineIntervention
from companion.rules.events.turns import TurnStarted
from companion.rules.state.game import Game
from companion.rules.state.values import replace
from companion.service.undoing import ChangeDie, settled_roll
from companion.web.text.names import kinds, name
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.combat.fight import onlookers_step
from companion.web.views.combat.running import rare_escapes, running_step
from companion.web.views.components import Button, Buttons, Panel, Step, offered
from companion.web.views.dice import DiceSheet
from companion.web.views.dungeon.map import MapSheet
from companion.web.views.dungeon.tile import new_tile_button
from companion.web.views.log import undo_button
from companion.web.views.loot.piles import PilesSheet
from companion.web.views.monsters.roster import MonstersSheet
from companion.web.views.movement.standies import RecapSheet
from companion.web.views.munchkins.character import CharacterSheet
from companion.web.views.munchkins.effects import DivineSheet, effects_button
from companion.web.views.munchkins.gold import gold_buttons
from companion.web.views.munchkins.player import PlayerSheet, counters_label
from companion.web.views.table.menu import RulesSheet
from companion.web.views.turns.asking import (
    after_the_monsters,
    answer_button,
    is_asked,
    monster_turn_asks,
)
from companion.web.views.turns.notes import turn_title
from companion.web.views.turns.stage import foe_button, ways_to_a_fight
from companion.web.views.turns.steps import Stage, rare_answers, stage_of, step

_TOPICS = {
    Stage.ARRIVAL: "bases",
    Stage.ENCOUNTER: "fight",
    Stage.FIGHT: "fight",
    Stage.RUNNING: "running",
    Stage.SEARCH: "search",
    Stage.JUNK: "junk",
    Stage.TRAP: "traps",
    Stage.MONSTER_TURN: "monster_turn",
}


class ActionBar(View, frozen=True):
    template = "turns/bar.html"
    regions = ("undo",)

    undo: Button
    plain: tuple[Button, ...]
    main: Button | None = None
    answers: tuple[Button, ...] = ()


def action_bar(game: Game, viewer: Viewer) -> ActionBar:
    undo, more = undo_button(viewer), Button(_("More"), MoreSheet(), "dots")
    if now := _own_step(game, viewer):
        return ActionBar(undo, offered(game, now.plain, more), now.main, now.answers)
    if game.in_monster_turn:
        other = answer_button(game)
    else:
        other = Button(_("Map"), MapSheet()) if game.settings.map else None
    return ActionBar(undo, tuple(replace(each, look="quiet") for each in (other, more) if each))


def _own_step(game: Game, viewer: Viewer) -> Step | None:
    stage, now = stage_of(game), step(game)
    if stage is Stage.RUNNING:
        return running_step(game, viewer)
    if stage is Stage.MONSTER_TURN and not monster_turn_asks(game):
        # With one phone to press "All moved", no second tap on it can land on End turn.
        if viewer.acts_for((following := after_the_monsters(game)).id):
            return now
        tapper = game.player(viewer.minders.get(following.id, following.id))
        waiting = Button(_("Waiting for"), None, look="quiet", hint=name(tapper))
        return Step(waiting, now.plain)
    if is_asked(game, viewer):
        return now
    return onlookers_step(game, viewer) if stage is Stage.FIGHT else None


class MoreSheet(Sheet, frozen=True):
    void_after = (TurnStarted,)  # Its End turn would be the next player's.

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        me = viewer.me(game)
        blocks = (
            Buttons(_mine(game, viewer), _("For %(name)s", name=name(me))),
            Buttons(_for_the_table(game, viewer), _("For the table")),
            Buttons(_answers(game, viewer), turn_title(game, mine=False)),
        )
        return Panel(_("More"), blocks)


def _answers(game: Game, viewer: Viewer) -> tuple[Button, ...]:
    """The step's buttons that this phone does not show, and its rare ones."""
    if stage_of(game) is Stage.RUNNING:
        return (*rare_escapes(game, viewer), *rare_answers(game))
    now, theirs = step(game), list[Button | None]()
    if not is_asked(game, viewer):
        theirs.append(answer_button(game))
        if stage_of(game) is Stage.TURN:
            theirs += [foe_button(game)] if game.settings.map else ways_to_a_fight(game)
    shown = (_own_step(game, viewer) or Step()).buttons
    hidden = offered(game, *(each for each in now.buttons if each not in shown), *theirs)
    return (*(replace(button, look="plain") for button in hidden), *rare_answers(game))


def _mine(game: Game, viewer: Viewer) -> tuple[Button, ...]:
    me, stage = viewer.me(game), stage_of(game)
    if stage is Stage.TURN:
        label = _("Heal, die or correct") if game.rules.board else _("Die or correct")
        rest = Button(label, PlayerSheet(me.id, brief=True), "skull")
        character = Button(_("Race and class"), CharacterSheet(me.id), hint=kinds(me))
        return (*gold_buttons(game, me), character, effects_button(me), rest)
    return offered(
        game,
        *(
            Button(counters_label(each, viewer.is_own(each)), PlayerSheet(each.id), "heart")
            for each in game.players
            if each is me or viewer.seats == {each.id}
        ),
        effects_button(me),
        Button(_("d10 power"), TryPower(me.id)) if game.fight and me.classes else None,
    )


def _for_the_table(game: Game, viewer: Viewer) -> tuple[Button, ...]:
    board, last, topic = game.rules.board, game.monster_turn, _TOPICS.get(stage_of(game))
    return offered(
        game,
        Button(_("Dice tray"), DiceSheet(), "d5"),
        Button(_("Monsters"), MonstersSheet(), "monster") if board else None,
        Button(_("Dropped things"), PilesSheet(viewer.me(game).id), "sack") if board else None,
        Button(_("Map"), MapSheet()) if game.settings.map else None,
        new_tile_button(game, viewer),
        Button(_("Divine Intervention"), DivineSheet())
        if DivineIntervention.is_open(game)
        else None,
        Button(_("Change die"), ChangeDie()) if settled_roll(viewer.history) else None,
        Button(_("Recap"), RecapSheet()) if last and last.trails and not last.open else None,
        Button(_("How this works"), RulesSheet(topic)) if topic else None,
    )
