"""The bot at a table of four phones. It presses only what they offer, and presses are counted."""

from collections import Counter, deque

from flask import g
from msgspec import Struct
from msgspec.structs import astuple, fields

from companion.rules.commands.base import Intent
from companion.rules.commands.box import DescribeMonster, DescribeRoom, NameMonster, NameRoom
from companion.rules.commands.dungeon.mapmaking import CopyLinks
from companion.rules.commands.dungeon.moving import Explore, Go, PayForDoor
from companion.rules.commands.movement import AllMoved, EndTurn
from companion.rules.commands.table import Join, StartGame
from companion.rules.commands.turns import next_player
from companion.rules.refusals import Refused
from companion.rules.state.box import MonsterCard, RoomCard
from companion.rules.state.rule_sets import NEW_TABLE, Settings
from companion.rules.state.vocabulary import Arrow
from companion.service.saving_cards import SaveMonster, SaveRoom
from companion.service.taps import Tap
from companion.web.views.base import Laptop, Sheet, Viewer
from companion.web.views.box.cards import CardForm
from companion.web.views.components import Button
from companion.web.views.forms import Blank
from companion.web.views.frame import frame
from tests.support.careful_bot import CarefulBot
from tests.support.clients import ORIGIN
from tests.support.paper_check import PaperCheck

MOVING, FIGHTS, MONSTER_TURN, REST = WAITED = "moving", "fights", "Monster Turn", "the rest"
"""The presses that the table waits for: the acting player's, and the Monster Turn's."""
OTHERS, MAPMAKER, CARDS = "other players", "the Mapmaker", "monsters' cards"

_MOST_SHEETS_DEEP = 4


def _offers(view):
    """Each action in a view, and whether it leaves its sheet open."""
    if isinstance(view, Button):
        yield view.action, not view.closes
    elif isinstance(view, CardForm):
        yield view.save.described, view.stays
        yield from _offers(view.parts)
    elif isinstance(view, Intent):
        yield view, False
    elif isinstance(view, Struct | dict | tuple):
        parts = astuple(view) if isinstance(view, Struct) else view
        for part in parts.values() if isinstance(parts, dict) else parts:
            yield from _offers(part)


def _entering(value):
    """The presses that fill in one blank. Opening a fold is one, and so is typing into a field."""
    if isinstance(value, RoomCard):
        arrows = sum(arrow is not Arrow.NONE for arrow in value.arrows.values())
        return arrows + bool(value.search) + 2 * (len(value.good) + len(value.bad))
    if isinstance(value, MonsterCard):
        folded = 3 * bool(value.bonus) + (2 + len(value.passes)) * value.smashes
        return 2 + value.fearsome + len(value.footprints) + folded
    return len(value) if isinstance(value, dict | frozenset) else int(bool(value))


def _blanks(offered, wanted):
    """How many fields must be typed into to send the command, or None if this does not send it."""
    if isinstance(offered, Blank):
        return _entering(wanted)
    if not isinstance(offered, Struct) or type(offered) is not type(wanted):
        return 0 if offered == wanted else None
    # A button may say more than the bot does, such as the totals that it was drawn for.
    said = (each.name for each in fields(wanted) if getattr(wanted, each.name) != each.default)
    typed = [_blanks(getattr(offered, name), getattr(wanted, name)) for name in said]
    return None if None in typed else sum(typed)


class CountedGame:
    """Each step is also held against the paper. A name costs one press, whatever its length."""

    def __init__(self, laptop, seed, mapped=True, copies=False, box=0):
        settings = Settings(map=mapped, tiles=NEW_TABLE.tiles, pause=False)
        self.laptop, self.table = laptop, laptop.tables.open("1", settings)
        for seat, name in enumerate(("Ana", "Ben", "Cleo", "Dev"), start=1):
            self.table.act(Join(name), Tap(str(seat)), sit_down=True)
        self.table.act(StartGame(), Tap("1"))
        self.bot, self.presses = CarefulBot(seed, copies, box), Counter()
        self.check, self.commands = PaperCheck(self.bot), Counter()
        self.in_sheets = Counter()
        """The commands that the table waited for, and that were not on the screen."""
        self._open = {}

    def play(self, most_turns=200):
        with self.laptop.app.test_request_context():
            g.table_id = self.table.id
            while (game := self.table.game).in_play and game.turn <= most_turns:
                player, command = self.bot.next_move(game, self.table.box)
                if isinstance(command, AllMoved):
                    player = next_player(game).id
                viewer = Viewer(self.table, str(player), Laptop(origins=[ORIGIN]))
                purpose = self._purpose(game, player, command)
                reaching = self._reach(viewer, command, purpose)
                self.in_sheets[command.verb()] += bool(reaching) and purpose in WAITED
                self.presses[purpose] += reaching + self._press(viewer, command)
                self.commands[command.verb()] += 1
                events = self.table.history.actions[-1].events
                self.check.step(game, command, self.table.game, events)
        return self

    def _purpose(self, game, player, command):
        if isinstance(command, NameRoom | DescribeRoom | CopyLinks):
            return MAPMAKER
        if game.in_monster_turn or isinstance(command, EndTurn):
            return MONSTER_TURN
        if player != game.main_player.id:
            return CARDS if isinstance(command, NameMonster | DescribeMonster) else OTHERS
        if game.fight or game.arrival or command.verb() in ("new_monster", "fight_boss"):
            return FIGHTS
        return MOVING if isinstance(command, Go | Explore | PayForDoor) else REST

    def _reach(self, viewer, command, purpose):
        """The presses that open sheets on the way to its button, or close one that stayed open."""
        game = self.table.game
        if left_open := self._open.pop(viewer.device, None):
            sheet, opened_for = left_open
            if (typing := self._find(viewer, sheet, command, purpose)) is not None:
                return typing
            self.presses[opened_for] += bool(
                self._shown(viewer, sheet)
            )  # Unless it has closed itself.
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
        if saving := {DescribeMonster: SaveMonster, DescribeRoom: SaveRoom}.get(type(command)):
            saving(command).put_to(self.table, Tap(viewer.device))
            return 1
        try:
            self.table.act(command, Tap(viewer.device))
        except Refused as refusal:
            if not refusal.objection:
                raise
            self.table.act(command, Tap(viewer.device, anyway=True))
            return 2
        return 1


def _has_blank(sheet):
    return any(isinstance(value, Blank) for value in astuple(sheet))
