"""A fight that the app adds up, as its fighter sees it and as everyone else does."""

from collections.abc import Iterator
from itertools import islice

from companion.i18n import gettext as _
from companion.rules.combat.strength import chances, final_scores, totals
from companion.rules.commands.combat import results
from companion.rules.commands.turns import went_last
from companion.rules.state.game import Game
from companion.rules.state.records import Totals
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Side
from companion.web.views.base import Viewer
from companion.web.views.combat.cards import CardSheet, meddling
from companion.web.views.combat.duel import Corner, Duel, corner, odds
from companion.web.views.combat.fighters import FighterSheet
from companion.web.views.combat.helpers import helper_chips, helper_question, offer_button
from companion.web.views.combat.results import LossSheet, RewardsSheet, verdict
from companion.web.views.components import Button, Stack, Step, stack
from companion.web.views.dice import die_to_enter
from companion.web.views.dungeon.tile import offer_to_name
from companion.web.views.monsters.describing import (
    DescribeSheet,
    describe_button,
    likely_cards,
    naming,
)
from companion.web.views.monsters.monster import MonsterSheet

NAMES_OFFERED = 2


def fight_stage(game: Game, sides: Totals, viewer: Viewer | None) -> Stack:
    ours, theirs = (corner(game, sides, side) for side in Side)
    fight = game.the_fight
    if game.roll:
        fighting = viewer and any(map(viewer.acts_for, fight.players))
        if not final_scores(game):
            return stack(Duel((ours, theirs)), odds(game, sides), die_to_enter(game, viewer))
        question = helper_question(game) if fighting and results.wins(game) else None
        return stack(Duel((ours, theirs)), verdict(game), question)
    if viewer is None:
        return stack(Duel((ours, theirs)), odds(game, sides))
    unsaid = next((foe for foe in game.foes if foe.dice_assumed), game.foes[0])
    theirs = replace(theirs, opens=Button(_("More about this monster"), MonsterSheet(unsaid.id)))
    if not viewer.acts_for(fight.main):
        return stack(_for_onlooker(game, viewer, ours, theirs), odds(game, sides), *meddling(game))
    ours = replace(ours, opens=Button(_("Gear, race and dice"), FighterSheet(fight.main)))
    theirs = replace(theirs, buttons=tuple(_names(game, viewer)))
    return stack(Duel((ours, theirs)), odds(game, sides), helper_chips(game))


def _names(game: Game, viewer: Viewer) -> Iterator[Button]:
    if monster := next((foe for foe in game.foes if not foe.name), None):
        cards = [*islice(likely_cards(game, viewer.table.box, monster), NAMES_OFFERED + 1)]
        yield from (naming(monster, card) for card in cards[:NAMES_OFFERED])
        if len(cards) > NAMES_OFFERED:
            yield Button(_("Others…"), DescribeSheet(monster.id), look="quiet")
        yield describe_button(monster)


def _for_onlooker(game: Game, viewer: Viewer, ours: Corner, theirs: Corner) -> Duel:
    """Typing is offered to someone who is waiting anyway, one thing at a time."""
    me = viewer.me(game)
    for monster in game.foes:
        owner = game.player_of(monster.color)
        idle = owner if owner and owner is not game.main_player else went_last(game)
        if not monster.name and me is idle:
            return Duel((ours, replace(theirs, buttons=(describe_button(monster),))))
    room = offer_to_name(game, viewer)
    return Duel((replace(ours, buttons=(room,)) if room else ours, theirs))


def fight_step(game: Game) -> Step:
    """The fighter's buttons."""
    sides, board = totals(game), game.rules.board
    if not sides:
        return Step()
    if game.roll:
        return _settling(game)
    if game.the_fight.announced:
        return Step(_wait(), Button(_("Roll now") if board else _("Go on"), results.RollFight()))
    card = Button(_("Card"), CardSheet(Side.MUNCHKINS), "card")
    if not board and not chances(game, sides).win:
        return Step(Button(_("Run Away"), results.LoseFight(), look="gold"), card)
    label = _("I'm rolling") if board else _("I'm winning")
    return Step(Button(label, results.AnnounceRoll(sides.signature), look="gold"), card)


def onlookers_step(game: Game, viewer: Viewer) -> Step:
    card = Button(_("Other card"), CardSheet(Side.MONSTERS), "card")
    if game.the_fight.announced:
        return Step(_wait(), card)
    return Step(None if game.roll else offer_button(game, viewer.me(game)), card)


def _wait() -> Button:
    return Button(_("Wait!"), results.CallOffRoll())


def _settling(game: Game) -> Step:
    if not (scores := final_scores(game)):
        return Step()
    if results.wins(game):
        take = Button(_("Take the rewards"), results.SettleFight(as_won=True), look="gold")
        return Step(take, Button(_("Change"), RewardsSheet(rolled=True), "pencil"))
    label = _("Take the hits") if game.rules.board else _("Run Away")
    lose = Button(label, results.SettleFight(as_won=False), look="gold")
    if scores[0] == scores[1]:
        return Step(lose, Button(_("Break the tie"), results.SettleFight(break_tie=True)))
    return Step(lose, Button(_("Change"), LossSheet(), "pencil") if game.rules.board else None)
