"""A munchkin in a fight: its gear, its dice, and passing the fight on."""

from companion.i18n import gettext as _
from companion.rules.combat.strength import fighter_dice
from companion.rules.commands.combat.fights import ChangeRoomDice, PassFight, undecided
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.rules.state.vocabulary import Counter
from companion.web.text.names import name
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.combat.duel import score
from companion.web.views.components import Button, Buttons, Panel, Row, plus_minus
from companion.web.views.dungeon.tile import tile_button
from companion.web.views.munchkins.character import traits
from companion.web.views.munchkins.counters import stepper


class FighterSheet(Sheet, frozen=True):
    void_after = ChangeRoomDice.void_after

    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(undecided(game) and self.player in game.the_fight.players)
        player, fight = game.player(self.player), game.the_fight
        both = game.munchkins if fight.helper else ()
        tabs = (Button(name(p), FighterSheet(p.id), p.color, pressed=p is player) for p in both)
        numbers: list[View] = [stepper(player, Counter.GEAR, own=False, in_sheet=True, wide=True)]
        if game.rules.board:
            dice = str(fighter_dice(game, fight.fighter(player.id)))
            fewer, more = ChangeRoomDice(player.id, -1), ChangeRoomDice(player.id, 1)
            numbers.append(plus_minus(_("Dice"), dice, fewer, more))
        blocks = (
            Buttons(tuple(tabs), layout="chips"),
            Row(tuple(numbers)),
            Buttons(tuple(filter(None, [tile_button(game)])), layout="one"),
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
