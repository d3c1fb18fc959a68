"""The table's options."""

from collections.abc import Iterator
from typing import Any

from companion.i18n import gettext as _
from companion.rules.commands.table import ChangeSettings, ChooseStarter
from companion.rules.state.game import Game
from companion.rules.state.records import SettingFacts
from companion.rules.state.rule_sets import SHORT_START, Settings
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel, offered
from companion.web.views.forms import Form, ask_number
from companion.web.views.table.time_limits import finish_button

TURN_MINUTES = (0, 1, 2, 3, 5)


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
        switches = _switches(now)
        dealt = SettingFacts(
            cards_dealt=ask_number(_("Cards dealt from each deck"), now.cards_dealt)
        )
        blocks = (
            first,
            Buttons(tuple(switches[name] for name in names), layout="one"),
            *(_levels(game) if game.in_lobby else ()),
            _turn_clock(now),
            *(_printed_numbers(now) if rules.board else [_figure(dealt)]),
            Buttons((switches["search_looted_out"],), layout="one") if rules.board else None,
        )
        return Panel(_("Table options"), blocks)


def _levels(game: Game) -> Iterator[View]:
    now = game.settings
    yield _figure(SettingFacts(starting_level=ask_number(_("Starting level"), now.starting_level)))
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


def _switches(now: Settings) -> dict[str, Button]:
    """A toggle for each on/off setting, by the setting's name as in `RuleSet.switches`."""
    labels = {
        "quest_2": (_("Munchkin Quest 2"), _("Six players, traps and junky passages.")),
        "portal_kombat": (_("Portal Kombat"), _("Portals that join far-off rooms.")),
        "faster_start": (_("Faster turns"), _("Everyone starts with Move 2.")),
        "mixed": (_("Mixed with Munchkin"), _("Both boxes' races, classes and limits.")),
        "listening": (
            _("Listening at the door"),
            _("An extra Door card each turn, and looting draws a Treasure."),
        ),
        "helper_wins": (_("Shared victory"), _("The winner's helper wins too.")),
        "real_dice": (_("Real dice"), _("You roll them, and tap what they show.")),
        "pause": (_("Pause for objections"), _("2.6 seconds before a fight is decided.")),
        "search_looted_out": (
            _("Looted Out rooms can be searched"),
            _("With the Ransacked modifier."),
        ),
    }
    flipped: dict[str, Any] = {name: not getattr(now, name) for name in labels}
    return {
        name: _chip(label, hint, not flipped[name], SettingFacts(**{name: flipped[name]}))
        for name, (label, hint) in labels.items()
    }


def _printed_numbers(now: Settings) -> tuple[View, ...]:
    ransacked = ask_number(_("Searching a Ransacked room"), now.ransacked_modifier, signed=True)
    numbers = (
        SettingFacts(passage_cost=ask_number(_("Move for a passageway"), now.passage_cost)),
        SettingFacts(door_cost=ask_number(_("Move for a door"), now.door_cost)),
        SettingFacts(locked_cost=ask_number(_("Move for a locked door"), now.locked_cost)),
        SettingFacts(hidden_cost=ask_number(_("Move for a hidden door"), now.hidden_cost)),
        SettingFacts(entrance_cost=ask_number(_("Move for an Entrance link"), now.entrance_cost)),
        SettingFacts(ransacked_modifier=ransacked),
        SettingFacts(tiles=ask_number(_("Room tiles in the box"), now.tiles)),
    )
    warning = Line(_("These are printed only on the pieces. Check against your box."))
    return (warning, *map(_figure, numbers))


def _figure(facts: SettingFacts) -> Form:
    return Form(Button("", ChangeSettings(facts)), inline=True)
