"""The Monster Turn with the map: its questions, then its answer."""

from collections.abc import Collection, Iterator

from companion.i18n import gettext as _
from companion.i18n import listed, ngettext
from companion.rules.commands.base import Command
from companion.rules.commands.dungeon.mapmaking import AnswerMap
from companion.rules.commands.movement import LeaveMonster, WalkMonster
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
    figure,
    footprints,
    movers,
    ways,
)


def question(game: Game, asked: Question, color: Color) -> Iterator[View]:
    at = asked.at or ENTRANCE
    yield correctable(board(game, Marks(at, True, asked.side, arrows_of=color)))
    if asked.about == "start_or_end":
        yield Line(_("Is that where it starts, or where it ends?"), tone="question")
        starts = Button(_("It starts there"), WalkMonster(asked.monster.id))
        yield Buttons((starts, Button(_("It ends there"), LeaveMonster(asked.monster.id))))
    elif asked.about == "footprint":
        yield Standie(*figure(asked.monster), orders=(_("Footprint?"),))
        yield footprints(asked.monster)
    elif not asked.side:
        ask = _("Where does %(color)s point here?", color=word(color))
        yield Line(ask, tone="question")
        yield _arrows(game, at, color)
        yield Line(_("Blocked: a wall, or a locked or hidden door"), "barred")
    elif game.dungeon.link(at, asked.side) is Link.BLOCKED:
        yield Line(_("What blocks the marked link?"), tone="question")
        kinds = (Button(word(each), AnswerMap(link=Link(each))) for each in Barrier)
        yield Buttons(tuple(kinds), layout="three")
    else:
        yield Line(_("What is the marked link?"), tone="question")
        yield open_or_blocked(AnswerMap(link=Link.OPEN), AnswerMap(link=Link.BLOCKED))


def open_or_blocked(
    if_open: Command, if_blocked: Command, passes: Collection[Barrier] = ()
) -> Buttons:
    """A link that the monster `passes` counts as open."""
    free = [Link.PASSAGE, Link.DOOR, *(Link(each) for each in Barrier if each in passes)]
    shut = [Link(each) for each in Barrier if each not in passes]
    answers = (Link.OPEN, if_open, free), (Link.BLOCKED, if_blocked, shut)
    return Buttons(
        tuple(
            Button(word(link), say, hint=", ".join(map(word, kinds)), name=word(link))
            for link, say, kinds in answers
            if kinds
        )
    )


def _arrows(game: Game, at: At, color: Color) -> Compass:
    """The buttons that answer an arrow and its link in one tap. A known link needs just one."""

    def on(side: Direction) -> tuple[Button, ...]:
        known = game.dungeon.link(at, side)
        free = Button("", AnswerMap(Arrow(side), Link.OPEN), name=word(side), way=Way(side))
        blocked = Button(
            word(Link.BLOCKED),
            AnswerMap(Arrow(side), Link.BLOCKED),
            look="quiet",
            name=_("%(side)s, blocked", side=word(side)),
            way=Way(side, "barred"),
        )
        return (free, blocked) if not known else (blocked,) if known in BLOCKING else (free,)

    none = Button(word(Arrow.NONE), AnswerMap(Arrow.NONE), look="quiet")
    return Compass({side: on(side) for side in Direction}, none, color=color)


def answer(game: Game, plan: Plan) -> Iterator[View]:
    """Each mover is drawn where it still stands, with an arrow to where it goes."""
    moving = movers(game, plan)
    put = [trail for trail in game.the_monster_turn.trails if trail.stop is Stop.PUT]
    rooms = (game.monster(trail.monster).at for trail in (*moving, *put))
    focus = next(filter(None, rooms), ENTRANCE)
    yield correctable(board(game, Marks(focus, paths=walked(game, moving))))

    lines = [_line(game, trail, number) for number, trail in enumerate(moving, start=1)]
    for monster in (game.monster(trail.monster) for trail in put):
        lines.append(Standie(*figure(monster), walks.why(Stop.PUT), opens=about(monster)))
    staying = len(game.monsters) - len(lines)
    rest = ngettext(
        "%(num)s other stays where it is.", "%(num)s others stay where they are.", staying
    )
    yield Standies(tuple(lines), _("No monster moves.") if not lines else rest if staying else "")


def _line(game: Game, trail: Trail, number: int) -> Standie:
    monster = game.monster(trail.monster)
    if trail.stop is Stop.READ_CARD:
        how = _("Move it by hand, then drag it here.")
        return Standie(*figure(monster), how, opens=about(monster), number=number)
    remarks = " ".join(_remarks(game, monster, trail))
    return Standie(*figure(monster), remarks, ways=ways(trail.steps), number=number)


def _remarks(game: Game, monster: Monster, trail: Trail) -> Iterator[str]:
    start, end = game.room(trail.start), game.room(trail.end)
    found = listed(name(p) for p in game.players if p.at == trail.end and not p.dead)
    along = ngettext("%(num)s room along", "%(num)s rooms along", len(trail.steps))
    if start.name and end.name:
        yield _("From %(start)s to %(end)s.", start=name(start), end=name(end))
    elif start.name:
        yield _("From %(start)s: %(along)s.", start=name(start), along=along)
    else:
        yield _("To %(end)s.", end=name(end)) if end.name else f"{along}."
    if found:
        yield _("Company for %(name)s!", name=found)
    if any(step.wrapped for step in trail.steps):
        yield _("Through the darkness, and in again at the second dot.")
    if monster.smashes:
        yield _("Flip any door on its path.")
