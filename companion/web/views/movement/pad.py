"""The arrow pad, which walks one monster at a time."""

from collections.abc import Iterator

from companion.i18n import gettext as _
from companion.rules.commands.movement import AnswerPad, SameRoom
from companion.rules.movement import pad
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.records import Trail, WalkStep
from companion.rules.state.vocabulary import (
    Answer,
    Arrow,
    Color,
    Direction,
    Footprint,
    Stop,
    Stride,
)
from companion.web.text import walks
from companion.web.text.names import name, told_apart, word
from companion.web.views.base import View
from companion.web.views.components import Button, Buttons, Compass, Line, Way, offered
from companion.web.views.movement.mapped import open_or_blocked
from companion.web.views.movement.standies import recap, ways, with_exceptions


class Instruction(View, frozen=True):
    """What the latest tap means for a standie."""

    template = "movement/instruction.html"

    text: str
    ways: tuple[Way, ...] = ()
    done: bool = False
    """Whether it ends that monster's walk, so that the name under it is the next one's."""


def arrow_pad(game: Game, color: Color) -> Iterator[View]:
    monster, trails = pad.on_the_pad(game), game.the_monster_turn.trails
    tapped = (t for t in reversed(trails) if t.answers and t.answers[-1] is not Answer.REOPENED)
    told = next(tapped, None)
    crossing = _crossing(game, told)
    yield _instruction(game, told)
    if monster is None:
        yield from [Buttons((crossing,), layout="one")] if crossing.action else ()
        yield recap(game, trails)
        return
    trail = game.the_monster_turn.trail(monster.id) or Trail(monster.id)
    again = trail.answers[-1:] == (Answer.REOPENED,)
    note = _("A door may be open now. Look again from where the arrows ended.") if again else ""
    if told and told.monster != monster.id:
        yield Line(_("Next monster:"))
    yield with_exceptions(monster, note)
    if monster.moves_by_hand:
        yield Buttons((Button(_("Moved it"), AnswerPad(monster.id, Answer.STOPS)),), layout="one")
    elif doubted := pad.doubt(monster, trail):
        yield from _check(monster, trail, doubted)
    else:
        yield Line(_("Where does %(color)s point in its room?", color=word(color)), tone="question")
        yield _arrows(game, monster, trail, color, crossing)


def _instruction(game: Game, trail: Trail | None) -> Instruction:
    if trail is None:
        return Instruction(_("An arrow into the darkness leads on to the next room in that line."))
    monster = game.monster(trail.monster)
    steps, doubted = pad.latest_steps(monster, trail), pad.doubt(monster, trail)
    if doubted and not steps:
        if doubted.stride is Stride.FAST:
            return Instruction(_("The arrows end here."))
        return Instruction(_("Do not move it yet."), ways([doubted]))
    return Instruction(
        f"{told_apart(monster)}: " + " ".join(_orders(game, trail, steps)),
        ways(steps),
        bool(trail.stop),
    )


def _orders(game: Game, trail: Trail, steps: tuple[WalkStep, ...]) -> Iterator[str]:
    monster = game.monster(trail.monster)
    if trail.stop is Stop.READ_CARD:
        yield _("moved by hand.")
    elif not steps:
        yield _("it stops (%(why)s).", why=walks.why(trail.stop or Stop.NO_WAY_ON))
    elif steps[-1].stride is Stride.CROSSING:
        yield _("straight through, and out.")
    else:
        yield _("move it, and it is done.") if trail.stop else _("move it.")
    if steps and monster.smashes:
        yield _("Flip any door on its path.")
    if len(steps) > 1 and (hunted := _target(game, monster)):
        yield _("Stop early if it meets %(name)s.", name=hunted)


def _check(monster: Monster, trail: Trail, step: WalkStep) -> Iterator[View]:
    def say(answer: Answer) -> AnswerPad:
        return AnswerPad(monster.id, answer)

    if step.stride is Stride.FAST:
        yield Line(_("Fast: can it go one more room, straight on?"), tone="question")
        yes = Button(_("Yes"), say(Answer.CLEAR), way=Way(step.direction), name=_("Yes"))
        no = Button(
            _("No"), say(Answer.SHUT), hint=_("blocked, or it has been there"), name=_("No")
        )
        yield Buttons((yes, no))
    elif trail.steps:
        yield Line(_("Has it been in the room that way already?"), tone="question")
        no = Button(_("No, a new room"), say(Answer.CLEAR))
        yield Buttons((no, Button(_("Been there already"), say(Answer.WAS_THERE))))
    else:
        yield Line(_("What is the link that way?"), tone="question")
        yield open_or_blocked(say(Answer.CLEAR), say(Answer.SHUT), monster.passes)


def _arrows(game: Game, monster: Monster, trail: Trail, color: Color, crossing: Button) -> Compass:
    def say(label: str, answer: Answer) -> Button:
        return Button(label, AnswerPad(monster.id, answer), look="quiet")

    hunted = _target(game, monster)
    same = not trail.answers and pad.known_from_last(game, monster)
    corners = (
        say(_("Reached %(name)s", name=hunted), Answer.REACHED) if hunted else None,
        crossing if crossing.action else None,
        say(_("Been there already"), Answer.BEEN_THERE) if trail.steps else None,
        Button(_("Same room as the last"), SameRoom(monster.id), look="quiet") if same else None,
    )
    sides = {
        side: offered(
            game, Button("", AnswerPad(monster.id, Answer(side)), name=word(side), way=Way(side))
        )
        for side in Direction
    }
    # A Contrary monster's first step goes against the arrow, so the arrow's link does not matter.
    backwards = monster.has(Footprint.CONTRARY) and not trail.steps
    label, hint = word(Arrow.NONE), "" if backwards else _("or no way through")
    stops = Button(label, AnswerPad(monster.id, Answer.STOPS), hint=hint, name=label)
    return Compass(sides, stops, corners, color)


def _crossing(game: Game, trail: Trail | None) -> Button:
    """The button that carries the latest step on through the Entrance, even if the walk ended."""
    fits = trail and pad.can_cross_entrance(game.monster(trail.monster), trail)
    command = AnswerPad(trail.monster, Answer.ENTRANCE) if trail and fits else None
    return Button(_("Through the Entrance"), command, look="quiet")


def _target(game: Game, monster: Monster) -> str:
    """The name of the munchkin that the monster stops at, or "" if it is dead or there is none."""
    player = game.player_of(monster.color)
    return name(player) if player and not player.dead else ""
