"""Sentences about seats, options, the start and the end."""

from companion.i18n import gettext as _
from companion.i18n import isolated, mark, number, signed
from companion.rules.events import table
from companion.rules.events.story import LineAdded, NamedInStory
from companion.rules.state.vocabulary import (
    Ending,
)
from companion.web.text import names
from companion.web.text.names import OPTIONS, name, word
from companion.web.text.narration.base import Context, Rank, Sentence, says, sentence

says(table.PlayerJoined, mark("%(name)s joined."))
says(table.PlayerLeft, mark("%(name)s left the game."), Rank.HEADLINE)
says(table.SeatMoved, mark("%(name)s changed seats."))
says(table.StarterChosen, mark("%(name)s goes first."))
says(table.GameStarted, mark("The game began."), Rank.HEADLINE)


@sentence.register
def _options(event: table.SettingsChanged, context: Context) -> str:
    settings = context.after.settings
    if settings.edition is not context.before.settings.edition:
        return _("The game is %(edition)s.", edition=word(settings.edition))
    told = [
        f"{_(OPTIONS[option])}: {_setting(option, value)}."
        for option, value in event.settings.given().items()
        if option in OPTIONS
    ]
    return " ".join(told) or _("The table's options were set.")


def _setting(option: str, value: int) -> str:
    if isinstance(value, bool) or (option in ("winning_level", "turn_minutes") and not value):
        return _("on") if value else _("off")
    return signed(value) if value < 0 else number(value)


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
    if names.traits(was) != names.traits(now) or (was.races, was.classes) != (
        now.races,
        now.classes,
    ):
        traits = names.traits(now)
        told.append(
            _("%(name)s now plays as %(traits)s.", name=who, traits=traits)
            if traits
            else _("%(name)s has no race or class.", name=who)
        )
    if not told:
        return Sentence(_("%(name)s's details changed.", name=who), Rank.BOOKKEEPING)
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
