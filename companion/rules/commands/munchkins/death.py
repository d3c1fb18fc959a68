"""Death, what it costs, and returning to life."""

from itertools import groupby

from companion.rules.commands.base import Command, Decision
from companion.rules.commands.munchkins.counters import change, check_alive, owe
from companion.rules.events.dungeon import PiecePlaced
from companion.rules.events.loot import PileDropped
from companion.rules.events.munchkins import PlayerDied, PlayerReturned
from companion.rules.refusals import Why
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id
from companion.rules.state.vocabulary import Cause, Counter, Deck

CARDS_ON_RETURN = 2


class DeclareDead(Command, frozen=True):
    """Kill a munchkin. In Quest that is dying on purpose; in the card games, any death."""

    player: Id

    def decide(self, decision: Decision) -> None:
        player = decision.game.player(self.player)
        check_alive(player)
        if not decision.game.rules.board:
            die(decision, player.id, Cause.TAP)
            return
        if decision.game.active != player.id:
            decision.object(Why.NOT_YOUR_TURN, name=player.name)
        die(decision, player.id, Cause.ON_PURPOSE)


def take_hits(
    decision: Decision, player: int, hits: int, cause: Cause, monster: int | None
) -> None:
    change(decision, player, Counter.HEALTH, -hits, cause)
    die_if_out_of_health(decision, player, cause, monster)


def die_if_out_of_health(
    decision: Decision, player: int, cause: Cause, monster: int | None = None
) -> None:
    munchkin = decision.game.player(player)
    if munchkin.health == 0 and not munchkin.dead:
        die(decision, player, cause, monster)


def die(decision: Decision, player: int, cause: Cause, monster: int | None = None) -> None:
    munchkin, fight = decision.game.player(player), decision.game.fight
    if monster is None and cause is Cause.TAP and fight and player in fight.players:
        # Hits that are tapped in by hand during a fight are blamed on its first monster.
        monster = next(iter(fight.monsters), None)
    change(decision, player, Counter.HEALTH, -munchkin.health, cause)
    decision.record(PlayerDied(player, cause, monster))
    for counter in (Counter.GOLD, Counter.GEAR, Counter.COMPLEX_ITEMS, Counter.SIDEKICKS):
        change(decision, player, counter, -munchkin.count(counter), Cause.DEATH)
    carry_big_items(decision, player, 0, Cause.DEATH)
    if decision.game.rules.board:
        change(decision, player, Counter.LEVEL, -1, Cause.DEATH)
        gear = max(0, munchkin.gear)
        decision.record(PileDropped(decision.new_id, player, munchkin.gold, "", munchkin.at, gear))


def return_to_life(decision: Decision, player: int) -> None:
    game = decision.game
    decision.record(PlayerReturned(player, Cause.RETURN))
    change(decision, player, Counter.HEALTH, game.player(player).max_health, Cause.RETURN)
    change(decision, player, Counter.GOLD, game.rules.gold, Cause.RETURN)
    if game.settings.map:
        decision.record(PiecePlaced(player, ENTRANCE, Cause.RETURN))


def deal_new_hand(decision: Decision, player: int) -> None:
    """Owe a player their new cards, on their own first turn after dying."""
    game = decision.game
    if game.player(player).empty_handed:
        cards = CARDS_ON_RETURN if game.rules.board else game.settings.cards_dealt
        for deck in (Deck.TREASURE, Deck.DXM if game.rules.board else Deck.DOOR):
            owe(decision, player, deck, cards, Cause.RETURN)


def looting_order(game: Game) -> list[list[Player]]:
    """The living players in groups of equal level, highest first, as they loot a corpse."""
    living = sorted((p for p in game.present if not p.dead), key=lambda p: -p.level)
    return [list(equals) for _, equals in groupby(living, key=lambda p: p.level)]


def carry_big_items(decision: Decision, player: int, count: int, cause: Cause) -> None:
    """On the board, each Big Item after the first costs one Move."""
    carried = decision.game.player(player).big_items
    change(decision, player, Counter.BIG_ITEMS, count - carried, cause)
    if decision.game.rules.board:
        lighter = max(0, carried - 1) - max(0, count - 1)
        change(decision, player, Counter.MAX_MOVE, lighter, Cause.BIG_ITEMS)
