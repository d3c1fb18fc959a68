"""A munchkin's own movement, on a table that keeps a map."""

from companion.rules.chapters import monsters
from companion.rules.chapters.counters import owe, spend_move
from companion.rules.chapters.mapmaking import add_room, learn_link
from companion.rules.events.rooms import MunchkinMoved
from companion.rules.game import Game
from companion.rules.play import Play, StepCommand
from companion.rules.refusals import Refused, Why
from companion.rules.travel import move_cost
from companion.rules.words import At, Cause, Deck, Direction, Link


class Go(StepCommand, frozen=True):
    """Leave the room by one side. The first to use a link says what it is."""

    side: Direction
    link: Link | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act and game.active_player.at is not None

    def decide(self, play: Play) -> None:
        here = play.game.active_player.at or (0, 0)
        if self.link:
            learn_link(play, here, self.side, self.link)
        link = play.game.dungeon.link(here, self.side)
        if link is None:
            raise Refused(Why.LINK_UNKNOWN)
        if link is Link.WALL:
            if self.link:
                return  # The table has only told the map about the wall.
            play.object(Why.WALL)
        enter(play, self.side.of(here), move_cost(play.game, here, self.side, link))


def enter(play: Play, room: At, cost: int) -> None:
    player = play.game.active_player
    exploring = room not in play.game.dungeon.rooms
    if exploring and play.game.dungeon.fully_explored:
        play.object(Why.FULLY_EXPLORED)
    # All of a munchkin's Move buys any one exit, even when that is no Move at all.
    if cost > player.move and (player.move_spent > 0 or play.game.has_moved):
        play.object(Why.NOT_ENOUGH_MOVE, name=player.name, move=player.move)

    if exploring:
        add_room(play, room, Cause.EXPLORING)
    play.record(MunchkinMoved(player.id, room))
    spend_move(play, cost, Cause.MOVING)
    if exploring:
        owe(play, player.id, Deck.DXM, 1, Cause.EXPLORING)
        monsters.draw(play, Cause.EXPLORING)
