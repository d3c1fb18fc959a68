"""Who owns which monsters: as tokens in the strip, and by name or level while waiting."""

from typing import NamedTuple

from companion.i18n import gettext as _
from companion.rules.combat.strength import monster_level
from companion.rules.commands.monsters.bases import owned_by
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.vocabulary import Color
from companion.web.text.names import name
from companion.web.views.base import View


class MonsterCount(View, frozen=True):
    template = "monsters/count.html"

    label: str
    count: int


def monster_count(game: Game, player: Player) -> MonsterCount | None:
    label = ": ".join([player.name, _("Monsters")])
    return MonsterCount(label, len(owned_by(game, player.color))) if game.rules.board else None


class Owner(NamedTuple):
    name: str
    color: Color
    monsters: tuple[str, ...]


class Owners(View, frozen=True):
    template = "monsters/owners.html"

    owners: tuple[Owner, ...]


def owners(game: Game) -> Owners:
    every = (owner(game, player) for player in game.players)
    return Owners(tuple(each for each in every if each.monsters))


def owner(game: Game, player: Player) -> Owner:
    return Owner(name(player), player.color, tuple(map(_label, owned_by(game, player.color))))


def _label(monster: Monster) -> str:
    level = monster_level(monster) or "?"
    return f"{name(monster)}: {level}" if monster.name else _("Level %(level)s", level=level)
