"""The bot at a real table. It presses only what the screens offer, and its presses are counted."""

import re
from collections import Counter, deque
from functools import lru_cache
from html import unescape
from urllib.parse import parse_qsl

from flask import g
from msgspec.structs import fields

from companion.demo.bot import Bot
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.movement import EndTurn
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.events.dice import MonsterDieRolled
from companion.rules.movement.mapped import Position, plan
from companion.rules.refusals import Refused
from companion.service.table import Tap
from companion.web.access import COOKIE, device
from companion.web.actions import does
from companion.web.painting import Easel

MOVING, CORRECTIONS, FIGHTS = "moving", "Move corrections", "fights"
MONSTER_TURN, REST = "Monster Turn", "the rest"

_BUTTON = re.compile(r'data-tap="([^"]*)"([^>]*)')
_OPENER = re.compile(r'<button[^>]*hx-get="([^"]*)"')
_MOST_SHEETS_DEEP = 2


@lru_cache(maxsize=4096)
def _fields(query):
    return dict(parse_qsl(unescape(query)))


def _offer(html, command):
    """The rest of the tag that sends it. A form or the button may add fields to the command's."""
    wanted = _fields(_BUTTON.search(does(command))[1])
    usual = {each.name for each in fields(command) if getattr(command, each.name) == each.default}
    optional = usual | {*re.findall(r'<input[^>]* name="(\w+)"', html)}
    for query, rest in _BUTTON.findall(html):
        offered = _fields(query)
        if all(
            offered[name] == value if name in offered else name in optional
            for name, value in wanted.items()
        ):
            return rest
    return None


def _purpose(game, command):
    if game.in_monster_turn or isinstance(command, EndTurn):
        return MONSTER_TURN
    if game.fight or game.arrival or command.verb() in ("new_monster", "fight_boss"):
        return FIGHTS
    if isinstance(command, Adjust) and command.counter == "move":
        return CORRECTIONS
    return MOVING if isinstance(command, Go) else REST


class CountedGame:
    """Four players round one phone, which follows whoever must act."""

    def __init__(self, laptop, seed):
        self.phone = laptop.client().start("Ana", "Ben", "Cleo", "Dev", map=1, pause=0)
        self.table, self.bot = self.phone.table, Bot(seed, describes=False)
        self.phone.do("sit", players="1,2,3,4")
        self.presses, self.walks = Counter(), 0
        self._shown = self._still_open = self._ends = None

    def play(self, most_turns=200):
        cookie = {"Cookie": f"{COOKIE}={self.phone.http.get_cookie(COOKIE).value}"}
        with self.phone.laptop.app.test_request_context(f"/t/{self.table.id}", headers=cookie):
            self.phone.laptop.app.preprocess_request()
            g.table_id = self.table.id
            easel = Easel(self.table, None)
            while (game := self.table.game).in_play and game.turn <= most_turns:
                self._shown = easel.paint(self._shown).screen
                _, command = self.bot.next_move(game)
                self.presses[_purpose(game, command)] += self._reach(command) + self._press(command)
                self._check_monsters(game, command)
        return self

    def _reach(self, command):
        """The presses that open and close the sheets on the way to its button."""
        if command == self._still_open:
            return 0
        pages, seen = deque([(self._shown.html("screen"), 0)]), set()
        while pages:
            page, depth = pages.popleft()
            html = self.phone.get(page).text if depth else page
            if (rest := _offer(html, command)) is not None:
                stays = depth and "data-close" not in rest
                self._still_open = command if stays else None
                return depth + bool(stays)
            openers = [url for url in map(unescape, _OPENER.findall(html)) if url not in seen]
            seen.update(openers)
            pages += [(url, depth + 1) for url in reversed(openers) if depth < _MOST_SHEETS_DEEP]
        raise AssertionError(f"No screen offers {command}")

    def _press(self, command):
        try:
            self.table.act(command, Tap(device()))
        except Refused as refusal:
            if not refusal.objection:
                raise
            self.table.act(command, Tap(device(), anyway=True))
            return 2
        return 1

    def _check_monsters(self, before, command):
        """Each must end its turn where a walk with full knowledge of the board puts it."""
        if isinstance(command, EndTurn):
            events = self.table.history.actions[-1].events
            color = next(event.color for event in events if isinstance(event, MonsterDieRolled))
            truth = plan(Position.of(self.bot.paper.known_in_full(before)), color)
            self.bot.paper.flip(truth.smashed)
            self._ends = {trail.monster: trail.end for trail in truth.trails}
            self.walks += sum(bool(trail.steps) for trail in truth.trails)
        if self._ends is not None and not self.table.game.in_monster_turn:
            rooms = {m.id: m.at for m in self.table.game.monsters if not m.boss}
            assert rooms == self._ends, f"turn {before.turn}"
            self._ends = None
