"""The story of a game, in words."""

from collections import Counter as Tally
from collections.abc import Callable, Iterator, Sequence

from companion.i18n import gettext as _
from companion.i18n import listed, mark, ngettext, number, signed
from companion.rules.combat.odds import percent
from companion.rules.combat.strength import monster_level
from companion.rules.state.pieces import Monster
from companion.rules.state.vocabulary import Ending
from companion.story.careers import Career, MonsterCareer
from companion.story.digests import STANDARD, Variant
from companion.story.moments import Kind, Moment
from companion.story.story import Story
from companion.story.titles import Honor, Title
from companion.web.text.names import name, word
from companion.web.text.times import day, duration

_HONORS = {
    Honor.SLAYER: mark("Pest Control"),
    Honor.SABOTEUR: mark("With Friends Like These"),
    Honor.CORPSE: mark("Mostly Dead"),
    Honor.HELPER: mark("Suspiciously Helpful"),
    Honor.RUNNER: mark("Bravely Ran Away"),
    Honor.SHOPPER: mark("Pay to Win"),
    Honor.LUCKY: mark("Check Those Dice"),
    Honor.CURSED: mark("Blames the Dice"),
    Honor.EXPLORER: mark("Opens Every Door"),
    Honor.LOOTER: mark("Checks Under the Sofa"),
    Honor.PATRON: mark("Walking Wallet"),
    Honor.HOARDER: mark("Part Dragon"),
    Honor.PINCUSHION: mark("Pincushion"),
    Honor.CLIMBER: mark("Social Climber"),
    Honor.PONDERER: mark("Still Thinking"),
}

_MOMENTS = {
    Kind.LONG_ODDS: (
        mark("Never tell me the odds"),
        mark("The odds were %(chance)s%%, and %(name)s beat %(monster)s anyway."),
    ),
    Kind.SURE_THING_LOST: (
        mark("A sure thing"),
        mark("The odds were %(chance)s%%, and %(name)s still lost to %(monster)s."),
    ),
    Kind.BOSS_WON: (mark("So close"), mark("%(name)s was one fight from winning, and lost it.")),
    Kind.SWING: (
        mark("The card that did it"),
        mark("%(name)s's %(change)s took %(other)s from %(before)s%% to %(chance)s%%."),
    ),
    Kind.COMEBACK: (
        mark("The comeback"),
        mark("%(name)s had been %(amount)s levels behind, took it personally, and caught up."),
    ),
    Kind.DOWNFALL: (mark("A brief lie-down"), mark("%(name)s died at Level %(amount)s.")),
    Kind.LEAP: (mark("Growth spurt"), mark("%(name)s gained %(amount)s levels in one turn.")),
    Kind.LAST_LEAD: (
        mark("Excuse me, coming through"),
        mark("%(name)s took the lead from %(other)s, and kept it."),
    ),
    Kind.WINDFALL: (mark("Payday"), mark("%(name)s pocketed %(amount)s gold in one turn.")),
}

_TIMES = mark("%(name)s %(amount)s×")
_DEALINGS: tuple[tuple[str, str, str, Callable[[Career], Tally[int]]], ...] = (
    (
        mark("Most sabotage"),
        mark("%(name)s sabotaged %(others)s."),
        _TIMES,
        lambda career: career.sabotaged,
    ),
    (
        mark("Most help, in person or with cards"),
        mark("%(name)s helped %(others)s."),
        _TIMES,
        lambda career: career.helped,
    ),
    (
        mark("Most gold paid"),
        mark("%(name)s paid %(others)s."),
        mark("%(name)s %(amount)s gold"),
        lambda career: career.paid,
    ),
)


def headline(story: Story) -> str:
    front = listed(name(career.player) for career in story.front)
    if story.game.ending is Ending.POINTS:
        return ngettext(
            "%(names)s wins on points!", "%(names)s win on points!", len(story.front), names=front
        )
    if story.game.ending is Ending.VICTORY:
        return ngettext("%(names)s wins!", "%(names)s win!", len(story.front), names=front)
    if story.game.ending is Ending.MONSTERS_WIN:
        return _("The monsters win!")
    if len(story.front) == len(story.game.players):
        return _("Neck and neck")
    if story.game.ending:
        return ngettext(
            "%(names)s was ahead", "%(names)s were ahead", len(story.front), names=front
        )
    return ngettext("%(names)s is ahead", "%(names)s are ahead", len(story.front), names=front)


def byline(story: Story) -> str:
    if story.game.ending is Ending.VICTORY:
        if story.game.rules.board:
            return _("The Boss is dead, and nobody will hear the end of it.")
        return _("Level %(level)s, and no friends left.", level=story.game.rules.top_level)
    if story.game.ending is Ending.POINTS:
        level = story.front[0].level
        purses = sorted({p.gold for p in story.game.players if p.level == level}, reverse=True)
        end = _("The last round is over.")
        if len(purses) > 1:
            most, second = map(number, purses[:2])
            tie = mark("Gold broke a tie at Level %(level)s, %(most)s to %(next)s.")
            return " ".join([end, _(tie, level=level, most=most, next=second)])
        return " ".join([end, _("Level %(level)s was the highest.", level=level)])
    if story.game.ending is Ending.MONSTERS_WIN:
        return _("Everyone was dead at once. The dungeon thanks you for your visit.")
    return _("The table called it a night.") if story.game.ending else _("The story so far")


def honor(title: Title) -> str:
    return _(_HONORS[title.honor])


def fact(title: Title) -> str:
    count = title.fact
    return {
        Honor.SLAYER: ngettext("Killed %(num)s monster", "Killed %(num)s monsters", count),
        Honor.SABOTEUR: ngettext(
            "Played %(num)s card against a friend", "Played %(num)s cards against friends", count
        ),
        Honor.CORPSE: ngettext("Died once", "Died %(num)s times", count),
        Honor.HELPER: ngettext("Helped in %(num)s fight", "Helped in %(num)s fights", count),
        Honor.RUNNER: ngettext("Escaped once", "Escaped %(num)s times", count),
        Honor.SHOPPER: ngettext("Bought %(num)s level", "Bought %(num)s levels", count),
        Honor.LUCKY: ngettext(
            "Rolled %(num)s pip over the average", "Rolled %(num)s pips over the average", count
        ),
        Honor.CURSED: ngettext(
            "Rolled %(num)s pip under the average", "Rolled %(num)s pips under the average", count
        ),
        Honor.EXPLORER: ngettext("Explored %(num)s room", "Explored %(num)s rooms", count),
        Honor.LOOTER: ngettext("Searched once", "Searched %(num)s times", count),
        Honor.PATRON: _("Paid others %(gold)s gold", gold=number(count)),
        Honor.HOARDER: _("Sat on %(gold)s gold", gold=number(count)),
        Honor.PINCUSHION: ngettext("Took %(num)s hit", "Took %(num)s hits", count),
        Honor.PONDERER: _("Took %(time)s a turn", time=duration(count)),
    }.get(title.honor, _("Made it to Level %(level)s", level=count))


def moment(story: Story, told: Moment) -> tuple[str, str]:
    """A heading and a sentence."""
    heading, sentence = _MOMENTS[told.kind]
    if told.kind is Kind.DOWNFALL and told.monsters:
        sentence = mark("At Level %(amount)s, %(name)s was finished off by %(monster)s.")
    if told.kind is Kind.SWING and told.other in told.players:
        sentence = mark("%(name)s played %(change)s, and went from %(before)s%% to %(chance)s%%.")
    if told.kind is Kind.SWING and not story.game.rules.board:
        sentence = mark("%(name)s's %(change)s cost %(other)s the fight.")
        if told.chance > told.chance_before:
            sentence = mark("%(name)s's %(change)s won the fight for %(other)s.")
    return _(heading), _(
        sentence,
        name=party(story, told.players),
        other=player(story, told.other),
        monster=listed(name(story.chronicle.monsters[each].monster) for each in told.monsters),
        amount=number(told.amount),
        change=signed(told.amount),
        chance=percent(told.chance),
        before=percent(told.chance_before),
    )


def player(story: Story, who: int | None) -> str:
    career = story.chronicle.careers.get(who or 0)
    return name(career.player if career else None)


def card_name(story: Story, career: Career) -> str:
    called = name(career.player)
    return called if story.game.find_player(career.player.id) else _("%(name)s (left)", name=called)


def party(story: Story, players: Sequence[int]) -> str:
    """A fight's main player, and any helper."""
    main, *helpers = (player(story, each) for each in players)
    return _("%(name)s (with %(other)s)", name=main, other=listed(helpers)) if helpers else main


def life(story: Story, villain: MonsterCareer) -> str:
    turns = villain.turns(story.game.turn)
    parts = [_("Appeared in turn %(turn)s.", turn=villain.first_turn)]
    if villain.wins:
        parts.append(ngettext("Won %(num)s fight.", "Won %(num)s fights.", villain.wins))
    if villain.victims:
        victims = listed(player(story, victim) for victim in dict.fromkeys(villain.victims))
        parts.append(_("Killed %(names)s.", names=victims))
    if villain.rooms:
        parts.append(ngettext("Took %(num)s step.", "Took %(num)s steps.", villain.rooms))
    if turns:
        parts.append(ngettext("Lasted %(num)s turn.", "Lasted %(num)s turns.", turns))
    return " ".join([*parts, _fate(story, villain)])


def _fate(story: Story, monster: MonsterCareer) -> str:
    if monster.slayers:
        return _("Slain by %(name)s.", name=party(story, monster.slayers))
    return _("Left without saying goodbye.") if monster.exit else _("Still at large.")


def villain_heading(story: Story) -> str:
    deadly = story.villains[0].victims or story.villains[0].wins
    return _("Deadliest monster") if deadly else _("Longest-lived monster")


def villain_text(story: Story) -> str:
    """The first villain's life in words, with a count of those that tie with it."""
    first, *tied = story.villains
    ties = ngettext(
        "It ties with %(num)s other monster.", "It ties with %(num)s other monsters.", len(tied)
    )
    return life(story, first) + (f" {ties}" if tied else "")


def variant(played: Variant) -> str:
    """A game's starting and winning levels in words, or "" for a standard game."""
    start, goal = played
    parts = [_("Short, from Level %(level)s", level=start)] * (start != STANDARD.starting_level)
    if goal != STANDARD.winning_level:
        parts.append(_("To Level %(level)s", level=goal) if goal else _("No winning level"))
    return " · ".join(parts)


def occasion(story: Story) -> str:
    game, chronicle = story.game, story.chronicle
    turns = ngettext("%(num)s turn", "%(num)s turns", story.turns)
    when = [day(chronicle.started)] if chronicle.started is not None else []
    kind = word(game.settings.edition), variant(Variant.of(game))
    return " · ".join(filter(None, [*kind, *when, duration(chronicle.seconds), turns]))


def figures(story: Story, career: Career) -> list[tuple[str, str]]:
    """A player's numbers, less those that this table never tracked."""
    tracked, (minutes, seconds) = story.chronicle.tracked, divmod(career.seconds_per_turn, 60)
    rows = [
        (True, _("Level"), number(career.level)),
        ("kills" in tracked, _("Kills"), number(career.kills)),
        ("deaths" in tracked, _("Deaths"), number(career.deaths)),
        ("escapes" in tracked, _("Escapes"), number(career.escapes)),
        ("gold" in tracked, _("Peak gold"), number(career.peak_gold)),
        (career.seconds_per_turn > 0, _("Per turn"), f"{minutes}:{seconds:02}"),
    ]
    return [(label, figure) for shown, label, figure in rows if shown]


def tallies(story: Story, career: Career) -> str:
    """The first few figures after the level, on one line."""
    return " · ".join(f"{label} {figure}" for label, figure in figures(story, career)[1:4])


def dealings(story: Story) -> Iterator[tuple[str, str]]:
    """A heading and a sentence each for who sabotaged, helped and paid the most, and whom."""
    for heading, sentence, share, tally in _DEALINGS:
        most = max((tally(career).total() for career in story.standings), default=0)
        told = (
            _(sentence, name=name(career.player), others=_shares(story, share, tally(career)))
            for career in story.standings
            if tally(career).total() == most
        )
        if most:
            yield _(heading), " ".join(told)


def _shares(story: Story, share: str, tally: Tally[int]) -> str:
    ranked = tally.most_common()
    each = (_(share, name=player(story, other), amount=number(n)) for other, n in ranked)
    return listed(text.replace(" ", "\N{NO-BREAK SPACE}") for text in each)


def landmarks(story: Story) -> Iterator[tuple[Monster, str]]:
    """The two monsters that the dungeon's picture shows, each with its line."""
    if kill := story.biggest_kill:
        facts = {"monster": name(kill.monster), "level": monster_level(kill.monster)}
        text = mark("Biggest kill: %(monster)s, Level %(level)s, by %(name)s.")
        yield kill.monster, _(text, name=party(story, kill.slayers), **facts)
    if boss := story.boss:
        yield boss.monster, f"{name(boss.monster)}. {_fate(story, boss)}"
