"""The buttons that end a fight. They ask what the rewards depend on, if nobody has said it."""

from companion.i18n import gettext as _
from companion.i18n import ngettext
from companion.rules.commands.combat.fights import against_boss, undecided
from companion.rules.commands.combat.results import Kill, LoseFight, SettleFight, wins
from companion.rules.commands.combat.rewards import fearsome_to_ask, helper_might_be, rewards_if
from companion.rules.commands.monsters.roster import EditMonster
from companion.rules.state.game import Game
from companion.rules.state.records import MonsterFacts
from companion.rules.state.values import replace
from companion.web.text.names import fearsome, looks, name
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.combat.helpers import helper_question
from companion.web.views.combat.results import RewardsSheet
from companion.web.views.components import Button, ButtonAction, Buttons, Panel, Step


def lost_it() -> Button:
    return Button(_("Lost it"), LoseFight(), look="quiet")


def own_results(game: Game) -> tuple[Button, ...]:
    """For a table that settles the fight by itself."""
    if helper_might_be(game):
        return lost_it(), *killed_it(game, WinSheet(), None)
    unsaid = fearsome_to_ask(game)
    scary = Kill(fearsome=True) if len(unsaid) == 1 else WinSheet()
    hint = _("wins the game") if against_boss(game) else _levels(game, False)
    plain = Kill(fearsome=False if unsaid else None)
    return lost_it(), *killed_it(game, plain, scary if unsaid else None, hint)


def killed_it(
    game: Game, plain: ButtonAction, scary: ButtonAction | None, hint: str = ""
) -> tuple[Button, ...]:
    label, kind = _("Killed it"), fearsome(game.rules)
    first = Button(label, plain, look="quiet", hint=hint, name=label)
    return (
        (first, Button(label, scary, look="quiet", hint=kind, name=f"{label}, {kind}"))
        if scary
        else (first,)
    )


def taking_the_rewards(game: Game, settle: SettleFight) -> Step:
    if against_boss(game):
        return Step(Button(_("Win the game!"), settle, look="gold"))
    take = _("Take the rewards")
    if not (unsaid := fearsome_to_ask(game)):
        return Step(
            Button(take, settle, look="gold"),
            Button(_("Change"), RewardsSheet(rolled=True), "pencil"),
        )
    scary = replace(settle, fearsome=True) if len(unsaid) == 1 else WinSheet()
    yes, no = (_("Fearsome"), _("Not Fearsome")) if game.rules.board else (_("Worth more"), take)
    answers = (
        Button(yes, scary, hint=_levels(game, True) if len(unsaid) == 1 else ""),
        Button(no, replace(settle, fearsome=False), hint=_levels(game, False)),
    )
    return Step(answers=answers)


def _levels(game: Game, is_fearsome: bool) -> str:
    due = rewards_if(game, is_fearsome)
    # In the card games, a helper's level is not the monster's to give.
    if due.helper_levels and game.rules.board:
        return _("%(main)s + %(helper)s levels", main=due.main_levels, helper=due.helper_levels)
    return ngettext("%(num)s level", "%(num)s levels", due.main_levels)


class WinSheet(Sheet, frozen=True):
    """Who the helper is and which monsters are Fearsome, before a win or a broken `tie`."""

    answers_step = True

    tie: bool = False

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(undecided(game))
        chips = (
            Button(
                name(m),
                EditMonster(m.id, MonsterFacts(fearsome=not m.fearsome)),
                m.color,
                hint=looks(m),
                pressed=m.fearsome,
            )
            for m in game.foes
        )
        rolled = SettleFight(break_tie=self.tie, as_won=not self.tie, fearsome=False)
        win = rolled if self.tie or wins(game) else Kill(fearsome=False)
        label = _("Take the rewards")
        take = Button(label, win, look="gold", hint=_levels(game, False), name=label)
        blocks = (
            helper_question(game),
            Buttons(tuple(chips), f"{fearsome(game.rules)}?", "one"),
            Buttons((take,), layout="one"),
        )
        return Panel(_("Victory!"), blocks)
