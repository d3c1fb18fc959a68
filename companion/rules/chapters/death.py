"""Death, what it costs, and returning to life."""

from itertools import groupby

from companion.rules.chapters.counters import change, check_alive, owe
from companion.rules.dungeon import ENTRANCE
from companion.rules.events.loot import PileDropped
from companion.rules.events.munchkins import PlayerDied, PlayerReturned
from companion.rules.events.rooms import PiecePlaced
from companion.rules.game import Game
from companion.rules.pieces import Player
from companion.rules.play import Command, Play
from companion.rules.records import Id
from companion.rules.refusals import Why
from companion.rules.words import Cause, Counter, Deck

CARDS_ON_RETURN = 2


class DeclareDead(Command, frozen=True):
    """In Quest this is dying on purpose. The card games have no Health to run out."""

    player: Id

    def decide(self, play: Play) -> None:
        player = play.game.player(self.player)
        check_alive(player)
        if not play.game.rules.board:
            die(play, player.id, Cause.TAP)
            return
        if play.game.active != player.id:
            play.object(Why.NOT_YOUR_TURN, name=player.name)
        die(play, player.id, Cause.ON_PURPOSE)


def take_hits(play: Play, player: int, hits: int, cause: Cause, monster: int | None) -> None:
    change(play, player, Counter.HEALTH, -hits, cause)
    die_if_out_of_health(play, player, cause, monster)


def die_if_out_of_health(play: Play, player: int, cause: Cause, monster: int | None = None) -> None:
    munchkin = play.game.player(player)
    if munchkin.health == 0 and not munchkin.dead:
        die(play, player, cause, monster)


def die(play: Play, player: int, cause: Cause, monster: int | None = None) -> None:
    munchkin, fight = play.game.player(player), play.game.fight
    if monster is None and cause is Cause.TAP and fight and player in fight.players:
        # A table that adds up its own fights taps the hits in.
        monster = next(iter(fight.monsters), None)
    change(play, player, Counter.HEALTH, -munchkin.health, cause)
    play.record(PlayerDied(player, cause, monster))
    for counter in (Counter.GOLD, Counter.GEAR, Counter.COMPLEX_ITEMS, Counter.SIDEKICKS):
        change(play, player, counter, -munchkin.count(counter), Cause.DEATH)
    carry_big_items(play, player, 0, Cause.DEATH)
    if play.game.rules.board:
        change(play, player, Counter.LEVEL, -1, Cause.DEATH)
        play.record(PileDropped(play.new_id, player, munchkin.gold, at=munchkin.at))


def return_to_life(play: Play, player: int) -> None:
    game = play.game
    play.record(PlayerReturned(player, Cause.RETURN))
    change(play, player, Counter.HEALTH, game.player(player).max_health, Cause.RETURN)
    change(play, player, Counter.GOLD, game.rules.gold, Cause.RETURN)
    cards = CARDS_ON_RETURN if game.rules.board else game.settings.cards_dealt
    for deck in (Deck.TREASURE, Deck.DXM if game.rules.board else Deck.DOOR):
        owe(play, player, deck, cards, Cause.RETURN)
    if game.settings.map:
        play.record(PiecePlaced(player, ENTRANCE, Cause.RETURN))


def looting_order(game: Game) -> list[list[Player]]:
    """Who picks from a card game's corpse, from the highest level down. Equals roll a die."""
    living = sorted((p for p in game.present if not p.dead), key=lambda p: -p.level)
    return [list(equals) for _, equals in groupby(living, key=lambda p: p.level)]


def carry_big_items(play: Play, player: int, count: int, cause: Cause) -> None:
    """On the board, each Big Item after the first costs one Move."""
    carried = play.game.player(player).big_items
    change(play, player, Counter.BIG_ITEMS, count - carried, cause)
    if play.game.rules.board:
        lighter = max(0, carried - 1) - max(0, count - 1)
        change(play, player, Counter.MAX_MOVE, lighter, Cause.BIG_ITEMS)
