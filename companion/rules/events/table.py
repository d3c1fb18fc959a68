"""Seats, settings, the start and the end."""

from typing import Annotated

from msgspec import Meta

from companion.rules.events.base import Event, FlowEvent
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import (
    Count,
    Gold,
    Id,
    Name,
    Pips,
    Place,
    PlayerFacts,
    SettingFacts,
)
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Color, Ending


class TableOpened(Event, frozen=True, tag="table_opened.1"):
    settings: SettingFacts
    practice: bool = False

    def apply(self, game: Game) -> Game:
        settings = replace(game.settings, **self.settings.given())
        return replace(game, settings=settings, practice=self.practice)


class SettingsChanged(Event, frozen=True, tag="settings_changed.1"):
    settings: SettingFacts

    def apply(self, game: Game) -> Game:
        return replace(game, settings=replace(game.settings, **self.settings.given()))


class PlayerJoined(Event, frozen=True, tag="player_joined.1"):
    player: Id
    name: Name
    color: Color
    level: Count
    health: Count
    move: Count
    gold: Gold
    at: Place | None = None

    def apply(self, game: Game) -> Game:
        player = Player(
            self.player,
            self.name,
            self.color,
            level=self.level,
            health=self.health,
            max_health=self.health,
            max_move=self.move,
            gold=self.gold,
            at=self.at,
        )
        return replace(game, players=(*game.players, player)).having_used(self.player)


class PlayerOutfitted(Event, frozen=True, tag="player_outfitted.1"):
    """A player's starting numbers were reset, as the settings changed after they joined."""

    player: Id
    health: Count
    move: Count
    gold: Gold
    level: Count | None = None

    def apply(self, game: Game) -> Game:
        level = self.level or game.player(self.player).level
        numbers = {"health": self.health, "max_health": self.health, "level": level}
        return game.with_player(self.player, max_move=self.move, gold=self.gold, **numbers)


class PlayerLeft(Event, frozen=True, tag="player_left.1"):
    player: Id

    def apply(self, game: Game) -> Game:
        gone = game.player(self.player)
        heir = next((p.id for p in game.round_order if p is not gone and game.in_play), None)
        return replace(
            game,
            players=tuple(player for player in game.players if player is not gone),
            owed=tuple(owed for owed in game.owed if owed.player != gone.id),
            starter=heir if game.starter == gone.id else game.starter,
        )


class PlayerEdited(Event, frozen=True, tag="player_edited.1"):
    player: Id
    facts: PlayerFacts

    def apply(self, game: Game) -> Game:
        return game.with_player(self.player, **self.facts.given())


class MinderChosen(Event, frozen=True, tag="minder_chosen.1"):
    player: Id
    minder: Id

    def apply(self, game: Game) -> Game:
        return game.with_player(self.player, minder=self.minder)


class LeaverRenamed(Event, frozen=True, tag="leaver_renamed.1"):
    """The name of a player who has left was corrected. Only the story uses it."""

    player: Id
    name: Name


class PlayerRecolored(Event, frozen=True, tag="player_recolored.1"):
    player: Id
    color: Color

    def apply(self, game: Game) -> Game:
        return game.with_player(self.player, color=self.color)


class SeatMoved(Event, frozen=True, tag="seat_moved.1"):
    player: Id
    to: Count

    def apply(self, game: Game) -> Game:
        players = [player for player in game.players if player.id != self.player]
        players.insert(self.to, game.player(self.player))
        return replace(game, players=tuple(players))


class StarterChosen(Event, frozen=True, tag="starter_chosen.1"):
    player: Id
    rolls: Annotated[tuple[tuple[Id, Pips], ...], Meta(max_length=500)] = ()

    def apply(self, game: Game) -> Game:
        return replace(game, starter=game.player(self.player).id)


class GameStarted(FlowEvent, frozen=True, tag="game_started.1"):
    pass


class GameEnded(FlowEvent, frozen=True, tag="game_ended.1"):
    ending: Ending
    winners: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()

    def apply(self, game: Game) -> Game:
        return replace(game, ending=self.ending, winners=self.winners)


class RecordsChanged(Event, frozen=True, tag="records_changed.1"):
    left_out: bool

    def apply(self, game: Game) -> Game:
        return replace(game, left_out=self.left_out)
