"""Monster movement in words: what to do next, where each went, and why it stopped."""

from collections.abc import Iterable

from companion.i18n import gettext as _
from companion.i18n import listed, mark
from companion.rules.movement import pad
from companion.rules.movement.mapped import Question
from companion.rules.state.dungeon import Dungeon
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.records import Step, Trail
from companion.rules.state.vocabulary import Color, Footprint, Stop, Stride
from companion.web.text.names import name, way, word

_STOPS = {
    Stop.NO_ARROW: mark("no arrow of this color"),
    Stop.BLOCKED: mark("the way is shut to it"),
    Stop.NO_WAY_ON: mark("no arrow that it can follow"),
    Stop.RETRACE: mark("the arrow leads to a room that it has been in"),
    Stop.SUNLIGHT: mark("no room beyond the sunlight"),
    Stop.TARGET: mark("it is with its target"),
    Stop.SLOW: mark("Slow: one room only"),
    Stop.LURKING: mark("it is Lurking"),
    Stop.READ_CARD: mark("its card says how it moves"),
    Stop.BOSS: mark("the Boss never moves"),
}


def why(stop: Stop) -> str:
    return _(_STOPS[stop])


def path(trail: Trail, dungeon: Dungeon | None = None) -> str:
    if trail.stop is Stop.READ_CARD:
        return _("moved by hand")
    return ", ".join(_step(step, dungeon) for step in trail.steps) or _("stays")


def _step(step: Step, dungeon: Dungeon | None) -> str:
    text = way(step.direction)
    if step.stride is Stride.FAST and step.at is None:
        return _("then one more %(way)s if it can", way=text)
    if step.stride is Stride.CROSSING and step.at is None:
        return _("straight through the Entrance")
    if step.wrapped:
        text = _("%(way)s across the darkness", way=text)
    if step.stride is Stride.CONTRARY:
        text = f"{text} ({word(Footprint.CONTRARY)})"
    if step.stride is Stride.FAST:
        text = f"{text} ({word(Footprint.FAST)})"
    if dungeon and step.at and step.at in dungeon.rooms:
        text = _("%(way)s to %(room)s", way=text, room=name(dungeon.rooms[step.at]))
    return text


def briefing(game: Game, monster: Monster) -> str:
    """The checklist's one instruction for a monster that has yet to move."""
    if monster.moves_by_hand:
        return _("Read its card and move it by hand.")
    parts = [_("Move it first: it smashes doors.")] * monster.smashes
    if monster.has(Footprint.CONTRARY):
        parts.append(_("First step against the arrow."))
    if monster.has(Footprint.SLOW):
        parts.append(_("One room only."))
    elif monster.has(Footprint.FAST):
        parts.append(_("Follows the arrows, then one room more."))
    else:
        parts.append(_("Follows the arrows."))
    if hunted := target(game, monster):
        parts.append(_("Stops at %(name)s.", name=name(hunted)))
    return " ".join(parts)


def instruction(game: Game, trail: Trail) -> str:
    """What the latest tap on the pad means for the standie."""
    monster = game.monster(trail.monster)
    last = trail.steps[-1] if trail.steps else None
    if (trail.replayed and trail.stop) or (trail.replayed and len(trail.steps) > 1):
        return _replayed(game, monster, trail)
    if last is None:
        return (
            _("It stays: %(why)s.", why=why(trail.stop))
            if trail.stop and trail.stop is not Stop.READ_CARD
            else ""
        )
    heading = way(last.direction)
    if last.stride is Stride.FAST:
        return _("Fast: one more room %(way)s, if it can.", way=heading)
    if trail.stop and trail.stop is not Stop.SLOW:
        return _("It stops: %(why)s.", why=why(trail.stop))
    steps = {
        Stride.CONTRARY: _("Contrary: go %(way)s instead.", way=heading),
        Stride.CROSSING: _("Straight through, and out to the %(way)s.", way=heading),
    }
    parts = [steps.get(last.stride, _("Move it %(way)s.", way=heading))]
    if monster.smashes:
        parts.append(_("Flip any door that it went through."))
    if trail.stop is Stop.SLOW:
        parts.append(_("Slow: done."))
    elif pad.may_have_looped(trail):
        parts.append(_("Has it been there already?"))
    return " ".join(parts)


def _replayed(game: Game, monster: Monster, trail: Trail) -> str:
    hunted = target(game, monster)
    unless = (
        _("Stop early if it meets %(name)s.", name=name(hunted)) if hunted and trail.steps else ""
    )
    return " ".join([_("Same arrows: %(path)s.", path=path(trail)), unless]).strip()


def target(game: Game, monster: Monster) -> Player | None:
    """A corpse holds no monster."""
    player = game.player_of(monster.color)
    return player if player and not player.dead else None


def question(game: Game, asked: Question, color: Color) -> str:
    monster, room = name(asked.monster), name(game.dungeon.rooms[asked.at]) if asked.at else ""
    if asked.about == "arrow":
        return _("%(room)s: where does %(color)s point?", room=room, color=word(color))
    if asked.side:
        return _("%(room)s: what is on its %(way)s side?", room=room, way=way(asked.side))
    if asked.about == "footprint":
        return _("%(monster)s: is there a footprint on its standie?", monster=monster)
    lost = asked.monster if asked.about == "monster_place" else target(game, asked.monster)
    return _("Where is %(name)s? Tap the room.", name=name(lost))


def mobs(game: Game, trails: Iterable[Trail]) -> list[tuple[list[Monster], Trail]]:
    """Monsters that start together and walk the same way are told as one."""
    groups: dict[object, tuple[list[Monster], Trail]] = {}
    for trail in sorted(trails, key=lambda trail: not trail.steps):
        same = (trail.start, trail.steps, trail.stop) if trail.start else trail.monster
        groups.setdefault(same, ([], trail))[0].append(game.monster(trail.monster))
    return list(groups.values())


def company(game: Game, trails: Iterable[Trail]) -> list[str]:
    """Who shares a room with monsters once these walks are over."""
    ends = [(trail.end, game.monster(trail.monster)) for trail in trails if trail.end]
    return [
        _("%(name)s has company: %(monsters)s.", name=name(player), monsters=listed(visitors))
        for player in game.players
        if not player.dead
        and (visitors := [name(monster) for at, monster in ends if at == player.at])
    ]
