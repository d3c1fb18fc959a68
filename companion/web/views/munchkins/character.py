"""Race, class and the rarer numbers."""

from typing import TypeVar

from companion.i18n import gettext as _
from companion.rules.commands.munchkins.character import EditPlayer
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id, PlayerFacts
from companion.rules.state.vocabulary import Counter, Sex
from companion.web.text.names import name, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Panel
from companion.web.views.forms import Form, ask_text
from companion.web.views.munchkins.counters import stepper

_Kind = TypeVar("_Kind")

_EVERYDAY = (Counter.HEALTH, Counter.MOVE, Counter.LEVEL, Counter.GEAR, Counter.GOLD)


def toggled(chosen: frozenset[_Kind] | None, one: _Kind) -> frozenset[_Kind]:
    return (chosen or frozenset()) ^ {one}


def character_tile(player: Player) -> Button:
    kinds = " ".join(map(word, (*sorted(player.races or ()), *sorted(player.classes or ()))))
    hint = player.note or _("Strength %(strength)s", strength=player.level + player.gear)
    return Button(kinds or _("Race and class"), CharacterSheet(player.id), hint=hint)


def traits(game: Game, player: Player) -> tuple[View, ...]:
    rules = game.rules

    def chip(label: str, pressed: bool, facts: PlayerFacts) -> Button:
        return Button(label, EditPlayer(player.id, facts), pressed=pressed)

    races = [
        chip(word(race), player.is_a(race), PlayerFacts(races=toggled(player.races, race)))
        for race in rules.races
    ]
    classes = [
        chip(word(kind), player.is_a(kind), PlayerFacts(classes=toggled(player.classes, kind)))
        for kind in rules.classes
    ]
    rest = [chip(word(sex), player.sex is sex, PlayerFacts(sex=sex)) for sex in Sex if rules.sexes]
    if not rules.board:
        is_super = player.super_munchkin
        rest.append(chip(_("Super Munchkin"), is_super, PlayerFacts(super_munchkin=not is_super)))
    note = PlayerFacts(note=ask_text(_("Curses and notes"), player.note))
    return (
        Buttons(tuple(races), _("Race"), "chips"),
        Buttons(tuple(classes), _("Class"), "chips"),
        Buttons(tuple(rest), layout="chips"),
        Form(Button("", EditPlayer(player.id, note))),
    )


class CharacterSheet(Sheet, frozen=True):
    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        player = game.player(self.player)
        rarer = (
            stepper(player, counter, own=False, in_sheet=True, wide=True)
            for counter in game.rules.counters
            if counter not in _EVERYDAY
        )
        return Panel(name(player), (*traits(game, player), *rarer), player.color)
