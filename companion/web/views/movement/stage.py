"""Which of its screens a Monster Turn is on, and the buttons that go with it."""

from companion.i18n import gettext as _
from companion.i18n import ngettext
from companion.rules.commands.movement import AllMoved, ClosePad, RollMovement, UsePad
from companion.rules.movement import pad
from companion.rules.movement.mapped import Plan, Question
from companion.rules.movement.turn import map_plan, pad_is_open
from companion.rules.state.game import Game
from companion.web.text.names import told_apart
from companion.web.views.components import Banner, Button, Stack, stack
from companion.web.views.dice import monster_die
from companion.web.views.dungeon.map import MapSheet
from companion.web.views.movement.briefing import briefing
from companion.web.views.movement.color import color_banner
from companion.web.views.movement.mapped import answer, question
from companion.web.views.movement.pad import arrow_pad
from companion.web.views.movement.standies import movers


def monster_turn_stage(game: Game) -> Stack:
    color = game.the_monster_turn.color
    if color is None:
        return stack(Banner(_("Monster Turn")), *monster_die(RollMovement))
    detail = ""
    match map_plan(game):
        case Question() as asked:
            parts, detail = question(game, asked, color), told_apart(asked.monster)
        case Plan() as plan:
            parts, count = answer(game, plan), len(movers(game, plan))
            moves = ngettext("%(num)s monster moves.", "%(num)s monsters move.", count)
            detail = moves if count else ""
        case None:
            parts = arrow_pad(game, color) if pad_is_open(game) else briefing(game, color)
    return stack(color_banner(game, color, detail), *parts)


def monster_turn_buttons(game: Game) -> tuple[Button | None, Button]:
    """The main one, and the plain one."""
    if RollMovement.is_open(game):
        return None, Button(_("Let the app roll"), RollMovement())
    walking = pad_is_open(game) and pad.on_the_pad(game)
    done = Button(_("All moved"), AllMoved(), look="plain" if walking else "gold")
    match map_plan(game):
        case Question():
            return None, Button(_("Board looks different"), MapSheet(), look="quiet")
        case Plan():
            return done, Button(_("Correct"), MapSheet(), "pencil")
    if pad_is_open(game):
        return done, Button(_("Briefing"), ClosePad(), "menu")
    return done, Button(_("Arrow pad"), UsePad(), "arrow")
