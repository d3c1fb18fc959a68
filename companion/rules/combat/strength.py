"""Adding up a fight."""

from fractions import Fraction

from companion.rules.combat.odds import Odds, odds
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Totals
from companion.rules.state.steps import Fighter
from companion.rules.state.vocabulary import Class, Side


def monster_level(monster: Monster) -> int | None:
    """Its level with enhancers, if the table has entered one."""
    if monster.level is None:
        return None
    return max(1, monster.level + sum(enhancer.amount for enhancer in monster.enhancers))


def treasure_bonus(monster: Monster) -> int:
    return sum(enhancer.treasures for enhancer in monster.enhancers)


def fighter_dice(game: Game, fighter: Fighter) -> int:
    if not game.rules.board:
        return 0
    undead = any(monster.undead for monster in game.foes)
    turning = undead and game.player(fighter.player).is_a(Class.CLERIC)
    return max(0, 1 + fighter.room_dice + turning)


def totals(game: Game) -> Totals | None:
    """Both sides before the dice, once the fight is counted and every monster has a level."""
    fight = game.fight
    levels = [monster_level(monster) for monster in game.foes]
    if not fight or not fight.counted or not levels or None in levels:
        return None

    def one_shots(side: Side) -> int:
        return sum(card.amount for card in fight.one_shots if card.side is side)

    munchkins = sum(player.level + player.gear for player in map(game.player, fight.players))
    return Totals(
        munchkins=munchkins + one_shots(Side.MUNCHKINS),
        munchkin_dice=sum(fighter_dice(game, fighter) for fighter in fight.fighters),
        monsters=sum(filter(None, levels)) + one_shots(Side.MONSTERS),
        monster_dice=sum(monster.dice for monster in game.foes),
    )


def wins_ties(game: Game) -> bool:
    return any(game.player(p).is_a(*game.rules.wins_ties) for p in game.the_fight.players)


def chances(game: Game) -> Odds | None:
    if not (sides := totals(game)):
        return None
    plain = odds(sides)
    return Odds(plain.win + plain.tie, Fraction(0)) if wins_ties(game) else plain


def with_helper(game: Game, helper: int) -> Game:
    """The fight as it would be if this player were the one to help."""
    if game.the_fight.helper == helper:
        return game
    return game.with_fight(fighters=(game.the_fight.fighters[0], Fighter(helper)))


def final_scores(game: Game) -> tuple[int, int] | None:
    """The munchkins' and the monsters' totals with their dice, once all the dice are in."""
    sides, roll = totals(game), game.roll
    if not sides or not roll or not roll.totals or not roll.is_complete:
        return None
    return sides.munchkins + roll.pips(Side.MUNCHKINS), sides.monsters + roll.pips(Side.MONSTERS)
