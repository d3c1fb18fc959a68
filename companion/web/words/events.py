"""Events as sentences. One that only does the bookkeeping for another has none."""

from collections.abc import Iterable, Sequence
from functools import singledispatchmethod

from companion.i18n import gettext as _
from companion.i18n import isolated, listed, number, signed
from companion.rules.events import (
    Event,
    dice,
    fights,
    loot,
    monsters,
    munchkins,
    rooms,
    table,
    traps,
    turns,
)
from companion.rules.game import Game
from companion.rules.records import Die
from companion.rules.words import At, Cause, Counter, Ending, Exit, Fate, Purpose, Side
from companion.web.words import cards, walks
from companion.web.words.names import base, name, word

# The other causes are told by the event beside them.
_TOLD_CHANGES = {
    Cause.TAP, Cause.KILL, Cause.PURCHASE, Cause.HEALING, Cause.BAD_STUFF, Cause.LOST_FIGHT,
    Cause.BOSS, Cause.TRAP, Cause.RACE,
}  # fmt: skip


class Narrator:
    """Names come from the states around an action, so that the dead and departed keep theirs."""

    def __init__(self, before: Game, after: Game) -> None:
        self._games = (after, before)

    def tell(self, events: Iterable[Event]) -> str:
        sentences = dict.fromkeys(filter(None, map(self._sentence, events)))
        return " ".join(sentences) or _("The table moved on.")

    def _who(self, piece: int | None) -> str:
        found = (game.find_player(piece) or game.find_monster(piece) for game in self._games)
        return name(next(filter(None, found), None))

    def _all(self, pieces: Sequence[int]) -> str:
        return listed(map(self._who, pieces))

    def _room(self, at: At) -> str:
        return name(next(filter(None, (game.dungeon.rooms.get(at) for game in self._games)), None))

    @singledispatchmethod
    def _sentence(self, event: Event) -> str | None:
        return None

    # The table

    @_sentence.register
    def _opened(self, event: table.TableOpened | table.SettingsChanged) -> str:
        return _("The table's options were set.")

    @_sentence.register
    def _joined(self, event: table.PlayerJoined) -> str:
        return _("%(name)s joined.", name=self._who(event.player))

    @_sentence.register
    def _left(self, event: table.PlayerLeft) -> str:
        return _("%(name)s left the game.", name=self._who(event.player))

    @_sentence.register
    def _edited(self, event: table.PlayerEdited) -> str:
        who = self._who(event.player)
        if event.facts.away is True:
            return _("%(name)s is away.", name=who)
        if event.facts.away is False:
            return _("%(name)s is back.", name=who)
        return _("%(name)s's details changed.", name=who)

    @_sentence.register
    def _reseated(self, event: table.SeatMoved | table.PlayerRecolored) -> str:
        return _("%(name)s changed seats.", name=self._who(event.player))

    @_sentence.register
    def _starter(self, event: table.StarterChosen) -> str:
        return _("%(name)s goes first.", name=self._who(event.player))

    @_sentence.register
    def _started(self, event: table.GameStarted) -> str:
        return _("The game began.")

    @_sentence.register
    def _ended(self, event: table.GameEnded) -> str:
        if event.ending is Ending.VICTORY:
            return _("Victory for %(names)s!", names=self._all(event.winners))
        return (
            _("The monsters win!")
            if event.ending is Ending.MONSTERS_WIN
            else _("The table called it a night.")
        )

    # Munchkins

    @_sentence.register
    def _counter(self, event: munchkins.CounterChanged) -> str | None:
        who, counter, change = self._who(event.player), word(event.counter), signed(event.by)
        if event.cause is Cause.CORRECTION:
            return _(
                "%(name)s: %(counter)s corrected by %(change)s.",
                name=who,
                counter=counter,
                change=change,
            )
        unseen = event.counter is Counter.HEALTH and not self._games[0].rules.board
        return (
            f"{who}: {change} {counter}." if event.cause in _TOLD_CHANGES and not unseen else None
        )

    @_sentence.register
    def _paid(self, event: munchkins.GoldPaid) -> str:
        names = {"name": self._who(event.player), "other": self._who(event.to)}
        return _("%(name)s paid %(other)s %(gold)s gold.", gold=number(event.gold), **names)

    @_sentence.register
    def _died(self, event: munchkins.PlayerDied) -> str:
        return _("%(name)s died.", name=self._who(event.player))

    @_sentence.register
    def _returned(self, event: munchkins.PlayerReturned) -> str:
        return _("%(name)s is alive again.", name=self._who(event.player))

    # Turns and dice

    @_sentence.register
    def _turn(self, event: turns.TurnStarted) -> str:
        return _("%(name)s's turn.", name=self._who(event.player))

    @_sentence.register
    def _monster_turn(self, event: turns.MonsterTurnBegan) -> str:
        return _("%(name)s ended the turn.", name=self._who(event.after))

    @_sentence.register
    def _skipped(self, event: turns.StepSkipped) -> str:
        return (
            _("The roll was cancelled.") if self._games[1].roll else _("The monster was put back.")
        )

    @_sentence.register
    def _by_pad(self, event: turns.PadChosen) -> str:
        return _("This Monster Turn is done by hand.")

    @_sentence.register
    def _walked(self, event: turns.MonsterWalked) -> str | None:
        if not event.trail.steps and not event.trail.answers:
            return None
        return f"{self._who(event.trail.monster)}: {walks.path(event.trail)}."

    @_sentence.register
    def _monster_die(self, event: dice.MonsterDieRolled) -> str:
        return _("Monster Die: %(color)s.", color=word(event.color))

    @_sentence.register
    def _tray(self, event: dice.TrayRolled) -> str:
        if event.level is not None:
            return power(self._who(event.player), event.pips[0], event.level)
        return _(
            "Rolled a d%(sides)s: %(pips)s.",
            sides=event.sides,
            pips=" + ".join(map(str, event.pips)),
        )

    @_sentence.register
    def _rolled(self, event: dice.DiceRolled) -> str:
        if not event.dice or not all(die.pips for die in event.dice):
            return _("Time to roll.") if event.dice else _("Nobody objected.")
        if event.purpose is Purpose.FIGHT:
            ours, theirs = (_pips(event.dice, side) for side in Side)
            return _("Dice: %(ours)s against %(theirs)s.", ours=ours, theirs=theirs)
        return _("%(name)s rolled %(pips)s.", name=self._who(event.player), pips=_pips(event.dice))

    @_sentence.register
    def _die(self, event: dice.DieSet) -> str:
        return _("A die now shows %(pips)s.", pips=event.pips)

    # Monsters and fights

    @_sentence.register
    def _appeared(self, event: monsters.MonsterAppeared) -> str:
        return _("%(monster)s appeared.", monster=self._who(event.monster))

    @_sentence.register
    def _drawn(self, event: monsters.MonsterDrawn) -> str | None:
        return _("A monster was drawn.") if self._games[0].arrival else None

    @_sentence.register
    def _monster_edited(self, event: monsters.MonsterEdited) -> str | None:
        who, facts = self._who(event.monster), event.facts.given()
        if facts.keys() == {"level"} and facts["level"]:
            return _("%(monster)s is Level %(level)s.", monster=who, level=facts["level"])
        if facts.keys() == {"footprints"}:
            footprints = listed(map(word, sorted(facts["footprints"]))) or _("No footprint")
            return f"{who}: {footprints}."
        return _("%(name)s's details changed.", name=who)

    @_sentence.register
    def _rebased(self, event: monsters.MonsterRebased) -> str:
        return f"{self._who(event.monster)}: {base(event.color)}."

    @_sentence.register
    def _all_moved(self, event: turns.MonsterTurnEnded) -> str | None:
        before = self._games[1]
        rolled = before.in_monster_turn and before.the_monster_turn.color
        return _("Every monster has moved.") if rolled else None

    @_sentence.register
    def _monster_left(self, event: monsters.MonsterLeft) -> str:
        names = {"monster": self._who(event.monster), "name": self._who(self._games[1].active)}
        if event.why is Exit.KILLED:
            return _("%(name)s killed %(monster)s.", **names)
        if event.why is Exit.DEFEATED:
            return _("%(name)s defeated %(monster)s.", **names)
        if event.why is Exit.CROWDED_OUT:
            return _("%(monster)s left to free a base.", **names)
        return _("%(monster)s is gone.", **names)

    @_sentence.register
    def _fight(self, event: fights.FightBegan) -> str | None:
        if not all(map(self._games[1].find_monster, event.monsters)):
            return None
        return _(
            "%(name)s fights %(monster)s.",
            name=self._who(event.player),
            monster=self._all(event.monsters),
        )

    @_sentence.register
    def _monster_joined(self, event: fights.MonsterJoined) -> str:
        return _("%(monster)s joined the fight.", monster=self._who(event.monster))

    @_sentence.register
    def _withdrew(self, event: fights.MonsterWithdrew) -> str:
        return _("%(monster)s ignores the munchkins.", monster=self._who(event.monster))

    @_sentence.register
    def _helper(self, event: fights.HelperChosen) -> str:
        return (
            _("%(name)s helps.", name=self._who(event.player))
            if event.player
            else _("Nobody helps.")
        )

    @_sentence.register
    def _bribe(self, event: fights.BribeAgreed) -> str:
        return _("A bribe was agreed.")

    @_sentence.register
    def _fighter(self, event: fights.FighterChanged) -> str:
        who = self._who(event.player)
        if event.runs_to:
            return _("%(name)s runs for %(room)s.", name=who, room=self._room(event.runs_to))
        if event.cornered:
            return _("%(name)s has nowhere to run.", name=who)
        label, change = (
            (_("Dice"), event.room_dice) if event.room_dice else (_("Run Away"), event.run_bonus)
        )
        return f"{who}: {label} {signed(change)}."

    @_sentence.register
    def _modifier(self, event: fights.ModifierPlayed) -> str:
        card = event.modifier
        target = self._who(card.monster) if card.monster else word(card.side)
        return f"{target} {signed(card.amount)}."

    @_sentence.register
    def _taken_back(self, event: fights.ModifierTakenBack) -> str:
        return _("A card was taken back.")

    @_sentence.register
    def _announced(self, event: fights.RollAnnounced) -> str:
        return _("Any objections?")

    @_sentence.register
    def _called_off(self, event: fights.RollCalledOff) -> str:
        return _("Not so fast!")

    @_sentence.register
    def _settled(self, event: fights.FightSettled) -> str | None:
        return None if event.won else _("The fight is lost.")

    @_sentence.register
    def _ran(self, event: fights.RanAway) -> str:
        names = {"name": self._who(event.player), "monster": self._who(event.monster)}
        if event.fate is Fate.ESCAPED:
            return _("%(name)s escaped from %(monster)s.", **names)
        return _("%(monster)s caught %(name)s.", **names)

    @_sentence.register
    def _sidekick(self, event: fights.SidekickSacrificed) -> str:
        return _("%(name)s sacrificed a Sidekick.", name=self._who(event.player))

    @_sentence.register
    def _closed(self, event: fights.FightClosed) -> str | None:
        after, before = self._games
        survivors = self._all([m.id for m in before.foes if after.find_monster(m.id)])
        if not survivors:
            return None
        unreckoned = (
            after.can_act and before.fight and not (before.fight.counted or before.fight.lost)
        )
        hint = [_("If you lost, take a hit and Run Away.")] * bool(unreckoned)
        return " ".join([_("Still alive: %(monster)s.", monster=survivors), *hint])

    @_sentence.register
    def _trap(self, event: traps.TrapSprung) -> str:
        return _("A trap!")

    @_sentence.register
    def _trap_met(self, event: traps.TrapMet) -> str:
        who = self._who(event.player)
        return (
            _("%(name)s is unharmed.", name=who)
            if event.fate is Fate.ESCAPED
            else _("The trap got %(name)s.", name=who)
        )

    # Loot and rooms

    @_sentence.register
    def _searched(self, event: loot.Searched) -> str:
        from_the_table = cards.finds(event.gold, event.treasures, event.monster)
        return _(
            "%(name)s searched and found %(loot)s.",
            name=self._who(event.player),
            loot=from_the_table,
        )

    @_sentence.register
    def _junk(self, event: loot.JunkCrossed) -> str:
        return _(
            "%(name)s crossed the junk and found %(gold)s gold.",
            name=self._who(event.player),
            gold=number(event.gold),
        )

    @_sentence.register
    def _deal(self, event: loot.DealMade) -> str:
        return _(
            "%(name)s made a Deal: gold %(change)s.",
            name=self._who(event.player),
            change=signed(event.gold),
        )

    @_sentence.register
    def _dropped(self, event: loot.PileDropped) -> str:
        what = [_("%(gold)s gold", gold=number(event.gold))] * bool(event.gold)
        what += [isolated(event.name)] * bool(event.name)
        return _(
            "%(name)s dropped %(loot)s.",
            name=self._who(event.player),
            loot=listed(what) or _("everything"),
        )

    @_sentence.register
    def _taken(self, event: loot.PileTaken) -> str:
        pile = name(next((pile for pile in self._games[1].piles if pile.id == event.pile), None))
        if event.player is None:
            return _("%(monster)s is gone.", monster=pile)
        return _("%(name)s picked up %(loot)s.", name=self._who(event.player), loot=pile)

    @_sentence.register
    def _moved(self, event: rooms.MunchkinMoved) -> str:
        return _(
            "%(name)s entered %(room)s.", name=self._who(event.player), room=self._room(event.at)
        )

    @_sentence.register
    def _portal(self, event: rooms.PortalUsed) -> str:
        return _("%(name)s took a portal.", name=self._who(event.player))

    @_sentence.register
    def _placed(self, event: rooms.PiecePlaced) -> str | None:
        if event.cause is Cause.RETURN:
            return None
        return _(
            "%(name)s is now in %(room)s.", name=self._who(event.piece), room=self._room(event.at)
        )

    @_sentence.register
    def _arrow(self, event: rooms.ArrowLearned) -> str:
        return f"{self._room(event.at)}, {word(event.color)}: {word(event.arrow)}."

    @_sentence.register
    def _link(self, event: rooms.LinkLearned) -> str:
        what = _("Smashed open") if event.smashed else word(event.link)
        return f"{self._room(event.at)}, {word(event.side)}: {what}."

    @_sentence.register
    def _room_changed(
        self,
        event: rooms.RoomEdited
        | rooms.RoomMoved
        | rooms.RoomRemoved
        | rooms.RoomAdded
        | rooms.ExplorationChanged,
    ) -> str | None:
        exploring = isinstance(event, rooms.RoomAdded) and event.cause is Cause.EXPLORING
        return None if exploring else _("The map was updated.")


def power(who: str, pips: int, level: int) -> str:
    facts = {"name": who, "pips": pips, "level": level}
    if pips <= level:
        return _("%(name)s's power works: %(pips)s against Level %(level)s.", **facts)
    return _("%(name)s's power fails: %(pips)s against Level %(level)s.", **facts)


def _pips(dice: Iterable[Die], side: Side = Side.MUNCHKINS) -> str:
    return " + ".join(str(die.pips) for die in dice if die.side is side) or "0"
