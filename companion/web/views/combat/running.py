"""Running Away, and the Bad Stuff. Each runner's phone goes at its own pace."""

from collections.abc import Iterator
from functools import partial

from companion.i18n import gettext as _
from companion.i18n import isolated, ngettext, signed
from companion.rules.combat.odds import escape_chance, percent
from companion.rules.combat.strength import run_bonus
from companion.rules.commands.combat import running
from companion.rules.commands.combat.fights import chasers_of, still_running
from companion.rules.commands.combat.running import MeetFate, escape_of, escapes
from companion.rules.commands.dice import RollTheRest
from companion.rules.commands.dungeon.travel import adjacent_rooms
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Player
from companion.rules.state.records import Id
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Counter, Fate, Race
from companion.web.text.names import looks, name, told_apart, word
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import (
    Banner,
    Button,
    Buttons,
    Line,
    Panel,
    Stack,
    Step,
    Stepper,
    offered,
    plus_minus,
    stack,
)
from companion.web.views.dice import Throw, die_to_enter, thrown_dice
from companion.web.views.dungeon.room import correctable
from companion.web.views.dungeon.stages import RunSheet, rooms_to_run_to
from companion.web.views.forms import Form, ask_number
from companion.web.views.munchkins.gold import purse


def running_stage(game: Game, viewer: Viewer | None) -> Stack:
    runner = viewer and _this_phones(game, viewer)
    if not runner:
        return stack(Banner(_("Run Away!")), *(_flight(game, each) for each in _runners(game)))
    if needs_a_room(game, runner):
        ask = Line(_("Tap the room that %(name)s runs to.", name=name(runner)), tone="question")
        return stack(
            Banner(_("Run Away!"), runner.color),
            ask,
            correctable(rooms_to_run_to(game, runner)),
            _modifier(game, runner),
        )
    return stack(
        _flight(game, runner), die_to_enter(game, viewer, [runner.id]), *_choices(game, runner)
    )


def running_step(game: Game, viewer: Viewer) -> Step | None:
    if not (runner := _this_phones(game, viewer)):
        return None
    if needs_a_room(game, runner):
        return Step(plain=_nowhere(runner))
    return _step(game, runner)


def rare_escapes(game: Game, viewer: Viewer) -> Iterator[Button]:
    """For "More": this phone's runner's, and a way to answer for the other."""
    own = _this_phones(game, viewer)
    yield from _rare(game, own) if own and not needs_a_room(game, own) else ()
    for runner in _runners(game):
        if runner is not own or needs_a_room(game, runner):
            yield Button(
                _("%(name)s runs", name=name(runner)), RunnerSheet(runner.id), runner.color
            )


def _runners(game: Game) -> list[Player]:
    return [game.player(each) for each in dict(still_running(game))]


def _this_phones(game: Game, viewer: Viewer) -> Player | None:
    ours = (runner for runner in _runners(game) if viewer.acts_for(runner.id))
    return min(ours, key=lambda runner: runner.id not in viewer.seats, default=None)


def _chasers(game: Game, runner: Player) -> list[Monster]:
    """The one that has been rolled for, or all that are left."""
    escape = escape_of(game, runner.id)
    left = chasers_of(game, runner.id)
    return [game.monster(monster) for monster in ([escape[0]] if escape else left)]


def _is_cornered(game: Game, runner: Player) -> bool:
    return game.the_fight.fighter(runner.id).cornered


def is_caught(game: Game, runner: Player) -> bool:
    failed = escapes(game, runner.id) is False or _is_cornered(game, runner)
    return failed and runner.id in dict(still_running(game))


def needs_a_room(game: Game, runner: Player) -> bool:
    fighter = game.the_fight.fighter(runner.id)
    decided = fighter.runs_to or fighter.cornered or escape_of(game, runner.id)
    return bool(not decided and runner.at and adjacent_rooms(game.dungeon, runner.at))


def _flight(game: Game, runner: Player) -> Throw:
    chasers, away = _chasers(game, runner), escapes(game, runner.id)
    bonus = run_bonus(game, game.the_fight.fighter(runner.id))
    chaser = told_apart(chasers[0]) if len(game.foes) > 1 else name(chasers[0])
    if away:
        lines = [Line(_("Too quick for %(monster)s!", monster=chaser), "foot", "strong")]
    elif is_caught(game, runner):
        caught = Line(_("Caught by %(monster)s!", monster=chaser), chasers[0].color, "strong")
        note = isolated(chasers[0].bad_stuff)
        bad_stuff = [Line(note, "skull", "strong")] if note else []
        lines = [caught, *bad_stuff, Line(f"{name(runner)}: {_to_lose(game, runner)}")]
    else:
        chance = _("%(chance)s%% to escape", chance=percent(escape_chance(bonus)))
        aside = chaser if len(chasers) == 1 else _("each monster")
        lines = [Line(chance, "foot", "strong", aside=aside)]
    dice = thrown_dice(game, of=runner.id) if game.roll else ()
    title = _("%(name)s runs", name=name(runner))
    return Throw(title, runner.color, dice, signed(bonus) if dice and bonus else "", tuple(lines))


def _to_lose(game: Game, runner: Player) -> str:
    counters = (Counter.HEALTH, Counter.LEVEL) if game.rules.board else (Counter.LEVEL,)
    return ", ".join(f"{word(counter)} {runner.count(counter)}" for counter in counters)


def _modifier(game: Game, runner: Player) -> Stepper:
    bonus = signed(run_bonus(game, game.the_fight.fighter(runner.id)))
    return plus_minus(_("Modifier"), bonus, partial(running.ChangeRunBonus, runner.id))


def _choices(game: Game, runner: Player) -> Iterator[View]:
    chasers, away, cornered = (
        _chasers(game, runner),
        escapes(game, runner.id),
        _is_cornered(game, runner),
    )
    rolled = escape_of(game, runner.id)
    if not cornered:
        yield _modifier(game, runner)
    if is_caught(game, runner):
        yield _bad_stuff(game, runner, chasers[0])
    elif not rolled and len(chasers) > 1:
        rows = (
            each
            for m in chasers
            for each in (replace(_roll(runner, m, name(m)), hint=looks(m)), _automatic(runner, m))
        )
        yield Buttons(tuple(rows), _("Which one first?"))
    elif not rolled and not game.rules.board and runner.is_a(Race.ELF, Race.HALFLING):
        yield Line(_("An Elf has a bonus to run, and a Halfling a penalty: see the card."))
    if not away:
        yield _sidekicks(game, runner)


def _step(game: Game, runner: Player) -> Step:
    chasers, away = _chasers(game, runner), escapes(game, runner.id)
    automatic = _automatic(runner, chasers[0])
    if away:
        escape = MeetFate(runner.id, chasers[0].id, Fate.ESCAPED, by_the_die=True)
        return Step(Button(_("Got away"), escape, look="gold"))
    if is_caught(game, runner):
        return Step(plain=automatic)
    if escape_of(game, runner.id):
        return Step(plain=Button(_("Let the app roll"), RollTheRest(runner.id)))
    if len(chasers) > 1:
        return Step()
    return Step(
        replace(_roll(runner, chasers[0], _("Roll to escape")), icon=None, look="gold"), automatic
    )


def _roll(runner: Player, monster: Monster, label: str) -> Button:
    said = _("Roll to escape %(monster)s", monster=name(monster))
    return Button(label, running.RollToRun(runner.id, monster.id), "d5", name=said)


def _automatic(runner: Player, monster: Monster) -> Button:
    said = _("Automatic escape from %(monster)s", monster=name(monster))
    escape = MeetFate(runner.id, monster.id, Fate.ESCAPED)
    return Button(_("Automatic escape"), escape, look="quiet", name=said)


def _nowhere(runner: Player) -> Button:
    return Button(_("Nowhere to run"), running.NowhereToRun(runner.id), look="quiet")


def _rare(game: Game, runner: Player) -> tuple[Button, ...]:
    if _is_cornered(game, runner):
        return ()
    picked = game.the_fight.fighter(runner.id).runs_to
    room = Button(_("Run to another room") if picked else _("Pick the room"), RunSheet(runner.id))
    return offered(game, room if runner.at else None, _nowhere(runner))


def _sidekicks(game: Game, runner: Player) -> Buttons:
    both = Button(
        _("…and save both"), running.SacrificeSidekick(runner.id, both=True), look="quiet"
    )
    own = Button(_("Sacrifice a Sidekick"), running.SacrificeSidekick(runner.id), look="quiet")
    return Buttons(offered(game, own, both if len(_runners(game)) > 1 else None))


def _bad_stuff(game: Game, runner: Player, monster: Monster) -> Buttons:
    def fate(label: str, fate: Fate, amount: int = 1) -> Button:
        return Button(label, MeetFate(runner.id, monster.id, fate, amount, by_the_die=True))

    board, few = game.rules.board, (1, 2, 3)
    kinds = (
        *(fate(ngettext("%(num)s hit", "%(num)s hits", n), Fate.HITS, n) for n in few if board),
        *(fate(ngettext("%(num)s level", "%(num)s levels", n), Fate.LEVELS, n) for n in few),
        fate(_("Death"), Fate.DEATH),
        Button(_("Gold, or a mix") if board else _("More levels"), MixSheet(runner.id, monster.id)),
        fate(_("Something else"), Fate.OTHER),
    )
    hint = [_("If none of it applies, take a hit.")] * board
    return Buttons(kinds, " ".join([_("What is the Bad Stuff?"), *hint]), "three")


class RunnerSheet(Sheet, frozen=True):
    """For answering in a runner's place."""

    void_after = MeetFate.void_after

    player: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(MeetFate.is_open(game) and self.player in dict(still_running(game)))
        runner = game.player(self.player)
        main, plain, _answers = _step(game, runner)
        blocks = (
            _flight(game, runner),
            *_choices(game, runner),
            Buttons((*_rare(game, runner), *offered(game, plain))),
            Buttons(offered(game, main), layout="one"),
        )
        return Panel(_("Run Away!"), blocks)


class MixSheet(Sheet, frozen=True):
    void_after = MeetFate.void_after

    player: Id
    monster: Id

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(MeetFate.is_open(game) and (self.player, self.monster) in still_running(game))
        player, board = game.player(self.player), game.rules.board
        mix = running.SufferMix(
            player.id,
            self.monster,
            ask_number(_("Hits")) if board else 0,
            ask_number(_("Levels")),
            ask_number(_("Gold")) if board else 0,
        )
        form = Form(Button(_("Lose"), mix, look="gold"))
        return Panel(
            name(player),
            (Line(_to_lose(game, player)), form),
            player.color,
            purse(player) if board else "",
        )
