"""Searching a room, and the Search Table."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from companion.rules.commands.base import BoardCommand, Decision, StepCommand
from companion.rules.commands.combat.rewards import has_company
from companion.rules.commands.dice import throw
from companion.rules.commands.monsters import roster
from companion.rules.commands.munchkins.counters import change, spend_move
from companion.rules.events.dice import DiceRolled
from companion.rules.events.dungeon import RoomEdited
from companion.rules.events.loot import Searched
from companion.rules.events.munchkins import CardsOwed
from companion.rules.refusals import Why
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.records import RoomFacts
from companion.rules.state.vocabulary import Cause, Counter, Deck, Marker, Purpose, Side


@dataclass(frozen=True, slots=True)
class Find:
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
    """What the search on the table turns up."""
    roll = game.the_roll
    found = SEARCH_TABLE[max(1, min(11, roll.pips() + roll.bonus))]
    if found.marker is Marker.RANSACKED and roll.marker is not Marker.NONE:
        return replace(found, marker=Marker.LOOTED_OUT)
    return found


def marker_here(game: Game) -> Marker:
    at = game.active_player.at
    return game.dungeon.rooms[at].marker if at else Marker.NONE


def object_to_dawdling(decision: Decision, move: int = 1) -> None:
    """Searches, Deals and picking up all need Move and a room without monsters."""
    player = decision.game.active_player
    if decision.game.monsters_in(player.at):
        decision.object(Why.MONSTER_HERE)
    if player.move < move:
        decision.object(Why.NOT_ENOUGH_MOVE, name=player.name, move=player.move)


class Search(BoardCommand, StepCommand, frozen=True):
    """`room_dice` counts good icons less bad ones. A map supplies the `marker` by itself."""

    room_dice: Annotated[int, Meta(ge=-5, le=5)] = 0
    modifier: Annotated[int, Meta(ge=-20, le=20)] = 0
    marker: Marker | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.can_act

    def decide(self, decision: Decision) -> None:
        game, player = decision.game, decision.game.active_player
        marker = self.marker or marker_here(game)
        if marker is Marker.LOOTED_OUT and not game.settings.search_looted_out:
            decision.object(Why.LOOTED_OUT)
        if player.at in game.searched:
            decision.object(Why.ALREADY_SEARCHED)
        object_to_dawdling(decision)
        bonus = self.modifier + (game.settings.ransacked_modifier if marker != Marker.NONE else 0)
        dice = throw(decision, [(player.id, Side.MUNCHKINS)] * (1 + self.room_dice))
        decision.record(DiceRolled(Purpose.SEARCH, player.id, dice, bonus=bonus, marker=marker))


class SettleSearch(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        roll = game.roll
        return game.in_play and bool(roll and roll.purpose is Purpose.SEARCH and roll.is_complete)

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
        if found.treasures:
            face_up = has_company(game, player.id)
            decision.record(
                CardsOwed(
                    decision.new_id,
                    player.id,
                    Deck.TREASURE,
                    found.treasures,
                    Cause.SEARCH,
                    face_up,
                )
            )
        if player.at and found.marker is not Marker.NONE:
            decision.record(RoomEdited(player.at, RoomFacts(marker=found.marker)))
        if found.monster and player.at != ENTRANCE:
            roster.draw(decision, Cause.SEARCH)
