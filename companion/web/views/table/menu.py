"""The menu, and the sheets for setting up and for the rules."""

from flask import url_for

from companion import i18n
from companion.i18n import gettext as _
from companion.rules.commands.table import LeaveOut
from companion.rules.commands.turns import CallItANight
from companion.rules.state.game import Game
from companion.web.text import reference
from companion.web.views.base import Sheet, View, Viewer
from companion.web.views.components import Button, Buttons, Line, Panel, Url, offered
from companion.web.views.forms import Letters
from companion.web.views.table import time_limits
from companion.web.views.table.invitation import InviteSheet
from companion.web.views.table.options import OptionsSheet
from companion.web.views.table.seats import SeatsSheet


class Preferences(View, frozen=True):
    """What belongs to one browser. Each language is its code, its name, and whether it is on."""

    template = "table/preferences.html"

    languages: tuple[tuple[str, str, bool], ...]
    at_a_table: bool


def preferences(at_a_table: bool = False) -> Preferences:
    languages = ((c, i18n.language_name(c), c == i18n.language()) for c in i18n.LANGUAGES)
    return Preferences(tuple(languages), at_a_table)


def menu_button() -> Button:
    return Button("", MenuSheet(), "menu", name=_("Menu"))


class MenuSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        in_play = (
            Button(_("The story so far"), Url(url_for("table.page", screen="story"))),
            Button(_("Seats"), SeatsSheet()),
            Button(_("Invite a phone"), InviteSheet()),
            Button(_("Table options"), OptionsSheet()),
            time_limits.finish_button(game),
            time_limits.break_button(viewer.table),
        )
        places = offered(
            game,
            *(in_play if game.in_play else ()),
            Button(_("Setting up"), SettingUpSheet()) if game.in_lobby else None,
            _last_game(viewer) if game.in_lobby else None,
            Button(_("Rules"), RulesSheet()),
            Button(_("Your box"), Url(url_for("box.contents", game=game.settings.edition))),
            Button(_("Table screen"), Url(url_for("table.page", screen="screen"))),
            Button(_("Home"), Url(url_for("home.home"))),
            Button(
                _("Leave out of the records"), LeaveOut(not game.left_out), pressed=game.left_out
            ),
            Button(_("Call it a night"), CallItANight(), look="danger"),
        )
        time = Line(" · ".join(time_limits.time_so_far(viewer.table))) if game.in_play else None
        return Panel(_("Menu"), (time, Buttons(places), preferences(at_a_table=True)))


def _last_game(viewer: Viewer) -> Button | None:
    """A link to the previous game's summary, since a rematch takes every phone away from it."""
    if not (previous := viewer.table.previous()):
        return None
    return Button(_("The last game's story"), Url(url_for("table.page", table_id=previous.id)))


class SettingUpSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        rules = game.rules
        on_the_board = (
            _("Shuffle the Monster, Treasure and DxM decks separately."),
            _("Lay out the Entrance, and give the other rooms and links to a Mapmaker."),
            _("Take your color's munchkin and three bases. Munchkins start in the Entrance."),
            _("Deal everyone three Treasures and three DxM cards."),
            _(
                "The tokens can stay in the box: everyone starts at Level %(level)s with "
                "%(health)s Health, %(move)s Move and %(gold)s gold.",
                level=game.settings.starting_level,
                health=rules.health,
                move=rules.move,
                gold=rules.gold,
            ),
        )
        with_cards = (
            _("Shuffle the Door and Treasure decks separately."),
            _("Deal everyone %(cards)s from each deck.", cards=game.settings.cards_dealt),
            _("Play any race, class or Items that you like the look of."),
        )
        steps = on_the_board if rules.board else with_cards
        return Panel(_("Setting up"), tuple(Line(step, "check") for step in steps))


class Topics(View, frozen=True):
    """Each is a title, a text, and whether it is the one that was asked for."""

    template = "table/topics.html"

    topics: tuple[tuple[str, str, bool], ...]
    search: Sheet


class RulesSheet(Sheet, frozen=True):
    follows_the_table = False  # A refresh after each tap would lose the search.

    topic: Letters = ""
    words: Letters = ""

    def view(self, game: Game, viewer: Viewer) -> Panel:
        found = reference.topics(game.rules, self.words, self.topic)
        return Panel(_("Rules"), (Topics(tuple(found), RulesSheet()),))
