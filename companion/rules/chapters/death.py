"""Death, what it costs, and returning to life."""

from companion.rules.chapters.counters import change, check_alive, owe
from companion.rules.dungeon import ENTRANCE
from companion.rules.events.loot import PileDropped
from companion.rules.events.munchkins import PlayerDied, PlayerReturned
from companion.rules.events.rooms import PiecePlaced
from companion.rules.play import Command, Play
from companion.rules.records import Id
from companion.rules.refusals import Why
from companion.rules.words import Cause, Counter, Deck

CARDS_ON_RETURN = 2


class DieOnPurpose(Command, frozen=True):
    player: Id

    def decide(self, play: Play) -> None:
        player = play.game.player(self.player)
        check_alive(player)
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
        monster = fight.monsters[0]  # A table that adds up its own fights taps the hits in.
    change(play, player, Counter.HEALTH, -munchkin.health, cause)
    play.record(PlayerDied(player, cause, monster))
    change(play, player, Counter.LEVEL, -1, Cause.DEATH)
    change(play, player, Counter.GOLD, -munchkin.gold, Cause.DEATH)
    change(play, player, Counter.GEAR, -munchkin.gear, Cause.DEATH)
    carry_big_items(play, player, 0, Cause.DEATH)
    play.record(PileDropped(play.new_id, player, munchkin.gold, at=munchkin.at))


def return_to_life(play: Play, player: int) -> None:
    play.record(PlayerReturned(player, Cause.RETURN))
    change(play, player, Counter.HEALTH, play.game.player(player).max_health, Cause.RETURN)
    change(play, player, Counter.GOLD, play.game.rules.gold, Cause.RETURN)
    owe(play, player, Deck.TREASURE, CARDS_ON_RETURN, Cause.RETURN)
    owe(play, player, Deck.DXM, CARDS_ON_RETURN, Cause.RETURN)
    if play.game.settings.map:
        play.record(PiecePlaced(player, ENTRANCE, Cause.RETURN))


def carry_big_items(play: Play, player: int, count: int, cause: Cause) -> None:
    """Each Big Item after the first costs one Move."""
    carried = play.game.player(player).big_items
    change(play, player, Counter.BIG_ITEMS, count - carried, cause)
    lighter = max(0, carried - 1) - max(0, count - 1)
    change(play, player, Counter.MAX_MOVE, lighter, Cause.BIG_ITEMS)
