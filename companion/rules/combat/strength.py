"""Adding up a fight."""

from fractions import Fraction

from companion.rules.combat.odds import Odds, odds
from companion.rules.state.dungeon import Room
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.records import Totals
from companion.rules.state.steps import Fight, Fighter
from companion.rules.state.vocabulary import Class, Side


def monster_level(monster: Monster) -> int | None:
    """Its level with enhancers, if the table has entered one."""
    if monster.level is None:
        return None
    return max(1, monster.level + sum(enhancer.amount for enhancer in monster.enhancers))


def treasure_bonus(monster: Monster) -> int:
    return sum(enhancer.treasures for enhancer in monster.enhancers)


def room_dice(room: Room, player: Player) -> int:
    """The extra dice in a room: +1 for each good icon that matches, and -1 for each bad one."""
    good = sum(player.has_trait(icon, drawback=False) for icon in room.good)
    return good - sum(player.has_trait(icon, drawback=True) for icon in room.bad)


def bonus_counts(game: Game, monster: Monster) -> bool:
    """Whether its card's bonus against a race, class or sex counts in this fight."""
    drawback = monster.bonus > 0
    return any(player.has_trait(monster.against, drawback) for player in game.munchkins)


def monsters_bonus(game: Game) -> int:
    printed = (each.bonus for each in game.foes if each.bonus and bonus_counts(game, each))
    return sum(printed) + game.the_fight.bonus


def dice_due(game: Game, fighter: Fighter) -> int:
    """The fighter's number of dice. It can be negative, in a room with two bad icons."""
    player = game.player(fighter.player)
    turning = player.is_a(Class.CLERIC) and any(monster.undead for monster in game.foes)
    lasting = sum(effect.dice for effect in player.effects)
    return 1 + room_dice(game.here, player) + fighter.room_dice + turning + lasting


def fighter_dice(game: Game, fighter: Fighter) -> int:
    return max(0, dice_due(game, fighter)) if game.rules.board else 0


def strength(player: Player) -> int:
    return player.level + player.gear + sum(effect.amount for effect in player.effects)


def run_bonus(game: Game, runner: Fighter) -> int:
    return runner.run_bonus + sum(effect.run for effect in game.player(runner.player).effects)


def one_shots(fight: Fight, side: Side) -> int:
    return sum(card.amount for card in fight.one_shots if card.side is side)


def has_all_levels(game: Game) -> bool:
    """Whether there is a fight, and the table has said the level of each monster in it."""
    return bool(game.foes) and None not in [monster.level for monster in game.foes]


def totals(game: Game) -> Totals | None:
    """Both sides before the dice, once every monster has a level."""
    if not has_all_levels(game):
        return None
    fight, levels = game.the_fight, map(monster_level, game.foes)
    munchkins = sum(map(strength, game.munchkins))
    return Totals(
        munchkins=munchkins + one_shots(fight, Side.MUNCHKINS),
        munchkin_dice=sum(fighter_dice(game, fighter) for fighter in fight.fighters),
        monsters=sum(filter(None, levels)) + monsters_bonus(game) + one_shots(fight, Side.MONSTERS),
        monster_dice=sum(monster.dice for monster in game.foes),
    )


def wins_ties(game: Game) -> bool:
    return any(game.player(p).is_a(*game.rules.wins_ties) for p in game.the_fight.players)


def chances(game: Game, sides: Totals) -> Odds:
    plain = odds(sides)
    return Odds(plain.win + plain.tie, Fraction(0)) if wins_ties(game) else plain


def with_helper(game: Game, helper: int) -> Game:
    """The fight as it would be if this player were the one to help."""
    if game.the_fight.helper == helper:
        return game
    return game.with_fight(fighters=(game.the_fight.fighters[0], Fighter(helper)))


def dice_are_in(game: Game) -> bool:
    return bool(game.roll and game.roll.totals and game.roll.is_complete)


def final_scores(game: Game) -> tuple[int, int] | None:
    """The munchkins' and the monsters' totals with their dice, once all the dice are in."""
    if not dice_are_in(game) or not (sides := totals(game)):
        return None
    roll = game.the_roll
    return sides.munchkins + roll.pips(Side.MUNCHKINS), sides.monsters + roll.pips(Side.MONSTERS)
