"""Offering help, accepting it, and its price."""

from companion.rules.commands.base import Decision
from companion.rules.commands.combat import fights
from companion.rules.commands.combat.fights import InFight
from companion.rules.commands.munchkins.counters import check_alive
from companion.rules.events.combat import (
    BribeAgreed,
    HelperChosen,
    HelpOffered,
)
from companion.rules.events.dungeon import PiecePlaced
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.records import Count, Gold, Id, Offer
from companion.rules.state.vocabulary import Cause


class OfferHelp(InFight, frozen=True):
    offer: Offer

    def decide(self, decision: Decision) -> None:
        _check_helper(decision, self.offer.player)
        _check_currency(decision.game, self.offer.gold)
        decision.record(HelpOffered(self.offer))


class WithdrawOffer(InFight, frozen=True):
    player: Id

    def decide(self, decision: Decision) -> None:
        offer = decision.game.the_fight.offer(self.player)
        if not offer or self.player == decision.game.the_fight.helper:
            raise Refused(Why.STALE)
        decision.record(HelpOffered(offer, withdrawn=True))


class ChooseHelper(InFight, frozen=True):
    """Pick the helper, or none. `gold` and `treasures` are the price that the phone showed."""

    player: Id | None = None
    gold: Gold = 0
    treasures: Count = 0

    def decide(self, decision: Decision) -> None:
        game = decision.game
        if self.player == game.the_fight.helper:
            return
        if self.player is not None:
            _check_helper(decision, self.player)
            if not fights.can_reach(game, helper := game.player(self.player)):
                decision.object(Why.TOO_FAR_TO_HELP, name=helper.name)
        _send_helper_back(decision)
        decision.record(HelperChosen(self.player))
        bring_helper(decision)
        if self.player and (self.gold or self.treasures):
            Bribe(self.gold, self.treasures).decide(decision)


class Bribe(InFight, frozen=True):
    gold: Gold = 0
    treasures: Count = 0

    @classmethod
    def offered(cls, game: Game) -> bool:
        return fights.undecided(game) and game.the_fight.helper is not None

    def decide(self, decision: Decision) -> None:
        payer = decision.game.main_player
        _check_currency(decision.game, self.gold)
        if self.gold > payer.gold:
            decision.object(Why.NOT_ENOUGH_GOLD, name=payer.name, gold=payer.gold)
        decision.record(BribeAgreed(self.gold, self.treasures))


def bring_helper(decision: Decision) -> None:
    game, helper = decision.game, decision.game.the_fight.helper
    if helper and (here := game.main_player.at) and game.player(helper).at != here:
        decision.record(PiecePlaced(helper, here, Cause.MOVING))


def _check_helper(decision: Decision, player: int) -> None:
    helper = decision.game.player(player)
    check_alive(helper)
    if helper not in fights.possible_helpers(decision.game):
        raise Refused(Why.SAME_PLAYER)
    if fights.is_too_low_to_help(decision.game, helper):
        decision.object(Why.BOSS_HELPER)


def _check_currency(game: Game, gold: int) -> None:
    if gold and not game.rules.board:
        raise Refused(Why.NOT_IN_THIS_GAME)


def _send_helper_back(decision: Decision) -> None:
    """Put the old helper back. One who has moved must help, so a change corrects a mistake."""
    game = decision.game
    for helper in game.the_fight.fighters[1:]:
        home, now = helper.came_from, game.player(helper.player).at
        if home and home in game.dungeon.rooms and now not in (None, home):
            decision.record(PiecePlaced(helper.player, home, Cause.CORRECTION))
