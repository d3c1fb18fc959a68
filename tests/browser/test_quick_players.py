"""Three quick players tap whole turns at once, on a clock that only the test moves."""

import json
from dataclasses import dataclass
from random import Random
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

# What a player may mean to tap, and how much they like to.
VERBS = {
    "adjust": 3, "edit_monster": 9, "explore": 4,
    "all_moved": 9, "announce_roll": 9, "answer_map": 9, "count_fight": 4,
    "end_turn": 3, "go": 5, "kill": 4, "lose_fight": 1, "meet_fate": 9, "new_monster": 4,
    "pick_base": 9, "play_modifier": 1, "roll_to_run": 9, "run_to": 9, "say_footprint": 9,
    "search": 2, "settle_fight": 9, "settle_search": 9, "undo_own": 0.3,
}  # fmt: skip

IN_REACH = """() => [...document.querySelectorAll("#screen [data-tap]:enabled")].flatMap((e) => {
    const {x, y, width, height} = e.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    const step = "step" in e.dataset ? document.body.dataset.atStep : "";
    const over = document.querySelector(".stand-in")?.getBoundingClientRect();
    const covered = over && !e.closest(".stand-in")
        && x < over.right && over.left < x + width && y < over.bottom && over.top < y + height;
    const seen = e.contains(document.elementFromPoint(...at)) && !covered;
    return seen ? [[e.dataset.tap, step, Math.round(x), Math.round(y), ...at]] : [];
})"""


@dataclass(frozen=True)
class Control:
    tap: str
    step: str
    left: int
    top: int
    x: float
    y: float

    @property
    def fields(self):
        return dict(parse_qsl(self.tap))


class Player:
    def __init__(self, number, phone):
        self.number, self.phone = number, phone
        self.appeared = {}
        """Each control in reach, and when another phone put it there."""
        self.due, self.run, self.double = 1000 + 170 * number, [], None

    def look(self, now, by_another):
        controls = (Control(*each) for each in self.phone.page.evaluate(IN_REACH))
        self.appeared = {c: self.appeared.get(c, now if by_another else 0) for c in controls}

    def aim(self, random):
        """A run of taps goes on where it began, without a look at the screen."""
        if self.run:
            return self.run.pop(), 0
        by_verb = {}
        for control in self.appeared:
            fields = control.fields
            gains = fields.get("counter") in ("gold", "gear") and int(fields["by"]) > 0
            if fields["do"] in VERBS and (gains or fields["do"] != "adjust"):
                by_verb.setdefault(fields["do"], []).append(control)
        (verb,) = random.choices([*by_verb], [VERBS[verb] for verb in by_verb])
        control = random.choice(by_verb[verb])
        return control, self.appeared[control]


class Game:
    def __init__(self, phones, table, seed):
        self.table, self.random, self.now = table, Random(seed), 0
        self.players = [Player(number, phone) for number, phone in enumerate(phones, start=1)]
        self.counted = self.ignored = self.doubles = 0
        for player in self.players:
            player.phone.stop_the_clock()
            player.look(0, by_another=False)

    def play(self, turns):
        while self.table.game.turn <= turns and self.table.game.in_play:
            player = min(self.players, key=lambda each: each.due)
            self._pass(player.due - self.now)
            if player.double:
                self._second_half(player)
            else:
                self._meant_tap(player)

    def _meant_tap(self, player):
        control, appeared = player.aim(self.random)
        in_a_run = appeared == 0 and control not in player.appeared
        actions, said = self._touch(player, control)
        player.due = self.now + self.random.randint(600, 700)
        if actions:
            self._check(player, control, actions)
        elif "had just changed" in said:
            assert (self.now - appeared <= 420, in_a_run) == (True, False), control
            self.ignored += 1
            return
        else:
            assert control.fields["do"] != "adjust"
            assert "”: " in said, f"{control} was dropped without a word"
        if control.fields["do"] == "adjust":
            player.run = player.run or [control] * self.random.choice((0, 0, 0, 3))
        elif self.random.random() < 0.3:
            player.double, player.due = control, self.now + self.random.randint(100, 400)

    def _check(self, player, control, actions):
        (action,), fields = actions, control.fields
        assert action.actor == player.number
        if fields["do"] == "undo_own":
            assert action.undoes
        else:
            kept = json.loads(action.command)
            assert kept["verb"] == fields["do"]
            if fields["do"] == "adjust":
                meant = {"player": player.number, "counter": fields["counter"]}
                assert kept["fields"] == meant | {"by": int(fields["by"])}
        self.counted += 1

    def _second_half(self, player):
        assert self._touch(player, player.double)[0] == [], f"{player.double} counted twice"
        assert player.phone.page.locator("dialog[open]").count() == 0
        player.double, player.due = None, self.now + self.random.randint(600, 700)
        self.doubles += 1

    def _touch(self, player, control):
        """The actions that it led to, and what the phone said."""
        page, history = player.phone.page, self.table.history
        before = history.seq
        player.phone.touch((control.x, control.y))
        player.phone.settle()
        said = page.evaluate("message.hidden ? '' : message.firstElementChild.textContent")
        page.evaluate("message.hidden || message.lastElementChild.onclick()")
        for each in self.players:
            expect(each.phone.page.locator("body")).to_have_attribute("data-seq", str(history.seq))
            each.look(self.now, by_another=each is not player)
        return history.actions[before:], said

    def _pass(self, milliseconds):
        for player in self.players:
            player.phone.page.clock.run_for(milliseconds)
        self.now += milliseconds
        for player in self.players:
            player.look(self.now, by_another=True)


@pytest.mark.parametrize(("mapped", "seed"), [(False, 1), (True, 2)])
def test_the_log_has_exactly_the_meant_taps_each_for_its_own_player(table, live, mapped, seed):
    phones = table(3, mapped=mapped, settings={"pause": False}, reduced_motion="reduce")
    game = Game(phones, live(), seed)
    game.play(turns=6)
    assert (game.counted > 50, game.doubles > 5, game.ignored < game.counted / 5) == (True,) * 3
