"""The demo's bot with a real table's habits, for counting taps. docs/performance.md has them."""

from companion.demo.bot import Bot
from companion.rules.combat.strength import fighter_dice, monsters_bonus
from companion.rules.commands.box import DescribeMonster, DescribeRoom, NameMonster, NameRoom
from companion.rules.commands.combat import results
from companion.rules.commands.combat.helpers import ChooseHelper, OfferHelp
from companion.rules.commands.combat.results import SettleFight
from companion.rules.commands.combat.rewards import fearsome_to_ask
from companion.rules.commands.combat.rolling import ChangeBonus, ChangeRoomDice, dice_to_ask
from companion.rules.commands.dungeon.mapmaking import CopyLinks
from companion.rules.commands.dungeon.moving import Go, PayForDoor
from companion.rules.commands.dungeon.travel import route_to
from companion.rules.commands.loot.searching import ChangeSearch, SettleSearch
from companion.rules.commands.monsters.roster import EditMonster
from companion.rules.commands.turns import went_last
from companion.rules.movement.mapped import BLOCKING
from companion.rules.state.box import EMPTY_BOX
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.records import MonsterFacts, Offer
from companion.rules.state.vocabulary import Link
from companion.web.views.combat.fight import NAMES_OFFERED
from companion.web.views.monsters.describing import likely_cards

OFFER = 0.5
"""The share of help that is offered on a phone, not just aloud."""
PRICE = 0.5
"""The share of those offers that ask a price."""


def dice_on_paper(tile, player):
    kinds = {*(player.races or ()), *(player.classes or ())}
    return max(0, 1 + len(kinds & (tile.good or set())) - len(kinds & (tile.bad or set())))


def bonus_on_paper(card, players):
    return card.bonus * any(card.against in {*(p.races or ()), *(p.classes or ())} for p in players)


def towards(wanted, shown):
    return 1 if wanted > shown else -1


class CarefulBot(Bot):
    """It answers truly what it is asked, and sets any control that differs from its paper.

    At a table that `copies`, idle players also enter each tile and each monster's card.
    """

    def __init__(self, seed, copies=True, box=0):
        super().__init__(seed, box)
        self._copies, self._box = copies, EMPTY_BOX

    def next_move(self, game, box=EMPTY_BOX):
        self._box = box
        return super().next_move(game)

    def tile_here(self, game):
        return self.paper.tile(game.main_player.at or ENTRANCE)

    def _moves(self, game):
        for move in super()._moves(game):
            if isinstance(move, SettleSearch):
                yield from self._searching(game)
            elif isinstance(move, SettleFight) and results.wins(game):
                yield from self._winning(game)
            elif isinstance(move, Go):
                yield self._going(game, move)
            yield move

    def _going(self, game, move):
        """Where the map would draw another way than the one walked, it taps a room at a time."""
        maps = (game, self.paper.known_in_full(game))
        drawn, walked = (route_to(each, game.active_player.at, move.to) for each in maps)
        return move if [leg.to for leg in drawn] == [leg.to for leg in walked] else Go(walked[0].to)

    def _own_turn(self, game, player):
        for link in game.unsure_links or ():
            if self.paper.link(*link) in (Link.LOCKED, Link.HIDDEN):
                yield PayForDoor(*link)
        yield from super()._own_turn(game, player)

    def _searching(self, game):
        tile, roll = self.tile_here(game), game.the_roll
        if (dice := dice_on_paper(tile, game.active_player)) != len(roll.dice):
            yield ChangeSearch(dice=towards(dice, len(roll.dice)))
        if (tile.search or 0) != game.here.search:
            yield ChangeSearch(bonus=towards(tile.search or 0, game.here.search))

    def _winning(self, game):
        asked = {
            monster.id: self.paper.card(monster.id).fearsome for monster in fearsome_to_ask(game)
        }
        if len(asked) > 1:
            yield from (EditMonster(m, MonsterFacts(fearsome=True)) for m in asked if asked[m])
        yield SettleFight(fearsome=any(asked.values()) if asked else None)

    def _reading(self, game):
        if self._copies and game.main_player.at:
            yield from self._mapmaking(game, game.main_player.at)
        if monster := dice_to_ask(game):
            card = self.paper.card(monster.id)
            offered = [each.name for each in likely_cards(game, self._box, monster)][:NAMES_OFFERED]
            if card.name in offered and not monster.name:
                yield NameMonster(monster.id, card.name)
            yield EditMonster(monster.id, MonsterFacts(dice=card.dice))
        for monster in (each for each in game.foes if self._copies and not each.name):
            card, typist = self.paper.card(monster.id), went_last(game).id
            known = card.name in [each.name for each in likely_cards(game, self._box, monster)]
            yield (
                typist,
                NameMonster(monster.id, card.name) if known else DescribeMonster(monster.id, card),
            )
        yield from self._setting_controls(game)

    def _setting_controls(self, game):
        for fighter in game.the_fight.fighters if game.rules.board else ():
            dice = dice_on_paper(self.tile_here(game), game.player(fighter.player))
            if dice != (shown := fighter_dice(game, fighter)):
                yield fighter.player, ChangeRoomDice(fighter.player, towards(dice, shown))
        bonus = sum(bonus_on_paper(self.paper.card(m.id), game.munchkins) for m in game.foes)
        if bonus != monsters_bonus(game):
            yield ChangeBonus(towards(bonus, monsters_bonus(game)))

    def _mapmaking(self, game, at):
        room, tile = game.room(at), self.paper.tile(at)
        if not room.explorer:
            return
        mapmaker = game.players[-(room.explorer == game.players[0].id)].id
        if not room.name:
            yield mapmaker, NameRoom(at, tile.name)
        if not room.card.is_complete():
            yield mapmaker, DescribeRoom(at, tile)
        if links := {side: self.paper.link(at, side) for side in game.dungeon.unknown_sides(at)}:
            yield (
                mapmaker,
                CopyLinks(at, {side: link for side, link in links.items() if link in BLOCKING}),
            )

    def _playing_cards(self, game, win):
        fight = game.the_fight
        for offer in fight.offers if not fight.helper else ():
            if self._once("price", (game.turn, fight.monsters)) and self._chance(PRICE):
                yield offer.player, OfferHelp(Offer(offer.player, treasures=1))
            if self._once("accept", (game.turn, fight.monsters)):
                yield ChooseHelper(offer.player, offer.gold, offer.treasures)
        for move in super()._playing_cards(game, win):
            by_phone = isinstance(move, ChooseHelper) and self._chance(OFFER)
            yield (move.player, OfferHelp(Offer(move.player))) if by_phone else move
