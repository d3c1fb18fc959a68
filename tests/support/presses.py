"""The bot at a table of four phones. It presses only what they offer, and presses are counted."""

from collections import Counter, deque

from flask import g
from msgspec import Struct
from msgspec.structs import astuple, fields

from companion.rules.commands.base import Intent
from companion.rules.commands.box import NameMonster, NameRoom
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.movement import EndTurn
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import Join, StartGame
from companion.rules.events.combat import FightBegan
from companion.rules.events.dice import MonsterDieRolled
from companion.rules.movement.mapped import Position, plan
from companion.rules.refusals import Refused
from companion.rules.state.rule_sets import NEW_TABLE, Settings
from companion.service.requests import Describe
from companion.service.taps import Tap
from companion.web.views.base import Laptop, Sheet, Viewer
from companion.web.views.components import Button
from companion.web.views.forms import Blank
from companion.web.views.frame import frame
from tests.support.careful_bot import CarefulBot
from tests.support.clients import ORIGIN

MOVING, CORRECTIONS, FIGHTS = "moving", "Move corrections", "fights"
MONSTER_TURN, REST, NAMING = "Monster Turn", "the rest", "naming"

_MOST_SHEETS_DEEP = 4


def _offers(view):
    """Each action in a view, and whether it leaves its sheet open."""
    if isinstance(view, Button):
        yield view.action, not view.closes
    elif isinstance(view, Intent):
        yield view, False
    elif isinstance(view, Struct | dict | tuple):
        parts = astuple(view) if isinstance(view, Struct) else view
        for part in parts.values() if isinstance(parts, dict) else parts:
            yield from _offers(part)


def _blanks(offered, wanted):
    """How many fields must be typed into to send the command, or None if this does not send it."""
    if isinstance(offered, Blank):
        return int(bool(wanted))
    if isinstance(offered, Describe):
        return _blanks(offered.naming, wanted)
    if not isinstance(offered, Struct) or type(offered) is not type(wanted):
        return 0 if offered == wanted else None
    # A button may say more than the bot does, such as the totals that it was drawn for.
    said = (each.name for each in fields(wanted) if getattr(wanted, each.name) != each.default)
    typed = [_blanks(getattr(offered, name), getattr(wanted, name)) for name in said]
    return None if None in typed else sum(typed)


class CountedGame:
    """A name costs one press for its field, whatever its length."""

    def __init__(self, laptop, seed, mapped=True, names=False, box=0):
        settings = Settings(map=mapped, tiles=NEW_TABLE.tiles, pause=False)
        self.laptop, self.table = laptop, laptop.tables.open("1", settings)
        for seat, name in enumerate(("Ana", "Ben", "Cleo", "Dev"), start=1):
            self.table.act(Join(name), Tap(str(seat)), sit_down=True)
        self.table.act(StartGame(), Tap("1"))
        self.bot, self.presses, self.walks = CarefulBot(seed, names, box), Counter(), 0
        self.said = 0
        """The commands, naming aside. No screen could take fewer presses than one for each."""
        self._open, self._truth = {}, None

    @property
    def fights(self):
        events = (event for action in self.table.history.actions for event in action.events)
        return sum(isinstance(event, FightBegan) for event in events)

    def play(self, most_turns=200):
        with self.laptop.app.test_request_context():
            g.table_id = self.table.id
            while (game := self.table.game).in_play and game.turn <= most_turns:
                player, command = self.bot.next_move(game, self.table.box)
                viewer, purpose = (
                    Viewer(self.table, str(player), Laptop(origins=[ORIGIN])),
                    self._purpose(game, command),
                )
                presses = self._reach(viewer, command, purpose) + self._press(viewer, command)
                self.presses[purpose] += presses
                self.said += purpose != NAMING
                if game.settings.map:
                    self._check_monsters(game, command)
        return self

    def _purpose(self, game, command):
        if self.bot.is_naming or isinstance(command, NameMonster | NameRoom):
            return NAMING
        if game.in_monster_turn or isinstance(command, EndTurn):
            return MONSTER_TURN
        if game.fight or game.arrival or command.verb() in ("new_monster", "fight_boss"):
            return FIGHTS
        if isinstance(command, Adjust) and command.counter == "move":
            return CORRECTIONS
        return MOVING if isinstance(command, Go) else REST

    def _reach(self, viewer, command, purpose):
        """The presses that open sheets on the way to its button, or close one that stayed open."""
        game = self.table.game
        if left_open := self._open.pop(viewer.device, None):
            sheet, opened_for = left_open
            if (typing := self._find(viewer, sheet, command, purpose)) is not None:
                return typing
            self.presses[opened_for] += 1
        sheets, seen = deque([(None, 0)]), set()
        while sheets:
            sheet, depth = sheets.popleft()
            if (typing := self._find(viewer, sheet, command, purpose)) is not None:
                return depth + typing
            opens = (
                action for action, _ in self._shown(viewer, sheet) if isinstance(action, Sheet)
            )
            fresh = [
                each for each in dict.fromkeys(opens) if each not in seen and not _has_blank(each)
            ]
            seen.update(fresh)
            sheets += [(each, depth + 1) for each in fresh if depth < _MOST_SHEETS_DEEP]
        raise AssertionError(f"No screen offers {command} in turn {game.turn}")

    def _shown(self, viewer, sheet):
        try:
            return _offers(
                sheet.view(self.table.game, viewer) if sheet else frame(self.table.game, viewer)
            )
        except (Refused, LookupError):
            return ()

    def _find(self, viewer, sheet, command, purpose):
        ways = ((_blanks(action, command), stays) for action, stays in self._shown(viewer, sheet))
        typing, stays = min((way for way in ways if way[0] is not None), default=(None, False))
        if sheet and stays:
            self._open[viewer.device] = sheet, purpose
        return typing

    def _press(self, viewer, command):
        try:
            self.table.act(command, Tap(viewer.device))
        except Refused as refusal:
            if not refusal.objection:
                raise
            self.table.act(command, Tap(viewer.device, anyway=True))
            return 2
        return 1

    def _check_monsters(self, before, command):
        """Each must end its turn where a walk with full knowledge of the board puts it."""
        if isinstance(command, EndTurn):
            events = self.table.history.actions[-1].events
            color = next(event.color for event in events if isinstance(event, MonsterDieRolled))
            self._truth = plan(Position.of(self.bot.paper.known_in_full(before)), color)
        if self._truth and not self.table.game.in_monster_turn:
            rooms = {m.id: m.at for m in self.table.game.monsters if not m.boss}
            trails = self._truth.trails
            assert rooms == {trail.monster: trail.end for trail in trails}, f"turn {before.turn}"
            self.bot.paper.flip(self._truth.smashed)
            self.walks, self._truth = self.walks + sum(bool(trail.steps) for trail in trails), None


def _has_blank(sheet):
    return any(isinstance(value, Blank) for value in astuple(sheet))
