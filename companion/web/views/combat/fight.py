"""A fight that the app adds up, as its fighter sees it and as everyone else does."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from companion.i18n import gettext as _
from companion.i18n import ngettext, signed
from companion.rules.combat.strength import (
    bonus_counts,
    chances,
    final_scores,
    monsters_bonus,
    totals,
)
from companion.rules.commands.box import NameMonster
from companion.rules.commands.combat import results, rolling
from companion.rules.commands.combat.fights import against_boss
from companion.rules.commands.combat.rewards import fearsome_to_ask
from companion.rules.commands.combat.rolling import dice_to_ask
from companion.rules.commands.monsters.roster import EditMonster
from companion.rules.commands.turns import went_last
from companion.rules.state.box import Box
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.records import Id, MonsterFacts, Totals
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Counter, Side
from companion.web.text.names import kinds, looks, name, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.combat.cards import CardSheet, meddling
from companion.web.views.combat.duel import Corner, Duel, company, corner, odds, prospect
from companion.web.views.combat.fighters import FighterSheet, fighter_steppers
from companion.web.views.combat.helpers import (
    accept_button,
    helper_chips,
    helper_question,
    offer_button,
)
from companion.web.views.combat.results import LossSheet, verdict
from companion.web.views.combat.winning import (
    WinSheet,
    lost_it,
    own_results,
    taking_the_rewards,
)
from companion.web.views.components import (
    Button,
    Buttons,
    Line,
    Panel,
    Picture,
    Stack,
    Step,
    offered,
    plus_minus,
    stack,
)
from companion.web.views.dice import die_to_enter
from companion.web.views.dungeon.tile import new_tile_button
from companion.web.views.monsters.describing import card_button, likely_cards
from companion.web.views.monsters.monster import MonsterSheet
from companion.web.views.munchkins.counters import value

NAMES_OFFERED = 3
EARLY_OFFERS = 2


def fight_stage(game: Game, sides: Totals, viewer: Viewer | None) -> Stack:
    ours, theirs = (corner(game, sides, side) for side in Side)
    fight, rolled = game.the_fight, final_scores(game)
    leads = viewer is not None and viewer.acts_for(fight.main)
    if viewer and leads:
        ours, theirs = _my_corner(game, ours), _monsters_corner(game, viewer, theirs)
    elif viewer and not game.roll:
        ours, theirs = _for_onlooker(game, viewer, ours, theirs)
    duel = Duel((ours, theirs), against_boss(game))
    if rolled:
        fighting = viewer and any(map(viewer.acts_for, fight.players))
        may_win = rolled[0] >= rolled[1]
        about_the_helper = helper_question(game) if fighting and may_win else None
        return stack(duel, about_the_helper, verdict(game, leads))
    if game.roll:
        return stack(duel, odds(game, sides), die_to_enter(game, viewer))
    if not leads:
        return stack(duel, odds(game, sides), *(meddling(game) if viewer else ()))
    return stack(duel) if dice_to_ask(game) else stack(duel, odds(game, sides), helper_chips(game))


def _my_corner(game: Game, shown: Corner) -> Corner:
    me = game.main_player
    counters = (Counter.HEALTH, Counter.LEVEL) if game.rules.board else (Counter.LEVEL,)
    label = _("Both munchkins") if game.the_fight.helper else kinds(me) or _("Race and class")
    rest = () if game.roll else (Button(label, FighterSheet(me.id), look="quiet"),)
    offers = _early_offers(game) if dice_to_ask(game) else ()
    return replace(
        shown,
        vitals=tuple(value(me, counter, as_tokens=True) for counter in counters),
        lines=shown.lines if game.the_fight.helper else shown.lines[2:],
        controls=(*offers, *fighter_steppers(game, me), *rest),
    )


def _early_offers(game: Game) -> tuple[Button, ...]:
    """The row of helpers comes only with the odds, but an offer can be accepted before that."""
    if game.the_fight.helper:
        return ()
    return tuple(accept_button(game, each) for each in game.the_fight.offers[:EARLY_OFFERS])


def _monsters_corner(game: Game, viewer: Viewer, shown: Corner) -> Corner:
    if monster := dice_to_ask(game):
        controls = tuple(_which_dice(game, viewer.table.box, monster))
        draw = _("Draw a monster card for it.") if monster.boss and not monster.name else ""
        return Corner(
            monster.color,
            (monster.color or "monster",),
            name(monster),
            "",
            "",
            (looks(monster), *filter(None, [company(game, monster), draw])),
            controls=controls,
        )
    first, *others = game.foes
    counted = [m.against for m in game.foes if m.against and m.bonus and bonus_counts(game, m)]
    caption = _("against %(kind)s", kind=word(counted[0])) if len(counted) == 1 else _("Bonus")
    steppers = [
        plus_minus(_("Monster bonus"), signed(monsters_bonus(game)), rolling.ChangeBonus, caption)
    ]
    if game.rules.board and not others:
        change = partial(rolling.ChangeMonsterDice, first.id)
        steppers.append(plus_minus(_("Monster dice"), str(first.dice), change, _("Dice")))
    rest = (
        Button(_("Their cards"), MonsterSheet(first.id), look="quiet")
        if others
        else card_button(first)
    )
    return replace(shown, opens=_about(first), controls=(*steppers, *[rest] * (not game.roll)))


def _which_dice(game: Game, box: Box, monster: Monster) -> Iterator[View]:
    def choice(dice: int) -> Button:
        outlook = prospect(game.with_monster(monster.id, dice=dice, dice_assumed=False))
        said = " ".join([ngettext("%(num)s die", "%(num)s dice", dice), outlook])
        say, drawn = EditMonster(monster.id, MonsterFacts(dice=dice)), (Picture("d5"),) * dice
        return Button("", say, hint=outlook, name=said, pictures=drawn)

    # The names come first, so that the dice are in the same place with or without them.
    if cards := [] if monster.name else [*islice(likely_cards(game, box, monster), NAMES_OFFERED)]:
        names = (Button(name(card), NameMonster(monster.id, card.name)) for card in cards)
        yield Buttons(tuple(names), _("Is it in your box?"), "one")
    other = Button(_("Other"), DiceCountSheet(monster.id), hint=_("or none"))
    yield Line(_("How many dice does it roll?"), tone="question")
    yield Buttons((*map(choice, (1, 2, 3)), other))
    yield card_button(monster)


class DiceCountSheet(Sheet, frozen=True):
    monster: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play and game.rules.board)
        monster = game.monster(self.monster)
        counts = (Button(str(n), EditMonster(monster.id, MonsterFacts(dice=n))) for n in range(10))
        return Panel(_("How many dice does it roll?"), (Buttons(tuple(counts), layout="five"),))


def _about(monster: Monster) -> Button:
    return Button(_("More about this monster"), MonsterSheet(monster.id))


def _for_onlooker(
    game: Game, viewer: Viewer, ours: Corner, theirs: Corner
) -> tuple[Corner, Corner]:
    """Typing is offered to someone who is waiting anyway."""
    me = viewer.me(game)
    if me in game.munchkins:
        return ours, theirs
    unnamed = (
        card_button(m) for m in game.foes if not m.name and viewer.acts_for(_typist(game, m).id)
    )
    tile = offered(game, new_tile_button(game, viewer))
    theirs = replace(theirs, opens=_about(game.foes[0]), controls=tuple(islice(unnamed, 1)))
    return replace(ours, controls=tile), theirs


def _typist(game: Game, monster: Monster) -> Player:
    owner = game.player_of(monster.color)
    return owner if owner and owner not in game.munchkins else went_last(game)


def fight_step(game: Game) -> Step:
    """The fighter's buttons."""
    sides, board = totals(game), game.rules.board
    if game.roll:
        return _settling(game)
    if not sides or dice_to_ask(game):
        return Step(answers=own_results(game))
    if game.the_fight.announced:
        return Step(_wait(), Button(_("Roll now") if board else _("Go on"), rolling.RollFight()))
    card, hopeless = (
        Button(_("Card"), CardSheet(Side.MUNCHKINS), "card"),
        not chances(game, sides).win,
    )
    if hopeless and not board:
        return Step(Button(_("Run Away"), results.LoseFight(), look="gold"), card)
    label = _("I'm rolling") if board else _("I'm winning")
    roll = Button(label, rolling.AnnounceRoll(sides.signature), look="gold")
    return Step(roll, card, (lost_it(),) * hopeless)


def onlookers_step(game: Game, viewer: Viewer) -> Step:
    card = Button(_("Other card"), CardSheet(Side.MONSTERS), "card")
    if game.the_fight.announced:
        return Step(_wait(), card)
    return Step(None if game.roll else offer_button(game, viewer.me(game)), card)


def _wait() -> Button:
    return Button(_("Wait!"), rolling.CallOffRoll())


def _settling(game: Game) -> Step:
    if not (scores := final_scores(game)):
        return Step()
    if rolling.RollFight.is_open(game):
        missing = max(rolling.dice_lacking(game)) > 0
        label = _("Roll the missing die") if missing else _("Drop the extra die")
        return Step(Button(label, rolling.RollFight(), look="gold"))
    if results.wins(game):
        return taking_the_rewards(game, results.SettleFight(as_won=True))
    label = _("Take the hits") if game.rules.board else _("Run Away")
    lose = Button(label, results.SettleFight(as_won=False), look="gold")
    if scores[0] == scores[1]:
        won = results.SettleFight(break_tie=True)
        return Step(
            lose,
            Button(_("Break the tie"), WinSheet(tie=True) if fearsome_to_ask(game) else won),
        )
    return Step(lose, Button(_("Change"), LossSheet(), "pencil") if game.rules.board else None)
