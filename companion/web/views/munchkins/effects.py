"""Curses and blessings, and the gods."""

from companion.i18n import gettext as _
from companion.i18n import signed
from companion.rules.commands.munchkins.character import ChooseClass
from companion.rules.commands.munchkins.effects import AddEffect, EndEffect
from companion.rules.commands.munchkins.stats import DivineIntervention
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.records import Id
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Class
from companion.web.text.names import duration, effect, extra_dice, name
from companion.web.views.base import Sheet, Viewer, require
from companion.web.views.components import Button, Buttons, Panel
from companion.web.views.forms import Form, ask_number, ask_text

_AMOUNTS = (-1, -2, -3, -5, -10, 1, 2, 3, 5, 10)


def effects_button(player: Player) -> Button:
    in_force = "; ".join(map(effect, player.effects))
    return Button(_("Curse or blessing"), EffectsSheet(player.id), hint=in_force)


class EffectsSheet(Sheet, frozen=True):
    """`typed` has a form in place of the usual amounts. `by` is who played it, and 0 is nobody."""

    player: Id
    once: bool = True
    typed: bool = False
    by: Id | None = None

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        player, by = game.player(self.player), self.by
        if by is None and not viewer.acts_for(player.id):
            by = viewer.me(game).id
        plain = AddEffect(player.id, once=self.once, by=by or None)
        others = (
            Button(
                name(p), replace(self, by=0 if p.id == by else p.id), p.color, pressed=p.id == by
            )
            for p in game.present
            if p is not player
        )
        in_force = (
            Button(
                effect(each),
                EndEffect(player.id, each.id),
                "close",
                hint=duration(each.once),
                stays=True,
            )
            for each in player.effects
        )
        how_long = (
            Button(duration(once), replace(self, once=once), pressed=once == self.once)
            for once in (True, False)
        )
        who_played = _("Who played it on %(name)s?", name=name(player))
        elsewhere = Button(_("It is on someone else"), WhoIsAffectedSheet(), look="quiet")
        blocks = (
            Buttons(() if self.typed else (elsewhere,), layout="one"),
            Buttons(() if self.typed else tuple(in_force), _("Tap one to end it")),
            Buttons(tuple(how_long), _("A new one counts"), "chips"),
            Buttons(() if self.typed else tuple(others), who_played, "chips"),
            *((_form(plain),) if self.typed else self._usual(game, plain)),
        )
        return Panel(_("On %(name)s", name=name(player)), blocks, player.color)

    def _usual(self, game: Game, plain: AddEffect) -> tuple[Buttons, Buttons]:
        amounts = (Button(signed(by), replace(plain, amount=by)) for by in _AMOUNTS)
        dice = (
            Button(extra_dice(by), replace(plain, dice=by)) for by in (-1, 1) if game.rules.board
        )
        other = Button(_("Something else"), replace(self, typed=True), look="quiet")
        return Buttons(tuple(amounts), layout="five"), Buttons((*dice, other), layout="three")


class WhoIsAffectedSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(game.in_play)
        players = (Button(name(each), EffectsSheet(each.id), each.color) for each in game.present)
        return Panel(_("Who is it on?"), (Buttons(tuple(players)),))


def _form(plain: AddEffect) -> Form:
    typed = replace(
        plain,
        amount=ask_number(_("Bonus or penalty"), signed=True),
        run=ask_number(_("To Run Away"), signed=True),
        name=ask_text(_("Name")),
    )
    return Form(Button(_("Save"), typed, look="gold"))


class DivineSheet(Sheet, frozen=True):
    answers_step = True

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(DivineIntervention.is_open(game))

        def cleric(player: Player) -> Button:
            is_one = player.is_a(Class.CLERIC)
            becomes = ChooseClass(player.id, not is_one, Class.CLERIC)
            return Button(name(player), becomes, player.color, pressed=is_one)

        living = (player for player in game.present if not player.dead)
        rise = Button(_("Every Cleric goes up a level"), DivineIntervention(), look="gold")
        blocks = (
            Buttons(tuple(map(cleric, living)), _("Who is a Cleric?")),
            Buttons((rise,), layout="one"),
        )
        return Panel(_("Divine Intervention"), blocks)
