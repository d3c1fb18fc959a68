"""A fight, from its first monster to the last Run Away."""

from typing import Annotated

from msgspec import Meta

from companion.rules.events.base import Event, FlowEvent
from companion.rules.state.dungeon import UNKNOWN_ROOM
from companion.rules.state.game import Game
from companion.rules.state.records import (
    Bonus,
    Chance,
    Count,
    Die,
    Gold,
    Id,
    Modifier,
    Offer,
    Place,
    Total,
    Totals,
)
from companion.rules.state.steps import Fight, Fighter
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Color, Fate, Side

Ids = Annotated[tuple[Id, ...], Meta(max_length=50)]


class FightBegan(FlowEvent, frozen=True, tag="fight_began.1"):
    player: Id
    monsters: Ids
    rolled: Color | None = None

    def apply(self, game: Game) -> Game:
        fight = Fight((Fighter(self.player),), self.monsters)
        return replace(game, fight=fight, monster_turn=None, tray=None, may_equip=frozenset())


class FightCounted(FlowEvent, frozen=True, tag="fight_counted.1"):
    """A monster's level has been said, so the app can add up the fight."""


class MonsterJoined(FlowEvent, frozen=True, tag="monster_joined.1"):
    monster: Id

    def apply(self, game: Game) -> Game:
        return game.with_fight(monsters=(*game.the_fight.monsters, self.monster))


class MonsterWithdrew(FlowEvent, frozen=True, tag="monster_withdrew.1"):
    """The monster is out of the fight, but still on the board."""

    monster: Id

    def apply(self, game: Game) -> Game:
        left = tuple(monster for monster in game.the_fight.monsters if monster != self.monster)
        return replace(game.with_fight(monsters=left), ignoring=game.ignoring | {self.monster})


class FightPassed(FlowEvent, frozen=True, tag="fight_passed.1"):
    """Another munchkin fights it. What was played for the monsters stays.

    With `rewarded`, the old fighter has had the rewards for the monsters that are beaten already.
    """

    player: Id
    rewarded: bool = False

    def apply(self, game: Game) -> Game:
        old = game.the_fight
        cards = tuple(card for card in old.one_shots if card.side is Side.MONSTERS)
        fighters = (Fighter(game.player(self.player).id),)
        beaten = () if self.rewarded else old.beaten
        fight = Fight(fighters, old.monsters, one_shots=cards, beaten=beaten)
        return replace(game, fight=fight, roll=None)


class HelpOffered(Event, frozen=True, tag="help_offered.1"):
    """An offer of help, or its withdrawal. It replaces that player's earlier offer."""

    offer: Offer
    withdrawn: bool = False

    def apply(self, game: Game) -> Game:
        others = tuple(o for o in game.the_fight.offers if o.player != self.offer.player)
        return game.with_fight(offers=others if self.withdrawn else (*others, self.offer))


class HelperChosen(Event, frozen=True, tag="helper_chosen.1"):
    player: Id | None

    def apply(self, game: Game) -> Game:
        helper = (
            (Fighter(self.player, came_from=game.player(self.player).at),) if self.player else ()
        )
        fighters = (game.the_fight.fighters[0], *helper)
        return game.with_fight(fighters=fighters, bribe_gold=0, bribe_treasures=0)


class BribeAgreed(Event, frozen=True, tag="bribe_agreed.1"):
    gold: Gold
    treasures: Count

    def apply(self, game: Game) -> Game:
        return game.with_fight(bribe_gold=self.gold, bribe_treasures=self.treasures)


class FighterChanged(Event, frozen=True, tag="fighter_changed.1"):
    """`room_dice` and `run_bonus` are added to the old values, so two phones' taps both count."""

    player: Id
    room_dice: Bonus = 0
    run_bonus: Bonus = 0
    cornered: bool | None = None
    runs_to: Place | None = None

    def apply(self, game: Game) -> Game:
        old = game.the_fight.fighter(self.player)
        new = Fighter(
            self.player,
            old.room_dice + self.room_dice,
            old.run_bonus + self.run_bonus,
            old.cornered if self.cornered is None else self.cornered,
            self.runs_to or old.runs_to,
            old.came_from,
        )
        fighters = tuple(new if each is old else each for each in game.the_fight.fighters)
        roll = game.roll.without(self.player) if game.roll and self.cornered else game.roll
        return replace(game.with_fight(fighters=fighters), roll=roll)


class BonusChanged(Event, frozen=True, tag="bonus_changed.1"):
    """The monsters' bonus in this fight changed by this much."""

    by: Total

    def apply(self, game: Game) -> Game:
        return game.with_fight(bonus=game.the_fight.bonus + self.by)


class ModifierPlayed(Event, frozen=True, tag="modifier_played.1"):
    modifier: Modifier

    def apply(self, game: Game) -> Game:
        game = game.having_used(self.modifier.id)
        if self.modifier.monster is None:
            return game.with_fight(one_shots=(*game.the_fight.one_shots, self.modifier))
        monster = game.monster(self.modifier.monster)
        return game.with_monster(monster.id, enhancers=(*monster.enhancers, self.modifier))


class EnhancerChanged(Event, frozen=True, tag="enhancer_changed.1"):
    modifier: Id
    treasures: Bonus

    def apply(self, game: Game) -> Game:
        def changed(card: Modifier) -> Modifier:
            return replace(card, treasures=self.treasures) if card.id == self.modifier else card

        monsters = (replace(m, enhancers=tuple(map(changed, m.enhancers))) for m in game.monsters)
        return replace(game, monsters=tuple(monsters))


class ModifierTakenBack(Event, frozen=True, tag="modifier_taken_back.1"):
    modifier: Id

    def apply(self, game: Game) -> Game:
        def without(modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
            return tuple(each for each in modifiers if each.id != self.modifier)

        if game.fight:
            game = game.with_fight(one_shots=without(game.fight.one_shots))
        monsters = tuple(replace(m, enhancers=without(m.enhancers)) for m in game.monsters)
        return replace(game, monsters=monsters)


class RollAnnounced(FlowEvent, frozen=True, tag="roll_announced.1"):
    totals: Totals

    def apply(self, game: Game) -> Game:
        return game.with_fight(announced=self.totals)


class RollCalledOff(FlowEvent, frozen=True, tag="roll_called_off.1"):
    def apply(self, game: Game) -> Game:
        return game.with_fight(announced=None)


class FightSettled(FlowEvent, frozen=True, tag="fight_settled.1"):
    """The verdict. A fight that the table added up for itself has no totals, dice or chance."""

    players: Ids
    monsters: Ids
    won: bool
    totals: Totals | None = None
    dice: Annotated[tuple[Die, ...], Meta(max_length=600)] = ()
    chance: Chance | None = None
    tie_broken: bool = False

    def apply(self, game: Game) -> Game:
        escapes = () if self.won else tuple((p, m) for p in self.players for m in self.monsters)
        spent = frozenset(e.id for p in self.players for e in game.player(p).effects)
        game = game.with_fight(lost=not self.won, announced=None, escapes=escapes, spent=spent)
        return replace(game.offering_gear(*self.players * self.won), roll=None)


class RanAway(FlowEvent, frozen=True, tag="ran_away.1"):
    player: Id
    monster: Id
    fate: Fate
    die: Die | None = None
    bonus: Bonus = 0

    def apply(self, game: Game) -> Game:
        left = tuple(pair for pair in game.the_fight.escapes if pair != (self.player, self.monster))
        return replace(
            game.with_fight(escapes=left), roll=game.roll and game.roll.without(self.player)
        )


class SidekickSacrificed(Event, frozen=True, tag="sidekick_sacrificed.1"):
    player: Id


class FightClosed(FlowEvent, frozen=True, tag="fight_closed.1"):
    def apply(self, game: Game) -> Game:
        fight = game.fight
        may_run = fight and fight.main == game.active and not fight.fighters[0].cornered
        survivors = fight.monsters if fight and may_run else ()
        room = UNKNOWN_ROOM if survivors else game.unmapped_room
        game = replace(game, survivors=survivors, unmapped_room=room)
        return replace(game, fight=None, roll=None, arrival=None, drawn=None, tray=None)
