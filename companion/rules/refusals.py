"""The reasons for saying no."""

from enum import Enum, unique

from companion.rules.state.box import Conflict
from companion.rules.state.game import Missing, NoSuchMonster, NoSuchPlayer


def mark(message: str) -> str:
    """Mark a message for extraction into the catalogs. The web layer translates it."""
    return message


@unique
class Why(Enum):
    NOT_NOW = mark("That does not fit what the table is doing now.")
    NO_SUCH_PLAYER = mark("There is no such player here.")
    NO_SUCH_MONSTER = mark("That monster is no longer on the board.")
    NO_SUCH_ROOM = mark("The map has no room there.")
    ALREADY_GONE = mark("Someone has already taken that.")
    NOT_IN_THIS_GAME = mark("The game at this table does not have that.")
    TOO_MANY = mark("That is more than the app can hold: %(most)s at most.")
    # Seats
    NAME_TAKEN = mark("There is already a player called %(name)s.")
    PLAYED_TOGETHER = mark("%(old)s and %(new)s sat at one table, so they cannot be one player.")
    COLOR_TAKEN = mark("%(name)s has that color. Pick another.")
    TABLE_FULL = mark("This game seats %(most)s players, and they are all here.")
    NO_MORE_COLORS = mark("The app has six colors, so six players is its limit.")
    TOO_FEW_PLAYERS = mark("This game needs at least %(fewest)s players.")
    MEANT_FOR_MORE = mark("The rules ask for %(fewest)s players or more.")
    LAST_PLAYER = mark("Someone has to stay. To stop playing, call it a night.")
    TOO_MANY_SEATED = mark(
        "That game seats %(most)s and this table has %(seated)s. Remove a player first."
    )
    SUPER_MUNCHKIN = mark("Classes needed for Super Munchkin in this game: %(classes)s.")
    TOO_MANY_KINDS = mark("Pick %(most)s at most.")
    # Counters
    OUT_OF_RANGE = mark("That has to stay between %(lowest)s and %(highest)s.")
    LOWEST_LEVEL = mark("This munchkin cannot go below Level %(level)s.")
    TOP_LEVEL = mark("Level %(level)s is the top.")
    FROM_A_KILL = mark("From a kill? Nothing else gives Level %(level)s.")
    FROM_A_KILL_OR_THE_GODS = mark(
        "From a kill? Otherwise only Divine Intervention gives Level %(level)s, under More."
    )
    ONLY_ONE = mark("Only a %(kind)s may have more than one of these.")
    NO_SIDEKICK = mark("The app has no Sidekick noted for %(name)s.")
    CANNOT_BUY_TOP_LEVEL = mark("Money gets you as far as Level %(level)s.")
    NOT_ENOUGH_GOLD = mark("%(name)s has only %(gold)s gold.")
    CANNOT_AFFORD = mark("%(name)s is %(short)s gold short.")
    ITEMS_TOO_CHEAP = mark("The Items must be worth %(short)s more for that.")
    WORTH_MORE = mark("Those Items are worth %(levels)s levels, and give no change.")
    NOT_ENOUGH_MOVE = mark("%(name)s has %(move)s Move left.")
    TOO_FAR_TO_GO = mark("That way takes %(cost)s Move, and %(name)s has %(move)s left.")
    FULL_HEALTH = mark("%(name)s is at full Health. The maximum is under Race and class.")
    IS_DEAD = mark("%(name)s is dead.")
    THE_DEAD_GAIN_NOTHING = mark("%(name)s is dead, and the dead gain nothing.")
    TOO_FAR_TO_TRADE = mark("Trading needs the same room or the next, and %(name)s is further off.")
    REVIVE = mark("%(name)s is dead. If that was a slip, Undo also brings back the level and gold.")
    SAME_PLAYER = mark("Pick another player.")
    NOT_YOUR_TURN = mark("That is done on your own turn, and it is not %(name)s's.")
    IN_COMBAT = mark("The rules do not allow that during combat.")
    # Monsters and fights
    NO_FREE_BASE = mark("Every base is in this fight already.")
    BASES_TAKEN = mark("All three bases of that color are in use.")
    MONSTER_IN_ENTRANCE = mark("No monster but the Boss can stay in the Entrance.")
    BOSS_STAYS = mark("The Boss stays and fights to the death.")
    BOSS_NEEDS_ENTRANCE = mark("The Boss waits in the Entrance, and the map has you elsewhere.")
    BOSS_FIGHTS = mark("There is no way round the Boss. If you leave now, it just vanishes.")
    BOSS_HELPER = mark("Only a Level 10 munchkin can help against the Boss.")
    BRIBE_GOLD = mark("The helper was promised %(promised)s gold, and would get %(left)s.")
    BRIBE_TREASURES = mark(
        "Treasures promised to the helper: %(promised)s. The loot has only %(left)s."
    )
    TOO_FAR_TO_HELP = mark("The map has %(name)s too far away to help.")
    TOTALS_CHANGED = mark("The totals have just changed. Have another look.")
    WRONG_DICE = mark("The fight now has other dice than were rolled.")
    TOO_LATE_FOR_CARDS = mark("The dice are rolled. Only a card that says so can be played now.")
    FIGHT_OPEN = mark("The fight is not settled, and would count for nothing.")
    NOT_A_TIE = mark("It is no longer a tie.")
    UNSETTLED = mark("The dice on the table are not settled yet, and would count for nothing.")
    RUN_WHERE = mark("Pick the room to run to first.")
    RUN_NEXT_DOOR = mark("First tap the explored room next door that you ran to.")
    NO_EFFECT = mark("That would change nothing.")
    # Rooms
    MONSTER_HERE = mark("There is a monster in this room.")
    ALREADY_SEARCHED = mark("This room has been searched already this turn.")
    CANNOT_SEARCH = mark("This room cannot be searched.")
    LOOTED_OUT = mark("This room is Looted Out.")
    BOX_DISAGREES = mark("This would change your box: %(changes)s.")
    HALF_A_BONUS = mark("A bonus needs both its number and whom it is against.")
    WALL = mark("That is a wall. It takes magic.")
    FULLY_EXPLORED = mark("There are no room tiles left.")
    ENTRANCE_IS_FIXED = mark("The Entrance and its links never change.")
    ROOM_OCCUPIED = mark("Move everything out of the room first.")
    ROOM_IS_KNOWN = mark("That would also forget this room's name, arrows and links.")
    ROOM_IN_THE_WAY = mark("There is a room there already.")
    NOT_ADJACENT = mark("The map has no exit that leads to that room.")
    ELSEWHERE = mark("The map has that in another room.")
    # Time limits
    TIME_HAS_PASSED = mark("That time has passed, or is over %(hours)s hours away.")
    TIME_IS_NEAR = mark("That is under %(minutes)s minutes away, so this round would be the last.")
    NO_TIME = mark("Enter a time, such as 22:30.")

    # The log
    STALE = mark("Another tap got there first.")
    QUICKER = mark("%(name)s got there first.")
    LONG_AGO = mark("Your last tap was a while ago. Take it back? %(action)s")
    CANNOT_UNDO = mark("There is nothing to undo.")
    DEPENDED_ON = mark("A later step rests on it: “%(action)s”")
    NOT_KEPT = mark(
        "Undo cannot reach past a step that was imported, or played before an upgrade. Undo the "
        "newest first, or correct the number. That step: %(action)s"
    )
    TOO_LONG_AGO = mark("Undo reaches back %(most)s actions. Correct the number instead.")
    OLD_GAME = mark("This game ended a while ago. Change it, and its place in the records?")
    REMATCH_STARTED = mark("This game stays over, as its rematch has started.")


class Refused(Exception):
    """A command was refused. An `objection` can be overruled by resending it with `anyway`."""

    def __init__(self, why: Why, *, objection: bool = False, **facts: int | str | Conflict) -> None:
        super().__init__(why.name, facts)
        self.why = why
        self.objection = objection
        self.facts = facts

    @classmethod
    def for_lack_of(cls, missing: Missing) -> "Refused":
        named = {NoSuchPlayer: Why.NO_SUCH_PLAYER, NoSuchMonster: Why.NO_SUCH_MONSTER}
        return cls(named.get(type(missing), Why.NOT_NOW))
