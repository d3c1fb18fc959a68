"""The table's options."""

from collections.abc import Iterator
from typing import Any

from companion.i18n import gettext as _
from companion.i18n import mark
from companion.rules.commands.table import ChangeSettings, ChooseStarter
from companion.rules.state.game import Game
from companion.rules.state.records import SettingFacts
from companion.rules.state.rule_sets import SHORT_START, Settings
from companion.web.text.names import OPTIONS
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel, offered
from companion.web.views.forms import Form, ask_number
from companion.web.views.table.time_limits import finish_button

TURN_MINUTES = (0, 1, 2, 3, 5)
_HINTS = {
    "quest_2": mark("Six players, traps and junky passages."),
    "portal_kombat": mark("Portals that join far-off rooms."),
    "faster_start": mark("Everyone starts with Move 2."),
    "mixed": mark("Both boxes' races, classes and limits."),
    "listening": mark("An extra Door card each turn, and looting draws a Treasure."),
    "helper_wins": mark("The winner's helper wins too."),
    "real_dice": mark("You roll them, and tap what they show."),
    "pause": mark("2.6 seconds before a fight is decided."),
    "search_looted_out": mark("With the Ransacked modifier."),
}
_COSTS = ("passage_cost", "door_cost", "locked_cost", "hidden_cost", "entrance_cost")
_PRINTED = (*_COSTS, "ransacked_modifier", "tiles")


def _chip(label: str, hint: str, pressed: bool, facts: SettingFacts) -> Button:
    return Button(
        label, ChangeSettings(facts), hint=hint, name=label if hint else "", pressed=pressed
    )


def map_cards(game: Game) -> tuple[Button, ...]:
    mapped = game.settings.map
    cards = (
        _chip(_("With the map"), _("moves the monsters for you"), mapped, SettingFacts(map=True)),
        _chip(_("Without a map"), _("just the numbers"), not mapped, SettingFacts(map=False)),
    )
    return cards if game.rules.board else ()


def length_chips(game: Game) -> tuple[Button, ...]:
    start = game.settings.starting_level
    house_rule = _("Level %(level)s, house rule", level=start if start > 1 else SHORT_START)
    return (
        _chip(_("Standard"), "", start == 1, SettingFacts(starting_level=1)),
        _chip(_("Short"), house_rule, start > 1, SettingFacts(starting_level=SHORT_START)),
    )


def more_options(game: Game) -> Button:
    """The "More options" button. Its hint shows real dice and the finish time, if they are set."""
    chosen = [_("Real dice")] * game.settings.real_dice + [finish_button(game).hint]
    label, hint = _("More options"), ", ".join(filter(None, chosen)) or _("dice, finish time")
    return Button(label, OptionsSheet(), look="quiet", hint=hint, name=label)


class OptionsSheet(Sheet, frozen=True):
    """The table's options. In the lobby, it leaves out those that the lobby itself shows."""

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(not game.ending)
        now, rules = game.settings, game.rules
        if game.in_lobby:
            starter = Button(_("Roll for who starts"), ChooseStarter(), "d5")
            first = Buttons(offered(game, finish_button(game), starter))
            names = ["real_dice", "pause", *rules.switches]
        else:
            first, names = Buttons(map_cards(game)), ["real_dice", "pause"]
        blocks = (
            first,
            Buttons(tuple(_switch(now, name) for name in names), layout="one"),
            *(_levels(game) if game.in_lobby else ()),
            _turn_clock(now),
            *(_printed_numbers(now) if rules.board else [_number(now, "cards_dealt")]),
        )
        return Panel(_("Table options"), blocks)


def _levels(game: Game) -> Iterator[View]:
    now = game.settings
    yield _number(now, "starting_level")
    if not game.rules.board:
        goals = (
            ("10", SettingFacts(winning_level=10)),
            (_("20, epic"), SettingFacts(winning_level=20)),
            (_("None"), SettingFacts(winning_level=0)),
        )
        chips = (_chip(label, "", now.winning_level == f.winning_level, f) for label, f in goals)
        yield Buttons(tuple(chips), _("Winning level"), "three")


def _turn_clock(now: Settings) -> Buttons:
    chips = (
        _chip(str(each or _("Off")), "", now.turn_minutes == each, SettingFacts(turn_minutes=each))
        for each in TURN_MINUTES
    )
    return Buttons(tuple(chips), _("Turn clock, in minutes"), "chips")


def _switch(now: Settings, option: str) -> Button:
    flipped: dict[str, Any] = {option: not getattr(now, option)}
    return _chip(
        _(OPTIONS[option]), _(_HINTS[option]), not flipped[option], SettingFacts(**flipped)
    )


def _number(now: Settings, option: str) -> Form:
    signed = option == "ransacked_modifier"
    asked: dict[str, Any] = {option: ask_number(_(OPTIONS[option]), getattr(now, option), signed)}
    return Form(Button("", ChangeSettings(SettingFacts(**asked))), inline=True)


def _printed_numbers(now: Settings) -> Iterator[View]:
    yield Line(_("These are printed only on the pieces. Check against your box."))
    yield from (_number(now, option) for option in _PRINTED)
    yield Buttons((_switch(now, "search_looted_out"),), layout="one")
