"""Why the rules said no, in a line."""

from enum import Enum

from companion.i18n import gettext as _
from companion.i18n import isolated, mark, number
from companion.rules.log.history import History
from companion.rules.refusals import Refused, Why
from companion.web.text import names
from companion.web.text.narration import sentences

REASONS = {
    Why.NOT_NOW: mark("That does not fit what the table is doing now."),
    Why.NO_SUCH_PLAYER: mark("There is no such player here."),
    Why.NO_SUCH_MONSTER: mark("That monster is no longer on the board."),
    Why.NO_SUCH_ROOM: mark("The map has no room there."),
    Why.ALREADY_GONE: mark("Someone has already taken that."),
    Why.NOT_IN_THIS_GAME: mark("The game at this table does not have that."),
    Why.TOO_MANY: mark("That is more than the app can hold: %(most)s at most."),
    Why.PLAYED_TOGETHER: mark(
        "%(old)s and %(new)s sat at one table, so they cannot be one player."
    ),
    Why.NAME_TAKEN: mark("There is already a player called %(name)s."),
    Why.COLOR_TAKEN: mark("%(name)s has that color. Pick another."),
    Why.TABLE_FULL: mark("This game seats %(most)s players, and they are all here."),
    Why.TOO_FEW_PLAYERS: mark("This game needs at least %(fewest)s players."),
    Why.NO_MORE_COLORS: mark("The app has six colors, so six players is its limit."),
    Why.MEANT_FOR_MORE: mark("The rules ask for %(fewest)s players or more."),
    Why.LAST_PLAYER: mark("Someone has to stay. To stop playing, call it a night."),
    Why.TOO_MANY_SEATED: mark(
        "That game seats %(most)s and this table has %(seated)s. Remove a player first."
    ),
    Why.SUPER_MUNCHKIN: mark("Classes needed for Super Munchkin in this game: %(classes)s."),
    Why.TOO_MANY_KINDS: mark("Pick %(most)s at most."),
    Why.OUT_OF_RANGE: mark("That has to stay between %(lowest)s and %(highest)s."),
    Why.LOWEST_LEVEL: mark("This munchkin cannot go below Level %(level)s."),
    Why.TOP_LEVEL: mark("Level %(level)s is the top."),
    Why.FROM_A_KILL: mark("From a kill? Nothing else gives Level %(level)s."),
    Why.FROM_A_KILL_OR_THE_GODS: mark(
        "From a kill? Otherwise only Divine Intervention gives Level %(level)s, under More."
    ),
    Why.ONLY_ONE: mark("Only a %(kind)s may have more than one of these."),
    Why.NO_SIDEKICK: mark("The app has no Sidekick noted for %(name)s."),
    Why.CANNOT_BUY_TOP_LEVEL: mark("Money gets you as far as Level %(level)s."),
    Why.NOT_ENOUGH_GOLD: mark("%(name)s has only %(gold)s gold."),
    Why.CANNOT_AFFORD: mark("%(name)s is %(short)s gold short."),
    Why.ITEMS_TOO_CHEAP: mark("The Items must be worth %(short)s more for that."),
    Why.WORTH_MORE: mark("Those Items are worth %(levels)s levels, and give no change."),
    Why.THE_DEAD_GAIN_NOTHING: mark("%(name)s is dead, and the dead gain no levels."),
    Why.THE_DEAD_DO_NOT_WIN: mark("%(name)s is dead, and the dead do not win."),
    Why.NOT_ENOUGH_MOVE: mark("%(name)s has %(move)s Move left."),
    Why.TOO_FAR_TO_GO: mark("That way takes %(cost)s Move, and %(name)s has %(move)s left."),
    Why.FULL_HEALTH: mark("%(name)s is at full Health. The maximum is under Race and class."),
    Why.IS_DEAD: mark("%(name)s is dead."),
    Why.REVIVE: mark(
        "%(name)s is dead. If that was a slip, Undo also brings back the level and gold."
    ),
    Why.SAME_PLAYER: mark("Pick another player."),
    Why.NOT_YOUR_TURN: mark("That is done on your own turn, and it is not %(name)s's."),
    Why.IN_COMBAT: mark("The rules do not allow that during combat."),
    Why.NO_FREE_BASE: mark("Every base is in this fight already."),
    Why.BASES_TAKEN: mark("All three bases of that color are in use."),
    Why.MONSTER_IN_ENTRANCE: mark("No monster but the Boss can stay in the Entrance."),
    Why.BOSS_STAYS: mark("The Boss stays and fights to the death."),
    Why.BOSS_NEEDS_ENTRANCE: mark("The Boss waits in the Entrance, and the map has you elsewhere."),
    Why.BOSS_FIGHTS: mark("There is no way round the Boss. If you leave now, it just vanishes."),
    Why.BRIBE_GOLD: mark("The helper was promised %(promised)s gold, and would get %(left)s."),
    Why.BRIBE_TREASURES: mark(
        "Treasures promised to the helper: %(promised)s. The loot has only %(left)s."
    ),
    Why.BOSS_HELPER: mark("Only a Level 10 munchkin can help against the Boss."),
    Why.TOO_FAR_TO_HELP: mark("The map has %(name)s too far away to help."),
    Why.TOTALS_CHANGED: mark("The totals have just changed. Have another look."),
    Why.ROLLED_ON_OTHER_TOTALS: mark("The totals have changed since the dice were rolled."),
    Why.UNSETTLED: mark("The dice on the table are not settled yet, and would count for nothing."),
    Why.RUN_WHERE: mark("Pick the room to run to first."),
    Why.RUN_NEXT_DOOR: mark("First tap the explored room next door that you ran to."),
    Why.NOT_A_TIE: mark("It is no longer a tie."),
    Why.NO_EFFECT: mark("That would change nothing."),
    Why.MONSTER_HERE: mark("There is a monster in this room."),
    Why.ALREADY_SEARCHED: mark("This room has been searched already this turn."),
    Why.CANNOT_SEARCH: mark("This room cannot be searched."),
    Why.BOX_DISAGREES: mark("Your box has %(name)s otherwise. Going on overwrites that."),
    Why.IN_THE_BOX: mark("Your box has %(name)s already."),
    Why.LOOTED_OUT: mark("This room is Looted Out."),
    Why.WALL: mark("That is a wall. It takes magic."),
    Why.FULLY_EXPLORED: mark("There are no room tiles left."),
    Why.ENTRANCE_IS_FIXED: mark("The Entrance and its links never change."),
    Why.ROOM_OCCUPIED: mark("Move everything out of the room first."),
    Why.ROOM_IN_THE_WAY: mark("There is a room there already."),
    Why.NOT_ADJACENT: mark("The map has no exit that leads to that room."),
    Why.ELSEWHERE: mark("The map has that in another room."),
    Why.TIME_HAS_PASSED: mark("That time has passed, or is over %(hours)s hours away."),
    Why.NO_TIME: mark("Enter a time, such as 22:30."),
    Why.STALE: mark("Another tap got there first."),
    Why.QUICKER: mark("%(name)s got there first."),
    Why.LONG_AGO: mark("Your last tap was a while ago. Take it back? %(action)s"),
    Why.CANNOT_UNDO: mark("There is nothing to undo."),
    Why.DEPENDED_ON: mark("A later step rests on it: %(action)s"),
    Why.REMATCH_STARTED: mark("This game stays over, as its rematch has started."),
}


def explain(refusal: Refused, history: History | None = None) -> str:
    facts = {key: _shown(value) for key, value in refusal.facts.items()}
    if "seq" in refusal.facts and history:
        entry = history.entry(int(refusal.facts["seq"]))
        facts["action"] = "".join(sentences(entry.action.events, entry.before, entry.after)[:1])
    return _(REASONS[refusal.why], **facts)


def insist(refusal: Refused) -> str | None:
    """The label of the button that overrules an objection."""
    if refusal.why in (Why.FROM_A_KILL, Why.FROM_A_KILL_OR_THE_GODS, Why.LONG_AGO):
        return _("Yes")
    return _("Do it anyway") if refusal.objection else None


def _shown(value: int | str) -> str:
    if isinstance(value, Enum):
        return names.word(value)
    return number(value) if isinstance(value, int) else isolated(value)
