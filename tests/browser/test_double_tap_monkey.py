"""On poor Wi-Fi, two phones double-tap each kind of control in the gallery's screens and sheets."""

from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl

import pytest

from tests.support.gallery import TOURS
from tests.support.gallery.staging import device, show

# For each control in reach: its kind, and the verb that a tap on it asks for, if any.
CONTROLS = """() => {
    const KINDS = "button:enabled, [type=radio]:enabled";
    const top = document.querySelector("dialog[open]") ?? document;
    window.controls = [...top.querySelectorAll(KINDS)]
        .filter((e) => e.checkVisibility() && !e.closest(".preferences, #message"));
    return controls.map((e) => {
        if (e.type === "radio") return {kind: "choice", verb: null, most: 0};
        const form = e.type === "submit" && e.form;
        const sources = [e, form && form.querySelector(":checked[data-tap]"), form];
        const tap = sources.find((source) => source?.dataset?.tap)?.dataset.tap;
        const verb = new URLSearchParams(tap).get("do");
        const sheet = e.getAttribute("hx-get")?.split("?")[0].split("/").pop();
        return {kind: verb ?? sheet ?? "close", verb, sheet, most: e.dataset.repeats ? 2 : 1};
    });
}"""
AIM = """(index) => {
    const control = controls[index];
    for (const input of control.form?.querySelectorAll("input:not([type])") ?? []) {
        input.value ||= input.inputMode ? "100" : "Zed";
    }
    control.scrollIntoView({block: "center"});
    const {x, y, width, height} = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...point)) && point;
}"""


class Fingers:
    def __init__(self, phone):
        self.phone, self.sent, self.opened = phone, {}, []
        phone.page.on("request", self._note)

    def _note(self, request):
        if request.url.endswith("/tap"):
            fields = dict(parse_qsl(request.post_data))
            self.sent["tap:" + fields["key"]] = fields["do"]
        elif request.resource_type == "fetch" and "since=" not in request.url:
            self.opened.append(request.url.split("?")[0].split("/")[-1])

    def verbs_in(self, actions):
        return [self.sent[action.key] for action in actions if action.key in self.sent]


def copy_of(server, scene):
    """The same scene at a table of its own, so that the tour goes on untouched."""
    original = server.tables.get(scene.path.removeprefix("/t/"))
    copy = server.tables.adopt(original.history.actions, None)
    for browser in original.seating.visitors:
        copy.admit(browser)
        if seats := [player.id for player in original.seating.held_by(original.game, browser)]:
            copy.sit(browser, seats)
    return copy, replace(scene, path=f"/t/{copy.id}")


@pytest.mark.parametrize(
    "tour",
    [
        "lobby",
        "turns",
        "sheets",
        "bases-crowded",
        "fights",
        "mobs",
        "searches-crowded",
        "walking",
        "monster-turn",
        "without-a-map",
        "card-games",
    ],
)
def test_every_action_is_one_that_a_first_tap_asked_for(phone, server, wifi, tour):
    random, tried, heard = Random(tour), set(), []
    mine, theirs = (Fingers(phone(reduced_motion="reduce")) for _ in range(2))
    for original in TOURS[tour](server):
        while True:
            table, scene = copy_of(server, original)
            wifi.delay = 0
            show(mine.phone, server, scene)
            controls = mine.phone.page.evaluate(CONTROLS)
            untried = [n for n, control in enumerate(controls) if control["kind"] not in tried]
            if not untried:
                break
            index = random.choice(untried)
            tried.add(controls[index]["kind"])
            other = "2" if scene.browser == "1" else "1"
            table.admit(device(other))
            show(theirs.phone, server, replace(scene, browser=other, sheet=None))
            others = theirs.phone.page.evaluate(CONTROLS)
            picks = {mine: (controls, index), theirs: (others, random.randrange(len(others)))}

            for each in picks:
                each.opened.clear()
            sent_before = len(mine.sent)
            before, wifi.delay = table.history.seq, 0.3
            wifi.replies_to_lose = random.choice((0, 0, 1))
            points = {each: each.phone.page.evaluate(AIM, n) for each, (_, n) in picks.items()}
            firsts = {each: each.phone.touch(point) for each, point in points.items() if point}
            gap = random.uniform(0.15, 0.7)
            for each, at in firsts.items():
                x, y = points[each]
                each.phone.touch((x + random.uniform(-6, 6), y + random.uniform(-6, 6)), at + gap)
            for each, (offered, n) in picks.items():
                each.phone.settle()
                done, asked = each.verbs_in(table.history.actions[before:]), offered[n]
                assert done == [asked["verb"]] * len(done), (scene.name, asked)
                assert len(done) <= asked["most"], (scene.name, asked)
                assert set(each.opened) <= {asked.get("sheet")}, (scene.name, asked)
            if controls[index]["verb"] or controls[index].get("sheet"):
                heard.append(len(mine.sent) > sent_before or bool(mine.opened))
    # The few others lay out of reach, or the second phone had just changed them.
    assert sum(heard) >= 0.85 * len(heard) > 0
