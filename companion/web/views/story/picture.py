"""The story as one picture, 1080 units across. The phone draws it with its own fonts."""

from typing import Literal, NamedTuple

from companion.rules.state.vocabulary import Color
from companion.story.story import Story
from companion.web.drawing import COLORS, GOLD, INK, SOFT
from companion.web.drawing.picture import size_to_fit, wrap
from companion.web.text import story as words
from companion.web.views.base import View
from companion.web.views.components import Icon
from companion.web.views.dungeon.board import Sketch
from companion.web.views.story import parts

MIDDLE = 540


class TextStyle(NamedTuple):
    x: int
    size: int
    room: int
    fill: str = INK
    anchor: Literal["start", "middle", "end"] = "start"
    font: Literal["plain", "bold", "title"] = "plain"


class Text(NamedTuple):
    text: str
    y: int
    style: TextStyle


class Badge(NamedTuple):
    y: int
    color: Color
    level: int


class Panel(NamedTuple):
    y: int
    height: int


class Picture(View, frozen=True):
    template = "story/picture.html"

    height: int
    icon: Icon
    texts: tuple[Text, ...]
    panels: tuple[Panel, ...]
    badges: tuple[Badge, ...]
    race: tuple[Panel, parts.Lines]
    dungeon: tuple[Panel, Sketch] | None
    legend: tuple[tuple[int, parts.LegendEntry], ...]


class _Canvas:
    """Lays out texts and panels from the top down."""

    def __init__(self) -> None:
        self.y = 250
        self.texts: list[Text] = []
        self.panels: list[Panel] = []

    def line(self, text: str, y: int, style: TextStyle) -> None:
        self.texts.append(
            Text(text, y, style._replace(size=size_to_fit(text, style.size, style.room)))
        )

    def paragraph(self, text: str, style: TextStyle, after: int = 0) -> None:
        for line in wrap(text, style.size, style.room):
            self.line(line, self.y, style)
            self.y += round(style.size * 1.3)
        self.y += after

    def panel(self, height: int) -> Panel:
        self.panels.append(Panel(self.y, height))
        self.y += height + 14
        return self.panels[-1]


def summary_picture(story: Story) -> Picture:
    canvas, top, dungeon = _Canvas(), parts.headline(story), parts.dungeon(story)
    canvas.paragraph(top.title, TextStyle(MIDDLE, 72, 960, GOLD, "middle", "title"), after=-35)
    canvas.paragraph(top.byline, TextStyle(MIDDLE, 32, 1000, INK, "middle"))
    if top.line:
        canvas.paragraph(f"“{top.line}”", TextStyle(MIDDLE, 32, 960, GOLD, "middle", "title"))
    canvas.paragraph(top.occasion, TextStyle(MIDDLE, 26, 1000, SOFT, "middle"))
    race = canvas.panel(420), parts.lines(story, 880 - 27 * len(story.standings), 310, 34)
    badges = _players(canvas, story)
    sketch = (canvas.panel(560), dungeon.sketch) if dungeon and dungeon.sketch else None
    canvas.y += 30
    legend = []
    for entry in dungeon.legend if dungeon else ():
        legend.append((canvas.y, entry))
        canvas.paragraph(entry.text, TextStyle(116, 26, 914, SOFT), after=6)
    _moments_and_villain(canvas, story)
    canvas.paragraph("Quest Companion", TextStyle(MIDDLE, 24, 900, SOFT, "middle"), after=20)
    texts, panels = tuple(canvas.texts), tuple(canvas.panels)
    return Picture(canvas.y, top.icon, texts, panels, badges, race, sketch, tuple(legend))


def _players(canvas: _Canvas, story: Story) -> tuple[Badge, ...]:
    badges = []
    for career, card in zip(story.standings, parts.honors(story), strict=True):
        y = canvas.panel(116).y
        badges.append(Badge(y, card.color, career.level))
        canvas.line(card.name, y + 52, TextStyle(170, 40, 440, COLORS[card.color], font="bold"))
        canvas.line(words.tallies(story, career), y + 92, TextStyle(170, 24, 450, SOFT))
        for title in card.facts:
            canvas.line(title.title, y + 52, TextStyle(1005, 34, 390, GOLD, "end", "title"))
            canvas.line(title.detail, y + 92, TextStyle(1005, 24, 390, SOFT, "end"))
    return tuple(badges)


def _moments_and_villain(canvas: _Canvas, story: Story) -> None:
    sections = [words.moment(story, moment) for moment in story.moments]
    if villain := parts.villain(story):
        sections += ((f"{villain.title}: {each.title}", each.detail) for each in villain.facts)
    canvas.y += 25
    for heading, sentence in sections:
        canvas.paragraph(heading, TextStyle(70, 32, 940, GOLD, font="title"))
        canvas.paragraph(sentence, TextStyle(70, 29, 1020), after=22)
