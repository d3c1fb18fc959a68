"""What usually comes next after a move, a win or a search. It goes when the player moves on."""

from companion.i18n import gettext as _
from companion.i18n import signed
from companion.rules.commands.dungeon.moving import PayForDoor
from companion.rules.commands.munchkins.stats import LEVEL_PRICE, Adjust, BuyLevels
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.vocabulary import Counter
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel, offered
from companion.web.views.dungeon.board import Marks, board
from companion.web.views.dungeon.stages import latest_route
from companion.web.views.dungeon.tile import new_tile_button

MOST_EQUIPPED = 5


def follow_ups(game: Game, viewer: Viewer, me: Player) -> tuple[Buttons | str, ...]:
    price_is_met = me.gold >= LEVEL_PRICE and me.level + 1 < game.rules.top_level and not me.dead
    buttons = offered(
        game,
        _door_button(game),
        Button(_("Buy a level"), BuyLevels(me.id), "coin") if price_is_met else None,
        new_tile_button(game, viewer),
    )
    # The lower row keeps its place when the upper one comes, as it does with the 1,000th gold.
    return Buttons(buttons, layout="chips") if buttons else "", equipping(game, me) or ""


def equipping(game: Game, me: Player) -> Buttons | None:
    def equip(by: int) -> Button:
        said = _("Equip %(change)s", change=signed(by))
        return Button(signed(by), Adjust(me.id, Counter.GEAR, by), name=said)

    if me.id not in game.may_equip or me.dead:
        return None
    return Buttons(tuple(map(equip, range(1, MOST_EQUIPPED + 1))), _("Equip"), "row", _("new gear"))


def _door_button(game: Game) -> Button | None:
    if (links := game.unsure_links) is None or game.active_player.dead:
        return None
    pay = WhichDoorSheet() if len(links) > 1 else PayForDoor(*links[0]) if links else PayForDoor()
    return Button(_("Locked or hidden door?"), pay, look="quiet")


class WhichDoorSheet(Sheet, frozen=True):
    void_after = PayForDoor.void_after

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.unsure_links)
        doors = {side.of(at): PayForDoor(at, side) for at, side in game.unsure_links or ()}
        marks = Marks(
            game.active_player.at or ENTRANCE, in_reach=[*doors], paths=latest_route(viewer.history)
        )
        ask = Line(_("Tap the room that it led into."), tone="question")
        return Panel(_("Which door was locked or hidden?"), (ask, board(game, marks, doors.get)))
