"""Race, class and the rarer numbers."""

from companion.i18n import gettext as _
from companion.rules.combat.strength import strength
from companion.rules.commands.munchkins.character import ChooseClass, ChooseRace, EditPlayer
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id, PlayerFacts
from companion.rules.state.vocabulary import Class, Counter, Race, Sex
from companion.web.text.names import effect, kinds, name, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Buttons, Panel
from companion.web.views.forms import Form, ask_text
from companion.web.views.munchkins.counters import stepper
from companion.web.views.munchkins.effects import effects_button

_EVERYDAY = (Counter.HEALTH, Counter.MOVE, Counter.LEVEL, Counter.GEAR, Counter.GOLD)


def character_tile(player: Player) -> Button:
    notes = [*map(effect, player.effects), *filter(None, [player.note])]
    hint = "; ".join(notes) or _("Strength %(strength)s", strength=strength(player))
    return Button(kinds(player) or _("Race and class"), CharacterSheet(player.id), hint=hint)


def traits(game: Game, player: Player) -> tuple[View, ...]:
    rules = game.rules

    def chip(label: str, pressed: bool, facts: PlayerFacts) -> Button:
        return Button(label, EditPlayer(player.id, facts), pressed=pressed)

    def becoming(kind: Race | Class) -> Button:
        chosen = not player.is_a(kind)
        if isinstance(kind, Race):
            return Button(word(kind), ChooseRace(player.id, chosen, kind), pressed=not chosen)
        return Button(word(kind), ChooseClass(player.id, chosen, kind), pressed=not chosen)

    rest = [chip(word(sex), player.sex is sex, PlayerFacts(sex=sex)) for sex in Sex if rules.sexes]
    half, is_super = player.half_breed, player.super_munchkin
    rest.append(chip(_("Half-Breed"), half, PlayerFacts(half_breed=not half)))
    rest.append(chip(_("Super Munchkin"), is_super, PlayerFacts(super_munchkin=not is_super)))
    note = PlayerFacts(note=ask_text(_("Note"), player.note))
    return (
        Buttons(tuple(map(becoming, rules.races)), _("Race"), "chips"),
        Buttons(tuple(map(becoming, rules.classes)), _("Class"), "chips"),
        Buttons(tuple(rest), layout="chips"),
        Buttons((effects_button(player),), layout="one"),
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
