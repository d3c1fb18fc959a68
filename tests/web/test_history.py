"""Past games, and what is remembered from them."""

from tests.support.clients import Page


def evening(client, *names, monster=None):
    client.start(*names)
    if monster:
        client.do("list_monster", color="red")
        client.do("edit_monster", monster=client.table.game.monsters[0].id, **monster)
    client.do("adjust", player=1, counter="level", by=2)
    client.do("call_it_a_night")
    return client


def hall(client):
    return Page(client.get("/history").text).text


def test_a_browser_sees_its_own_games_and_the_host_all_but_never_practice(laptop):
    ana = evening(laptop.client(), "Ana", "Ben")
    evening(laptop.client(), "Cleo", "Dev")
    ana.post("/_/practice/summary")
    assert "1 finished game" in hall(ana)
    assert "2 finished games" in hall(laptop.host())


def test_the_hall_follows_an_undone_ending(laptop):
    ana = evening(laptop.client(), "Ana", "Ben")
    assert "1 finished game" in hall(ana)
    ana.do("undo", seq=ana.table.history.seq)
    assert "finished game" not in hall(ana)


def test_correcting_a_name_merges_a_players_games_and_touches_nobody_elses(laptop):
    ana, other = laptop.client(), evening(laptop.client(), "Anna", "Cleo")
    evening(ana, "Anna", "Ben")
    evening(ana, "Ana", "Ben")
    assert ana.post("/_/rename", {"old": "anna", "new": "Ana"}).status_code == 303
    assert "Ana against Ben 2 : 0" in hall(ana)
    assert "Anna" in hall(other)
    assert "already a player called Ben" in ana.post("/_/rename", {"old": "Ana", "new": "Ben"}).text


def test_a_botched_game_is_left_out_of_the_records_without_being_deleted(laptop):
    ana = evening(laptop.client(), "Ana", "Ben")
    for counts in (False, True):
        (switch,) = Page(ana.sheet("menu")).offers
        ana.send(switch.fields)
        assert ("1 finished game" in hall(ana), "Not in the records" not in hall(ana)) == (
            counts,
        ) * 2
        assert "Ana was ahead" in ana.page()
