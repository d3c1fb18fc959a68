"""Two nights with one box. The cards are entered on phones, and standies moved from the screen."""

from itertools import count

from playwright.sync_api import expect

from companion.demo.paper import paper_box
from companion.i18n import signed
from companion.rules.commands.box import DescribeMonster, DescribeRoom, NameRoom
from companion.rules.commands.dungeon.mapmaking import AnswerMap, CopyLinks
from companion.rules.commands.movement import AllMoved, EndTurn
from companion.rules.events.dice import MonsterDieRolled
from companion.rules.movement.mapped import Position, plan
from companion.rules.state.box import MonsterCard, RoomCard
from companion.rules.state.vocabulary import Arrow, Direction
from companion.service.taps import Tap
from companion.web.text.names import word
from tests.support.careful_bot import CarefulBot

TURNS = 5
# The ids of the numbered pieces, each with the arrows on its line.
MOVERS = """() => [...document.querySelectorAll(".standie:has(.number)")].map((line) => [
    [...document.querySelectorAll("[data-piece] .badge")]
        .find((badge) => badge.textContent === line.querySelector(".number").textContent)
        ?.closest("[data-piece]").dataset.piece,
    [...line.querySelectorAll(".way")].map((way) => way.ariaLabel.toLowerCase()),
])"""


class Night:
    def __init__(self, phones, table, seed):
        self.phones, self.table, self.bot = phones, table, CarefulBot(seed)
        self.slips, self.walks = count(), 0

    def play(self):
        while (game := self.table.game).turn <= TURNS:
            player, command = self.bot.next_move(game, self.table.box)
            assert not isinstance(command, AnswerMap), "the Monster Turn asked about a room"
            for phone in self.phones:
                phone.newest_rows[phone.page.get_attribute("body", "data-taps")] = (
                    self.table.history.seq
                )
            self._do(self.phones[player - 1], command)
            if command == EndTurn():
                color = next(e.color for e in self.events if isinstance(e, MonsterDieRolled))
                self.truth = plan(Position.of(self.bot.paper.known_in_full(game)), color)
                self.bot.paper.flip(self.truth.smashed)
        return self

    @property
    def events(self):
        return self.table.history.actions[-1].events

    def _do(self, phone, command):
        match command:
            case NameRoom(_, name):
                phone.tap("New tile")
                if self.table.box.find(RoomCard, name):
                    phone.top.get_by_label("Room name").fill(name[:-2].lower())
                    phone.tap(name)
                else:
                    phone.enter("Room name", name)
            case DescribeRoom(_, tile):
                self._copy(phone, tile)
            case CopyLinks(_, links):
                phone.tap(*(f"{side.title()} link: {link}" for side, link in links.items()))
                phone.tap("The rest are open")
            case DescribeMonster(_, card) if phone.button("Its card").count():
                self._enter(phone, card)
            case _:
                if command == AllMoved():
                    self._move_the_standies(self.phones[0])
                self.table.act(command, Tap("laptop", anyway=True))

    def _copy(self, phone, tile):
        arrows = {color: side for color, side in tile.arrows.items() if side is not Arrow.NONE}
        for color, side in arrows.items():
            wrong = [Direction(side).opposite] * (next(self.slips) % 5 == 0)
            phone.tap(*(f"{color.title()} arrow {each}" for each in (*wrong, side)))
        for fold, icons in (("Good for", tile.good), ("Bad for", tile.bad)):
            for icon in icons:
                phone.unfold(fold)
                phone.tap(icon.title())
        if tile.search:
            phone.tap("Search modifier " + signed(tile.search))
        phone.tap("That's all of it")

    def _enter(self, phone, card):
        misspelt = next(self.slips) % 3 == 0
        phone.tap("Its card")
        phone.fill("Monster name", card.name + "h" * misspelt)
        phone.tap(f"Treasures {card.treasures}", *map(word, card.footprints))
        phone.tap(*["Fearsome"] * card.fearsome)
        if card.bonus:
            phone.unfold("A bonus against someone")
            phone.fill("Bonus", str(card.bonus))
            phone.tap(card.against.title())
        if card.smashes:
            phone.unfold("Bad Stuff and more")
            phone.tap("Smashes doors", *map(word, card.passes))
        phone.tap("Done")
        if misspelt:
            phone.tap("More about this monster", "Its card")
            phone.fill("Monster name", card.name)
            phone.tap("Fix the spelling", "Done")
            expect(phone.page.locator("dialog[open]")).to_have_count(0)

    def _move_the_standies(self, phone):
        phone.pause_before(phone.button("More"))
        on_paper = {
            str(trail.monster): [step.direction for step in trail.steps]
            for trail in self.truth.trails
            if trail.steps
        }
        assert dict(phone.page.evaluate(MOVERS)) == on_paper
        self.walks += len(on_paper)


def test_the_standies_end_where_they_should_and_the_box_equals_the_paper(table, live):
    walks = 0
    for seed in (4, 5):
        phones = table(4, mapped=True, settings={"pause": False})
        phones[0].tap("Turn the map")
        walks += Night(phones, live(), seed).play().walks
    monsters, rooms = paper_box(0)
    entered = [*live().box.every(MonsterCard)], [*live().box.every(RoomCard)]
    assert [card for card in entered[0] if card not in monsters] == []
    assert [card for card in entered[1] if card not in rooms] == []
    assert min(walks, *map(len, entered)) >= 3
