"""The practice table's coach. It reads from the log what has been tried, so it keeps no state."""

from flask import url_for

from companion.demo.practice import MONSTER_LEVEL, STARTING_GEAR, printed_arrows
from companion.i18n import gettext as _
from companion.rules.combat.strength import chances, totals
from companion.rules.commands.combat.results import wins
from companion.rules.commands.combat.rewards import fearsome_to_ask
from companion.rules.commands.combat.rolling import dice_to_ask
from companion.rules.commands.turns import next_player
from companion.rules.events import Event
from companion.rules.events.combat import HelpOffered, ModifierPlayed
from companion.rules.events.movement import MonsterTurnEnded
from companion.rules.log.history import History
from companion.rules.movement.mapped import Question
from companion.rules.movement.turn import map_plan
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Arrow, Color
from companion.web.text.names import name, word
from companion.web.views.base import View, Viewer
from companion.web.views.combat.running import is_caught, needs_a_room
from companion.web.views.components import Button, Url
from companion.web.views.turns.steps import Stage, stage_of

_POOR_ODDS = 1 / 3


class Coach(View, frozen=True):
    template = "frame/coach.html"

    line: str
    leave: Button


def coach(game: Game, history: History) -> Coach | None:
    if not game.is_coached:
        return None
    leave = Button("", Url(url_for("home.home")), "close", name=_("Leave the practice table"))
    return Coach(_line(game, history), leave)


def practice_viewer(game: Game, viewer: Viewer) -> Viewer:
    """For the meddling lesson, a viewer that sits in the next player's seat. Else this one."""
    if viewer.seats or not (game.is_coached and _is_time_to_meddle(game, viewer.history)):
        return viewer
    return viewer.holding(next_player(game).id)


def _tried(history: History, *kinds: type[Event]) -> bool:
    events = (event for entry in history.live() for event in entry.action.events)
    return any(isinstance(event, kinds) for event in events)


def _has_fought(history: History) -> bool:
    """Whether a fight got as far as its odds, where someone meddled."""
    return _tried(history, ModifierPlayed, HelpOffered)


def _is_time_to_meddle(game: Game, history: History) -> bool:
    waiting = stage_of(game) is Stage.FIGHT and not (game.roll or game.the_fight.announced)
    return waiting and not dice_to_ask(game) and not _has_fought(history)


def _line(game: Game, history: History) -> str:
    stage, color = stage_of(game), game.monster_turn.color if game.monster_turn else None
    if color and isinstance(asked := map_plan(game), Question):
        return _answer(asked, color)
    if stage is Stage.ENCOUNTER:
        return _(
            "You would draw a monster card now. Say it is Level %(level)s.", level=MONSTER_LEVEL
        )
    if _is_time_to_meddle(game, history):
        return _(
            "This is %(name)s's phone for a moment. Meddle: tap any number.",
            name=name(next_player(game)),
        )
    match stage:
        case Stage.TURN:
            return _on_a_turn(game, history)
        case Stage.ARRIVAL:
            return _("A monster! The die shows nobody's color, so pick its base.")
        case Stage.FIGHT:
            return _in_a_fight(game)
        case Stage.RUNNING if needs_a_room(game, game.main_player):
            return _("Lost! Tap the room that you run to.")
        case Stage.RUNNING if any(is_caught(game, runner) for runner in game.munchkins):
            return _("Caught! Its card would name the Bad Stuff. Say it is 1 hit.")
        case Stage.MONSTER_TURN:
            return _("The map has walked them. You would move the standies, and tap All moved.")
    return _("The gold button goes on from here.")


def _on_a_turn(game: Game, history: History) -> str:
    """The first lesson that has not been tried, and can be now."""
    player, rooms = game.active_player, game.dungeon.rooms
    if game.must_run:
        return _("If you ran, tap the room that you ran to.")
    if not _has_fought(history) and player.move and not player.dead:
        return _("You are %(name)s. Tap a square with a + to explore it.", name=name(player))
    if player.id in game.may_equip and all(each.gear == STARTING_GEAR for each in game.players):
        return _("Say your Treasure is a +2 sword. Tap +2 to equip it.")
    explored = [at for at, room in rooms.items() if room.explorer]
    if explored and not any(map(game.dungeon.is_copied, explored)):
        return _("The Mapmaker copies each tile. Tap New tile, and make one up.")
    if not _tried(history, MonsterTurnEnded) or not _has_fought(history):
        return _("Tap End turn. Then it is the monsters' go.")
    if not any(action.undoes for action in history.actions):
        return _("A slip of the finger? Tap Undo to take back your last tap.")
    return _("That is all there is to it. Play on, or leave and open a real table.")


def _in_a_fight(game: Game) -> str:
    fight, sides = game.the_fight, totals(game)
    if dice_to_ask(game):
        return _("Its card shows how many dice it rolls. Say it is 1 die.")
    if game.roll and wins(game) and fearsome_to_ask(game):
        return _("A win! Its card would say if it is Fearsome. This one is not.")
    if game.roll:
        return _("The dice are in. The gold button does the bookkeeping.")
    if fight.announced:
        return _("A short wait, in case anyone has one more card to play.")
    if fight.helper:
        return _("See the odds? Tap I'm rolling.")
    if sides and chances(game, sides).win < _POOR_ODDS:
        return _("Back on your own phone. Poor odds! Tap a player to get help.")
    return _("Back on your own phone. See the odds? Tap I'm rolling.")


def _answer(asked: Question, color: Color) -> str:
    if asked.about == "footprint":
        return _("The app asks once what its card says. This one has no footprint.")
    if asked.side or not asked.at:
        return _("The app asks once what the board shows. This way is open.")
    if printed_arrows(asked.at).get(color, Arrow.NONE) is Arrow.NONE:
        return _("The marked tile has no arrow for %(color)s. Tell the app.", color=word(color))
    return _("Find the arrow on the marked tile, and tap the same one below.")
