"""Searching a room, and the Search Table."""

from typing import Literal

from companion.rules.combat.strength import room_dice
from companion.rules.commands.base import BoardCommand, Decision, StepCommand
from companion.rules.commands.combat.rewards import has_company
from companion.rules.commands.dice import throw
from companion.rules.commands.monsters import roster
from companion.rules.commands.munchkins.counters import change, owe, spend_move
from companion.rules.events.dice import DiceRolled
from companion.rules.events.dungeon import RoomEdited
from companion.rules.events.loot import JunkCrossed, PileTaken, PileThinned, Searched
from companion.rules.events.turns import StepSkipped
from companion.rules.refusals import Refused, Why
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Pile
from companion.rules.state.records import MOST_DICE, Die, RoomFacts
from companion.rules.state.values import Frozen, replace
from companion.rules.state.vocabulary import Cause, Counter, Deck, Marker, Purpose, Side

MOST_BONUS = 20
_FOR_LOOT = Purpose.SEARCH, Purpose.JUNK


class Find(Frozen, frozen=True):
    gold: int = 0
    treasures: int = 0
    marker: Marker = Marker.NONE
    monster: bool = False


SEARCH_TABLE = {
    1: Find(monster=True),
    2: Find(300),
    3: Find(400),
    4: Find(500),
    5: Find(100, 1, Marker.RANSACKED),
    6: Find(300, 1, Marker.RANSACKED),
    7: Find(monster=True),
    8: Find(500, 1, Marker.RANSACKED),
    9: Find(0, 2, Marker.LOOTED_OUT),
    10: Find(500, 2, Marker.LOOTED_OUT),
    11: Find(0, 3, Marker.LOOTED_OUT),
}


def find(game: Game) -> Find:
    """What the current search roll finds."""
    roll = game.the_roll
    found = SEARCH_TABLE[max(1, min(11, roll.pips() + roll.bonus))]
    if found.marker is Marker.RANSACKED and roll.marker is not Marker.NONE:
        return replace(found, marker=Marker.LOOTED_OUT)
    return found


def finds_a_monster(game: Game) -> bool:
    return find(game).monster and game.active_player.at != ENTRANCE


def piles_found(game: Game) -> list[Pile]:
    """The room's piles come with the search, unless a monster is in the way."""
    at = game.active_player.at
    return [pile for pile in game.piles if at and pile.at == at and not finds_a_monster(game)]


def object_unless_free_to_act(decision: Decision, move: int = 1) -> None:
    """Searches, Deals and picking up all need Move and a room without monsters."""
    game, player = decision.game, decision.game.active_player
    if game.faces_a_monster or game.monsters_in(player.at):
        decision.object(Why.MONSTER_HERE)
    if player.move < move:
        decision.object(Why.NOT_ENOUGH_MOVE, name=player.name, move=player.move)


def take_pile(decision: Decision, pile: Pile, player: int, gold: int | None = None) -> None:
    """Take all of a pile, or leave it there with that much less `gold`."""
    if gold is None:
        decision.record(PileTaken(pile.id, player))
    else:
        decision.record(PileThinned(pile.id, player, pile.gold - gold, pile.gear))
    change(decision, player, Counter.GOLD, pile.gold if gold is None else gold, Cause.PILE)


class Search(BoardCommand, StepCommand, frozen=True):
    """Roll to search, with the room's known modifiers. `ChangeSearch` can add others after."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act

    def decide(self, decision: Decision) -> None:
        game, player = decision.game, decision.game.active_player
        if game.here.no_search:
            decision.object(Why.CANNOT_SEARCH)
        if game.here.marker is Marker.LOOTED_OUT and not game.settings.search_looted_out:
            decision.object(Why.LOOTED_OUT)
        if player.at in game.searched:
            decision.object(Why.ALREADY_SEARCHED)
        object_unless_free_to_act(decision)
        _roll(decision, (), *by_the_room(game), game.here.marker)


class ChangeSearch(BoardCommand, frozen=True):
    """Change the current search's dice by one, or the room's modifier, which it then keeps.

    A roll for junk has that modifier too.
    """

    dice: Literal[-1, 0, 1] = 0
    bonus: Literal[-1, 0, 1] = 0

    void_after = (Searched, JunkCrossed, StepSkipped)

    @classmethod
    def offered(cls, game: Game) -> bool:
        return _rolls_for_loot(game)

    def decide(self, decision: Decision) -> None:
        game, roll = decision.game, decision.game.the_roll
        dice, search = len(roll.dice) + self.dice, game.here.search + self.bonus
        if not 0 <= dice <= MOST_DICE:
            raise Refused(Why.OUT_OF_RANGE, lowest=0, highest=MOST_DICE)
        if max(abs(search), abs(roll.bonus + self.bonus)) > MOST_BONUS:
            raise Refused(Why.OUT_OF_RANGE, lowest=-MOST_BONUS, highest=MOST_BONUS)
        if self.bonus and not game.here.entrance:
            decision.record(RoomEdited(game.active_player.at, RoomFacts(search=search)))
        _roll(decision, roll.dice, dice, roll.bonus + self.bonus, roll.marker)


def is_searching(game: Game) -> bool:
    return game.in_play and game.roll is not None and game.roll.purpose is Purpose.SEARCH


def _rolls_for_loot(game: Game) -> bool:
    return game.in_play and game.roll is not None and game.roll.purpose in _FOR_LOOT


def by_the_room(game: Game) -> tuple[int, int]:
    """The dice and the bonus of a search here, or of the roll for junk that is on the table."""
    if game.roll and game.roll.purpose is Purpose.JUNK:
        return 1, game.here.search
    room, ransacked = game.here, game.here.marker is not Marker.NONE
    dice = max(0, 1 + room_dice(room, game.active_player))
    return dice, room.search + game.settings.ransacked_modifier * ransacked


def follow_the_room(decision: Decision, before: Game) -> None:
    """Adjust an unsettled roll for loot if the room's or the munchkin's facts have just changed."""
    game = decision.game
    if not _rolls_for_loot(game) or game.roll is not before.roll:
        return
    (had, was), (has, now), roll = by_the_room(before), by_the_room(game), game.the_roll
    if (had, was, before.here.marker) != (has, now, game.here.marker):
        dice = has if len(roll.dice) == had else len(roll.dice)  # A count set by hand stays.
        _roll(decision, roll.dice, dice, roll.bonus + now - was, game.here.marker)


def _roll(
    decision: Decision, rolled: tuple[Die, ...], count: int, bonus: int, marker: Marker
) -> None:
    player, roll = decision.game.active_player.id, decision.game.roll
    purpose, side = (roll.purpose, roll.side) if roll else (Purpose.SEARCH, None)
    dice = rolled[:count] + throw(decision, [(player, Side.MUNCHKINS)] * (count - len(rolled)))
    decision.record(DiceRolled(purpose, player, dice, bonus=bonus, marker=marker, side=side))


class SettleSearch(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return is_searching(game) and game.the_roll.is_complete

    def decide(self, decision: Decision) -> None:
        game, roll, found = decision.game, decision.game.the_roll, find(decision.game)
        player, total = game.active_player, roll.pips() + roll.bonus
        decision.record(
            Searched(
                player.id,
                roll.dice,
                total,
                found.gold,
                found.treasures,
                found.marker,
                found.monster,
                player.at,
            )
        )
        spend_move(decision, 1, Cause.SEARCH)
        change(decision, player.id, Counter.GOLD, found.gold, Cause.SEARCH)
        face_up = has_company(game, player.id)
        owe(decision, player.id, Deck.TREASURE, found.treasures, Cause.SEARCH, face_up)
        if player.at and found.marker is not Marker.NONE:
            decision.record(RoomEdited(player.at, RoomFacts(marker=found.marker)))
        for pile in piles_found(game):
            take_pile(decision, pile, player.id)
        if finds_a_monster(game):
            roster.draw(decision, Cause.SEARCH)
