"""Each step worked out from the paper cards and tiles, and held against the app's numbers."""

from collections import Counter, defaultdict

from companion.rules.combat.odds import odds, percent
from companion.rules.combat.strength import totals
from companion.rules.commands.combat.modifiers import Enhance, PlayModifier
from companion.rules.commands.combat.results import SettleFight, wins
from companion.rules.commands.combat.rolling import AnnounceRoll
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.dungeon.travel import route_to, until_held_up
from companion.rules.commands.loot.searching import SEARCH_TABLE, Search, SettleSearch
from companion.rules.commands.movement import EndTurn
from companion.rules.events.dice import MonsterDieRolled
from companion.rules.movement.mapped import Position, plan
from companion.rules.state.records import Totals
from companion.rules.state.vocabulary import Race, Side
from companion.web.views.combat import duel
from tests.support.careful_bot import bonus_on_paper, dice_on_paper


class PaperCheck:
    """`checked` counts the comparisons by kind, so that a test can tell that each was made."""

    def __init__(self, bot):
        self.bot, self.paper, self.checked = bot, bot.paper, Counter()
        self._enhanced, self._one_shots = defaultdict(int), Counter()
        self._move = self._trails = None

    def step(self, before, command, after, events):
        match command:
            case Enhance():
                self._enhanced[command.monster] += command.amount
            case PlayModifier():
                self._one_shots[command.side] += command.amount
            case AnnounceRoll():
                self._odds(before)
            case SettleFight():
                self._result(before, after)
            case SettleSearch():
                self._search(before, after)
        if not after.fight or before.is_running_away:
            self._one_shots.clear()
        if after.settings.map:
            self._moving(before, command, after)
            self._monsters(before, command, after, events)

    def _same(self, kind, shown, on_paper, game):
        assert shown == on_paper, f"{kind} in turn {game.turn}: {shown}, and on paper {on_paper}"
        self.checked[kind] += 1

    def _odds(self, game):
        tile, players = self.bot.tile_here(game), game.munchkins
        cards = {monster: self.paper.card(monster.id) for monster in game.foes}
        levels = (
            (20 if m.boss else card.level) + self._enhanced[m.id] for m, card in cards.items()
        )
        bonus = sum(bonus_on_paper(card, players) for card in cards.values())
        sides = Totals(
            sum(player.level + player.gear for player in players) + self._one_shots[Side.MUNCHKINS],
            sum(dice_on_paper(tile, player) for player in players),
            sum(levels) + bonus + self._one_shots[Side.MONSTERS],
            sum(card.dice for card in cards.values()),
        )
        self._same(
            "odds", duel.odds(game, totals(game)).value, f"{percent(odds(sides).win)}%", game
        )
        self.checked["enhanced"] += any(self._enhanced[monster.id] for monster in cards)
        self.checked["bonus"] += bool(bonus)

    def _result(self, before, after):
        (main, *helpers), kills = before.munchkins, len(before.foes)
        if not wins(before):
            for player in before.munchkins:
                self._same(
                    "hits", after.player(player.id).health, max(0, player.health - kills), before
                )
            return
        fearsome = sum(self.paper.card(monster.id).fearsome for monster in before.foes)
        gains = {main: kills + fearsome * (not helpers)}
        gains |= {helper: kills if helper.is_a(Race.ELF) else fearsome for helper in helpers}
        for player, gain in gains.items():
            self._same(
                "levels", after.player(player.id).level, min(10, player.level + gain), before
            )
        self.checked["fearsome"] += fearsome

    def _search(self, before, after):
        tile, player, roll = self.bot.tile_here(before), before.active_player, before.the_roll
        self._same("search dice", len(roll.dice), dice_on_paper(tile, player), before)
        found = SEARCH_TABLE[max(1, min(11, roll.pips() + (tile.search or 0)))]
        piles = (p.gold for p in before.piles if p.at and p.at == player.at and not found.monster)
        self._same("gold", after.active_player.gold, player.gold + found.gold + sum(piles), before)

    def _moving(self, before, command, after):
        """The Move is compared when the player spends more of it, or ends the turn."""
        player = before.active_player
        self._move = player.max_move if self._move is None else self._move
        if isinstance(command, Go | Search | EndTurn) and not player.dead:
            self._same("move", player.move, max(0, self._move), before)
        if isinstance(command, Go) and not before.must_run:
            board = self.paper.known_in_full(before)
            self._move -= sum(
                leg.cost for leg in until_held_up(board, route_to(board, player.at, command.to))
            )
        self._move -= isinstance(command, SettleSearch)
        if after.fight and after.fight.fighters[0].cornered:
            self._move = 0
        if after.turn != before.turn:
            self._move = None

    def _monsters(self, before, command, after, events):
        """Each must end its turn where a walk with full knowledge of the board puts it."""
        if isinstance(command, EndTurn):
            color = next(event.color for event in events if isinstance(event, MonsterDieRolled))
            self._trails = plan(Position.of(self.paper.known_in_full(before)), color)
        if self._trails and not after.in_monster_turn:
            rooms = {monster.id: monster.at for monster in after.monsters if not monster.boss}
            self._same("rooms", rooms, {t.monster: t.end for t in self._trails.trails}, before)
            self.checked["walks"] += sum(bool(trail.steps) for trail in self._trails.trails)
            self.paper.flip(self._trails.smashed)
            self._trails = None
