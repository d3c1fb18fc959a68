"""Past games, and what is remembered from them."""

import io
from contextlib import closing

import pytest

from companion.demo.games import bot_game
from companion.rules.state.rule_sets import NEW_TABLE, Settings
from companion.service import archive
from companion.story.story import tell
from companion.web.drawing import COLORS
from companion.web.views.story.parts import dungeon
from tests.support.clients import Laptop, Page, Stream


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


def test_correcting_a_name_is_for_the_host_and_merges_a_players_games(laptop):
    ana, other = laptop.host(), evening(laptop.client(), "Anna", "Cleo")
    assert other.post("/_/rename", {"old": "Cleo", "new": "Loser"}).status_code == 403
    assert ["/_/rename" in each.get("/_/player?name=Cleo").text for each in (ana, other)] == [1, 0]
    evening(ana, "Anna", "Ben")
    evening(ana, "Ana", "Ben")
    assert ana.post("/_/rename", {"old": "anna", "new": "ana"}).status_code == 303
    assert "Ana against Ben 2 : 0" in hall(ana)
    assert "Ana" in hall(other)
    assert other.get("/_/player?name=Anna").location == "/history"
    assert (
        "Ana and Ben sat at one table" in ana.post("/_/rename", {"old": "Ana", "new": "Ben"}).text
    )


def test_a_rename_reaches_an_open_rematch_whose_menu_leads_back_to_the_story(laptop):
    ana = evening(laptop.host(), "Anna", "Ben")
    story = f"/t/{ana.table.id}"
    ana.follow(ana.post(f"/_{story}/rematch"))
    ana.post("/_/rename", {"old": "Anna", "new": "Ana"})
    assert [player.name for player in ana.table.game.players] == ["Ana", "Ben"]
    assert f'href="{story}"' in ana.sheet("menu")
    assert f'href="/_{story}/newest"' in ana.get(story).text


def test_an_abandoned_table_with_both_spellings_does_not_block_a_merge(laptop):
    ana = evening(laptop.host(), "Anna", "Ben").start("Anna", "Ana")
    assert ana.post("/_/rename", {"old": "Anna", "new": "Ana"}).status_code == 303
    assert [player.name for player in ana.table.game.players] == ["Anna", "Ana"]


def test_a_botched_game_is_left_out_of_the_records_without_being_deleted(laptop):
    ana = evening(laptop.client(), "Ana", "Ben")
    for counts in (False, True):
        (switch,) = Page(ana.sheet("menu")).offers
        ana.send(switch.fields)
        assert ("1 finished game" in hall(ana), "Not in the records" not in hall(ana)) == (
            counts,
        ) * 2
        assert "Ana was ahead" in ana.page()


def test_a_removed_player_stays_in_the_hall_and_can_be_renamed(laptop):
    host = laptop.host().start("Ana", "Ben", "Cloe")
    host.do("remove_player", player=3, anyway=1)
    host.do("call_it_a_night")
    host.post("/_/rename", {"old": "Cloe", "new": "Cleo"})
    assert "Cleo 0 1" in hall(host)
    assert "Cleo" in host.page()


def test_short_games_are_marked_and_have_records_of_their_own(laptop):
    host = laptop.host()
    for start in (1, 4):
        host.start("Ana", "Ben", starting_level=start).do(
            "adjust", player=1, counter="gold", by=start
        )
        host.do("call_it_a_night")
    assert (
        "Records Most gold at once Ana 301 Records Short, from Level 4 Most gold at once Ana 304"
        in hall(host)
    )
    assert "Munchkin Quest · Short, from Level 4" in hall(host)


def test_a_players_page(laptop):
    host = laptop.host().start("Ana", "Ben", "Cleo")
    cleo = laptop.client().scan(host.table)
    cleo.do("sit", players=3)
    for name, level, outcome in (("Rat", 3, "kill"), ("Ooze", 9, "lose_fight")):
        laptop.dice.load("red")
        host.do("new_monster")
        monster = host.table.game.monsters[-1].id
        host.do("edit_monster", monster=monster, name=name)
        host.do("count_fight", monster=monster, level=level)
        host.do("choose_helper", player=2)
        cleo.do("play_modifier", side="monsters", amount=1)
        host.do(outcome)
    host.do("call_it_a_night")
    assert (
        "Ana Best fight Rat, Level 3 Nemesis Ooze won 1 fight Helped most by Ben 2× "
        "Hindered most by Cleo 2× Wins 0 Games 1 Kills 1 Deaths 0"
    ) in Page(host.get("/_/player?name=ana").text).text
    assert laptop.client().get("/_/player?name=Ana").location == "/history"


def test_after_a_start_and_after_a_rename_no_log_is_read_again(tmp_path, monkeypatch):
    with closing(Laptop(tmp_path)) as laptop:
        for _ in range(3):
            laptop.now += 1
            evening(laptop.client(), "Anna", "Ben")
        archive.Archive(laptop.tables).past_games(None)
    with closing(Laptop(tmp_path)) as laptop, monkeypatch.context() as patch:
        host = laptop.host()
        patch.setattr(archive, "tell", None)
        assert "3 finished games" in hall(host)
        host.post("/_/rename", {"old": "Anna", "new": "Ana"})
        assert {host.get(path).status_code for path in ("/", "/_/player?name=Ana")} == {200}
        patched = hall(host)
        patch.undo()
        with laptop.store.transaction() as db:
            db.execute("DELETE FROM digests")
        assert hall(host) == patched


@pytest.mark.parametrize(
    "damage", ["digest = '{'", "digest = NULL", "digest = x'ff'", "version = 99, digest = '{}'"]
)
def test_a_digest_that_cannot_be_used_is_made_again(laptop, damage):
    ana = evening(laptop.client(), "Ana", "Ben")
    whole = hall(ana)
    with laptop.store.transaction() as db:
        db.execute(f"UPDATE digests SET {damage}")
    assert hall(ana) == whole


def test_deleting_says_which_game_and_what_goes_and_its_phones_are_told(laptop):
    ana, host = evening(laptop.client(), "Ana", "Ben"), laptop.host()
    question = Page(host.get(f"/_/t/{ana.table.id}/delete").text).text
    assert "Ana Ben Munchkin Quest · Jan 15, 2027" in question
    assert "Its wins and records in the hall of fame." in question
    host.post(f"/_/t/{ana.table.id}/leave-out")
    assert "Its wins" not in host.get(f"/_/t/{ana.table.id}/delete").text
    host.post(f"/_/t/{ana.table.id}/delete")
    assert "The host has deleted this game." in ana.get(f"/t/{ana.table.id}").text
    assert "has not joined" in laptop.client().get(f"/t/{ana.table.id}").text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"level":1', b'"level":"x"', "beschädigt (Aktion 2, bei $[0].level)."),
        (b'"version":1', b'"version":7', "(Version 7). Bitte"),
        (b'"length":', b'"length":1', "verändert oder ist beschädigt."),
        (b"}]}]}", b"", "unvollständig oder kein JSON."),
    ],
)
def test_an_import_error_is_all_german(laptop, old, new, message):
    host = evening(laptop.host(), "Ana", "Ben")
    data = host.get(f"/t/{host.table.id}/export.json").data.replace(old, new, 1)
    host.http.set_cookie("language", "de")
    assert message in host.post("/_/import", {"game": (io.BytesIO(data), "game.json")}).text


def rematch(client, table):
    return client.follow(client.post(f"/_/t/{table.id}/rematch")).table


@pytest.mark.parametrize("screen", ["", "/story", "/screen"])
def test_every_screen_follows_to_the_newest_game(laptop, screen):
    host = evening(laptop.host(), "Ana", "Ben")
    first, asleep = host.table, laptop.client().scan(host.table)
    rematch(host, first)
    host.do("start_game")
    host.do("call_it_a_night")
    newest = rematch(host, host.table)
    with closing(Stream(asleep, screen)) as stream:
        way = stream.read()["go"]
    assert asleep.get(way).location == f"/t/{newest.id}{screen.removeprefix('/story')}"


def test_an_old_summary_stays_readable_and_its_rematch_never_opens_a_finished_game(laptop):
    host = evening(laptop.host(), "Ana", "Ben")
    first, second = host.table, rematch(host, host.table)
    assert "stay=1" in host.get(f"/t/{first.id}").text
    assert rematch(host, first) is second
    host.do("start_game")
    host.do("call_it_a_night")
    third = rematch(host, first)
    assert (third.game.in_lobby, second.row.rematch) == (True, third.id)
    host.post(f"/_/t/{second.id}/delete")
    assert rematch(host, first) is third


def test_the_page_and_the_picture_both_show_the_dungeon(laptop):
    for mapped in (0, 1):
        host = laptop.host().start("Ana", "Ben", map=mapped)
        if mapped:
            host.do("add_room", at="1,0")
        host.do("call_it_a_night")
        for shown in (host.page(), host.sheet("picture.svg")):
            assert ("Map of the dungeon" in shown) == mapped


def test_the_legend_draws_the_biggest_kill_and_the_boss_as_the_map_does():
    story = tell(bot_game(NEW_TABLE, seed=3).history)
    picture = dungeon(story)
    tokens = {token.piece: token for room in picture.sketch.rooms for token in room.tokens}
    kill, boss = (tokens[career.monster.id] for career in (story.biggest_kill, story.boss))
    assert (kill.icon, boss.icon) == ("monster", "crown")
    assert [entry.icon for entry in picture.legend] == ["monster", "crown", "skull"]
    assert picture.legend[0].paint == COLORS[kill.base]


def test_a_game_without_a_map_still_tells_its_biggest_kill(laptop):
    table = laptop.tables.adopt(bot_game(Settings(), seed=2).ending_at(0), None)
    for path in (f"/t/{table.id}", f"/_/t/{table.id}/picture.svg"):
        assert "Biggest kill: " in laptop.host().get(path).text
