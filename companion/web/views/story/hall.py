"""The hall of fame, and a regular's page."""

from collections import Counter as Tally
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from flask import url_for

from companion.formats.export import MOST_BYTES
from companion.i18n import gettext as _
from companion.i18n import isolated, listed, mark, ngettext, number
from companion.service.archive import PastGames
from companion.spelling import name_key
from companion.store.faults import Fault
from companion.story.digests import Digest, Variant, Win
from companion.story.fame import Contest, HallOfFame, Record, Regular
from companion.web.text.story import variant
from companion.web.views.base import View
from companion.web.views.components import Buttons
from companion.web.views.forms import Upload
from companion.web.views.pages import WayBack
from companion.web.views.story.games import GameList, game_list
from companion.web.views.story.parts import Fact, Facts, Honors
from companion.web.views.story.selection import Selection, is_a_play

GAMES_PER_PAGE = 20
MOST_NAMES = 3

_CONTESTS = {
    Contest.QUICKEST_WIN: mark("Shortest game won, in turns"),
    Contest.KILLS: mark("Most kills in a game"),
    Contest.DEATHS: mark("Most deaths in a game"),
    Contest.PEAK_GOLD: mark("Most gold at once"),
    Contest.LONGEST_ODDS: mark("Longest odds beaten"),
}


class Rank(NamedTuple):
    name: str
    url: str
    figures: tuple[str, ...]


class Unreadable(NamedTuple):
    what: str
    delete: str


class HistoryPage(View, frozen=True):
    template = "story/history.html"

    count: str
    choices: tuple[Buttons, ...]
    columns: tuple[str, ...]
    ranks: tuple[Rank, ...]
    records: tuple[Facts, ...]
    games: GameList
    older: str
    others: GameList
    copies: GameList
    unreadable: tuple[Unreadable, ...]
    upload: Upload | None
    problem: str
    back: WayBack | None = None


def history_page(
    past: PastGames, selection: Selection, start: int, host: bool, problem: str
) -> HistoryPage:
    games = selection.of(past.games)
    hall, others = (
        HallOfFame(games.values()),
        {t: g for t, g in past.games.items() if not is_a_play(g)},
    )
    regulars, end = hall.regulars, start + GAMES_PER_PAGE
    figures = [_figures(regular) for regular in regulars]
    # Wins and games always, and the others if any table has tracked them.
    shown = [n for n in range(4) if n < 2 or any(row[n][1] for row in figures)]
    ranks = (
        Rank(
            isolated(regular.name),
            selection.url("history.player", name=regular.name),
            tuple(number(row[n][1]) for n in shown),
        )
        for regular, row in zip(regulars, figures, strict=True)
    )
    records = (_records(*each) for each in sorted(hall.records.items(), key=_standard_first))
    return HistoryPage(
        ngettext("%(num)s finished game", "%(num)s finished games", hall.games)
        if hall.games
        else _("Finish a game, and the bragging starts here."),
        tuple(selection.choices(past.games)),
        tuple(figures[0][n][0] for n in shown if figures),
        tuple(ranks),
        (*records, *_rivalries(hall)),
        game_list(dict(list(games.items())[start:end]), deletable=host),
        selection.url("history.history", **{"from": end}) if len(games) > end else "",
        game_list(dict(islice(others.items(), GAMES_PER_PAGE)), deletable=host),
        game_list(past.copies if host else {}, deletable=True),
        tuple(_unreadable(*each, host) for each in past.unreadable.items()),
        Upload("game", _("An exported game"), MOST_BYTES) if host else None,
        problem,
    )


def _figures(regular: Regular) -> tuple[tuple[str, int], ...]:
    return (
        (_("Wins"), regular.wins),
        (_("Games"), regular.games),
        (_("Kills"), regular.kills),
        (_("Deaths"), regular.deaths),
    )


def _standard_first(records: tuple[Variant, object]) -> tuple[bool, Variant]:
    return bool(variant(records[0])), records[0]


def _records(played: Variant, records: Mapping[Contest, Record]) -> Facts:
    facts = (
        Fact(
            listed(map(isolated, record.holders)),
            figure=number(record.value) + "%" * (contest is Contest.LONGEST_ODDS),
            heading=_(title),
        )
        for contest, title in _CONTESTS.items()
        if (record := records.get(contest))
    )
    return Facts(_("Records"), tuple(facts), variant(played))


def _rivalries(hall: HallOfFame) -> Iterator[Facts]:
    facts = tuple(
        Fact(
            _("%(name)s against %(other)s", name=isolated(pair.leader), other=isolated(pair.rival)),
            ngettext("%(num)s act of sabotage", "%(num)s acts of sabotage", pair.sabotages)
            if pair.sabotages
            else "",
            f"{pair.ahead} : {pair.behind}",
        )
        for pair in hall.rivalries()
    )
    if facts:
        yield Facts(_("Rivalries"), facts, _("How often each finished ahead of the other."))


def _unreadable(table: str, fault: Fault, host: bool) -> Unreadable:
    if fault is Fault.NEWER_GAME:
        return Unreadable(_("A game made by a newer version of the app"), "")
    return Unreadable(
        _("A damaged game"), url_for("history.delete", table_id=table) if host else ""
    )


class PlayerPage(View, frozen=True):
    """A regular's page. The host may rename `name`, or merge it into one of the `others`."""

    template = "story/player.html"

    name: str
    card: Honors
    games: GameList
    others: tuple[str, ...]
    typed: str
    problem: str
    may_rename: bool = False
    back: WayBack | None = None


def player_page(
    games: Mapping[str, Digest], name: str, typed: str = "", problem: str = ""
) -> PlayerPage | None:
    hall = HallOfFame(games.values())
    if not (regular := hall.find(name)):
        return None
    theirs = (
        (table, game)
        for table, game in games.items()
        if game.counts and any(name_key(each.name) == name_key(name) for each in game.results)
    )
    latest = game_list(dict(islice(theirs, GAMES_PER_PAGE // 2)))
    others = tuple(each.name for each in hall.regulars if each is not regular)
    return PlayerPage(regular.name, regulars_card(regular), latest, others, typed, problem)


def regulars_card(regular: Regular) -> Honors:
    facts = (
        _best_fight(regular.best_fight) if regular.best_fight else None,
        _nemesis(regular),
        _most(_("Helped most by"), regular.helped_by),
        _most(_("Hindered most by"), regular.sabotaged_by),
    )
    figures = tuple((label, number(figure)) for label, figure in _figures(regular))
    return Honors(isolated(regular.name), regular.color, False, tuple(filter(None, facts)), figures)


def _best_fight(win: Win) -> Fact:
    called = isolated(win.monster) or (_("The Boss") if win.boss else _("Monster"))
    foe = ", ".join([called, _("Level %(level)s", level=win.level)])
    odds = _("won at %(chance)s%%", chance=win.chance) if win.chance < 100 else ""
    return Fact(foe, _("as the helper") if win.as_helper else odds, heading=_("Best fight"))


def _nemesis(regular: Regular) -> Fact | None:
    if monster := regular.worst_monster:
        record = ngettext("won %(num)s fight", "won %(num)s fights", regular.lost_to[monster])
        return Fact(isolated(monster), record, heading=_("Nemesis"))
    if rival := regular.worst_rival:
        times = regular.finished_behind[rival]
        record = ngettext("finished ahead once", "finished ahead %(num)s times", times)
        return Fact(isolated(rival), record, heading=_("Nemesis"))
    return None


def _most(heading: str, tally: Tally[str]) -> Fact | None:
    most = max(tally.values(), default=0)
    names = [isolated(name) for name, times in tally.items() if times == most][:MOST_NAMES]
    return Fact(listed(names), f"{most}×", heading=heading) if most else None
