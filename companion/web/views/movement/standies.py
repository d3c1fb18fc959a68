"""The Monster Turn's list of monsters, and the sheets that open from it."""

from collections.abc import Iterable, Sequence

from companion.i18n import gettext as _
from companion.rules.commands.movement import SayFootprint, WalkMonster, standie_must_move
from companion.rules.movement import pad
from companion.rules.movement.mapped import Plan
from companion.rules.movement.turn import map_plan, pad_is_open
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Id, Trail, WalkStep
from companion.rules.state.vocabulary import Barrier, Color, Footprint, Stop
from companion.web.text import walks
from companion.web.text.names import capitalized, looks, name, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.box.cards import flag, picks
from companion.web.views.components import Button, Buttons, Panel, Way, offered
from companion.web.views.dungeon.placing import PlaceSheet
from companion.web.views.forms import Picking, sent_later
from companion.web.views.monsters.monster import MonsterSheet


class Standie(View, frozen=True):
    """A monster. What it must do is on the right, in words or as arrows."""

    template = "movement/standie.html"

    base: Color | None
    name: str
    looks: str
    note: str = ""
    orders: tuple[str, ...] = ()
    ways: tuple[Way, ...] = ()
    opens: Button | None = None
    prompt: str = ""
    number: int = 0
    """A mover's number on the map. A tap on its line lights its path there."""


class Standies(View, frozen=True):
    template = "movement/standies.html"

    lines: tuple[Standie, ...]
    rest: str = ""


def movers(game: Game, plan: Plan) -> list[Trail]:
    """Door smashers come first, as their doors are flipped before the others move."""
    moving = filter(standie_must_move, plan.trails)
    return sorted(moving, key=lambda trail: not game.monster(trail.monster).smashes)


def figure(monster: Monster) -> tuple[Color | None, str, str]:
    return monster.color, name(monster), looks(monster)


def ways(steps: Iterable[WalkStep]) -> tuple[Way, ...]:
    return tuple(Way(step.direction, "leap" if step.wrapped else "arrow") for step in steps)


def about(monster: Monster) -> Button:
    return Button(name(monster), MoverSheet(monster.id))


def with_exceptions(monster: Monster, note: str = "") -> Standie:
    orders = tuple(walks.exceptions(monster))
    prompt = _("Tap to say") if monster.footprints is None and not monster.boss else ""
    return Standie(*figure(monster), note, orders, opens=about(monster), prompt=prompt)


def footprints(monster: Monster) -> Buttons:
    def choice(footprint: Footprint | None) -> Button:
        label = word(footprint) if footprint else _("No footprint")
        reads = footprint is Footprint.SPECIAL
        is_so = monster.has(footprint) if footprint else monster.footprints == frozenset()
        return Button(
            label,
            AbilitiesSheet(monster.id) if reads else SayFootprint(monster.id, footprint),
            footprint,
            "offered" if is_so else "plain",
        )

    return Buttons(tuple(map(choice, (None, *Footprint))), layout="three")


class AbilitiesSheet(Sheet, frozen=True):
    """What the card of a monster with the question mark says. Most can then be walked."""

    answers_step = True

    monster: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(SayFootprint.is_open(game))
        monster = game.monster(self.monster)
        abilities = (
            Buttons(picks("passes", Barrier, monster.passes), _("What can it pass?"), "three"),
            Buttons((flag("smashes", _("Smashes doors"), monster.smashes),), layout="chips"),
        )
        walk = SayFootprint(monster.id, Footprint.SPECIAL, sent_later(), sent_later())
        by_hand = Button(
            _("Something else: move it by hand"),
            SayFootprint(monster.id, Footprint.SPECIAL),
            look="quiet",
        )
        blocks = Picking(Button(_("Walk it"), walk), abilities), Buttons((by_hand,), layout="one")
        return Panel(name(monster), blocks, monster.color, looks(monster))


class MoverSheet(Sheet, frozen=True):
    """One monster, while the monsters move."""

    monster: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(SayFootprint.is_open(game))
        monster, trail = game.monster(self.monster), game.the_monster_turn.trail(self.monster)
        again = _("Let it walk from here") if game.settings.map else _("Walk it again")
        actions = offered(
            game,
            Button(_("Put in another room"), PlaceSheet(monster.id)) if map_plan(game) else None,
            Button(again, WalkMonster(monster.id))
            if trail and trail.stop and not monster.is_lurking
            else None,
            Button(_("More about this monster"), MonsterSheet(monster.id), look="quiet"),
        )
        others = (
            Button(name(other), WalkMonster(other.id), other.color, hint=looks(other))
            for other in pad.movers(game)
            if pad_is_open(game) and other is not monster
        )
        blocks = footprints(monster), Buttons(actions), Buttons(tuple(others), _("Walk another"))
        return Panel(name(monster), blocks, monster.color, looks(monster))


def recap(game: Game, trails: Sequence[Trail]) -> Standies:
    """Every monster that has had its turn, with its path and the reason that it ended."""
    known = {monster.id: pad.follow(monster, ()) for monster in game.monsters}
    known |= {trail.monster: trail for trail in trails}
    lines = (
        Standie(
            *figure(game.monster(trail.monster)),
            capitalized(walks.why(trail.stop)),
            () if trail.steps or trail.stop in (Stop.READ_CARD, Stop.PUT) else (_("Stays"),),
            ways(trail.steps),
            about(game.monster(trail.monster)) if game.in_monster_turn else None,
        )
        for trail in sorted(known.values(), key=lambda trail: not trail.steps)
        if trail.stop
    )
    return Standies(tuple(lines))


class RecapSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        mapped, turn = map_plan(game), game.the_monster_turn
        planned = mapped.trails if isinstance(mapped, Plan) else ()
        return Panel(_("Recap"), (recap(game, turn.trails + planned),))
