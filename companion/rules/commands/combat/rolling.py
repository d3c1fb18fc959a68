"""Rolling for a fight, and the numbers that can be changed before or after it."""

from typing import Literal

from companion.rules.combat.strength import (
    dice_due,
    fighter_dice,
    has_all_levels,
    monsters_bonus,
    totals,
)
from companion.rules.commands.base import BoardCommand, Decision, StepCommand
from companion.rules.commands.combat import fights
from companion.rules.commands.combat.fights import InFight
from companion.rules.commands.dice import throw
from companion.rules.events.combat import BonusChanged, FighterChanged, RollAnnounced, RollCalledOff
from companion.rules.events.dice import DiceRolled
from companion.rules.events.dungeon import RoomEdited, RoomNamed
from companion.rules.events.monsters import MonsterEdited, MonsterNamed
from companion.rules.events.table import PlayerEdited
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import MOST_DICE, Die, Id, MonsterFacts, Totals
from companion.rules.state.vocabulary import Purpose, Side

REASONABLE_TIME = 2.6
"""The seconds that the rulebook gives everyone to object to "I'm rolling"."""
MOST_BONUS = 99


def is_added_up(game: Game) -> bool:
    return fights.undecided(game) and not game.arrival and has_all_levels(game)


def the_totals(game: Game) -> Totals:
    if sides := totals(game):
        return sides
    raise Refused(Why.NOT_NOW)


def dice_to_ask(game: Game) -> Monster | None:
    """The first monster in the fight whose dice nobody has said."""
    in_time = game.rules.board and not (game.roll or game.the_fight.announced)
    return next((monster for monster in game.foes if monster.dice_assumed and in_time), None)


def dice_lacking(game: Game) -> tuple[int, ...]:
    """For each side, how many more dice it has than are on the table. It can be negative."""
    sides, rolled = the_totals(game), [die.side for die in game.the_roll.dice]
    due = sides.munchkin_dice, sides.monster_dice
    return tuple(count - rolled.count(side) for side, count in zip(Side, due, strict=True))


class AnnounceRoll(StepCommand, frozen=True):
    """Say "I'm rolling". It is refused if the totals differ from the phone's `signature`."""

    signature: str | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return is_added_up(game) and not game.roll and not game.the_fight.announced

    def decide(self, decision: Decision) -> None:
        sides = the_totals(decision.game)
        if self.signature not in (None, sides.signature):
            raise Refused(Why.TOTALS_CHANGED)
        if decision.game.settings.pause:
            decision.record(RollAnnounced(sides))
        else:
            _roll(decision)


class CallOffRoll(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return is_added_up(game) and game.the_fight.announced is not None

    def decide(self, decision: Decision) -> None:
        decision.record(RollCalledOff())


class RollFight(StepCommand, frozen=True):
    """Roll once the pause is over. After the roll, add the missing dice or drop the extra ones."""

    @classmethod
    def offered(cls, game: Game) -> bool:
        if not is_added_up(game):
            return False
        return any(dice_lacking(game)) if game.roll else game.the_fight.announced is not None

    def decide(self, decision: Decision) -> None:
        if decision.game.the_fight.announced not in (None, the_totals(decision.game)):
            decision.record(RollCalledOff())  # An undo changed the totals during the pause.
        else:
            _roll(decision)


class ChangeRoomDice(BoardCommand, InFight, frozen=True):
    """Give a munchkin one die more or fewer, for a room's icon or for a card."""

    player: Id
    by: Literal[-1, 1]

    def decide(self, decision: Decision) -> None:
        if self.player not in decision.game.the_fight.players:
            raise Refused(Why.NO_SUCH_PLAYER)
        fighter = decision.game.the_fight.fighter(self.player)
        wanted = fighter_dice(decision.game, fighter) + self.by
        change = wanted - dice_due(decision.game, fighter)
        if not 0 <= wanted <= MOST_DICE or abs(fighter.room_dice + change) > MOST_DICE:
            raise Refused(Why.OUT_OF_RANGE, lowest=0, highest=MOST_DICE)
        decision.record(FighterChanged(self.player, room_dice=change))
        _roll_the_difference(decision)


class ChangeMonsterDice(BoardCommand, InFight, frozen=True):
    monster: Id
    by: Literal[-1, 1]

    def decide(self, decision: Decision) -> None:
        dice = decision.game.monster(self.monster).dice + self.by
        if not 0 <= dice <= MOST_DICE:
            raise Refused(Why.OUT_OF_RANGE, lowest=0, highest=MOST_DICE)
        decision.record(MonsterEdited(self.monster, MonsterFacts(dice=dice)))
        _roll_the_difference(decision)


class ChangeBonus(InFight, frozen=True):
    """Change the monsters' bonus for this fight."""

    by: Literal[-1, 1]

    def decide(self, decision: Decision) -> None:
        if abs(decision.game.the_fight.bonus + self.by) > MOST_BONUS:
            raise Refused(Why.OUT_OF_RANGE, lowest=-MOST_BONUS, highest=MOST_BONUS)
        decision.record(BonusChanged(self.by))


def keep_numbers_set_by_hand(decision: Decision, before: Game) -> None:
    """When a tile, card, race or class is entered in mid-fight, count nothing a second time."""
    game, entries = decision.game, (RoomNamed, RoomEdited, MonsterNamed, PlayerEdited)
    entered = any(isinstance(event, entries) for event in decision.events)
    if not (entered and fights.undecided(before) and fights.undecided(game)):
        return
    for fighter in (each for each in game.the_fight.fighters if each.room_dice):
        learned = dice_due(game, fighter) - dice_due(before, fighter)
        if twice := _shared(fighter.room_dice, learned):
            decision.record(FighterChanged(fighter.player, room_dice=-twice))
    # A smaller bonus than the card's was for something else.
    learned = monsters_bonus(game) - monsters_bonus(before)
    if learned and _shared(game.the_fight.bonus, learned) == learned:
        decision.record(BonusChanged(-learned))


def _shared(one: int, other: int) -> int:
    """How far both numbers go in the same direction."""
    return min(one, other, key=abs) if one * other > 0 else 0


def _roll_the_difference(decision: Decision) -> None:
    if decision.game.roll and RollFight.offered(decision.game):
        _roll(decision)


def _roll(decision: Decision) -> None:
    """Put the fight's dice on the table, keeping any that are there already."""
    game, fight = decision.game, decision.game.the_fight
    rollers = [
        (f.player, Side.MUNCHKINS) for f in fight.fighters for _ in range(fighter_dice(game, f))
    ]
    for monster in game.foes:
        owner = game.player_of(monster.color) or game.main_player
        rollers += [(owner.id, Side.MONSTERS)] * monster.dice
    rolled, dice = [*game.roll.dice] if game.roll else [], list[Die]()
    for roller in rollers:
        kept = next((n for n, die in enumerate(rolled) if (die.player, die.side) == roller), None)
        dice += throw(decision, [roller]) if kept is None else [rolled.pop(kept)]
    decision.record(DiceRolled(Purpose.FIGHT, fight.main, tuple(dice), the_totals(game)))
