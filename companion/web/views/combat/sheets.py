"""The sheets of a fight."""

from companion.rules.events.combat import FightBegan
from companion.rules.state.records import Id
from companion.rules.state.vocabulary import Side
from companion.web.views.base import UntypedSheet


class FighterSheet(UntypedSheet, frozen=True):
    template = "combat/fighter_sheet.html"
    void_after = (FightBegan,)

    player: Id


class ModifierSheet(UntypedSheet, frozen=True):
    template = "combat/modifier_sheet.html"
    void_after = (FightBegan,)

    side: Side
    monster: Id | None = None


class BribeSheet(UntypedSheet, frozen=True):
    template = "combat/bribe_sheet.html"
    void_after = (FightBegan,)


class RewardsSheet(UntypedSheet, frozen=True):
    """With `rolled` it settles the dice on the table, and is void once they lose."""

    template = "combat/rewards_sheet.html"
    answers_step = True

    rolled: bool = False


class LostGoldSheet(UntypedSheet, frozen=True):
    template = "combat/lost_gold_sheet.html"
    answers_step = True

    player: Id
    monster: Id
