"""Sentences about seats, options, the start and the end."""

from companion.i18n import gettext as _
from companion.i18n import isolated, mark, number, signed
from companion.rules.events import table
from companion.rules.events.story import LineAdded, NamedInStory
from companion.rules.state.vocabulary import (
    Ending,
)
from companion.web.text import names
from companion.web.text.names import name, word
from companion.web.text.narration.base import Context, Rank, Sentence, sentence

_OPTIONS = {
    "real_dice": mark("Real dice"),
    "map": mark("Map"),
    "pause": mark("Pause for objections"),
    "passage_cost": mark("Move for a passageway"),
    "door_cost": mark("Move for a door"),
    "entrance_cost": mark("Move for an Entrance link"),
    "locked_cost": mark("Move for a locked door"),
    "hidden_cost": mark("Move for a hidden door"),
    "ransacked_modifier": mark("Searching a Ransacked room"),
    "search_looted_out": mark("Looted Out rooms can be searched"),
    "quest_2": mark("Munchkin Quest 2"),
    "portal_kombat": mark("Portal Kombat"),
    "faster_start": mark("Faster turns"),
    "mixed": mark("Mixed with Munchkin"),
    "listening": mark("Listening at the door"),
    "helper_wins": mark("Shared victory"),
    "tiles": mark("Room tiles in the box"),
    "cards_dealt": mark("Cards dealt from each deck"),
    "starting_level": mark("Starting level"),
    "winning_level": mark("Winning level"),
    "turn_minutes": mark("Turn clock, in minutes"),
}


@sentence.register
def _options(event: table.SettingsChanged, context: Context) -> str:
    settings = context.after.settings
    if settings.edition is not context.before.settings.edition:
        return _("The game is %(edition)s.", edition=word(settings.edition))
    told = [
        f"{_(_OPTIONS[option])}: {_setting(option, value)}."
        for option, value in event.settings.given().items()
        if option in _OPTIONS
    ]
    return " ".join(told) or _("The table's options were set.")


def _setting(option: str, value: int) -> str:
    if isinstance(value, bool) or (option in ("winning_level", "turn_minutes") and not value):
        return _("on") if value else _("off")
    return signed(value) if value < 0 else number(value)


@sentence.register
def _joined(event: table.PlayerJoined, context: Context) -> str:
    return _("%(name)s joined.", name=context.who(event.player))


@sentence.register
def _left(event: table.PlayerLeft, context: Context) -> Sentence:
    return Sentence(_("%(name)s left the game.", name=context.who(event.player)), Rank.HEADLINE)


@sentence.register
def _edited(event: table.PlayerEdited, context: Context) -> Sentence:
    was, now = context.before.player(event.player), context.after.player(event.player)
    who, told = name(now), []
    if was.name != now.name:
        told.append(_("%(name)s is now called %(other)s.", name=name(was), other=who))
    if was.away != now.away:
        told.append(
            _("%(name)s is away.", name=who) if now.away else _("%(name)s is back.", name=who)
        )
    if was.note != now.note:
        told.append(_("%(name)s's note changed.", name=who))
    if names.traits(was) != names.traits(now) or not told:
        traits = names.traits(now)
        told.append(
            _("%(name)s now plays as %(traits)s.", name=who, traits=traits)
            if traits
            else _("%(name)s has no race or class.", name=who)
        )
    return Sentence(" ".join(told), Rank.HEADLINE, now.id)


@sentence.register
def _leaver_renamed(event: table.LeaverRenamed, context: Context) -> str:
    return _("A player who left is now called %(name)s.", name=isolated(event.name))


@sentence.register
def _recolored(event: table.PlayerRecolored, context: Context) -> str:
    return _(
        "%(name)s now plays %(color)s.", name=context.who(event.player), color=word(event.color)
    )


@sentence.register
def _reseated(event: table.SeatMoved, context: Context) -> str:
    return _("%(name)s changed seats.", name=context.who(event.player))


@sentence.register
def _starter(event: table.StarterChosen, context: Context) -> str:
    return _("%(name)s goes first.", name=context.who(event.player))


@sentence.register
def _started(event: table.GameStarted, context: Context) -> Sentence:
    return Sentence(_("The game began."), Rank.HEADLINE)


@sentence.register
def _ended(event: table.GameEnded, context: Context) -> Sentence:
    if event.ending is Ending.VICTORY:
        text = _("Victory for %(names)s!", names=context.all(event.winners))
    elif event.ending is Ending.POINTS:
        text = _("Victory on points for %(names)s!", names=context.all(event.winners))
    elif event.ending is Ending.MONSTERS_WIN:
        text = _("The monsters win!")
    else:
        text = _("The table called it a night.")
    return Sentence(text, Rank.ENDING)


@sentence.register
def _records(event: table.RecordsChanged, context: Context) -> Sentence:
    if event.left_out:
        return Sentence(_("This game is left out of the records."))
    return Sentence(_("This game counts in the records again."))


@sentence.register
def _minder(event: table.MinderChosen, context: Context) -> str:
    names = {"minder": context.who(event.minder), "name": context.who(event.player)}
    return _("%(minder)s now taps for %(name)s.", **names)


@sentence.register
def _line(event: LineAdded, context: Context) -> str:
    return _("The story has a new line.") if event.line else _("The story's line was removed.")


@sentence.register
def _named_in_story(event: NamedInStory, context: Context) -> str:
    return _("A monster of the story is now called %(name)s.", name=isolated(event.name))
