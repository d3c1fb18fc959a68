"""The whole state of one game. It is never stored: the log's events rebuild it."""

from typing import Any, TypeVar

from msgspec import field

from companion.rules.state.dungeon import UNKNOWN_ROOM, Dungeon, Edge, Room
from companion.rules.state.pieces import Monster, Owed, Piece, Pile, Player
from companion.rules.state.rule_sets import RuleSet, Settings, rule_set
from companion.rules.state.steps import Arrival, Drawn, Fight, MonsterTurn, Roll, Trap, Tray
from companion.rules.state.values import Frozen, replace
from companion.rules.state.vocabulary import At, Color, Ending


class Missing(LookupError):
    """The game has no such piece, or no such step is under way."""


class NoSuchPlayer(Missing):
    pass


class NoSuchMonster(Missing):
    pass


class Game(Frozen, frozen=True):
    settings: Settings = field(default_factory=Settings)
    practice: bool = False
    players: tuple[Player, ...] = ()
    monsters: tuple[Monster, ...] = ()
    piles: tuple[Pile, ...] = ()
    owed: tuple[Owed, ...] = ()
    dungeon: Dungeon = field(default_factory=Dungeon)
    last_id: int = 0
    monsters_seen: int = 0

    mapmaker: int | None = None
    starter: int | None = None
    turn: int = 0
    round: int = 0
    last_round: int | None = None
    finish_by: int | None = None
    active: int | None = None
    turn_over: bool = False
    has_moved: bool = False
    searched: frozenset[At] = frozenset()
    died_this_turn: frozenset[int] = frozenset()
    survivors: tuple[int, ...] = ()  # Monsters left by this turn's last fight, to run from.
    ignoring: frozenset[int] = frozenset()  # Monsters that leave this turn's munchkin alone.
    unsure_links: tuple[Edge, ...] | None = None
    """The unknown links that the latest move was charged for as open. Without a map, it is ()."""
    may_equip: frozenset[int] = frozenset()  # The players who have just won or found something.
    uses_pad: bool = False
    unmapped_room: Room = UNKNOWN_ROOM
    """Without a map, the known facts of the room that the active munchkin is in."""

    arrival: Arrival | None = None
    drawn: Drawn | None = None
    trap: Trap | None = None
    fight: Fight | None = None
    roll: Roll | None = None
    monster_turn: MonsterTurn | None = None
    tray: Tray | None = None

    ending: Ending | None = None
    winners: tuple[int, ...] = ()
    left_out: bool = False
    line: str = ""

    @property
    def rules(self) -> RuleSet:
        return rule_set(self.settings)

    @property
    def in_lobby(self) -> bool:
        return self.turn == 0

    @property
    def in_play(self) -> bool:
        return self.turn > 0 and self.ending is None

    @property
    def is_coached(self) -> bool:
        return self.practice and self.in_play and self.settings.map

    @property
    def in_monster_turn(self) -> bool:
        return self.in_play and self.monster_turn is not None and self.monster_turn.open

    @property
    def in_player_turn(self) -> bool:
        return self.in_play and not self.in_monster_turn

    @property
    def can_act(self) -> bool:
        """Whether the active munchkin is alive, with no draw, trap, fight or roll open."""
        busy = self.arrival or self.trap or self.fight or self.roll
        return self.in_player_turn and not busy and not self.active_player.dead

    @property
    def active_player(self) -> Player:
        return self.player(self.active)

    @property
    def main_player(self) -> Player:
        """The active player, unless a card has passed the fight to another."""
        return self.player(self.fight.main if self.fight else self.active)

    @property
    def here(self) -> Room:
        return self.room(self.main_player.at)

    def room(self, at: At | None) -> Room:
        return self.dungeon.rooms[at] if at else self.unmapped_room

    def with_room(self, at: At | None, **changes: Any) -> "Game":
        room = replace(self.room(at), **changes)
        if at is None:
            return replace(self, unmapped_room=room)
        return replace(self, dungeon=self.dungeon.with_room(at, room))

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.away)

    @property
    def round_order(self) -> tuple[Player, ...]:
        """The players in seat order, starting with the one who went first."""
        seat = next((n for n, player in enumerate(self.players) if player.id == self.starter), 0)
        return self.players[seat:] + self.players[:seat]

    @property
    def yet_to_play(self) -> tuple[Player, ...]:
        """Those whose turn in this round comes after the active player's."""
        order = self.round_order
        return tuple(p for p in order[order.index(self.active_player) + 1 :] if not p.away)

    def begins_a_round(self, player: int) -> bool:
        for each in self.round_order:
            if each.id == player:
                return True
            if each.id == self.active or not each.away:
                break
        return False

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return *self.players, *self.monsters, *self.piles

    @property
    def faces_a_monster(self) -> bool:
        """Whether a fight is on, or a drawn monster is waiting for its base."""
        return bool(self.fight or self.arrival)

    @property
    def is_running_away(self) -> bool:
        return self.fight is not None and self.fight.lost

    @property
    def must_run(self) -> bool:
        """Whether the active munchkin is still in the room of a fight that was not won."""
        player = self.active_player
        return not player.dead and any(m.id in self.survivors for m in self.monsters_in(player.at))

    @property
    def all_tiles_laid(self) -> bool:
        return self.dungeon.fully_explored or 0 < self.settings.tiles < len(self.dungeon.rooms)

    @property
    def unplaced(self) -> list[Piece]:
        """The pieces whose room the map does not know, apart from dead munchkins."""
        lost = [piece for piece in self.pieces if self.settings.map and not piece.at]
        return [piece for piece in lost if not (isinstance(piece, Player) and piece.dead)]

    def piece(self, piece: int) -> Piece:
        for each in self.pieces:
            if each.id == piece:
                return each
        raise Missing(piece)

    def find_player(self, player: int | None) -> Player | None:
        for each in self.players:
            if each.id == player:
                return each
        return None

    def find_monster(self, monster: int | None) -> Monster | None:
        for each in self.monsters:
            if each.id == monster:
                return each
        return None

    def player(self, player: int | None) -> Player:
        if found := self.find_player(player):
            return found
        raise NoSuchPlayer(player)

    def monster(self, monster: int | None) -> Monster:
        if found := self.find_monster(monster):
            return found
        raise NoSuchMonster(monster)

    def player_of(self, color: Color | None) -> Player | None:
        return next((player for player in self.players if player.color is color), None)

    def monsters_in(self, at: At | None) -> tuple[Monster, ...]:
        return tuple(monster for monster in self.monsters if at and monster.at == at)

    def foes_in(self, at: At | None) -> tuple[Monster, ...]:
        """The monsters there, without those that ignore this turn's munchkin."""
        return tuple(each for each in self.monsters_in(at) if each.id not in self.ignoring)

    @property
    def the_fight(self) -> Fight:
        return _under_way(self.fight)

    @property
    def the_roll(self) -> Roll:
        return _under_way(self.roll)

    @property
    def the_trap(self) -> Trap:
        return _under_way(self.trap)

    @property
    def the_arrival(self) -> Arrival:
        return _under_way(self.arrival)

    @property
    def the_monster_turn(self) -> MonsterTurn:
        return _under_way(self.monster_turn)

    @property
    def foes(self) -> tuple[Monster, ...]:
        return tuple(map(self.monster, self.fight.monsters)) if self.fight else ()

    @property
    def all_foes(self) -> tuple[Monster, ...]:
        """The fight's monsters, including those that are already beaten."""
        beaten = self.fight.beaten if self.fight else ()
        return *(monster for monster, _how in beaten), *self.foes

    @property
    def munchkins(self) -> tuple[Player, ...]:
        """Those in the fight: the main player, then any helper."""
        return tuple(map(self.player, self.fight.players)) if self.fight else ()

    def with_player(self, player: int, **changes: Any) -> "Game":
        new = replace(self.player(player), **changes)
        return replace(self, players=tuple(new if p.id == player else p for p in self.players))

    def with_monster(self, monster: int, **changes: Any) -> "Game":
        new = replace(self.monster(monster), **changes)
        return replace(self, monsters=tuple(new if m.id == monster else m for m in self.monsters))

    def with_fight(self, **changes: Any) -> "Game":
        return replace(self, fight=replace(self.the_fight, **changes))

    def with_monster_turn(self, **changes: Any) -> "Game":
        return replace(self, monster_turn=replace(self.the_monster_turn, **changes))

    def offering_gear(self, *players: int) -> "Game":
        return replace(self, may_equip=self.may_equip.union(players))

    def having_used(self, new_id: int) -> "Game":
        return replace(self, last_id=max(self.last_id, new_id))


_Step = TypeVar("_Step")


def _under_way(step: _Step | None) -> _Step:
    if step is None:
        raise Missing
    return step
