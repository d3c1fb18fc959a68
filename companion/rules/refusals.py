"""The reasons for saying no, as codes. The web layer words them."""

from enum import Enum, auto

from companion.rules.state.game import Missing, NoSuchMonster, NoSuchPlayer


class Why(Enum):
    NOT_NOW = auto()
    NO_SUCH_PLAYER = auto()
    NO_SUCH_MONSTER = auto()
    NO_SUCH_ROOM = auto()
    ALREADY_GONE = auto()
    NOT_IN_THIS_GAME = auto()
    TOO_MANY = auto()
    # Seats
    NAME_TAKEN = auto()
    PLAYED_TOGETHER = auto()
    COLOR_TAKEN = auto()
    TABLE_FULL = auto()
    NO_MORE_COLORS = auto()
    TOO_FEW_PLAYERS = auto()
    MEANT_FOR_MORE = auto()
    LAST_PLAYER = auto()
    TOO_MANY_SEATED = auto()
    SUPER_MUNCHKIN = auto()
    TOO_MANY_KINDS = auto()
    # Counters
    OUT_OF_RANGE = auto()
    LOWEST_LEVEL = auto()
    TOP_LEVEL = auto()
    FROM_A_KILL = auto()
    FROM_A_KILL_OR_THE_GODS = auto()
    ONLY_ONE = auto()
    NO_SIDEKICK = auto()
    CANNOT_BUY_TOP_LEVEL = auto()
    NOT_ENOUGH_GOLD = auto()
    CANNOT_AFFORD = auto()
    ITEMS_TOO_CHEAP = auto()
    WORTH_MORE = auto()
    NOT_ENOUGH_MOVE = auto()
    TOO_FAR_TO_GO = auto()
    FULL_HEALTH = auto()
    IS_DEAD = auto()
    THE_DEAD_GAIN_NOTHING = auto()
    THE_DEAD_DO_NOT_WIN = auto()
    REVIVE = auto()
    SAME_PLAYER = auto()
    NOT_YOUR_TURN = auto()
    IN_COMBAT = auto()
    # Monsters and fights
    NO_FREE_BASE = auto()
    BASES_TAKEN = auto()
    MONSTER_IN_ENTRANCE = auto()
    BOSS_STAYS = auto()
    BOSS_NEEDS_ENTRANCE = auto()
    BOSS_FIGHTS = auto()
    BOSS_HELPER = auto()
    BRIBE_GOLD = auto()
    BRIBE_TREASURES = auto()
    TOO_FAR_TO_HELP = auto()
    TOTALS_CHANGED = auto()
    ROLLED_ON_OTHER_TOTALS = auto()
    NOT_A_TIE = auto()
    UNSETTLED = auto()
    RUN_WHERE = auto()
    RUN_NEXT_DOOR = auto()
    NO_EFFECT = auto()
    # Rooms
    MONSTER_HERE = auto()
    ALREADY_SEARCHED = auto()
    CANNOT_SEARCH = auto()
    LOOTED_OUT = auto()
    BOX_DISAGREES = auto()
    IN_THE_BOX = auto()
    WALL = auto()
    FULLY_EXPLORED = auto()
    ENTRANCE_IS_FIXED = auto()
    ROOM_OCCUPIED = auto()
    ROOM_IN_THE_WAY = auto()
    NOT_ADJACENT = auto()
    ELSEWHERE = auto()
    # The night
    TIME_HAS_PASSED = auto()
    NO_TIME = auto()

    # The log
    STALE = auto()
    QUICKER = auto()
    LONG_AGO = auto()
    CANNOT_UNDO = auto()
    DEPENDED_ON = auto()
    REMATCH_STARTED = auto()


class Refused(Exception):
    """The rules' "no". An `objection` gives way when the same command comes back with `anyway`."""

    def __init__(self, why: Why, *, objection: bool = False, **facts: int | str) -> None:
        super().__init__(why.name, facts)
        self.why = why
        self.objection = objection
        self.facts = facts

    @classmethod
    def for_lack_of(cls, missing: Missing) -> "Refused":
        named = {NoSuchPlayer: Why.NO_SUCH_PLAYER, NoSuchMonster: Why.NO_SUCH_MONSTER}
        return cls(named.get(type(missing), Why.NOT_NOW))
