"""The Mapmaker's work: telling the map what the board shows, and putting it right."""

from companion.rules.commands.base import BoardCommand, Decision, StepCommand
from companion.rules.commands.combat import fights
from companion.rules.commands.movement import go_on_if_none_moves
from companion.rules.events.dungeon import (
    ArrowLearned,
    LayoutChanged,
    LinkLearned,
    LinksForgotten,
    MapmakerChosen,
    PiecePlaced,
    QuestionAnswered,
    RoomAdded,
    RoomEdited,
    RoomMoved,
    RoomRemoved,
)
from companion.rules.events.movement import MonsterWalked
from companion.rules.movement.mapped import Question
from companion.rules.movement.turn import map_plan
from companion.rules.refusals import Refused, Why
from companion.rules.state.dungeon import ENTRANCE, Room
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Id, Label, Place, RoomFacts, Trail
from companion.rules.state.vocabulary import (
    Arrow,
    At,
    Cause,
    Color,
    Direction,
    Link,
    Stop,
)

MOST_ROOMS = 120


def add_room(decision: Decision, at: At, cause: Cause) -> None:
    if len(decision.game.dungeon.rooms) >= MOST_ROOMS:
        raise Refused(Why.TOO_MANY, most=MOST_ROOMS)
    _check_on_the_table(at)
    decision.record(RoomAdded(at, cause))


def check_room(game: Game, at: At | None, entrance_too: bool = False) -> Room:
    if at not in (game.dungeon.rooms if game.settings.map else [None]):
        raise Refused(Why.NO_SUCH_ROOM)
    if at == ENTRANCE and not entrance_too:
        raise Refused(Why.ENTRANCE_IS_FIXED)
    return game.room(at)


def learn_link(decision: Decision, at: At, side: Direction, link: Link, portal: str = "") -> None:
    if link not in (*decision.game.rules.links, Link.OPEN, Link.BLOCKED):
        raise Refused(Why.NOT_IN_THIS_GAME)
    if decision.game.dungeon.touches_entrance(at, side):
        raise Refused(Why.ENTRANCE_IS_FIXED)
    decision.record(LinkLearned(at, side, link, portal=portal if link is Link.PORTAL else ""))


class _OnTheMap(BoardCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.settings.map


class _InRoom(_OnTheMap, frozen=True):
    at: Place

    def _room(self, game: Game) -> At:
        check_room(game, self.at)
        return self.at


class SetArrow(_InRoom, frozen=True):
    color: Color
    arrow: Arrow

    def decide(self, decision: Decision) -> None:
        decision.record(ArrowLearned(self._room(decision.game), self.color, self.arrow))


class SetLink(_InRoom, frozen=True):
    side: Direction
    link: Link
    portal: Label = ""

    def decide(self, decision: Decision) -> None:
        learn_link(decision, self._room(decision.game), self.side, self.link, self.portal)


class CopyLinks(_InRoom, frozen=True):
    """Say which of a room's links block. Any other that is still unknown is open."""

    links: dict[Direction, Link]

    def decide(self, decision: Decision) -> None:
        at = self._room(decision.game)
        links = dict.fromkeys(decision.game.dungeon.unknown_sides(at), Link.OPEN) | self.links
        for side in (side for side in Direction if side in links):
            learn_link(decision, at, side, links[side])


class ChooseMapmaker(BoardCommand, frozen=True):
    player: Id

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.settings.map and not game.ending

    def decide(self, decision: Decision) -> None:
        decision.record(MapmakerChosen(decision.game.player(self.player).id))


class AnswerMap(StepCommand, frozen=True):
    """Answer the Monster Turn's current question: a link, or an arrow and its link."""

    arrow: Arrow | None = None
    link: Link | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_monster_turn and game.settings.map

    def decide(self, decision: Decision) -> None:
        asked, color = map_plan(decision.game), decision.game.the_monster_turn.color
        if not (isinstance(asked, Question) and asked.at and color):
            raise Refused(Why.NOT_NOW)
        if asked.about == "arrow" and self.arrow:
            decision.record(ArrowLearned(asked.at, color, self.arrow))
            side = None if self.arrow is Arrow.NONE else Direction(self.arrow)
            if side and self.link and not decision.game.dungeon.link(asked.at, side):
                learn_link(decision, asked.at, side, self.link)
        elif asked.side and self.link:
            learn_link(decision, asked.at, asked.side, self.link)
        else:
            raise Refused(Why.NOT_NOW)
        decision.record(QuestionAnswered())
        go_on_if_none_moves(decision)


class EditRoom(BoardCommand, frozen=True):
    """Change a room's facts. Without a map, `at` is None and means the current room."""

    at: Place | None
    facts: RoomFacts

    def decide(self, decision: Decision) -> None:
        only_marker = self.facts.given().keys() == {"marker"}
        check_room(decision.game, self.at, entrance_too=only_marker)
        decision.record(RoomEdited(self.at, self.facts))


class AddRoom(_OnTheMap, frozen=True):
    at: Place

    def decide(self, decision: Decision) -> None:
        if self.at not in decision.game.dungeon.rooms:
            add_room(decision, self.at, Cause.CORRECTION)


class RemoveRoom(_InRoom, frozen=True):
    def decide(self, decision: Decision) -> None:
        game, at = decision.game, self._room(decision.game)
        if any(piece.at == at for piece in game.pieces):
            raise Refused(Why.ROOM_OCCUPIED)
        if game.room(at).name or game.room(at).arrows or game.room(at).icons_known:
            decision.object(Why.ROOM_IS_KNOWN)
        decision.record(LinksForgotten(at), RoomRemoved(at))


class MoveRoom(_InRoom, frozen=True):
    to: Place

    def decide(self, decision: Decision) -> None:
        if self.to in decision.game.dungeon.rooms:
            raise Refused(Why.ROOM_IN_THE_WAY)
        _check_on_the_table(self.to)
        at = self._room(decision.game)
        decision.record(LinksForgotten(at), RoomMoved(at, self.to))


class PlacePiece(_OnTheMap, frozen=True):
    """Put a piece in a room, for a card or as a correction. A missing room is added."""

    piece: Id
    at: Place

    def decide(self, decision: Decision) -> None:
        game, piece = decision.game, decision.game.piece(self.piece)
        if isinstance(piece, Monster) and not piece.may_stand_in(self.at):
            raise Refused(Why.BOSS_STAYS if piece.boss else Why.MONSTER_IN_ENTRANCE)
        AddRoom(self.at).decide(decision)
        decision.record(PiecePlaced(piece.id, self.at, Cause.CORRECTION))
        if isinstance(piece, Monster) and piece.at and (mapped := map_plan(game)):
            # Before the answer is out, the app has to ask whether it starts or ends there.
            stop = None if isinstance(mapped, Question) else Stop.PUT
            decision.record(MonsterWalked(Trail(piece.id, stop=stop, start=self.at)))
        fights.follow_placed_piece(decision, piece.id)


class FinishLayout(_OnTheMap, StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return super().offered(game) and game.dungeon.laying_out

    def decide(self, decision: Decision) -> None:
        decision.record(LayoutChanged(False))


def _check_on_the_table(at: At) -> None:
    if max(map(abs, at)) > MOST_ROOMS:
        raise Refused(Why.NO_SUCH_ROOM)
