"""A search, and a wade through junk."""

from companion.i18n import gettext as _
from companion.i18n import number, signed
from companion.rules.commands.dungeon.mapmaking import EditRoom
from companion.rules.commands.dungeon.moving import (
    GOLD_THAT_CLEARS_JUNK,
    junk_gold,
)
from companion.rules.commands.loot.searching import ChangeSearch, find, finds_a_monster, piles_found
from companion.rules.state.game import Game
from companion.rules.state.records import RoomFacts
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Link, Marker
from companion.web.text.cards import finds
from companion.web.text.names import name, word
from companion.web.views.base import View, Viewer
from companion.web.views.components import (
    Button,
    Buttons,
    Line,
    Row,
    Stack,
    Stepper,
    offered,
    plus_minus,
    stack,
)
from companion.web.views.dice import Throw, die_to_enter, thrown_dice
from companion.web.views.dungeon.tile import tile_button


def search_stage(game: Game, viewer: Viewer | None) -> Stack:
    lines = []
    if game.the_roll.is_complete:
        found = find(game)
        loot = _(
            "Found: %(loot)s.",
            loot=finds(found.gold, found.treasures, finds_a_monster(game)) or _("Nothing"),
        )
        lines = [
            Line(loot, "monster" if found.monster else "coin" if found.gold else "card", "strong")
        ]
        for pile in piles_found(game):
            lines.append(Line(_("Also picked up: %(loot)s.", loot=name(pile)), "sack", "strong"))
        if found.marker is not Marker.NONE:
            lines.append(Line(_("Mark the room: %(marker)s.", marker=word(found.marker))))
    title = _("%(name)s searches", name=name(game.active_player))
    mine = viewer and viewer.acts_for(game.active_player.id)
    return stack(
        _throw(game, title, lines), die_to_enter(game, viewer), *(_assumed(game) if mine else ())
    )


def _assumed(game: Game) -> tuple[View, ...]:
    """Controls that show the search's dice, modifier and marker, and let the player change them."""
    roll, ransacked = game.the_roll, game.the_roll.marker is not Marker.NONE
    marker = RoomFacts(marker=Marker.NONE if ransacked else Marker.RANSACKED)
    toggle = Button(
        _("Already Ransacked"), EditRoom(game.active_player.at, marker), pressed=ransacked
    )
    dice = plus_minus(_("Dice"), str(len(roll.dice)), lambda by: ChangeSearch(dice=by))
    if not game.here.icons_known:
        dice = replace(
            dice, value=replace(dice.value, icon="d5", unsure=True), caption=_("if no icon")
        )
    tile = tile_button(game, game.active_player.at)
    return Row((dice, _modifier(game))), Buttons(offered(game, tile, toggle))


def _modifier(game: Game) -> Stepper:
    return plus_minus(_("Modifier"), signed(game.the_roll.bonus), lambda by: ChangeSearch(bonus=by))


def junk_stage(game: Game, viewer: Viewer | None) -> Stack:
    lines = []
    if game.the_roll.is_complete:
        gold = junk_gold(game)
        lines = [
            Line(
                _("Found: %(loot)s.", loot=_("%(gold)s gold", gold=number(gold))), "coin", "strong"
            )
        ]
        if gold >= GOLD_THAT_CLEARS_JUNK:
            lines.append(Line(_("That clears it. Flip the link to its open side.")))
    throw = _throw(game, word(Link.JUNKY), lines)
    return stack(throw, die_to_enter(game, viewer), _modifier(game) if viewer else None)


def _throw(game: Game, title: str, lines: list[Line]) -> Throw:
    roll = game.the_roll
    total = signed(roll.bonus) if roll.bonus else ""
    if roll.is_complete and (roll.bonus or len(roll.dice) != 1):
        total += f" = {number(roll.pips() + roll.bonus)}"
    return Throw(title, game.active_player.color, thrown_dice(game), total, tuple(lines))
