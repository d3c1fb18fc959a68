"""What the map learns, and pieces moving on it."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from companion.rules.events.base import Event, FlowEvent
from companion.rules.state.box import RoomCard
from companion.rules.state.dungeon import UNKNOWN_ROOM, Room, edge
from companion.rules.state.game import Game
from companion.rules.state.records import Id, Label, Place, RoomFacts
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Arrow, At, Cause, Color, Direction, Link


class RoomAdded(Event, frozen=True, tag="room_added.1"):
    at: Place
    cause: Cause

    def apply(self, game: Game) -> Game:
        number = max(room.number for room in game.dungeon.rooms.values()) + 1
        room = Room(number, explorer=game.active if self.cause is Cause.EXPLORING else None)
        return replace(game, dungeon=game.dungeon.with_room(self.at, room))


class RoomEdited(Event, frozen=True, tag="room_edited.1"):
    """A room's facts changed. Without a map, `at` is None and means the current room."""

    at: Place | None
    facts: RoomFacts

    def apply(self, game: Game) -> Game:
        facts = self.facts.given()
        if facts.keys() & {"good", "bad"}:
            facts["icons_known"] = True
        return game.with_room(self.at, **facts)


class RoomNamed(Event, frozen=True, tag="room_named.2"):
    """A room has the name and the facts of this card, and no others."""

    at: Place | None
    card: RoomCard

    def apply(self, game: Game) -> Game:
        given = asdict(self.card).items()
        facts = {fact: getattr(UNKNOWN_ROOM, fact) if v is None else v for fact, v in given}
        known = self.card.good is not None or self.card.bad is not None
        return game.with_room(self.at, **facts, icons_known=known)


class RoomNamed1(RoomNamed, frozen=True, tag="room_named.1"):
    recalled: RoomCard


class MapmakerChosen(Event, frozen=True, tag="mapmaker_chosen.1"):
    player: Id

    def apply(self, game: Game) -> Game:
        return replace(game, mapmaker=self.player)


class MoveUnsure(Event, frozen=True, tag="move_unsure.1"):
    """The links that the latest move crossed without knowing them. With None, its cost is sure."""

    links: Annotated[tuple[tuple[Place, Direction], ...], Meta(max_length=500)] | None

    def apply(self, game: Game) -> Game:
        return replace(game, unsure_links=self.links)


class RoomLeft(Event, frozen=True, tag="room_left.1"):
    """Without a map: the munchkin has left the current room, so its facts are forgotten."""

    def apply(self, game: Game) -> Game:
        return replace(game, unmapped_room=UNKNOWN_ROOM)


class RoomRemoved(Event, frozen=True, tag="room_removed.1"):
    at: Place

    def apply(self, game: Game) -> Game:
        return _without_room(game, self.at)


class RoomMoved(Event, frozen=True, tag="room_moved.1"):
    """The tile takes its arrows and its pieces along. Links stay where they lie."""

    at: Place
    to: Place

    def apply(self, game: Game) -> Game:
        room = game.dungeon.rooms[self.at]
        game = _without_room(game, self.at)
        game = replace(game, dungeon=game.dungeon.with_room(self.to, room))
        return _relocate(game, {self.at: self.to})


class LinksForgotten(Event, frozen=True, tag="links_forgotten.1"):
    """The four links around a square are forgotten, as its tile is about to leave it."""

    at: Place

    def apply(self, game: Game) -> Game:
        dungeon, gone = game.dungeon, {edge(self.at, side) for side in Direction}
        links = {link: kind for link, kind in dungeon.links.items() if link not in gone}
        portals = {link: color for link, color in dungeon.portals.items() if link not in gone}
        return replace(game, dungeon=replace(dungeon, links=links, portals=portals))


class LayoutChanged(FlowEvent, frozen=True, tag="layout_changed.1"):
    laying_out: bool

    def apply(self, game: Game) -> Game:
        return replace(game, dungeon=replace(game.dungeon, laying_out=self.laying_out))


class ArrowLearned(Event, frozen=True, tag="arrow_learned.1"):
    at: Place
    color: Color
    arrow: Arrow

    def apply(self, game: Game) -> Game:
        return game.with_room(self.at, arrows={**game.room(self.at).arrows, self.color: self.arrow})


class LinkLearned(Event, frozen=True, tag="link_learned.1"):
    at: Place
    side: Direction
    link: Link
    smashed: bool = False
    portal: Label = ""

    def apply(self, game: Game) -> Game:
        link = edge(self.at, self.side)
        portals = {other: color for other, color in game.dungeon.portals.items() if other != link}
        portals |= {link: self.portal} if self.portal else {}
        dungeon = replace(game.dungeon.with_links({link: self.link}), portals=portals)
        return replace(game, dungeon=dungeon)


class QuestionAnswered(FlowEvent, frozen=True, tag="question_answered.1"):
    """Marks the action's other events as the answer to a Monster Turn's question."""


class ExplorationChanged(Event, frozen=True, tag="exploration_changed.1"):
    fully_explored: bool

    def apply(self, game: Game) -> Game:
        return replace(game, dungeon=replace(game.dungeon, fully_explored=self.fully_explored))


class MunchkinMoved(FlowEvent, frozen=True, tag="munchkin_moved.1"):
    """A munchkin walked into a room on their own turn."""

    player: Id
    at: Place

    def apply(self, game: Game) -> Game:
        game = replace(game, may_equip=game.may_equip - {self.player})
        return replace(game.with_player(self.player, at=self.at), monster_turn=None, has_moved=True)


class MunchkinFled(FlowEvent, frozen=True, tag="munchkin_fled.1"):
    """A munchkin ran to a room, after a fight that the players settled without the app."""

    player: Id
    at: Place

    def apply(self, game: Game) -> Game:
        return game.with_player(self.player, at=self.at)


class PortalUsed(FlowEvent, frozen=True, tag="portal_used.1"):
    player: Id

    def apply(self, game: Game) -> Game:
        return replace(game, has_moved=True)


class PiecePlaced(Event, frozen=True, tag="piece_placed.1"):
    """A munchkin, a monster or a pile was put somewhere by a card, a rule or a correction."""

    piece: Id
    at: Place
    cause: Cause

    def apply(self, game: Game) -> Game:
        if game.find_player(self.piece):
            return game.with_player(self.piece, at=self.at)
        if game.find_monster(self.piece):
            return game.with_monster(self.piece, at=self.at)
        moved = game.piece(self.piece)
        piles = tuple(replace(pile, at=self.at) if pile is moved else pile for pile in game.piles)
        return replace(game, piles=piles)


class PlacesForgotten(FlowEvent, frozen=True, tag="places_forgotten.1"):
    """The map no longer knows where the pieces are, or only the monsters. It keeps the rooms."""

    only_monsters: bool = False

    def apply(self, game: Game) -> Game:
        if self.only_monsters:
            monsters = tuple(m if m.is_lurking else replace(m, at=None) for m in game.monsters)
            return replace(game, monsters=monsters)
        return _relocate(game, dict.fromkeys(game.dungeon.rooms))


def _without_room(game: Game, gone: At) -> Game:
    rooms = {at: room for at, room in game.dungeon.rooms.items() if at != gone}
    return replace(game, dungeon=replace(game.dungeon, rooms=rooms))


def _relocate(game: Game, places: dict[At, At | None]) -> Game:
    def new(at: At | None) -> At | None:
        return at and places.get(at, at)

    return replace(
        game,
        players=tuple(replace(player, at=new(player.at)) for player in game.players),
        monsters=tuple(replace(monster, at=new(monster.at)) for monster in game.monsters),
        piles=tuple(replace(pile, at=new(pile.at)) for pile in game.piles),
    )
