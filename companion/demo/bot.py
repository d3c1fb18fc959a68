"""A simple player for the demo. It makes up its cards, and taps what a table would tap."""

from collections.abc import Iterator
from random import Random

from companion.demo.paper import PaperDungeon
from companion.rules.combat.strength import chances, strength, totals, with_helper
from companion.rules.commands import movement, turns
from companion.rules.commands.base import Command
from companion.rules.commands.box import DescribeMonster, DescribeRoom
from companion.rules.commands.combat import fights, helpers, results, rolling, running
from companion.rules.commands.combat.modifiers import Enhance, PlayModifier
from companion.rules.commands.dungeon import travel
from companion.rules.commands.dungeon.mapmaking import AnswerMap, FinishLayout, PlacePiece
from companion.rules.commands.dungeon.moving import Explore, Go
from companion.rules.commands.loot import searching
from companion.rules.commands.monsters import roster
from companion.rules.commands.monsters.bases import free_colors, highest, may_be_crowded_out
from companion.rules.commands.munchkins.character import ChooseClass, ChooseRace
from companion.rules.commands.munchkins.stats import Adjust, BuyLevels
from companion.rules.movement import turn
from companion.rules.movement.mapped import BLOCKING, Question
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.vocabulary import (
    Arrow,
    At,
    Counter,
    Direction,
    Fate,
    Link,
    Marker,
    Side,
)

# The chances that the bot adds gear, searches a room, or meddles in a fight.
GEAR = 0.6
SEARCH = 0.45
MEDDLING = 0.35

Move = tuple[int, Command]
"""The id of the player who taps, and the command."""


class Bot:
    def __init__(self, seed: int, box: int = 0) -> None:
        self.paper = PaperDungeon(seed, box)
        self._random = Random(seed)
        self._dealt_with: set[tuple[str, object]] = set()

    def next_move(self, game: Game) -> Move:
        move = next(self._moves(game))
        return move if isinstance(move, tuple) else (game.main_player.id, move)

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
        asked = turn.map_plan(game)
        if not (
            isinstance(asked, Question) and asked.at and (color := game.the_monster_turn.color)
        ):
            return movement.AllMoved()
        if asked.about == "start_or_end":
            return movement.WalkMonster(asked.monster.id)
        if asked.about == "footprint":
            card = self.paper.card(asked.monster.id)
            abilities = card.passes or frozenset(), bool(card.smashes)
            return movement.SayFootprint(
                asked.monster.id, min(card.footprints or (), default=None), *abilities
            )
        if asked.side and game.dungeon.link(asked.at, asked.side):
            return AnswerMap(link=self.paper.link(asked.at, asked.side))
        if asked.side:
            return AnswerMap(link=self._at_a_glance(game, asked.at, asked.side))
        arrow = self.paper.tile(asked.at).arrows[color]
        if arrow is Arrow.NONE:
            return AnswerMap(arrow)
        return AnswerMap(arrow, self._at_a_glance(game, asked.at, Direction(arrow)))

    def _at_a_glance(self, game: Game, at: At, side: Direction) -> Link:
        link = game.dungeon.link(at, side) or self.paper.link(at, side)
        return Link.BLOCKED if link in BLOCKING else Link.OPEN

    def _own_turn(self, game: Game, player: Player) -> Iterator[Command | Move]:
        company = game.monsters_in(player.at)
        idle = turns.went_last(game)
        if idle.races is None and idle.level > 1:
            yield idle.id, ChooseRace(idle.id, True, self._random.choice(game.rules.races))
        if idle.classes is None and idle.level > 1:
            yield idle.id, ChooseClass(idle.id, True, self._random.choice(game.rules.classes))
        for each in (player, idle):
            fresh = self._once("gear", (game.turn, each.id)) and not each.dead
            if fresh and each.gear < 20 and self._chance(GEAR):
                yield each.id, Adjust(each.id, Counter.GEAR, 1)
        if player.gold >= 1000 and player.level < 9:
            yield BuyLevels(player.id)
        may_fight_boss = roster.FightBoss.is_open(game) and player.at in (None, ENTRANCE)
        if may_fight_boss and self._once("boss", game.turn):
            yield roster.FightBoss()
        if player.move and not company and self._may_search(game, player):
            yield searching.Search()
        if player.at and player.move and not company:
            yield from self._walk(game, player, player.at)
        may_draw = not player.at or (game.all_tiles_laid and player.at != ENTRANCE)
        if may_draw and not company and self._once("door", game.turn):
            yield Explore() if Explore.is_open(game) and player.move else roster.NewMonster()

    def _may_search(self, game: Game, player: Player) -> bool:
        worth_it = game.here.marker is Marker.NONE and player.at not in game.searched
        fresh = self._once("search", (game.turn, player.at))
        return worth_it and fresh and player.at != ENTRANCE and self._chance(SEARCH)

    def _walk(self, game: Game, player: Player, here: At) -> Iterator[Go]:
        """Yield moves towards the bot's goals. Unlike the app, the bot knows every link."""
        board = self.paper.known_in_full(game)
        for goal in self._goals(board, player, here):
            route = travel.route_to(board, here, goal) or ()
            while route and not travel.can_afford(board, route):
                route = route[:-1]
            route = travel.until_held_up(board, route)
            if route and not any(leg.link is Link.WALL for leg in route):
                yield Go(route[-1].to)

    def _goals(self, board: Game, player: Player, here: At) -> list[At]:
        if player.level == board.rules.top_level:
            return [ENTRANCE] if here != ENTRANCE else []
        dark = [] if board.all_tiles_laid else travel.darkness_in_reach(board, here)
        weak_monsters = [
            m.at for m in board.monsters if m.at and (m.level or 0) < player.level + player.gear
        ]
        other_rooms = [] if board.has_moved else [at for at in board.dungeon.rooms if at != here]
        return [
            at
            for kind in (dark, weak_monsters, other_rooms)
            for at in self._random.sample(kind, len(kind))
        ]

    def _fighting(self, game: Game) -> Iterator[Command | Move]:
        fight = game.the_fight
        # The bot plays few cards, so it is dealt only monsters that it might beat.
        cards = {
            m: self.paper.card(m.id, at_most=strength(game.main_player) + 4) for m in game.foes
        }
        for monster, card in cards.items():
            if not monster.level:
                yield fights.CountFight(monster.id, card.level or 1)
        if game.roll:
            yield rolling.RollFight() if rolling.RollFight.is_open(game) else results.SettleFight()
        elif fight.announced:
            yield rolling.RollFight()
        else:
            yield from self._reading(game)
            yield from self._playing_cards(game, _chance_to_win(game))
            yield (
                rolling.AnnounceRoll()
                if game.rules.board or _chance_to_win(game)
                else results.LoseFight()
            )

    def _reading(self, game: Game) -> Iterator[Command | Move]:
        """Enter the cards of the fight's monsters, and its room's tile."""
        for monster in (each for each in game.foes if not each.name):
            yield DescribeMonster(monster.id, self.paper.card(monster.id))
        if (at := game.main_player.at) and not game.here.icons_known:
            yield DescribeRoom(at, self.paper.tile(at))

    def _playing_cards(self, game: Game, win: float) -> Iterator[Command | Move]:
        fight, amount = game.the_fight, self._random.choice((2, 3, 5))
        others = [player.id for player in game.present if player.id not in fight.players]
        near = [
            p.id
            for p in fights.possible_helpers(game)
            if fights.can_reach(game, p)
            and not fights.is_too_low_to_help(game, p)
            and _chance_to_win(with_helper(game, p.id)) > 0.5
        ]
        this_fight = (game.turn, fight.monsters)
        if win < 0.5 and near and self._once("help", this_fight):
            yield helpers.ChooseHelper(self._random.choice(near))
        if others and self._once("meddle", this_fight) and self._chance(MEDDLING):
            enhancer = Enhance(fight.monsters[0], 5, 1) if amount == 5 else None
            yield self._random.choice(others), enhancer or PlayModifier(Side.MONSTERS, amount)
        if win < 0.6 and self._once("potion", this_fight):
            yield PlayModifier(Side.MUNCHKINS, amount)

    def _running(self, game: Game) -> Iterator[Move]:
        player, monster = fights.still_running(game)[0]
        runner, fighter = game.player(player), game.the_fight.fighter(player)
        escape, got_away = running.escape_of(game, player), running.escapes(game, player)
        if runner.at and not (fighter.runs_to or fighter.cornered or escape):
            for room in travel.adjacent_rooms(self.paper.known_in_full(game).dungeon, runner.at):
                yield player, running.RunTo(player, room)
            yield player, running.NowhereToRun(player)
        if not escape and not fighter.cornered:
            yield player, running.RollToRun(player, monster)
        bad_stuff = [f for f in (Fate.HITS, Fate.LEVELS, Fate.OTHER) if f in game.rules.bad_stuff]
        fate = Fate.ESCAPED if got_away else self._random.choice(bad_stuff)
        yield player, running.MeetFate(player, (escape and escape[0]) or monster, fate)


def _chance_to_win(game: Game) -> float:
    sides = totals(game)
    return float(chances(game, sides).win) if sides else 0
