"""The Monster Turn with the map: its questions, then its answer."""

from collections import defaultdict
from collections.abc import Iterator

from companion.i18n import gettext as _
from companion.i18n import listed, ngettext
from companion.rules.commands.base import Command
from companion.rules.commands.dungeon.mapmaking import AnswerMap
from companion.rules.commands.movement import standie_must_move
from companion.rules.movement.mapped import BLOCKING, Plan, Question
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Trail
from companion.rules.state.vocabulary import (
    Arrow,
    At,
    Barrier,
    Color,
    Direction,
    Footprint,
    Link,
    Stop,
)
from companion.web.text import walks
from companion.web.text.names import name, word
from companion.web.views.base import View
from companion.web.views.components import Button, Buttons, Compass, Line, Way
from companion.web.views.dungeon.board import Marks, board, walked
from companion.web.views.dungeon.room import correctable
from companion.web.views.movement.standies import (
    Standie,
    Standies,
    about,
    figures,
    footprints,
    ways,
)


def question(game: Game, asked: Question, color: Color) -> Iterator[View]:
    at = asked.at or ENTRANCE
    yield correctable(board(game, Marks(at, True, asked.side, arrows_of=color)))
    if asked.about == "footprint":
        yield Standie(figures(asked.monster), orders=(_("Footprint?"),))
        yield footprints(asked.monster)
    elif not asked.side:
        yield _arrows(game, at, color)
    elif game.dungeon.link(at, asked.side) is Link.BLOCKED:
        yield Line(_("What blocks the marked link?"), tone="question", aside=name(asked.monster))
        kinds = (Button(word(each), AnswerMap(link=Link(each))) for each in Barrier)
        yield Buttons(tuple(kinds), layout="three")
    else:
        yield Line(_("What is the marked link?"), tone="question", aside=name(asked.monster))
        yield open_or_blocked(AnswerMap(link=Link.OPEN), AnswerMap(link=Link.BLOCKED))


def open_or_blocked(if_open: Command, if_blocked: Command) -> Buttons:
    answers = (
        (Link.OPEN, if_open, _("passageway or plain door")),
        (Link.BLOCKED, if_blocked, _("wall, locked or hidden door")),
    )
    return Buttons(
        tuple(Button(word(link), say, hint=hint, name=word(link)) for link, say, hint in answers)
    )


def _arrows(game: Game, at: At, color: Color) -> Compass:
    """The buttons that answer an arrow and its link in one tap. A known link needs just one."""

    def on(side: Direction) -> tuple[Button, ...]:
        known = game.dungeon.link(at, side)
        free = Button("", AnswerMap(Arrow(side), Link.OPEN), name=word(side), way=Way(side))
        blocked = Button(
            "",
            AnswerMap(Arrow(side), Link.BLOCKED),
            look="quiet",
            name=_("%(side)s, blocked", side=word(side)),
            way=Way(side, "barred"),
        )
        return (free, blocked) if not known else (blocked,) if known in BLOCKING else (free,)

    corners = (
        Line(_("Where does %(color)s point in this room?", color=word(color)), tone="question"),
        Line(_("wall, locked or hidden door"), "barred"),
    )
    none = Button(word(Arrow.NONE), AnswerMap(Arrow.NONE))
    return Compass({side: on(side) for side in Direction}, none, corners, color)


def answer(game: Game, plan: Plan, color: Color) -> Iterator[View]:
    put = [trail for trail in game.the_monster_turn.trails if trail.stop is Stop.PUT]
    movers = sorted(
        filter(standie_must_move, plan.trails), key=lambda t: not game.monster(t.monster).smashes
    )
    ends = (*(trail.end for trail in movers), *(game.monster(trail.monster).at for trail in put))
    focus = next(filter(None, ends), ENTRANCE)
    yield correctable(board(game, Marks(focus, paths=walked(game, movers), arrows_of=color)))

    mobs: defaultdict[object, list[Trail]] = defaultdict(list)
    for trail in (*movers, *put):
        path = trail.start, *(step.at for step in trail.steps)
        mobs[path if trail.steps else trail.monster].append(trail)
    staying = len(game.monsters) - len(movers) - len(put)
    rest = ngettext(
        "%(num)s other stays where it is.", "%(num)s others stay where they are.", staying
    )
    yield Standies(
        tuple(_mob(game, trails) for trails in mobs.values()),
        _("No monster moves.") if not mobs else rest if staying else "",
    )


def _mob(game: Game, trails: list[Trail]) -> Standie:
    trail, mob = trails[0], [game.monster(each.monster) for each in trails]
    if trail.stop is Stop.READ_CARD:
        how = _("Move it by hand, then drag it here.")
        return Standie(figures(*mob), how, (word(Footprint.SPECIAL),), opens=about(mob[0]))
    if trail.stop is Stop.PUT:
        return Standie(figures(*mob), walks.why(trail.stop), opens=about(mob[0]))
    return Standie(figures(*mob), " ".join(_remarks(game, mob, trail)), ways=ways(trail.steps))


def _remarks(game: Game, mob: list[Monster], trail: Trail) -> Iterator[str]:
    if any(monster.smashes for monster in mob):
        yield _("Flip any door on its path.")
    if any(step.wrapped for step in trail.steps):
        yield _("Across the darkness, and in through any link.")
    if found := [name(p) for p in game.players if p.at == trail.end and not p.dead]:
        yield _("Company for %(name)s!", name=listed(found))
