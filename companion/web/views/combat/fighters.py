"""A munchkin in a fight: its gear, its dice, and passing the fight on."""

from functools import partial

from companion.i18n import gettext as _
from companion.rules.combat.strength import fighter_dice
from companion.rules.commands.combat.fights import undecided
from companion.rules.commands.combat.results import PassFight
from companion.rules.commands.combat.rolling import ChangeRoomDice
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Counter
from companion.web.text.names import name
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.combat.duel import score
from companion.web.views.components import (
    Button,
    Buttons,
    Counts,
    Panel,
    Row,
    Stepper,
    Value,
    offered,
    plus_minus,
)
from companion.web.views.dungeon.tile import tile_button
from companion.web.views.munchkins.character import traits
from companion.web.views.munchkins.counters import stepper


def fighter_steppers(
    game: Game, player: Player, own: bool = True, in_sheet: bool = False
) -> tuple[Stepper, ...]:
    gear = stepper(player, Counter.GEAR, own, in_sheet, wide=True)
    if not game.rules.board:
        return (gear,)
    fighter = game.the_fight.fighter(player.id)
    count, sure = fighter_dice(game, fighter), game.here.icons_known or fighter.room_dice
    label = _("Dice") if own else " ".join([_("Dice"), f"({name(player)})"])
    caption = _("Dice") if sure else _("if no icon")
    dice = plus_minus(label, str(count), partial(ChangeRoomDice, player.id), caption)
    counts = Counts(f"{player.id} {ChangeRoomDice.verb()}", count)
    return gear, replace(dice, value=Value("d5", str(count), counts=counts, unsure=not sure))


class FighterSheet(Sheet, frozen=True):
    void_after = ChangeRoomDice.void_after

    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(undecided(game) and self.player in game.the_fight.players)
        player, fight = game.player(self.player), game.the_fight
        both = game.munchkins if fight.helper else ()
        tabs = (Button(name(p), FighterSheet(p.id), p.color, pressed=p is player) for p in both)
        blocks = (
            Buttons(tuple(tabs), layout="chips"),
            Row(fighter_steppers(game, player, own=False, in_sheet=True)),
            Buttons(offered(game, tile_button(game, game.main_player.at)), layout="one"),
            *traits(game, player),
        )
        return Panel(name(player), blocks, player.color, score(game))


class PassSheet(Sheet, frozen=True):
    void_after = PassFight.void_after

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(PassFight.is_open(game))
        others = (p for p in game.present if p is not game.main_player and not p.dead)
        who = (Button(name(player), PassFight(player.id), player.color) for player in others)
        how = _("The turn stays where it is. Who fights instead?")
        return Panel(_("Pass the fight on"), (Buttons(tuple(who), how),))
