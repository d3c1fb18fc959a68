"""The table's options."""

from typing import Any

from companion.i18n import gettext as _
from companion.rules.commands.table import ChangeSettings, ChooseStarter
from companion.rules.state.game import Game
from companion.rules.state.records import SettingFacts
from companion.rules.state.rule_sets import Settings
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Line, Panel, offered
from companion.web.views.forms import Form, ask_number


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


def dice_chips(game: Game) -> tuple[Button, ...]:
    real = game.settings.real_dice
    return (
        _chip(_("App dice"), "", not real, SettingFacts(real_dice=False)),
        _chip(_("Real dice"), "", real, SettingFacts(real_dice=True)),
    )


class OptionsSheet(Sheet, frozen=True):
    """In the lobby, those that it has no room for."""

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(not game.ending)
        now, rules = game.settings, game.rules
        if game.in_lobby:
            first = Buttons(offered(game, Button(_("Roll for who starts"), ChooseStarter(), "d5")))
            names = [*rules.switches, "pause"]
        else:
            first, names = Buttons(map_cards(game) + dice_chips(game)), ["pause"]
        switches = _switches(now)
        dealt = SettingFacts(
            cards_dealt=ask_number(_("Cards dealt from each deck"), now.cards_dealt)
        )
        blocks = (
            first,
            Buttons(tuple(switches[name] for name in names), layout="one"),
            *(_printed_numbers(now) if rules.board else [_figure(dealt)]),
            Buttons((switches["search_looted_out"],), layout="one") if rules.board else None,
        )
        return Panel(_("Table options"), blocks)


def _switches(now: Settings) -> dict[str, Button]:
    """By the setting's name, which is how a rule set lists those that it has."""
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
