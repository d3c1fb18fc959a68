"""What a win brings: levels, Treasures, cards and the helper's bribe."""

from dataclasses import dataclass

from companion.rules.combat.strength import treasure_bonus
from companion.rules.commands.base import Decision
from companion.rules.commands.combat import fights
from companion.rules.commands.munchkins.counters import owe
from companion.rules.events.munchkins import CardsOwed, GoldPaid
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import MOST_GOLD
from companion.rules.state.rule_sets import Kind
from companion.rules.state.vocabulary import Cause, Deck, Race

MOST_LEVELS = 9


@dataclass(frozen=True, slots=True)
class Rewards:
    """`treasures` is None while some card's number is unknown."""

    main_levels: int
    helper_levels: int
    treasures: int | None
    treasure_bonus: int
    face_up: bool


def rewards(game: Game) -> Rewards:
    fight, foes = game.the_fight, game.foes
    helper = game.find_player(fight.helper)
    kills, fearsome = len(foes), sum(monster.fearsome for monster in foes)
    # On the board, a Fearsome monster's second level goes to the helper.
    shared = fearsome if helper and game.rules.board else 0
    earns = helper is not None and helper.is_a(*game.rules.level_for_helping)
    known = [max(0, m.treasures + treasure_bonus(m)) for m in foes if m.treasures is not None]
    return Rewards(
        main_levels=min(MOST_LEVELS, kills + fearsome - shared),
        helper_levels=min(MOST_LEVELS, kills if earns else shared),
        treasures=sum(known) if len(known) == kills else None,
        treasure_bonus=sum(map(treasure_bonus, foes)),
        face_up=helper is not None or has_company(game, fight.main),
    )


def helper_might_be(game: Game) -> list[Kind]:
    """The races or classes that would change the helper's reward, if nobody has said yet."""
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


def share_treasures(decision: Decision, due: Rewards) -> None:
    fight, count = decision.game.the_fight, due.treasures
    share = fight.bribe_treasures if count is None else min(count, fight.bribe_treasures)

    def draws(player: int, cards: int | None, cause: Cause, extra: int = 0) -> None:
        if cards != 0:
            deck = Deck.TREASURE
            decision.record(
                CardsOwed(decision.new_id, player, deck, cards, cause, due.face_up, extra)
            )

    if count is None:
        draws(fight.main, None, Cause.KILL, due.treasure_bonus - share)
    else:
        draws(fight.main, count - share, Cause.KILL)
    if fight.helper:
        draws(fight.helper, share, Cause.BRIBE)


def reward_helper(decision: Decision, helper: Player) -> None:
    fight = decision.game.the_fight
    if gold := min(
        fight.bribe_gold, decision.game.player(fight.main).gold, MOST_GOLD - helper.gold
    ):
        decision.record(GoldPaid(fight.main, helper.id, gold, Cause.BRIBE))
    if helper.is_a(*decision.game.rules.door_for_helping):
        owe(decision, helper.id, Deck.DOOR, 1, Cause.HELPING)
