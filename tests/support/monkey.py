"""A monkey at the table. It taps whatever the pages offer, and now and then types nonsense."""

import re
from collections import Counter, defaultdict, deque
from random import Random

from companion.rules.referee import COMMANDS
from tests.support.clients import Page
from tests.support.invariants import flaws
from tests.support.logs import checked_game

NONSENSE = (
    "", " ", "-1", "0", "1.5", "1,000", "9" * 20, "NaN", "<b>&\"", "\x00", "שלום", "🎲",
    "x" * 300, "1,1", "0,0", "5,-3", ",", "red", "north", "true", "%s", "{{7*7}}", "²", "٣",
)  # fmt: skip
_NUMBERS = ("1", "1", "2", "3", "5", "9", "12", "100", "1000")
_NAMES = ("Zed", "Yun", "Xia", "O'Neil & <Zoë>", "Wim")
_TYPED = {"name": _NAMES, "note": _NAMES, "o_clock": ("03:00", "11:00", "19:00")}
# Without a brake, these would end or empty most games before they got anywhere.
_RARE = {
    "call_it_a_night": 0.02,
    "call_last_round": 0.05,
    "remove_player": 0.1,
    "change_settings": 0.1,
    "end_turn": 0.4,
}
_HUBS = ("more", "menu")


def _span(page, region):
    """Where the region's content starts and ends."""
    opening = f'<div id="{region}" class="region">'
    start, depth = page.index(opening) + len(opening), 1
    for tag in re.finditer("<div|</div>", page[start:]):
        depth += 1 if tag[0] == "<div" else -1
        if not depth:
            return start, start + tag.start()
    raise AssertionError(f"{region} is never closed")


def _sheet_name(url):
    return url.split("/")[-1].split("?")[0]


class Monkey:
    """It goes first for the commands and sheets that it has seen least of."""

    def __init__(self, client, seed, accepted=None, opened=None):
        self.client, self.random = client, Random(seed)
        self.accepted, self.opened = (Counter() if c is None else c for c in (accepted, opened))

    def play(self, taps):
        for _ in range(taps):
            self._tap()
            assert not list(flaws(self.client.table.game))

    def try_what_is_new(self):
        """Look through the sheets for commands that it has yet to play, and send each once."""
        pages, looked_at, new = deque([self.client.page()]), Counter(), defaultdict(list)
        while pages:
            page = self._read(pages.popleft())
            untried = self._untried(page)
            for offer in (each for each in page.offers if each.fields.get("do") in untried):
                new[offer.fields["do"]].append(offer)
            for url in self.random.sample(page.sheets, len(page.sheets)):
                looked_at[name := _sheet_name(url)] += 1
                pages += [self.client.get(url).text] if looked_at[name] <= 4 else []
        for verb in self.random.sample(sorted(new), len(new)):
            self._send_one(new[verb])
            assert not list(flaws(self.client.table.game))

    def undo_something(self):
        """Whether an undo from the log was accepted. The game must then be sound, and keep."""
        client, history = self.client, self.client.table.history
        entry = history.entry(max(1, history.seq - self.random.randrange(10)))
        if refusal := client.tap("undo", seq=entry.undone_by or entry.action.seq):
            assert "cannot reach past" not in refusal
            return False
        assert [flaw for each in history.live() for flaw in flaws(each.after)] == []
        imported = checked_game(client.get(f"/t/{client.table.id}/export.json").data)
        assert history.game == imported.game == client.laptop.store.history(client.table.id).game
        return True

    def check_stream(self, stream, shown):
        """The changes that it sends must turn the screen that is `shown` into a fresh one."""
        self.client.table.notify()
        for name, html in stream.read()["regions"].items():
            start, end = _span(shown, name)
            shown = shown[:start] + html + shown[end:]
        fresh = self.client.page()
        assert shown[slice(*_span(shown, "screen"))] == fresh[slice(*_span(fresh, "screen"))]
        return shown

    def _tap(self):
        page = self._read(self.client.page(self.random.choice([""] * 38 + ["/screen", "/story"])))
        while page.sheets and not self._untried(page) and self.random.random() < 0.75:
            names = [*map(_sheet_name, page.sheets)]
            weights = [
                ((name in _HUBS) + 1 + 20 / (1 + self.opened[name])) / names.count(name)
                for name in names
            ]
            name, url = self.random.choices([*zip(names, page.sheets, strict=True)], weights)[0]
            response = self.client.get(url)
            assert response.status_code == 200, url
            self.opened[name] += 1
            page = self._read(response.text)
        self._send_one(page.offers)

    def _send_one(self, offers):
        if offers and (fields := self._choose(offers)):
            answer = self.client.send(fields)
            assert answer.status_code == 200, fields
            if answer.json.get("insist"):
                answer = self.client.send(fields | {"anyway": "1"})
            as_offered = any(offer.fields.get("do") == fields["do"] for offer in offers)
            self.accepted[fields["do"]] += as_offered and "message" not in answer.json
        if self.client.laptop.timers and self.random.random() < 0.7:
            self.client.laptop.timers.pop()()
        self.client.laptop.now += self.random.uniform(0, 20)

    def _untried(self, page):
        return {offer.fields["do"] for offer in page.offers if offer.fields} - {
            *+self.accepted,
            *_RARE,
        }

    def _read(self, html):
        page = Page(html)
        assert len(page.ids) == len(set(page.ids)), Counter(page.ids).most_common(1)
        assert "<Zoë>" not in html
        return page

    def _choose(self, offers):
        # By verb first, and the rarely used first, so that twenty level buttons count as one.
        offers = [offer for offer in offers if offer.fields]
        verbs = sorted({offer.fields["do"] for offer in offers})
        weights = [_RARE.get(verb, 1) / (0.02 + self.accepted[verb]) ** 0.5 for verb in verbs]
        verb = self.random.choices(verbs, weights)[0]
        if self.accepted[verb] and self.random.random() > _RARE.get(verb, 1) * 2.5:
            return None
        offer = self.random.choice([offer for offer in offers if offer.fields["do"] == verb])
        typed = {
            name: self.random.choice(choices or _TYPED.get(name, _NUMBERS))
            for name, choices in offer.inputs.items()
        }
        fields = typed | offer.fields
        if self.random.random() < 0.06:
            fields[self.random.choice([*fields, "player", "monster", "at"])] = self.random.choice(
                NONSENSE
            )
        if self.random.random() < 0.06 and self.accepted[verb]:
            fields["do"] = self.random.choice([verb for verb in COMMANDS if verb not in _RARE])
        return fields
