"""The two sides of a fight, and its odds."""

from collections.abc import Iterator

from companion.i18n import gettext as _
from companion.i18n import isolated, listed, ngettext, signed
from companion.rules.combat import strength
from companion.rules.combat.odds import percent
from companion.rules.commands.combat.rolling import dice_to_ask
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.records import Totals
from companion.rules.state.vocabulary import Color, Deck, Footprint, Side
from companion.web.text import cards
from companion.web.text.names import (
    bonus,
    effect,
    extra_dice,
    fearsome,
    kinds,
    name,
    told_apart,
    whole,
    word,
)
from companion.web.views.base import View
from companion.web.views.components import Button, Icon, Value
from companion.web.views.dice import ThrownDie, thrown_dice

MOST_DICE_DRAWN = 3


class Corner(View, frozen=True):
    """One side. Before the roll it has `dice_to_roll`, and after it the `dice` that were thrown."""

    template = "combat/corner.html"
    regions = ("controls",)

    color: Color | None
    icons: tuple[Icon, ...]
    title: str
    total: str
    total_name: str
    lines: tuple[str, ...] = ()
    dice_to_roll: int = 0
    dice_note: str = ""
    base: str = ""
    dice: tuple[ThrownDie, ...] = ()
    behind: bool = False
    vitals: tuple[Value, ...] = ()
    opens: Button | None = None
    controls: tuple[View, ...] = ()


class Duel(View, frozen=True):
    template = "combat/duel.html"
    regions = ("corners",)

    corners: tuple[Corner, ...]
    finale: bool = False


def corner(game: Game, sides: Totals, side: Side) -> Corner:
    ours, scores = side is Side.MUNCHKINS, strength.final_scores(game)
    total, dice = (
        (sides.munchkins, sides.munchkin_dice) if ours else (sides.monsters, sides.monster_dice)
    )
    pieces: tuple[Player | Monster, ...] = game.munchkins if ours else game.foes
    heading = (
        pieces[0].color,
        tuple[Icon, ...](piece.color or "monster" for piece in pieces[:3]),
        " + ".join(map(name, pieces)) if ours else _title(game.foes),
        whole(scores[not ours] if scores else total),
        _("Total of the munchkins") if ours else _("Total of the monsters"),
    )
    behind = bool(scores and scores[not ours] < scores[ours])
    if game.roll and game.roll.dice:
        return Corner(
            *heading, base=f"{whole(total)} +", dice=thrown_dice(game, side), behind=behind
        )
    lines = tuple(filter(None, _munchkins(game) if ours else _monsters(game)))
    if not ours and dice_to_ask(game):
        return Corner(*heading, lines, 1, "?")
    many = dice > MOST_DICE_DRAWN
    note = f"×{dice}" if many else _("no dice") if game.rules.board and not dice else ""
    return Corner(*heading, lines, 1 if many else dice, note, behind=behind)


def company(game: Game, monster: Monster) -> str:
    others = "; ".join(told_apart(foe) for foe in game.foes if foe is not monster)
    return _("also here: %(monsters)s", monsters=others) if others else ""


def _title(foes: tuple[Monster, ...]) -> str:
    if len(foes) == 1:
        return name(foes[0])
    return ngettext("%(num)s monster", "%(num)s monsters", len(foes))


def _munchkins(game: Game) -> Iterator[str]:
    players = game.munchkins
    for player in players:
        numbers = _("Level %(level)s, gear %(gear)s", level=player.level, gear=signed(player.gear))
        if len(players) > 1:
            yield f"{name(player)} {whole(player.level + player.gear)}"
        else:
            yield from (numbers, kinds(player) or _("No race or class"))
    yield "; ".join(effect(each) for player in players for each in player.effects)
    if game.rules.board and (by := sum(strength.room_dice(game.here, p) for p in players)):
        yield f"{name(game.here)}: {extra_dice(by)}"
    yield _played(game, Side.MUNCHKINS)


def _monsters(game: Game) -> Iterator[str]:
    foes = game.foes
    if len(foes) > 1:
        yield from (f"{name(monster)}: {strength.monster_level(monster)}" for monster in foes)
    else:
        yield _card(game, foes[0])
        yield _bonus(game, foes[0])
        yield isolated(foes[0].note)
    if rest := strength.monsters_bonus(game) if len(foes) > 1 else game.the_fight.bonus:
        yield _("Bonus %(change)s", change=signed(rest))
    yield _played(game, Side.MONSTERS)
    if beaten := [name(monster) for monster, _how in game.the_fight.beaten]:
        yield _("Down: %(monsters)s", monsters=listed(beaten))


def _bonus(game: Game, monster: Monster) -> str:
    if (printed := bonus(monster)) and not strength.bonus_counts(game, monster):
        return _("not counted: %(bonus)s", bonus=printed)
    return printed


def _card(game: Game, monster: Monster) -> str:
    level = _("Level %(level)s", level=monster.level)
    facts = [" ".join([level, *(signed(card.amount) for card in monster.enhancers if card.amount)])]
    facts += [fearsome(game.rules)] * monster.fearsome + [_("Undead")] * monster.undead
    facts += [word(footprint) for footprint in Footprint if monster.has(footprint)]
    if monster.treasures is not None:
        facts.append(
            cards.count(Deck.TREASURE, max(0, monster.treasures + strength.treasure_bonus(monster)))
        )
    return ", ".join(facts)


def _played(game: Game, side: Side) -> str:
    played = strength.one_shots(game.the_fight, side)
    return _("Cards %(change)s", change=signed(played)) if played else ""


class Odds(View, frozen=True):
    """A bar that is `share` percent green. While there is a `countdown`, it asks for objections."""

    template = "combat/odds.html"

    share: int
    value: str
    value_name: str
    caption: str = ""
    tie: str = ""
    countdown: str = ""


def odds(game: Game, sides: Totals) -> Odds:
    chances, announced = strength.chances(game, sides), game.the_fight.announced
    if dice_to_ask(game):
        return Odds(0, "", "", _("Its dice are not known yet"))
    win, countdown = percent(chances.win), announced.signature if announced else ""
    if not game.rules.board:
        return Odds(
            win, _lead(sides.munchkins - sides.monsters, win), _("Who leads"), countdown=countdown
        )
    tie = _("%(chance)s%% to tie", chance=percent(chances.tie)) if chances.tie else ""
    return Odds(win, f"{win}%", _("Chance to win"), _("to win"), tie, countdown)


def _lead(lead: int, wins: object) -> str:
    if lead > 0:
        return _("Munchkins lead by %(lead)s", lead=lead)
    if lead < 0:
        return _("Monsters lead by %(lead)s", lead=-lead)
    return _("A tie: the Warrior wins") if wins else _("A tie: the monsters win")


def prospect(game: Game) -> str:
    """The fight in a word: its chance, or in a card game its totals."""
    if not (sides := strength.totals(game)) or dice_to_ask(game):
        return ""
    return _chance(game, sides) if game.rules.board else _standing(sides)


def score(game: Game) -> str:
    """For a sheet, which covers the totals."""
    if not (sides := strength.totals(game)):
        return ""
    return " · ".join(filter(None, dict.fromkeys([_standing(sides), prospect(game)])))


def _chance(game: Game, sides: Totals) -> str:
    return f"{percent(strength.chances(game, sides).win)}%"


def _standing(sides: Totals) -> str:
    return f"{whole(sides.munchkins)} : {whole(sides.monsters)}"
