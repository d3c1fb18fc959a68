"""The story as a page: the summary, or the story so far."""

from flask import url_for

from companion.i18n import gettext as _
from companion.rules.state.game import Game
from companion.rules.state.values import replace
from companion.service.undoing import Undo
from companion.story.story import Story
from companion.web.views.base import View, Viewer
from companion.web.views.components import Button, Url
from companion.web.views.log import LogSheet
from companion.web.views.story import parts
from companion.web.views.table.menu import MenuSheet


class StoryPage(View, frozen=True):
    """Only the summary has `buttons`, and with them Export and Rematch."""

    template = "story/page.html"

    headline: parts.Headline | None = None
    columns: tuple[tuple[View, ...], ...] = ()
    buttons: tuple[Button, ...] = ()
    onwards: Button | None = None


def _page(story: Story, buttons: tuple[Button, ...] = ()) -> StoryPage:
    builders = parts.dungeon, parts.moments, parts.villain, parts.dealings, parts.luck, parts.colors
    people = parts.race(story), *parts.honors(story)
    events = tuple(filter(None, (build(story) for build in builders)))
    return StoryPage(parts.headline(story), (people, events), buttons)


def summary(viewer: Viewer) -> StoryPage:
    ending = None if viewer.table.row.rematch else viewer.history.latest_step()
    undo = (
        [Button(_("Undo the ending"), Undo(ending.action.seq), "undo", "quiet")] if ending else []
    )
    buttons = (
        *undo,
        Button(_("Log"), LogSheet(), look="quiet"),
        Button(_("Hall of fame"), Url(url_for("history.history")), look="quiet"),
        Button(_("Menu"), MenuSheet(), look="quiet"),
    )
    newest = Button(_("There is a rematch. Go to it"), Url(url_for("table.newest")), look="offered")
    onwards = newest if viewer.table.row.rematch else None
    return replace(_page(viewer.table.story(), buttons), onwards=onwards)


def story_so_far(game: Game, viewer: Viewer) -> StoryPage:
    return StoryPage() if game.in_lobby else _page(viewer.table.story())
