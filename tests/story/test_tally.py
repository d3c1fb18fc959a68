"""Long games, checked against a tally that sees only the taps and the table, never the events."""

from collections import Counter as Tally
from collections import defaultdict
from functools import partial

import pytest

from companion.rules.combat.strength import has_all_levels
from companion.rules.commands.combat.fights import still_running
from companion.rules.commands.combat.modifiers import Enhance, PlayModifier
from companion.rules.commands.combat.results import SettleFight, wins
from companion.rules.commands.combat.running import MeetFate, RollToRun, RunTo
from companion.rules.commands.monsters.roster import NewMonster
from companion.rules.state.vocabulary import Side
from companion.story.digests import digest
from companion.story.story import tell
from companion.web.text import story as words
from tests.support.careful_bot import CarefulBot
from tests.support.evenings import TABLES, Evening


def play_and_tally(seed):
    evening, bot, tally = Evening(TABLES["map"], seed), CarefulBot(seed), defaultdict(Tally)
    friends = set()
    while not evening.game.ending and (evening.game.turn < 60 or evening.game.fight):
        before = evening.game
        actor, tap = meddle(evening) or bot.next_move(before)
        evening.play(actor, tap)
        fight = before.fight
        is_a_card = isinstance(tap, PlayModifier | Enhance | NewMonster)
        if is_a_card and fight and actor not in fight.players:
            if isinstance(tap, PlayModifier) and tap.side is Side.MUNCHKINS:
                friends.add(actor)
            else:
                tally["sabotaged"][actor, fight.main] += 1
        if isinstance(tap, SettleFight):
            tally["helped"].update((each, fight.main) for each in {*friends, *fight.players[1:]})
            tally["kills"][fight.main] += len(fight.monsters) * wins(before)
            tally["wins"].update(() if wins(before) else fight.monsters)
            friends.clear()
        if isinstance(tap, RollToRun | RunTo):
            tally["escapes"].update(runner for runner, _ in chases(before) - chases(evening.game))
        for player in evening.game.players:
            tally["peak_gold"] |= {player.id: player.gold}
            if player.dead and not before.player(player.id).dead:
                tally["deaths"][player.id] += 1
                killers = [tap.monster] if isinstance(tap, MeetFate) else fight.monsters
                tally["victims"].update((killer, player.id) for killer in killers)
    return tell(evening.history).chronicle, tally


def chases(game):
    return set(still_running(game) if game.fight else ())


def meddle(evening):
    """Now and then, what the bot never does: a friendly card, or a wandering monster."""
    game, luck = evening.game, evening.random.random()
    if not has_all_levels(game) or game.arrival or game.roll or game.fight.lost:
        return None
    bystander = next(p.id for p in game.players if p.id not in game.fight.players)
    if luck < 0.05:
        return bystander, PlayModifier(Side.MUNCHKINS, 2)
    return (bystander, NewMonster()) if luck < 0.065 and NewMonster.offered(game) else None


@pytest.mark.parametrize("seed", [1, 4, 5])
def test_a_long_game_agrees_with_the_tally(seed):
    chronicle, tally = play_and_tally(seed)
    careers, monsters = chronicle.careers.items(), chronicle.monsters.items()
    told = {
        **{
            figure: Tally({player: getattr(career, figure) for player, career in careers})
            for figure in ("kills", "deaths", "escapes", "peak_gold")
        },
        "helped": Tally({(a, b): n for a, c in careers for b, n in c.helped.items()}),
        "sabotaged": Tally({(a, b): n for a, c in careers for b, n in c.sabotaged.items()}),
        "wins": Tally({monster: career.wins for monster, career in monsters}),
        "victims": Tally((monster, each) for monster, c in monsters for each in c.victims),
    }
    assert all(figure.total() for figure in told.values())
    assert told == tally


@pytest.mark.parametrize("table", TABLES)
def test_the_story_of_a_game_of_random_taps_does_not_contradict_itself(table):
    for seed in range(3):
        evening = Evening(TABLES[table], seed)
        while evening.game.in_play and evening.history.seq < 400:
            evening.play_on()
        story = tell(evening.history)
        assert all(lead.player != lead.former for lead in story.leads)
        for player, career in story.chronicle.careers.items():
            assert player not in {*career.helped, *career.sabotaged}
            assert career.deaths == sum(each.player == player for each in story.chronicle.deaths)
        told = [sentence for _, sentence in map(partial(words.moment, story), story.moments)]
        told += [line for _, line in (*words.dealings(story), *words.landmarks(story))]
        assert "Someone" not in " ".join(told)
        assert sum(each.kills for each in digest(story, "").results) == sum(
            bool(monster.slayers) for monster in story.chronicle.monsters.values()
        )
