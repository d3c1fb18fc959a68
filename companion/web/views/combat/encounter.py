"""A monster that has just been met: its base, its level, and what is behind its banner."""

from typing import NamedTuple

from companion.i18n import gettext as _
from companion.i18n import listed
from companion.rules.commands.combat import fights
from companion.rules.commands.combat.traps import SpringTrap
from companion.rules.commands.monsters import bases
from companion.rules.commands.monsters.roster import CrowdOut, PickBase, RollOwner
from companion.rules.events.combat import FightBegan
from companion.rules.state.game import Game
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Color
from companion.service.undoing import ChangeDie, settled_roll
from companion.web.text.names import base, looks, name, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.combat.duel import company
from companion.web.views.combat.helpers import helper_chips, helper_question
from companion.web.views.components import (
    Banner,
    Button,
    Buttons,
    Line,
    Panel,
    Rolled,
    Stack,
    offered,
    stack,
)
from companion.web.views.dice import monster_die
from companion.web.views.forms import sent_later
from companion.web.views.monsters.describing import card_button
from companion.web.views.monsters.monster import MonsterSheet
from companion.web.views.movement.standies import Standie, Standies, figure

LEVELS = range(1, 21)


class Leaver(NamedTuple):
    id: int
    standie: Standie


class Leavers(View, frozen=True):
    """The monsters to tick, when the app cannot tell which are the highest."""

    template = "monsters/leavers.html"

    monsters: tuple[Leaver, ...]
    button: Button


def arrival_stage(game: Game) -> Stack:
    rolled = game.the_arrival.rolled
    if rolled is None:
        return stack(Banner(_("Who owns the new monster?")), *monster_die(RollOwner))
    throw = f"owner-{game.monsters_seen}-{rolled}"
    banner = Rolled(rolled, word(rolled), _owner(game, rolled), throw, opens=_behind_the_banner())
    if free := bases.free_colors(game):
        ask = _("%(name)s picks a base.", name=name(game.active_player))
        choices = (Button(base(color), PickBase(color), color, name=base(color)) for color in free)
        return stack(banner, Line(ask, tone="question"), Buttons(tuple(choices)))
    if highest := bases.highest(game):
        ask = _("No base is free. Take the highest off the board:")
        lines = tuple(Standie(*figure(monster)) for monster in highest)
        return stack(banner, Line(ask, tone="question"), Standies(lines))
    ask = _("No base is free. Tick the highest, and take them off the board.")
    candidates = (Leaver(m.id, Standie(*figure(m))) for m in bases.may_be_crowded_out(game))
    leave = Button(_("Taken off"), CrowdOut(sent_later()))
    return stack(banner, Line(ask, tone="question"), Leavers(tuple(candidates), leave))


def _owner(game: Game, color: Color) -> str:
    if owner := game.player_of(color):
        return _("That is %(name)s's color.", name=name(owner))
    return _("Nobody plays %(color)s.", color=word(color))


def taken_off(game: Game) -> Button | None:
    highest = frozenset(monster.id for monster in bases.highest(game))
    known = highest and CrowdOut.is_open(game)
    return Button(_("Taken off"), CrowdOut(highest), look="gold") if known else None


def encounter_stage(game: Game) -> Stack:
    foes = game.foes
    monster = next((foe for foe in foes if not foe.level), foes[-1])
    title, detail = name(monster), looks(monster)
    if game.drawn and game.drawn.monster == monster.id and game.drawn.rolled and monster.color:
        title = title if monster.boss or monster.name else base(monster.color)
        detail = _owner(game, monster.color)
    banner = Rolled(
        monster.color, title, detail, f"monster-{monster.id}", opens=_behind_the_banner()
    )
    present = [*filter(None, [company(game, monster)])]
    if helper := game.find_player(game.the_fight.helper):
        present.append(_("%(name)s helps", name=name(helper)))
    levels = (
        Button(str(n), fights.CountFight(monster.id, n), name=_("Monster level %(level)s", level=n))
        for n in LEVELS
    )
    ask = Line(_("What level is it?"), tone="question", aside=", ".join(present))
    return stack(banner, ask, Buttons(tuple(levels), layout="five"))


def _behind_the_banner() -> Button:
    return Button(_("More about this monster"), EncounterSheet())


class EncounterSheet(Sheet, frozen=True):
    void_after = (FightBegan,)

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play and (game.arrival or fights.undecided(game)))
        is_new = game.arrival or (game.drawn and game.find_monster(game.drawn.monster))
        slips = offered(
            game,
            Button(_("It's a trap"), SpringTrap(already_drawn=True)) if is_new else None,
            Button(_("Change die"), ChangeDie()) if settled_roll(viewer.history) else None,
        )
        if game.arrival:
            return Panel(_("New monster"), (Buttons(slips),))
        newest = game.foes[-1]
        cards = (
            Button(_("Edit %(monster)s", monster=name(foe)), MonsterSheet(foe.id), look="quiet")
            for foe in game.foes
        )
        blocks = (
            replace(helper_chips(game), layout="three"),
            helper_question(game),
            Buttons((card_button(newest), *slips, *cards)),
        )
        return Panel(listed(map(name, game.foes)), blocks, newest.color)
