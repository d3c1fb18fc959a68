"""The Mapmaker's work on a new tile: which room it is, its card, and the links that block."""

from functools import partial

from companion.i18n import gettext as _
from companion.i18n import isolated, mark
from companion.rules.commands.box import DescribeRoom, NameRoom
from companion.rules.commands.dungeon.mapmaking import CopyLinks, check_room
from companion.rules.refusals import Refused, Why
from companion.rules.state.box import RoomCard
from companion.rules.state.dungeon import Room
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Place
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import At, Direction, Link
from companion.service.saving_cards import SaveRoom
from companion.spelling import name_key
from companion.web.text.names import icons, name, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.box.cards import CardForm, matches, tile_card
from companion.web.views.components import Button, Buttons, Compass, Line, Panel, Pick, not_now
from companion.web.views.dungeon.board import Marks, board
from companion.web.views.dungeon.links import portal_colors
from companion.web.views.forms import Form, Letters, Matches, Picking, ask_text, sent_later

_BLOCKING = {
    Link.LOCKED: mark("Locked"),
    Link.HIDDEN: mark("Hidden"),
    Link.WALL: mark("Wall"),
    Link.JUNKY: mark("Junk"),
    Link.PORTAL: mark("Portal"),
}


def mapmaker(game: Game, viewer: Viewer, explorer: int | None = None) -> Player | None:
    """Who copies a tile. If it was explored on the Mapmaker's phone, the player before does."""
    phones = [player for player in game.present if player.id in viewer.with_phones]
    chosen = next((n for n, player in enumerate(phones) if player.id == game.mapmaker), 0)
    busy = viewer.minders.get(explorer or 0, explorer)
    return phones[chosen - (phones[chosen].id == busy)] if phones else None


def new_tile_button(game: Game, viewer: Viewer) -> Button | None:
    """For the newest tile that is this phone's to copy."""
    for at, room in reversed([*game.dungeon.rooms.items()]) if game.settings.map else ():
        if not room.explorer or game.dungeon.is_copied(at):
            continue
        copier = mapmaker(game, viewer, room.explorer)
        if not copier or viewer.acts_for(copier.id):
            found_by = name(room) if room.name else name(game.find_player(room.explorer))
            return Button(_("New tile"), NewTileSheet(at), "pencil", hint=found_by)
    return None


def tile_button(game: Game, at: At | None) -> Button | None:
    """The way to a room's tile. Without a map, `at` is None and means the current room."""
    room = game.room(at)
    if room.entrance or not game.rules.board:
        return None
    if game.dungeon.is_copied(at) if at else room.card.is_complete():
        return Button(
            name(room) if room.name else _("Its tile"),
            TileSheet(at),
            "pencil",
            "quiet",
            icons(room),
        )
    return Button(_("Copy the tile"), NewTileSheet(at), "pencil", "quiet", isolated(room.name))


class NewTileSheet(Sheet, frozen=True):
    """It shows the first step that is still to do, and closes after the last."""

    at: Place | None
    nameless: bool = False
    name: Letters | None = None

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(NameRoom.is_open(game))
        room = check_room(game, self.at)
        if self.name is not None or not (room.name or room.icons_known or self.nameless):
            return self._which_room(game, viewer, room)
        if not room.card.is_complete():
            card = _card(game, viewer, self.at, "", stays=True)
            return Panel(
                _("Copy the tile"), (replace(card, other=None if card.alone else not_now()),)
            )
        if self.at and game.dungeon.unknown_sides(self.at):
            return _links(game, self.at)
        for side in Direction if self.at else ():
            if self.at and game.dungeon.lacks_a_color(self.at, side):
                return Panel(word(Link.PORTAL), portal_colors(game.dungeon, self.at, side))
        raise Refused(Why.NOT_NOW)

    def _which_room(self, game: Game, viewer: Viewer, room: Room) -> Panel:
        typed = ask_text(_("Room name"), search=replace(self, name=sent_later()))
        found = _known_rooms(game, viewer, self.at, self.name or "", stays=True)
        form = Form(Button(_("Next"), NameRoom(self.at, typed), stays=True), inline=True)
        nameless = Button(_("No name"), replace(self, nameless=True), look="quiet")
        others = Buttons((not_now(), nameless), layout="last")
        if not (self.at and (explorer := game.find_player(room.explorer))):
            title = _("Which room is it?")
        else:
            title = _("Which room did %(name)s find?", name=name(explorer))
        where = board(game, Marks(self.at, asked=True)) if self.at else None
        return Panel(title, (where, form, Matches(found.buttons), others))


class TileSheet(Sheet, frozen=True):
    """A room's card, to correct it or to give a flipped tile its other name."""

    follows_the_table = False

    at: Place | None
    name: Letters | None = None

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(NameRoom.is_open(game))
        room = check_room(game, self.at)
        card = _card(game, viewer, self.at, self.name or "", stays=False)
        return Panel(name(room), (card,))


def _known_rooms(game: Game, viewer: Viewer, at: At | None, letters: str, stays: bool) -> Matches:
    """The box's tiles that match the typed letters, without those on the map already."""
    laid = {name_key(room.name) for room in game.dungeon.rooms.values()} if at else set()
    found = viewer.table.box.starting(RoomCard, letters)
    return matches((c for c in found if name_key(c.name) not in laid), partial(NameRoom, at), stays)


def _card(game: Game, viewer: Viewer, at: At | None, letters: str, stays: bool) -> CardForm:
    card, described = game.room(at).card, DescribeRoom(at, sent_later())
    form = tile_card(game.rules, card, TileSheet(at, sent_later()))
    found = _known_rooms(game, viewer, at, letters, stays)
    found = found if letters else replace(found, buttons=())
    alone = described if viewer.table.box.find(RoomCard, card.name) else None
    save = SaveRoom(described, sent_later(), sent_later())
    return replace(form, parts=(found, *form.parts), save=save, alone=alone, stays=stays)


def _links(game: Game, at: At) -> Panel:
    def choice(side: Direction, link: Link) -> Pick:
        label = _(_BLOCKING[link])
        said = _("%(side)s link: %(link)s", side=word(side), link=label.lower())
        return Pick(side, link, Button(label, None, name=said), just_one=True)

    def on(side: Direction) -> tuple[View, ...]:
        known = game.dungeon.link(at, side)
        if known and known is not Link.BLOCKED:
            return (Line(word(known)),)
        return tuple(choice(side, link) for link in game.rules.links if link in _BLOCKING)

    room = game.room(at)
    tile = Button(name(room), TileSheet(at), "pencil", hint=icons(room))
    sides = Compass({side: on(side) for side in Direction}, tile, look="links")
    done = Button(_("The rest are open"), CopyLinks(at, sent_later()), look="gold", stays=True)
    return Panel(_("Any link that blocks?"), (Picking(done, (sides,), not_now()),))
