"""The parts of a story, which its page, its picture and the table screen share."""

from typing import NamedTuple

from companion.i18n import gettext as _
from companion.i18n import isolated
from companion.rules.state.dungeon import Room
from companion.rules.state.pieces import Monster
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Color, Ending
from companion.story.story import Story
from companion.web.drawing import COLORS, SOFT, chart
from companion.web.drawing import dungeon as geometry
from companion.web.text import story as words
from companion.web.text.names import name
from companion.web.views.base import View
from companion.web.views.components import Icon
from companion.web.views.dungeon.board import Marks, Path, Sketch, board, sketch
from companion.web.views.dungeon.cells import monster_icon


class Headline(View, frozen=True):
    template = "story/headline.html"

    icon: Icon
    title: str
    byline: str
    occasion: str
    practice: bool
    ended: bool
    line: str


def headline(story: Story) -> Headline:
    game = story.game
    icon: Icon = "crown" if game.winners else "level"
    return Headline(
        "monster" if game.ending is Ending.MONSTERS_WIN else icon,
        words.headline(story),
        words.byline(story),
        words.occasion(story),
        game.practice,
        game.ending is not None,
        isolated(game.line),
    )


class Lines(View, frozen=True):
    """The level race inside an SVG, from (0, 0). `mark` is the size of a player's shape."""

    template = "story/lines.html"

    race: chart.Chart
    width: int
    height: int
    mark: int


def lines(story: Story, width: int, height: int, mark: int) -> Lines:
    return Lines(chart.race(story, width, height, mark), width, height, mark)


class Race(View, frozen=True):
    template = "story/race.html"

    lines: Lines
    view_box: str
    has_leads: bool
    has_deaths: bool


def race(story: Story, width: int = 290) -> Race:
    view_box = f"-20 -18 {width + 30 + 13 * len(story.standings)} 204"
    return Race(
        lines(story, width, 160, 16), view_box, bool(story.leads), bool(story.chronicle.deaths)
    )


class Fact(NamedTuple):
    title: str
    detail: str = ""
    figure: str = ""
    icon: Icon | None = None
    heading: str = ""


class Facts(View, frozen=True):
    template = "story/facts.html"

    title: str
    facts: tuple[Fact, ...]
    hint: str = ""


class Honors(View, frozen=True):
    """A player's card: a few lines about them, over their `figures`."""

    template = "story/honors.html"

    name: str
    color: Color
    won: bool
    facts: tuple[Fact, ...]
    figures: tuple[tuple[str, str], ...]


def honors(story: Story) -> tuple[Honors, ...]:
    titled = ((career, story.titles.get(career.player.id)) for career in story.standings)
    return tuple(
        Honors(
            words.card_name(story, career),
            career.player.color,
            career.player.id in story.game.winners,
            (Fact(words.honor(title), words.fact(title)),) if title else (),
            tuple(words.figures(story, career)),
        )
        for career, title in titled
    )


def moments(story: Story) -> Facts | None:
    told = tuple(
        Fact(*words.moment(story, moment), heading=_("Turn %(turn)s", turn=moment.turn))
        for moment in story.moments
    )
    return Facts(_("Moments that mattered"), told) if told else None


def villain(story: Story) -> Facts | None:
    if not story.villains:
        return None
    monster = story.villains[0].monster
    life = Fact(name(monster), words.villain_text(story), icon=monster.color or "monster")
    return Facts(words.villain_heading(story), (life,))


def dealings(story: Story) -> Facts | None:
    told = tuple(Fact("", line, heading=heading) for heading, line in words.dealings(story))
    return Facts(_("Friends, allegedly"), told) if told else None


class LegendEntry(NamedTuple):
    """A piece as the map draws it, and what it stands for."""

    icon: Icon
    paint: str
    text: str


class DungeonPicture(View, frozen=True):
    """A game without a map has only the legend."""

    template = "story/dungeon.html"

    title: str
    sketch: Sketch | None
    legend: tuple[LegendEntry, ...]


def dungeon(story: Story) -> DungeonPicture | None:
    """Each munchkin's trail and last room, where they died, the biggest kill and the Boss."""
    landmarks = [*words.landmarks(story)]
    legend = [
        LegendEntry(monster_icon(monster), COLORS[monster.color] if monster.color else SOFT, text)
        for monster, text in landmarks
    ]
    if len(story.game.dungeon.rooms) == 1:
        return DungeonPicture(_("Monsters of note"), None, tuple(legend)) if legend else None
    if any(death.at for death in story.chronicle.deaths):
        legend.append(LegendEntry("skull", SOFT, _("A skull marks each death.")))
    night = _night(story, tuple(monster for monster, _text in landmarks))
    return DungeonPicture(_("The dungeon"), night, tuple(legend))


def _night(story: Story, monsters: tuple[Monster, ...]) -> Sketch:
    game, careers = story.game, story.chronicle.careers
    fallen = [replace(careers[d.player].player, dead=True, at=d.at) for d in story.chronicle.deaths]
    players = (
        *{(p.id, p.at): p for p in fallen}.values(),
        *(player for player in game.players if not player.dead),
    )
    trails = [
        Path(career.player.color, geometry.trail(career.trail, lane, len(careers)), "")
        for lane, career in enumerate(careers.values())
    ]
    # A room's name would shrink the pieces in it until nobody could make them out.
    occupied = {player.at for player in players} | {monster.at for monster in monsters}
    rooms = {
        at: Room(room.number, "" if at in occupied else room.name)
        for at, room in game.dungeon.rooms.items()
    }
    plain = replace(game.dungeon, rooms=rooms)
    night = replace(game, players=players, monsters=monsters, piles=(), dungeon=plain)
    return sketch(board(night, Marks(paths=trails)))
