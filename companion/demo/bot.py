"""A simple player for the demo. It makes up a board and cards, and taps what a table would tap."""

from collections.abc import Iterator
from random import Random

from companion.rules.combat.strength import chances
from companion.rules.commands import movement
from companion.rules.commands.base import Command
from companion.rules.commands.combat import fights, results, running
from companion.rules.commands.combat.modifiers import PlayModifier
from companion.rules.commands.dungeon.mapmaking import AnswerMap, PlacePiece
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.dungeon.travel import adjacent_rooms, move_cost
from companion.rules.commands.loot import searching
from companion.rules.commands.monsters import roster
from companion.rules.commands.monsters.bases import free_colors, may_be_crowded_out
from companion.rules.commands.munchkins.stats import Adjust, BuyLevels
from companion.rules.movement.mapped import Question
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.records import MonsterFacts
from companion.rules.state.vocabulary import (
    Arrow,
    At,
    Counter,
    Direction,
    Fate,
    Footprint,
    Link,
    Marker,
    Side,
)

TILES = 25
MONSTER_NAMES = (
    "Tax Gnome", "Moldy Loaf", "Sulking Wardrobe", "Overdue Librarian", "Gravy Elemental",
    "Passive-Aggressive Bat", "Dread Intern", "Sock Eater", "Lukewarm Wyrm", "Unpaid Ghost",
    "Feral Footstool", "Bog Accountant",
)  # fmt: skip

# A link lies open side up half the time. The rest follow the box's count of doors and walls.
_LINKS = {Link.PASSAGE: 73, Link.DOOR: 28, Link.LOCKED: 15, Link.HIDDEN: 15, Link.WALL: 15}
_ARROWS = {Arrow.NORTH: 1, Arrow.EAST: 1, Arrow.SOUTH: 1, Arrow.WEST: 1, Arrow.NONE: 2}
_FOOTPRINTS = (
    None,
    None,
    None,
    Footprint.FAST,
    Footprint.SLOW,
    Footprint.LURKING,
    Footprint.CONTRARY,
)

Move = tuple[int, Command]
"""Who taps, and what."""


class Bot:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self._dealt_with: set[tuple[str, object]] = set()

    def next_move(self, game: Game) -> Move:
        move = next(self._moves(game))
        return move if isinstance(move, tuple) else (game.active_player.id, move)

    def _moves(self, game: Game) -> Iterator[Command | Move]:
        if game.in_monster_turn:
            yield self._in_monster_turn(game)
        elif game.arrival and (free := free_colors(game)):
            yield roster.PickBase(self._random.choice(free))
        elif game.arrival:
            yield roster.CrowdOut(frozenset([may_be_crowded_out(game)[0].id]))
        elif game.fight:
            yield from self._running(game) if game.fight.lost else self._fighting(game)
        elif game.roll:
            yield searching.SettleSearch()
        elif not game.active_player.dead:
            yield from self._own_turn(game, game.active_player)
        yield movement.EndTurn()

    def _once(self, what: str, when: object) -> bool:
        fresh = (what, when) not in self._dealt_with
        self._dealt_with.add((what, when))
        return fresh

    def _in_monster_turn(self, game: Game) -> Command:
        asked = movement.map_plan(game)
        if not isinstance(asked, Question):
            return movement.AllMoved()
        if asked.about == "footprint":
            return movement.SayFootprint(asked.monster.id, self.footprint())
        if asked.about == "link":
            return AnswerMap(link=self.link())
        return AnswerMap(arrow=self.arrow())

    def _own_turn(self, game: Game, player: Player) -> Iterator[Command]:
        company = game.monsters_in(player.at)
        if company and self._once("company", (game.turn, player.at)):
            yield fights.StartFight(company[0].id)
        if self._random.random() < 0.5 and self._once("gear", game.turn) and player.gear < 20:
            yield Adjust(player.id, Counter.GEAR, self._random.randint(1, 3))
        if player.gold >= 1000 and player.level < 9:
            yield BuyLevels(player.id)
        if player.level == 10 and not company and self._once("boss", game.turn):
            if player.at and player.at != ENTRANCE:
                yield PlacePiece(player.id, ENTRANCE)
            self._dealt_with.add(("at the gate", game.turn))
        if ("at the gate", game.turn) in self._dealt_with and self._once("summon", game.turn):
            yield roster.FightBoss()
        if player.move and not company and self._may_search(game, player):
            yield searching.Search()
        explored = len(game.dungeon.rooms) >= TILES and player.at != ENTRANCE
        if explored and not company and self._once("wandering", game.turn):
            yield roster.NewMonster()
        if player.at and player.move and not company:
            yield from self._ways_on(game, player, player.at)
        elif not player.at and self._once("door", game.turn):
            yield roster.NewMonster()

    def _may_search(self, game: Game, player: Player) -> bool:
        worth_it = searching.marker_here(game) is Marker.NONE and player.at not in game.searched
        return worth_it and player.at != ENTRANCE and self._random.random() < 0.45

    def _ways_on(self, game: Game, player: Player, at: At) -> Iterator[Command]:
        dungeon = game.dungeon
        sides = self._random.sample([*Direction], 4)
        for side in sorted(sides, key=lambda side: side.of(at) in dungeon.rooms):
            known = dungeon.link(at, side)
            link = known or self.link()
            if side.of(at) not in dungeon.rooms and len(dungeon.rooms) >= TILES:
                continue
            if known is not Link.WALL and move_cost(game, at, side, link) <= player.move:
                yield Go(side, None if known else link)
        if at != ENTRANCE and self._once("wandering", game.turn):
            yield roster.NewMonster()

    def _fighting(self, game: Game) -> Iterator[Command | Move]:
        fight, odds = game.the_fight, chances(game)
        for monster in game.foes:
            if not monster.name:
                yield roster.EditMonster(monster.id, self._card(game, monster))
        if odds is None:
            yield fights.CountFight()
        elif game.roll:
            yield results.SettleFight()
        elif fight.announced:
            yield results.RollFight()
        else:
            others = [player.id for player in game.present if player.id not in fight.players]
            near = [p for p in fights.possible_helpers(game) if fights.can_reach(game, p)]
            bout = (game.turn, fight.monsters)
            if odds.win < 0.5 and near and self._once("help", bout):
                yield fights.ChooseHelper(self._random.choice(near).id)
            if fight.helper and game.active_player.gold >= 200 and self._once("bribe", bout):
                yield fights.Bribe(200, 1)
            if others and self._once("meddle", bout) and self._random.random() < 0.35:
                card = PlayModifier(Side.MONSTERS, self._random.choice((2, 3, 5)))
                yield self._random.choice(others), card
            if odds.win < 0.6 and self._once("potion", bout):
                yield PlayModifier(Side.MUNCHKINS, self._random.choice((2, 3, 5)))
            yield results.AnnounceRoll()

    def _running(self, game: Game) -> Iterator[Command]:
        player, monster = fights.still_running(game)[0]
        at, got_away = game.player(player).at, running.escapes(game)
        if at and not game.the_fight.fighter(player).runs_to:
            for room in adjacent_rooms(game.dungeon, at):
                yield running.RunTo(player, room)
        if got_away is None:
            yield running.RollToRun(player, monster)
        bad_stuff = [
            fate for fate in (Fate.HITS, Fate.LEVELS, Fate.OTHER) if fate in game.rules.bad_stuff
        ]
        yield running.MeetFate(
            player, monster, Fate.ESCAPED if got_away else self._random.choice(bad_stuff)
        )

    def _card(self, game: Game, monster: Monster) -> MonsterFacts:
        player = game.active_player
        level = self._random.randint(1, min(20, player.level + player.gear + 4))
        return MonsterFacts(
            name=self._random.choice(MONSTER_NAMES),
            level=monster.level or level,
            treasures=1 + level // 5,
            fearsome=level >= 14,
        )

    def footprint(self) -> Footprint | None:
        return self._random.choice(_FOOTPRINTS)

    def arrow(self) -> Arrow:
        return self._random.choices([*_ARROWS], [*_ARROWS.values()])[0]

    def link(self) -> Link:
        return self._random.choices([*_LINKS], [*_LINKS.values()])[0]
