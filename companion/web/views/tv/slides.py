"""The table screen before and after play: the invitation, and the summary as a slide show."""

from collections.abc import Iterator
from typing import Literal

from companion.i18n import gettext as _
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.values import replace
from companion.story.digests import digest
from companion.story.fame import HallOfFame
from companion.story.past import Past
from companion.story.story import Story
from companion.web.text.names import name
from companion.web.views.base import View, Viewer
from companion.web.views.story import parts
from companion.web.views.story.hall import regulars_card
from companion.web.views.table.invitation import Invitation, invitation

SLIDE_SECONDS = 10
MOST_CARDS = 6
MOST_FIGURES = 4
ROOMY = 4
"""With up to this many players, their cards have room for more details."""


class Slide(View, frozen=True):
    """A `title` takes the place of the game's headline."""

    template = "tv/slide.html"

    parts: tuple[View, ...]
    layout: Literal["wide", "cards"] = "wide"
    title: str = ""


class Welcome(View, frozen=True):
    template = "tv/welcome.html"

    invitation: Invitation
    players: tuple[parts.Honors, ...]


def welcome(game: Game, viewer: Viewer) -> Welcome:
    facts = 2 if len(game.players) <= ROOMY else 0
    cards = (_card(player, viewer.past.hall, facts) for player in game.players)
    return Welcome(invitation(viewer), tuple(cards))


def _card(player: Player, hall: HallOfFame, facts: int = 4, details: bool = False) -> parts.Honors:
    if not (regular := hall.find(player.name)):
        return parts.Honors(name(player), player.color, False, (parts.Fact(_("New here")),), ())
    card = regulars_card(regular)
    told = (fact if details else fact._replace(detail="") for fact in card.facts[:facts])
    return replace(card, color=player.color, facts=tuple(told))


class Slides(View, frozen=True):
    """`dots` has one for each slide, and is true for this one."""

    template = "tv/slides.html"

    headline: parts.Headline
    slide: Slide
    dots: tuple[bool, ...]


def slides(viewer: Viewer) -> Slides:
    ending = viewer.history.latest_step()
    since = viewer.table.now() - (ending.action.time if ending else 0)
    story = viewer.table.story()
    deck = tuple(_deck(story, viewer.past))
    shown = int(max(0, since) // SLIDE_SECONDS) % len(deck)
    return Slides(parts.headline(story), deck[shown], tuple(n == shown for n in range(len(deck))))


def _deck(story: Story, past: Past) -> Iterator[Slide]:
    cards = parts.honors(story)[:MOST_CARDS]
    yield Slide(
        tuple(replace(card, figures=card.figures[:MOST_FIGURES]) for card in cards), "cards"
    )
    yield Slide((parts.race(story, width=480),))
    for builders in ((parts.moments,), (parts.dungeon, parts.villain)):
        if told := tuple(filter(None, (build(story) for build in builders))):
            yield Slide(told)
    hall, players = HallOfFame((digest(story, identity=""), *past.games)), story.game.players
    if hall.games > 1:
        regulars = (_card(player, hall, details=len(players) <= ROOMY) for player in players)
        yield Slide(tuple(regulars), "cards", _("Hall of fame"))
