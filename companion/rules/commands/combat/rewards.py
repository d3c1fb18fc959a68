"""What a win brings: levels, Treasures, cards and the helper's bribe."""

from companion.rules.combat.strength import treasure_bonus
from companion.rules.commands.base import Decision
from companion.rules.commands.combat import fights
from companion.rules.commands.munchkins.counters import change, owe
from companion.rules.events.munchkins import GoldPaid
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.records import MOST_GOLD
from companion.rules.state.rule_sets import Kind
from companion.rules.state.values import Frozen
from companion.rules.state.vocabulary import Cause, Counter, Deck, Exit, Race


class Rewards(Frozen, frozen=True):
    """`treasures` is None while some card's number is unknown."""

    main_levels: int
    helper_levels: int
    treasures: int | None
    treasure_bonus: int
    face_up: bool


def rewards(game: Game, spared: bool = False) -> Rewards:
    """The rewards for all the fight's monsters. With `spared`, those left give no levels."""
    fight, helper = game.the_fight, game.find_player(game.the_fight.helper)
    monsters = game.all_foes
    slain = [m for m, how in fight.beaten if how is Exit.KILLED] + [*(() if spared else game.foes)]
    kills, fearsome = len(slain), sum(monster.fearsome for monster in slain)
    # On the board, a Fearsome monster's second level goes to the helper.
    shared = fearsome if helper and game.rules.board else 0
    earns = helper is not None and helper.is_a(*game.rules.level_for_helping)
    known = [max(0, m.treasures + treasure_bonus(m)) for m in monsters if m.treasures is not None]
    extra, top = sum(card.treasures for card in fight.one_shots), game.rules.top_level
    return Rewards(
        main_levels=min(top - game.main_player.level, kills + fearsome - shared),
        helper_levels=min(top - helper.level, kills if earns else shared) if helper else 0,
        treasures=max(0, sum(known) + extra) if len(known) == len(monsters) else None,
        treasure_bonus=sum(map(treasure_bonus, monsters)) + extra,
        face_up=helper is not None or has_company(game, fight.main),
    )


def rewards_if(game: Game, fearsome: bool) -> Rewards:
    """The rewards if the monsters of which nobody has said so are all Fearsome, or none is."""
    for monster in game.foes:
        if monster.fearsome_assumed:
            game = game.with_monster(monster.id, fearsome=fearsome)
    return rewards(game)


def fearsome_to_ask(game: Game) -> list[Monster]:
    """The monsters of which nobody has said whether they are Fearsome, if that changes a level."""
    unsaid = [monster for monster in game.foes if monster.fearsome_assumed]
    if not unsaid or fights.against_boss(game):
        return []
    return unsaid if rewards_if(game, True) != rewards_if(game, False) else []


def payable_bribe(game: Game, due: Rewards) -> tuple[int, int]:
    """The gold and the Treasures that the helper gets: the bribe, or as much as can be paid."""
    fight, helper = game.the_fight, game.find_player(game.the_fight.helper)
    gold = min(fight.bribe_gold, game.main_player.gold, MOST_GOLD - helper.gold) if helper else 0
    loot = fight.bribe_treasures if due.treasures is None else due.treasures
    return gold, min(fight.bribe_treasures, loot)


def helper_might_be(game: Game) -> list[Kind]:
    """The races or classes to ask the helper about, as they would change the reward."""
    helper, rules = game.find_player(game.the_fight.helper), game.rules
    if not helper or fights.against_boss(game):
        return []
    if rules.board and all(monster.fearsome for monster in game.foes):
        return []
    kinds = (*rules.level_for_helping, *rules.door_for_helping)
    return [k for k in kinds if (helper.races if isinstance(k, Race) else helper.classes) is None]


def has_company(game: Game, player: int) -> bool:
    """Whether the map shows another living munchkin in the room, who would see the Treasure."""
    at = game.player(player).at
    return any(at and p.at == at and p.id != player and not p.dead for p in game.players)


def give_rewards(decision: Decision, due: Rewards) -> None:
    """Hand out the levels, the Treasures, the bribe and a DxM for each monster of one's own."""
    game, fight = decision.game, decision.game.the_fight
    change(decision, fight.main, Counter.LEVEL, due.main_levels, Cause.KILL)
    _share_treasures(decision, due)
    if fight.helper:
        change(decision, fight.helper, Counter.LEVEL, due.helper_levels, Cause.KILL)
        _reward_helper(decision, game.player(fight.helper), due)
    for player in game.munchkins:
        own = sum(monster.color is player.color for monster, _how in fight.beaten)
        owe(decision, player.id, Deck.DXM, own, Cause.OWN_MONSTER)


def _share_treasures(decision: Decision, due: Rewards) -> None:
    fight, count = decision.game.the_fight, due.treasures
    _, share = payable_bribe(decision.game, due)
    own, extra = (None, due.treasure_bonus - share) if count is None else (count - share, 0)
    owe(decision, fight.main, Deck.TREASURE, own, Cause.KILL, due.face_up, extra)
    if fight.helper:
        owe(decision, fight.helper, Deck.TREASURE, share, Cause.BRIBE, due.face_up)


def _reward_helper(decision: Decision, helper: Player, due: Rewards) -> None:
    fight = decision.game.the_fight
    if gold := payable_bribe(decision.game, due)[0]:
        decision.record(GoldPaid(fight.main, helper.id, gold, Cause.BRIBE))
    if helper.is_a(*decision.game.rules.door_for_helping):
        owe(decision, helper.id, Deck.DOOR, 1, Cause.HELPING)
