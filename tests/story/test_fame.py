from itertools import count

from companion.rules.state.vocabulary import Color, Edition, Ending
from companion.story.fame import Digest, HallOfFame, Regular, Result, Rivalry

GAMES = count()


def game(*results, turn=20, practice=False, ending=Ending.VICTORY):
    return Digest(f"game {next(GAMES)}", Edition.QUEST, practice, ending, turn, 0, 0, results, ())


def result(name, level, **figures):
    return Result(1, name, Color.RED, level, won=level == 10, **figures)


HALL = HallOfFame(
    [
        game(
            result("Ana", 10, kills=7), result("Ben", 6, deaths=2, sabotaged=(("Ana", 3),)), turn=30
        ),
        game(result("ben", 10, kills=7, longest_odds=8), result("ANA", 9, peak_gold=2000), turn=24),
        game(
            result("Ana", 5, longest_odds=17),
            result("Ben", 4),
            result("Cleo", 4),
            ending=Ending.CALLED,
        ),
        game(result("Cleo", 10, kills=50), result("Ana", 1), practice=True),
        game(result("Cleo", 9, kills=50), result("Ana", 1), ending=None),
    ]
)


def test_players_are_recognised_by_name_in_finished_real_games():
    assert HALL.games == 3
    assert HALL.regulars == [
        Regular("Ana", 3, 1, 7, 0),
        Regular("Ben", 3, 1, 7, 2),
        Regular("Cleo", 1),
    ]


def test_records_are_shared_on_a_tie():
    assert {name: (r.value, [*r.holders]) for name, r in HALL.records.items()} == {
        "kills": (7, ["Ana", "Ben"]),
        "deaths": (2, ["Ben"]),
        "peak_gold": (2000, ["Ana"]),
        "longest_odds": (8, ["Ben"]),
        "quickest_win": (24, ["Ben"]),
    }


def test_a_rivalry_takes_two_meetings():
    assert HALL.rivalries() == [Rivalry("Ana", "Ben", ahead=2, behind=1, sabotages=3)]
