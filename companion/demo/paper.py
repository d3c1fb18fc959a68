"""Made-up cards and tiles, which stand in for the physical game when the bot plays."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from companion.rules.state.box import MonsterCard, RoomCard, SomeCard
from companion.rules.state.dungeon import ENTRANCE, Edge, edge
from companion.rules.state.game import Game
from companion.rules.state.rule_sets import QUEST
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import (
    Arrow,
    At,
    Barrier,
    Color,
    Direction,
    Footprint,
    Link,
)

MONSTER_NAMES = (
    "Tax Gnome", "Moldy Loaf", "Sulking Wardrobe", "Overdue Librarian", "Gravy Elemental",
    "Passive-Aggressive Bat", "Dread Intern", "Sock Eater", "Lukewarm Wyrm", "Unpaid Ghost",
    "Feral Footstool", "Bog Accountant", "Damp Knight", "Queue Troll", "Stale Baguette",
    "Minor Inconvenience", "Lint Golem", "Smug Heron", "Haunted Kettle", "Wet Blanket",
    "Door-to-Door Druid", "Gnawing Doubt", "Parking Imp", "Soggy Oracle", "Retired Hydra",
    "Fine Print", "Crumb Swarm", "Moth Baron", "Leftover Stew", "Rogue Trolley", "Tepid Djinn",
    "Mumbling Mummy", "Snooze Demon", "Pocket Ogre", "Nosy Gargoyle", "Cursed Cardigan",
    "Budget Basilisk", "Committee",
)  # fmt: skip
_ROOM_NAMES = [
    f"{how} {what}"
    for how in ("Damp", "Dusty", "Drafty", "Crooked", "Sticky", "Gloomy", "Narrow", "Sunken")
    for what in ("Pantry", "Stairwell", "Laundry", "Ballroom", "Office", "Boot Room")
]

# A link lies open side up half the time. The rest follow the box's count of doors and walls.
_LINKS = {Link.PASSAGE: 73, Link.DOOR: 28, Link.LOCKED: 15, Link.HIDDEN: 15, Link.WALL: 15}
_ARROWS = {Arrow.NORTH: 1, Arrow.EAST: 1, Arrow.SOUTH: 1, Arrow.WEST: 1, Arrow.NONE: 2}
_FOOTPRINTS = (*[None] * 3, Footprint.FAST, Footprint.SLOW, Footprint.LURKING, Footprint.CONTRARY)


@cache
def paper_box(seed: int) -> tuple[list[MonsterCard], list[RoomCard]]:
    random = Random(f"box {seed}")
    return [_monster(name, random) for name in MONSTER_NAMES], [
        _room(name, random) for name in _ROOM_NAMES
    ]


def _monster(name: str, random: Random) -> MonsterCard:
    """Half are of Level 6 or less. One in four has several dice, one in five breaks doors,
    and one in four has a bonus against a race or class.
    """
    level, smashes = 1 + int(20 * random.random() ** 1.75), random.random() < 0.2
    footprint = random.choice(_FOOTPRINTS)
    against = Random(name).choice([*QUEST.traits, *[None] * 3 * len(QUEST.traits)])
    return MonsterCard(
        name,
        level,
        dice=random.choices((1, 2, 3), (15, 4, 1))[0],
        treasures=1 + level // 5,
        fearsome=level >= 14 or level % 5 == 0,
        footprints=frozenset(filter(None, [Footprint.SPECIAL if smashes else footprint])),
        passes=frozenset(filter(None, [random.choice((None, *Barrier))] * smashes)),
        smashes=smashes,
        undead=False,
        bonus=(-2, 2, 3, 4)[level % 4] if against else 0,
        against=against,
    )


def _average_strength(card: MonsterCard) -> float:
    return (card.level or 0) + 3.5 * ((card.dice or 1) - 1)


def _room(name: str, random: Random) -> RoomCard:
    """One in three is good for a race or class, as many are bad, and as many modify searches."""
    kinds = QUEST.traits
    good, bad = (frozenset([icon] * (random.random() < 1 / 3)) for icon in random.sample(kinds, 2))
    arrows = random.choices([*_ARROWS], [*_ARROWS.values()], k=len(Color))
    search = random.choice((0, 0, 0, 0, -1, 1))
    return RoomCard(name, dict(zip(Color, arrows, strict=True)), good, bad, search, False, False)


class PaperDungeon:
    """The physical board of one game. Each piece is dealt when it is first looked at."""

    def __init__(self, seed: int, box: int = 0) -> None:
        self._random = Random(f"paper {seed}")
        self._monsters, self._rooms = paper_box(box)
        self._drawn: list[MonsterCard] = []
        self._laid: list[RoomCard] = []
        self._links: dict[Edge, Link] = {}
        self._tiles: dict[At, RoomCard] = {}
        self._cards: dict[int, MonsterCard] = {}

    def _deal(self, seen: list[SomeCard], fitting: Sequence[SomeCard]) -> SomeCard:
        """Pick a card at random, preferring those that this game has not seen yet."""
        card = self._random.choice([each for each in fitting if each not in seen] or fitting)
        seen.append(card)
        return card

    def link(self, at: At, side: Direction) -> Link:
        if (link := edge(at, side)) not in self._links:
            self._links[link] = self._random.choices([*_LINKS], [*_LINKS.values()])[0]
        return self._links[link]

    def tile(self, at: At) -> RoomCard:
        if at not in self._tiles:
            self._tiles[at] = (
                RoomCard("") if at == ENTRANCE else self._deal(self._laid, self._rooms)
            )
        return self._tiles[at]

    def card(self, monster: int, at_most: int = 99) -> MonsterCard:
        if monster not in self._cards:
            fitting = [card for card in self._monsters if _average_strength(card) <= at_most]
            self._cards[monster] = self._deal(self._drawn, fitting or self._monsters)
        return self._cards[monster]

    def flip(self, doors: Iterable[Edge]) -> None:
        self._links |= {edge(*door): Link.PASSAGE for door in doors}

    def known_in_full(self, game: Game) -> Game:
        """The game with every arrow, link and footprint filled in, as players would see it."""
        rooms = {
            at: replace(room, arrows=self.tile(at).arrows)
            for at, room in game.dungeon.rooms.items()
        }
        links = {edge(at, side): self.link(at, side) for at in rooms for side in Direction}
        cards = ((monster, self.card(monster.id)) for monster in game.monsters)
        monsters = tuple(
            replace(
                monster,
                footprints=card.footprints,
                passes=card.passes or frozenset(),
                smashes=bool(card.smashes),
            )
            for monster, card in cards
        )
        dungeon = replace(game.dungeon, rooms=rooms, links=links)
        return replace(game, dungeon=dungeon, monsters=monsters)
