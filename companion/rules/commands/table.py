"""Setup: the table's options, its seats, and who goes first."""

from typing import Literal

from msgspec.structs import asdict

from companion.rules.commands import turns
from companion.rules.commands.base import Command, Decision, StepCommand
from companion.rules.commands.combat import fights
from companion.rules.commands.monsters.bases import free_colors
from companion.rules.events.dungeon import (
    ExplorationChanged,
    LayoutChanged,
    PiecePlaced,
    PlacesForgotten,
)
from companion.rules.events.monsters import MonsterLeft, MonsterRebased
from companion.rules.events.movement import PadChosen
from companion.rules.events.table import (
    GameStarted,
    MinderChosen,
    PlayerJoined,
    PlayerLeft,
    PlayerOutfitted,
    PlayerRecolored,
    RecordsChanged,
    SeatMoved,
    SettingsChanged,
    StarterChosen,
    TableOpened,
)
from companion.rules.refusals import Refused, Why
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.limits import limits
from companion.rules.state.records import Id, Name, SettingFacts
from companion.rules.state.rule_sets import Settings, rule_set
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Cause, Color, Counter, Exit
from companion.spelling import name_key

FEWEST_PLAYERS = 2


def opening(settings: Settings, practice: bool = False) -> TableOpened:
    """A table's first event. It spells out every setting, so a new default changes no old game."""
    return TableOpened(SettingFacts(**asdict(settings)), practice)


def open_colors(game: Game) -> list[Color]:
    return [color for color in game.rules.colors if not game.player_of(color)]


class _UntilTheEnd(Command, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.ending is None


class ChangeSettings(_UntilTheEnd, frozen=True):
    settings: SettingFacts

    def decide(self, decision: Decision) -> None:
        game, facts = decision.game, self.settings.given()
        wanted = replace(game.settings, **facts)
        rules = rule_set(wanted)
        same_game = (rules, wanted.starting_level) == (game.rules, game.settings.starting_level)
        if not same_game and not game.in_lobby:
            raise Refused(Why.NOT_NOW)
        if len(game.players) > len(rules.colors):
            raise Refused(Why.TOO_MANY_SEATED, most=len(rules.colors), seated=len(game.players))
        if facts.get("map") and not rules.board:
            raise Refused(Why.NOT_IN_THIS_GAME)
        if wanted.edition is not game.settings.edition:
            mapped = rules.board and (wanted.map or not game.rules.board)
            facts |= {"cards_dealt": rules.cards_dealt, "map": facts.get("map", mapped)}
        if rules.tiles != game.rules.tiles:
            facts |= {"tiles": rules.tiles}
        if wanted.mixed and not game.settings.mixed:
            facts |= {"listening": True, "helper_wins": True}  # As its rulebook advises.

        decision.record(SettingsChanged(SettingFacts(**facts)))
        for player in game.players:
            if player.color not in rules.colors:
                decision.record(PlayerRecolored(player.id, open_colors(decision.game)[0]))
        if "tiles" in facts and game.dungeon.fully_explored:
            decision.record(ExplorationChanged(False))
        if game.in_play and wanted.map != game.settings.map:
            _switch_map(decision)


def _switch_map(decision: Decision) -> None:
    game = decision.game
    if not game.settings.map:
        decision.record(PlacesForgotten())
        return
    decision.record(LayoutChanged(True))
    turn = game.monster_turn
    if turn and turn.open and not turn.by_pad and any(trail.steps for trail in turn.trails):
        decision.record(PadChosen())  # The map would move those monsters a second time.


class Join(_UntilTheEnd, frozen=True):
    """Add a player. If `color` is just the form's `suggested` one and is taken, use another."""

    name: Name
    color: Color | None = None
    suggested: Color | None = None

    def decide(self, decision: Decision) -> None:
        game, rules = decision.game, decision.game.rules
        colors = open_colors(game)
        check_name(game, self.name)
        if not colors:
            why = Why.NO_MORE_COLORS if len(rules.colors) == len(Color) else Why.TABLE_FULL
            raise Refused(why, most=len(rules.colors))
        color = self.color
        if color is None or (color is self.suggested and color not in colors):
            color = colors[0]
        _check_color(game, color)
        at = ENTRANCE if game.in_play and game.settings.map else None
        numbers = game.settings.starting_level, rules.health, rules.move, rules.gold
        decision.record(PlayerJoined(decision.new_id, self.name, color, *numbers, at))


class Recolor(Command, frozen=True):
    player: Id
    color: Color

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_lobby

    def decide(self, decision: Decision) -> None:
        _check_color(decision.game, self.color)
        decision.record(PlayerRecolored(self.player, self.color))


class MoveSeat(_UntilTheEnd, frozen=True):
    player: Id
    by: Literal[-1, 1]

    def decide(self, decision: Decision) -> None:
        players = decision.game.players
        seat = players.index(decision.game.player(self.player))
        decision.record(SeatMoved(self.player, (seat + self.by) % len(players)))


class ChooseMinder(_UntilTheEnd, frozen=True):
    """The minder's phone follows this player's turns, for as long as they have no phone."""

    player: Id
    minder: Id

    def decide(self, decision: Decision) -> None:
        if decision.game.player(self.player) is decision.game.player(self.minder):
            raise Refused(Why.SAME_PLAYER)
        decision.record(MinderChosen(self.player, self.minder))


class RemovePlayer(_UntilTheEnd, frozen=True):
    """Remove a player. Their monsters move to any free bases, or leave too `with_monsters`."""

    player: Id
    with_monsters: bool = False

    def decide(self, decision: Decision) -> None:
        game = decision.game
        player = game.player(self.player)
        if game.in_play:
            check_someone_stays(game, player.id)
            if game.active == player.id:
                turns.pass_turn(decision)
            elif game.fight and player.id == game.fight.main:
                fights.close(decision)
            elif game.fight and player.id == game.fight.helper:
                fights.dismiss_helper(decision)
        decision.record(PlayerLeft(player.id))
        for monster in [m for m in decision.game.monsters if m.color is player.color]:
            if (free := free_colors(decision.game)) and (monster.boss or not self.with_monsters):
                decision.record(MonsterRebased(monster.id, free[0]))
            else:
                decision.record(MonsterLeft(monster.id, Exit.REMOVED))


class ChooseStarter(Command, frozen=True):
    """Pick who starts. Without a `player`, all roll a die, and the highest roll again if tied."""

    player: Id | None = None

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_lobby and len(game.players) > 1

    def decide(self, decision: Decision) -> None:
        best = [self.player] if self.player else [player.id for player in decision.game.players]
        rolls: list[tuple[int, int]] = []
        while len(best) > 1:
            thrown = [(player, decision.roll()) for player in best]
            rolls += thrown
            best = [player for player, pips in thrown if pips == max(p for _, p in thrown)]
        decision.record(StarterChosen(best[0], tuple(rolls)))


class StartGame(StepCommand, frozen=True):
    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.in_lobby

    def decide(self, decision: Decision) -> None:
        game = decision.game
        if len(game.present) < FEWEST_PLAYERS:
            raise Refused(Why.TOO_FEW_PLAYERS, fewest=FEWEST_PLAYERS)
        if len(game.present) < game.rules.fewest_players:
            decision.object(Why.MEANT_FOR_MORE, fewest=game.rules.fewest_players)
        decision.record(GameStarted())
        start = (game.rules.health, game.rules.move, game.rules.gold)
        for player in game.players:
            level = max(game.settings.starting_level, limits(game, player, Counter.LEVEL)[0])
            if (player.health, player.max_move, player.gold, player.level) != (*start, level):
                decision.record(PlayerOutfitted(player.id, *start, level))
        if game.settings.map:
            decision.record(*(PiecePlaced(p.id, ENTRANCE, Cause.RETURN) for p in game.players))
        starter = next((p for p in game.present if p.id == game.starter), game.present[0])
        turns.start_turn(decision, starter.id)


class LeaveOut(Command, frozen=True):
    """Keep a test or a botched game out of the hall of fame, or put it back."""

    left_out: bool

    @classmethod
    def offered(cls, game: Game) -> bool:
        return game.ending is not None and not game.practice

    def decide(self, decision: Decision) -> None:
        decision.record(RecordsChanged(self.left_out))


def check_name(game: Game, name: str, but: int | None = None) -> None:
    if any(name_key(p.name) == name_key(name) and p.id != but for p in game.players):
        raise Refused(Why.NAME_TAKEN, name=name)


def _check_color(game: Game, color: Color) -> None:
    if color not in game.rules.colors:
        raise Refused(Why.NOT_IN_THIS_GAME)
    if holder := game.player_of(color):
        raise Refused(Why.COLOR_TAKEN, name=holder.name)


def check_someone_stays(game: Game, leaver: int) -> None:
    if all(player.id == leaver for player in game.present):
        raise Refused(Why.LAST_PLAYER)
