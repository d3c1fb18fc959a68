"""What is printed on a room's tile: its name, its icons and its search modifier."""

from itertools import islice

from companion.i18n import gettext as _
from companion.i18n import signed
from companion.rules.commands.box import NameRoom
from companion.rules.commands.dungeon.mapmaking import ChooseIcon, EditRoom, check_room
from companion.rules.commands.turns import went_last
from companion.rules.state.box import RoomCard
from companion.rules.state.dungeon import Room
from companion.rules.state.game import Game
from companion.rules.state.records import Place, RoomFacts
from companion.web.text.names import name, word
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.components import Button, Buttons, Panel
from companion.web.views.forms import MOST_MATCHES, Form, Letters, Matches, ask_text, sent_later


def tile_button(game: Game) -> Button | None:
    """A button to edit the room of the current fight or search."""
    if game.here.entrance or not game.rules.board:
        return None
    label = name(game.here) if game.here.name else _("Name or icons of the room")
    return Button(label, TileSheet(game.main_player.at), "pencil", "quiet")


def offer_to_name(game: Game, viewer: Viewer) -> Button | None:
    """A button to name the room, only for the player who went last and has longest to wait."""
    at = game.main_player.at
    if at and not (game.here.name or game.here.entrance) and viewer.me(game) is went_last(game):
        return Button(_("Name the room"), TileSheet(at), "pencil", "quiet")
    return None


class TileSheet(Sheet, frozen=True):
    """Editing a room's tile. Without a map, `at` is None and means the current room."""

    at: Place | None
    name: Letters | None = None

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(NameRoom.is_open(game))
        room = check_room(game, self.at)
        inside = (
            self._matches(game, viewer, room),
            self._icons(game, room, _("Good for"), good=True),
            self._icons(game, room, _("Bad for"), good=False),
            self._search(room),
        )
        typed = ask_text(_("Room name"), room.name, TileSheet(self.at, sent_later()))
        done = Button(_("Done"), NameRoom(self.at, typed), look="gold")
        return Panel(name(room), (Form(done, inside=inside),))

    def _matches(self, game: Game, viewer: Viewer, room: Room) -> Matches:
        """The box's tiles that match the typed letters, without those already in use."""
        if room.name and self.at and not self.name:
            return Matches(())
        laid = {each.card.key for each in (room, *game.dungeon.rooms.values())}
        left = (
            c for c in viewer.table.box.starting(RoomCard, self.name or "") if c.key not in laid
        )
        cards = islice(left, MOST_MATCHES)
        return Matches(tuple(Button(name(card), NameRoom(self.at, card.name)) for card in cards))

    def _icons(self, game: Game, room: Room, title: str, good: bool) -> Buttons:
        shown = room.good if good else room.bad
        chips = (
            Button(
                word(icon),
                ChooseIcon(self.at, icon, good, icon not in shown),
                name=f"{title}: {word(icon)}",
                pressed=icon in shown,
            )
            for icon in game.rules.room_icons
        )
        return Buttons(tuple(chips), title, "chips")

    def _search(self, room: Room) -> Buttons:
        def chip(label: str, search: int = 0, no_search: bool = False) -> Button:
            facts = RoomFacts(search=search, no_search=no_search)
            shown = (room.search, room.no_search) == (search, no_search)
            return Button(label, EditRoom(self.at, facts), pressed=shown)

        modifiers = (chip(signed(by) if by else "0", by) for by in range(-2, 4))
        return Buttons((*modifiers, chip(_("Cannot search"), no_search=True)), _("Search"), "chips")
