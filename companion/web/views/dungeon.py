"""The sheets about the map."""

from companion.rules.state.records import Id, Place
from companion.rules.state.vocabulary import Direction
from companion.web.views.base import UntypedSheet


class MapSheet(UntypedSheet, frozen=True):
    template = "dungeon/map_sheet.html"


class OfferMapSheet(UntypedSheet, frozen=True):
    template = "dungeon/offer_map_sheet.html"


class DriftSheet(UntypedSheet, frozen=True):
    template = "dungeon/drift_sheet.html"


class RoomSheet(UntypedSheet, frozen=True):
    template = "dungeon/room_sheet.html"

    at: Place


class MoveRoomSheet(UntypedSheet, frozen=True):
    template = "dungeon/move_room_sheet.html"

    at: Place


class PlaceSheet(UntypedSheet, frozen=True):
    template = "dungeon/place_sheet.html"

    piece: Id


class WaySheet(UntypedSheet, frozen=True):
    template = "dungeon/way_sheet.html"
    answers_step = True

    way: Direction


class JunkSheet(UntypedSheet, frozen=True):
    template = "dungeon/junk_sheet.html"
    answers_step = True

    way: Direction | None = None


class PortalSheet(UntypedSheet, frozen=True):
    template = "dungeon/portal_sheet.html"
    answers_step = True
