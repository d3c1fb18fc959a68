from itertools import count

from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Color, Edition, Ending
from companion.story.digests import STANDARD, Digest, Result, Variant, Win
from companion.story.fame import Contest, HallOfFame, Rivalry

GAMES = count()
SEATS = {"ana": 1, "ben": 2, "cleo": 3}
SHORT = Variant(starting_level=4)


def game(*results, turn=20, ending=Ending.VICTORY, **facts):
    """The results are in the order of their ranks."""
    ranked = tuple(replace(each, rank=rank) for rank, each in enumerate(results, 1))
    return Digest(f"game {next(GAMES)}", Edition.QUEST, ending, turn, ranked, **facts)


def result(name, level, **figures):
    return Result(SEATS[name.lower()], name, Color.RED, level, **{"won": level == 10, **figures})


def records(hall, variant=STANDARD):
    return {contest: (r.value, [*r.holders]) for contest, r in hall.records[variant].items()}


HALL = HallOfFame(
    [
        game(result("Ana", 10, kills=7, sabotaged_by={2: 3}), result("Ben", 6, deaths=2), turn=30),
        game(
            result("ben", 10, kills=7, best_fight=Win(8, 12), longest_odds=8),
            result("ANA", 9, peak_gold=2000, lost_to=("Rat", "Ooze"), helped_by={2: 1}),
            turn=24,
        ),
        game(
            result("Ana", 5, best_fight=Win(17, 3), lost_to=("ooze",)),
            result("Ben", 4, best_fight=Win(8, 14, "Wyrm")),
            result("Cleo", 4),
            ending=Ending.CALLED,
        ),
        game(result("Cleo", 10, kills=50), result("Ana", 1), practice=True),
        game(result("Cleo", 9, kills=50), result("Ana", 1), ending=None),
    ]
)


def test_players_are_recognised_by_name_in_finished_real_games():
    assert HALL.games == 3
    assert [(r.name, r.games, r.wins, r.kills, r.deaths) for r in HALL.regulars] == [
        ("Ana", 3, 1, 7, 0),
        ("Ben", 3, 1, 7, 2),
        ("Cleo", 1, 0, 0, 0),
    ]


def test_a_regular_has_a_best_fight_a_nemesis_and_friends():
    ana, ben = HALL.find(" ANA"), HALL.find("Ben")
    assert (ana.lost_to, ana.helped_by, ana.sabotaged_by) == (
        {"Ooze": 2, "Rat": 1},
        {"Ben": 1},
        {"Ben": 3},
    )
    assert ben.best_fight == Win(8, 14, "Wyrm")


def test_records_are_shared_on_a_tie():
    assert records(HALL) == {
        Contest.KILLS: (7, ["Ana", "Ben"]),
        Contest.DEATHS: (2, ["Ben"]),
        Contest.PEAK_GOLD: (2000, ["Ana"]),
        Contest.LONGEST_ODDS: (8, ["Ben"]),
        Contest.QUICKEST_WIN: (24, ["Ben"]),
    }


def test_a_short_game_keeps_its_records_apart_and_a_win_on_points_is_not_a_quick_one():
    hall = HallOfFame(
        [
            game(result("Ana", 10), turn=9, variant=SHORT),
            game(result("Cleo", 3, won=True), turn=4, ending=Ending.POINTS),
            game(result("Ben", 10), turn=30),
        ]
    )
    assert records(hall) == {Contest.QUICKEST_WIN: (30, ["Ben"])}
    assert records(hall, SHORT) == {Contest.QUICKEST_WIN: (9, ["Ana"])}


def test_a_rivalry_takes_two_meetings():
    assert HALL.rivalries() == [Rivalry("Ana", "Ben", ahead=2, behind=1, sabotages=3)]


def test_someone_who_left_and_came_back_has_played_one_game():
    earlier = Result(9, "Ben", Color.BLUE, 8, left=True, kills=2)
    ben = HallOfFame([game(result("Ana", 5), result("Ben", 4, kills=1), earlier)]).find("Ben")
    assert (ben.games, ben.kills, ben.finished_behind) == (1, 3, {"Ana": 1})


def test_a_nemesis_stands_alone_and_a_killer_outranks_a_monster_that_was_escaped():
    both = ("Kettle", "Bat")
    hall = HallOfFame(
        [
            game(
                result("Ana", 10),
                result("Ben", 5, lost_to=both, killed_by=("Bat",)),
                result("Cleo", 2, lost_to=both),
            )
        ]
    )
    worst = {each.name: (each.worst_monster, each.worst_rival) for each in hall.regulars}
    assert worst == {"Ana": (None, None), "Ben": ("Bat", "Ana"), "Cleo": (None, None)}


def test_no_enhanced_monster_is_a_better_fight_than_the_boss():
    boss = Win(90, 20, boss=True)
    hall = HallOfFame([game(result("Ana", 10, best_fight=win)) for win in (Win(5, 22), boss)])
    assert hall.find("Ana").best_fight == boss
