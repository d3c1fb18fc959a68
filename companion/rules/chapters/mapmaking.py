"""The Mapmaker's work: telling the map what the board shows, and putting it right."""

from companion.rules.chapters.monster_turn import map_plan
from companion.rules.dungeon import ENTRANCE
from companion.rules.events.rooms import (
    ArrowLearned,
    ExplorationChanged,
    LinkLearned,
    PiecePlaced,
    QuestionAnswered,
    RoomAdded,
    RoomEdited,
    RoomMoved,
    RoomRemoved,
)
from companion.rules.game import Game
from companion.rules.movement.mapped import Question
from companion.rules.play import BoardCommand, Play, StepCommand
from companion.rules.records import Id, Label, Place, RoomFacts
from companion.rules.refusals import Refused, Why
from companion.rules.words import Arrow, At, Cause, Color, Direction, Link

MOST_ROOMS = 120


def add_room(play: Play, at: At, cause: Cause) -> None:
    if len(play.game.dungeon.rooms) >= MOST_ROOMS:
        raise Refused(Why.TOO_MANY, most=MOST_ROOMS)
    _check_on_the_table(at)
    play.record(RoomAdded(at, cause))


def learn_link(play: Play, at: At, side: Direction, link: Link, portal: str) -> None:
    if link not in play.game.rules.links:
        raise Refused(Why.NOT_IN_THIS_GAME)
    if play.game.dungeon.touches_entrance(at, side):
        raise Refused(Why.ENTRANCE_IS_FIXED)
    play.record(LinkLearned(at, side, link, portal=portal if link is Link.PORTAL else ""))


class _OnTheMap(BoardCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_play and game.settings.map


class _InRoom(_OnTheMap, frozen=True):
    at: Place

    def _room(self, game: Game, entrance_too: bool = False) -> At:
        if self.at not in game.dungeon.rooms:
            raise Refused(Why.NO_SUCH_ROOM)
        if self.at == ENTRANCE and not entrance_too:
            raise Refused(Why.ENTRANCE_IS_FIXED)
        return self.at


class SetArrow(_InRoom, frozen=True):
    color: Color
    arrow: Arrow

    def decide(self, play: Play) -> None:
        play.record(ArrowLearned(self._room(play.game), self.color, self.arrow))


class SetLink(_InRoom, frozen=True):
    side: Direction
    link: Link
    portal: Label = ""

    def decide(self, play: Play) -> None:
        learn_link(play, self._room(play.game), self.side, self.link, self.portal)


class AnswerMap(StepCommand, frozen=True):
    """The one tap for the arrow or link that the Monster Turn is asking about."""

    arrow: Arrow | None = None
    link: Link | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_monster_turn and game.settings.map

    def decide(self, play: Play) -> None:
        asked, color = map_plan(play.game), play.game.the_monster_turn.color
        if not (isinstance(asked, Question) and asked.at and color):
            raise Refused(Why.NOT_NOW)
        if asked.about == "arrow" and self.arrow:
            play.record(ArrowLearned(asked.at, color, self.arrow))
        elif asked.side and self.link:
            learn_link(play, asked.at, asked.side, self.link, portal="")
        else:
            raise Refused(Why.NOT_NOW)
        play.record(QuestionAnswered())


class EditRoom(_InRoom, frozen=True):
    facts: RoomFacts

    def decide(self, play: Play) -> None:
        only_marker = self.facts.given().keys() == {"marker"}
        play.record(RoomEdited(self._room(play.game, entrance_too=only_marker), self.facts))


class AddRoom(_OnTheMap, frozen=True):
    at: Place

    def decide(self, play: Play) -> None:
        if self.at not in play.game.dungeon.rooms:
            add_room(play, self.at, Cause.CORRECTION)


class RemoveRoom(_InRoom, frozen=True):
    def decide(self, play: Play) -> None:
        game, at = play.game, self._room(play.game)
        if any(piece.at == at for piece in game.pieces):
            raise Refused(Why.ROOM_OCCUPIED)
        play.record(RoomRemoved(at))


class MoveRoom(_InRoom, frozen=True):
    to: Place

    def decide(self, play: Play) -> None:
        if self.to in play.game.dungeon.rooms:
            raise Refused(Why.ROOM_IN_THE_WAY)
        _check_on_the_table(self.to)
        play.record(RoomMoved(self._room(play.game), self.to))


class PlacePiece(_OnTheMap, frozen=True):
    """A card moved it, or the map had it wrong. A square that has no room yet gets one."""

    piece: Id
    at: Place

    def decide(self, play: Play) -> None:
        game = play.game
        if not game.find_player(self.piece):
            if game.monster(self.piece).boss:
                raise Refused(Why.BOSS_STAYS)
            if self.at == ENTRANCE:
                raise Refused(Why.MONSTER_IN_ENTRANCE)
        AddRoom(self.at).decide(play)
        play.record(PiecePlaced(self.piece, self.at, Cause.CORRECTION))


class SetFullyExplored(_OnTheMap, frozen=True):
    fully_explored: bool

    def decide(self, play: Play) -> None:
        play.record(ExplorationChanged(self.fully_explored))


def _check_on_the_table(at: At) -> None:
    if max(map(abs, at)) > MOST_ROOMS:
        raise Refused(Why.NO_SUCH_ROOM)
