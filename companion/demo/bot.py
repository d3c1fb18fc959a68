"""A simple player for the demo. It makes up its cards, and taps what a table would tap."""

from collections.abc import Iterator
from random import Random

from companion.demo.paper import PaperDungeon
from companion.rules.combat.strength import chances
from companion.rules.commands import movement
from companion.rules.commands.base import Command
from companion.rules.commands.combat import fights, results, running
from companion.rules.commands.combat.modifiers import PlayModifier
from companion.rules.commands.dungeon import travel
from companion.rules.commands.dungeon.mapmaking import AnswerMap, FinishLayout, PlacePiece
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.loot import searching
from companion.rules.commands.monsters import roster
from companion.rules.commands.monsters.bases import free_colors, highest, may_be_crowded_out
from companion.rules.commands.munchkins.stats import Adjust, BuyLevels
from companion.rules.movement.mapped import BLOCKING, Question
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.records import MonsterFacts
from companion.rules.state.vocabulary import (
    Arrow,
    At,
    Barrier,
    Counter,
    Direction,
    Fate,
    Link,
    Marker,
    Side,
)

MONSTER_NAMES = (
    "Tax Gnome", "Moldy Loaf", "Sulking Wardrobe", "Overdue Librarian", "Gravy Elemental",
    "Passive-Aggressive Bat", "Dread Intern", "Sock Eater", "Lukewarm Wyrm", "Unpaid Ghost",
    "Feral Footstool", "Bog Accountant",
)  # fmt: skip

Move = tuple[int, Command]
"""Who taps, and what."""


class Bot:
    """One that `describes` its monsters gives them names and Treasures."""

    def __init__(self, seed: int, describes: bool = True) -> None:
        self.paper = PaperDungeon(seed)
        self._random, self._describes = Random(seed), describes
        self._dealt_with: set[tuple[str, object]] = set()
        self._walked: tuple[int, int] | None = None
        """The turn of its latest walk, and the Move that this really left."""

    def next_move(self, game: Game) -> Move:
        move = next(self._moves(game))
        return move if isinstance(move, tuple) else (game.active_player.id, move)

    def _moves(self, game: Game) -> Iterator[Command | Move]:
        if FinishLayout.is_open(game):
            yield FinishLayout()
        elif game.unplaced and not game.fight:
            piece = game.unplaced[0]
            yield PlacePiece(piece.id, (1, 0) if isinstance(piece, Monster) else ENTRANCE)
        elif game.in_monster_turn:
            yield self._in_monster_turn(game)
        elif game.arrival and (free := free_colors(game)):
            yield roster.PickBase(self._random.choice(free))
        elif game.arrival:
            leavers = highest(game) or may_be_crowded_out(game)[:1]
            yield roster.CrowdOut(frozenset(monster.id for monster in leavers))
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

    def _chance(self, share: float) -> bool:
        return self._random.random() < share

    def _in_monster_turn(self, game: Game) -> Command:
        asked = movement.map_plan(game)
        if not (
            isinstance(asked, Question) and asked.at and (color := game.the_monster_turn.color)
        ):
            return movement.AllMoved()
        if asked.about == "footprint":
            return movement.SayFootprint(asked.monster.id, self.paper.footprint(asked.monster.id))
        if asked.side and game.dungeon.link(asked.at, asked.side):
            return AnswerMap(link=self.paper.link(asked.at, asked.side))
        if asked.side:
            return AnswerMap(link=self._at_a_glance(game, asked.at, asked.side))
        arrow = self.paper.arrows(asked.at)[color]
        if arrow is Arrow.NONE:
            return AnswerMap(arrow)
        return AnswerMap(arrow, self._at_a_glance(game, asked.at, Direction(arrow)))

    def _at_a_glance(self, game: Game, at: At, side: Direction) -> Link:
        link = game.dungeon.link(at, side) or self.paper.link(at, side)
        return Link.BLOCKED if link in BLOCKING else Link.OPEN

    def _own_turn(self, game: Game, player: Player) -> Iterator[Command]:
        if self._walked and self._walked[0] == game.turn and self._walked[1] != player.move:
            yield Adjust(player.id, Counter.MOVE, 1 if self._walked[1] > player.move else -1)
        self._walked = None
        company = game.monsters_in(player.at)
        for item in range(2):
            if self._once("gear", (game.turn, item)) and player.gear < 20 and self._chance(0.6):
                yield Adjust(player.id, Counter.GEAR, 1)
        if player.gold >= 1000 and player.level < 9:
            yield BuyLevels(player.id)
        at_the_gate = roster.FightBoss.is_open(game) and player.at in (None, ENTRANCE)
        if at_the_gate and self._once("boss", game.turn):
            yield roster.FightBoss()
        if player.move and not company and self._may_search(game, player):
            yield searching.Search()
        if player.at and player.move and not company:
            yield from self._walk(game, player, player.at)
        may_draw = not player.at or (game.all_tiles_laid and player.at != ENTRANCE)
        if may_draw and not company and self._once("door", game.turn):
            yield roster.NewMonster()

    def _may_search(self, game: Game, player: Player) -> bool:
        worth_it = searching.marker_here(game) is Marker.NONE and player.at not in game.searched
        return worth_it and player.at != ENTRANCE and self._chance(0.45)

    def _walk(self, game: Game, player: Player, here: At) -> Iterator[Go]:
        """It sees every link, and goes on for as long as there is something to go for."""
        board = self.paper.known_in_full(game)
        for goal in self._goals(board, player, here):
            route = travel.route_to(board, here, goal) or ()
            while route and not travel.can_afford(board, route):
                route = route[:-1]
            route = travel.until_held_up(board, route)
            if route and not any(leg.link is Link.WALL for leg in route):
                self._walked = game.turn, max(0, player.move - sum(leg.cost for leg in route))
                yield Go(route[-1].to)

    def _goals(self, board: Game, player: Player, here: At) -> list[At]:
        if player.level == board.rules.top_level:
            return [ENTRANCE] if here != ENTRANCE else []
        dark = [] if board.all_tiles_laid else travel.darkness_in_reach(board, here)
        prey = [
            m.at for m in board.monsters if m.at and (m.level or 0) < player.level + player.gear
        ]
        strolls = [] if board.has_moved else [at for at in board.dungeon.rooms if at != here]
        return [at for kind in (dark, prey, strolls) for at in self._random.sample(kind, len(kind))]

    def _fighting(self, game: Game) -> Iterator[Command | Move]:
        fight, odds = game.the_fight, chances(game)
        for monster in game.foes:
            yield from self._read_card(game, monster)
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
            if others and self._once("meddle", bout) and self._chance(0.35):
                card = PlayModifier(Side.MONSTERS, self._random.choice((2, 3, 5)))
                yield self._random.choice(others), card
            if odds.win < 0.6 and self._once("potion", bout):
                yield PlayModifier(Side.MUNCHKINS, self._random.choice((2, 3, 5)))
            yield results.AnnounceRoll()

    def _running(self, game: Game) -> Iterator[Command]:
        for runner in (game.player(each) for each, _ in fights.still_running(game)):
            fighter = game.the_fight.fighter(runner.id)
            if runner.at and not (fighter.runs_to or fighter.cornered or game.roll):
                for room in travel.adjacent_rooms(
                    self.paper.known_in_full(game).dungeon, runner.at
                ):
                    yield running.RunTo(runner.id, room)
                yield running.NowhereToRun(runner.id)
        player, monster = fights.still_running(game)[0]
        if game.roll and game.roll.monster:
            player, monster = game.roll.player, game.roll.monster
        fighter, got_away = game.the_fight.fighter(player), running.escapes(game)
        if got_away is None and not fighter.cornered:
            yield running.RollToRun(player, monster)
        bad_stuff = [
            fate for fate in (Fate.HITS, Fate.LEVELS, Fate.OTHER) if fate in game.rules.bad_stuff
        ]
        yield running.MeetFate(
            player, monster, Fate.ESCAPED if got_away else self._random.choice(bad_stuff)
        )

    def _read_card(self, game: Game, monster: Monster) -> Iterator[Command]:
        player, level = game.active_player, monster.level
        if not level:
            level = self._random.randint(1, min(20, player.level + player.gear + 4))
            yield fights.CountFight(monster.id, level)
        if self._describes and not monster.name:
            name = self._random.choice(MONSTER_NAMES)
            facts = MonsterFacts(name=name, treasures=1 + level // 5, fearsome=level >= 14)
            yield roster.EditMonster(monster.id, facts)
        if game.rules.board and self._once("card", monster.id) and self._chance(0.2):
            if barrier := self._random.choice((None, *Barrier)):
                yield roster.ChooseMovement(monster.id, True, passes=barrier)
            yield roster.EditMonster(monster.id, MonsterFacts(smashes=True))
