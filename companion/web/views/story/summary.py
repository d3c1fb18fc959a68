"""The story as a page: the summary, or the story so far."""

from flask import url_for

from companion.formats.bg_stats import play_link
from companion.formats.export import identity
from companion.i18n import gettext as _
from companion.rules.commands.story import AddLine, NameInStory
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.rules.state.values import replace
from companion.service.undoing import Undo
from companion.story.story import Story
from companion.web.text.names import kinds, looks, name
from companion.web.text.story import landmarks
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Panel, Url
from companion.web.views.forms import Form, ask_text
from companion.web.views.log import LogSheet
from companion.web.views.pages import back_to
from companion.web.views.story import parts
from companion.web.views.table.menu import MenuSheet


class StoryPage(View, frozen=True):
    """Only the summary has `buttons`, and with them Export and Rematch.

    `back` leads to tonight's table, from an older game. While there is one, Rematch asks first.
    """

    template = "story/page.html"

    headline: parts.Headline | None = None
    columns: tuple[tuple[View, ...], ...] = ()
    buttons: tuple[Button, ...] = ()
    onwards: Button | None = None
    back: Button | None = None


def _page(story: Story) -> StoryPage:
    builders = parts.dungeon, parts.moments, parts.villain, parts.dealings
    people = parts.race(story), *parts.honors(story)
    events = *filter(None, (build(story) for build in builders)), _naming(story)
    return StoryPage(parts.headline(story), (people, events))


def _naming(story: Story) -> Buttons:
    """A button for each monster that the story tells of without a name."""
    careers = story.chronicle.monsters
    told = [careers[each].monster for moment in story.moments for each in moment.monsters]
    told += [villain.monster for villain in story.villains[:1]]
    told += [monster for monster, _line in landmarks(story)]
    nameless = {monster.id: monster for monster in told if not monster.name}
    buttons = (
        Button(name(monster), StoryNameSheet(monster.id), "pencil", "quiet", looks(monster))
        for monster in nameless.values()
    )
    return Buttons(tuple(buttons), _("Give it a name"))


def summary(viewer: Viewer) -> StoryPage:
    table, story, ending = viewer.table, viewer.table.story(), viewer.history.latest_step()
    undo = ending and not table.row.rematch and Undo(ending.action.seq)
    link = ending and play_link(story, identity(viewer.history.actions), ending.action.time, kinds)
    buttons = (
        Button(
            _("Change our line") if story.game.line else _("Add our line"), LineSheet(), "pencil"
        ),
        Button(_("Send to BG Stats"), Url(link)) if link and not story.game.practice else None,
        Button(_("Undo the ending"), undo, "undo", "quiet") if undo else None,
        Button(_("Log"), LogSheet(), look="quiet"),
        Button(_("Hall of fame"), Url(url_for("history.history")), look="quiet"),
        Button(_("Menu"), MenuSheet(), look="quiet"),
    )
    newest = Button(_("There is a rematch. Go to it"), Url(url_for("table.newest")), look="offered")
    back = back_to(viewer.gone_on_to)
    return replace(
        _page(story),
        buttons=tuple(filter(None, buttons)),
        onwards=newest if table.row.rematch and not back else None,
        back=back and replace(back, look="gold"),
    )


def story_so_far(game: Game, viewer: Viewer) -> StoryPage:
    return StoryPage() if game.in_lobby else _page(viewer.table.story())


class LineSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.ending)
        line = AddLine(ask_text(_("How would you sum it up?"), game.line))
        return Panel(_("Our line"), (Form(Button(_("Save"), line, look="gold")),))


class StoryNameSheet(Sheet, frozen=True):
    monster: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(self.monster in viewer.table.story().chronicle.monsters)
        monster = viewer.table.story().chronicle.monsters[self.monster].monster
        naming = NameInStory(monster.id, ask_text(_("Monster name"), monster.name))
        form = Form(Button(_("Save"), naming, look="gold"))
        return Panel(name(monster), (form,), monster.color, looks(monster))
