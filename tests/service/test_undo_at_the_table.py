from contextlib import closing

import pytest

from companion.rules.commands.combat.results import SettleFight
from companion.rules.commands.combat.rolling import AnnounceRoll
from companion.rules.commands.monsters.roster import FightBoss
from companion.rules.commands.munchkins.stats import Adjust, Correct
from companion.rules.commands.table import Join, StartGame
from companion.rules.refusals import Why
from companion.rules.state.box import MonsterCard
from companion.rules.state.rule_sets import Settings
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Counter, Edition
from companion.service.taps import Tap
from companion.service.undoing import ChangeDie, Undo, UndoOwn
from tests.support.clients import Laptop
from tests.support.logs import checked_game
from tests.support.sittings import ANA, BEN, refused


@pytest.fixture
def tables(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        laptop.dice.load("red")
        yield laptop.tables


@pytest.fixture
def won(tables):
    table = tables.open("phone", Settings(pause=False))
    for command in (
        *(Join("Ana"), Join("Ben"), StartGame(), Adjust(BEN, Counter.GOLD, 100)),
        *(Correct(ANA, Counter.LEVEL, 10), Correct(ANA, Counter.GEAR, 30)),
        *(FightBoss(), AnnounceRoll(), SettleFight()),
    ):
        table.act(command, Tap("phone", anyway=True))
    assert table.game.winners == (ANA,)
    return table


WAYS_BACK = {
    "log": lambda table: Undo(table.history.seq).put_to(table, Tap("phone")),
    "button": lambda table: UndoOwn(table.history.seq).put_to(table, Tap("phone")),
    "die": lambda table: ChangeDie().put_to(table, Tap("phone")),
}


@pytest.mark.parametrize("way", WAYS_BACK)
def test_an_ending_is_undone_only_while_it_has_no_rematch(tables, won, way):
    rematch = tables.rematch(won)
    with refused(Why.REMATCH_STARTED):
        WAYS_BACK[way](won)
    tables.delete(rematch.id)
    WAYS_BACK[way](won)
    assert won.game.in_play


def test_a_slip_that_the_ending_did_not_need_is_undone_after_the_rematch(tables, won):
    tables.rematch(won)
    Undo(5).put_to(won, Tap("phone"))
    assert (won.game.player(BEN).gold, won.game.winners) == (300, (ANA,))


def gold_tap(phone):
    phone.do("adjust", player=2, counter="gold", by=100)
    return phone.table.history.seq


def test_an_undo_reaches_past_dice_and_the_box_after_a_restart_and_a_corrected_card(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        laptop.tables.boxes.merge([(Edition.QUEST, MonsterCard("Rat", level=3))])
        phone = laptop.client().start("Ana", "Ben")
        slip = gold_tap(phone)
        laptop.dice.load("red")
        phone.do("new_monster")
        phone.do("name_monster", monster=phone.table.game.foes[0].id, name="rat")
        laptop.tables.boxes.empty(Edition.QUEST)
    with closing(Laptop(tmp_path, seed=1)) as laptop:
        again = laptop.client().scan(phone.table)
        again.do("undo", seq=slip)
        game = again.table.game
        assert (game.player(BEN).gold, game.foes[0].level, game.foes[0].color) == (300, 3, "red")


def test_an_undo_reaches_past_a_changed_die_a_last_round_and_a_corrected_name(laptop):
    host = laptop.host().start("Ana", "Ben", "Cleo")
    slip = gold_tap(host)
    host.do("finish_by", finish=int(laptop.now) + 600)
    laptop.now += 700
    for verb in ("end_turn", "change_die", "roll_movement", "call_it_a_night"):
        host.do(verb)
    host.post("/_/rename", {"old": "Ana", "new": "Anna"})
    assert host.tap("undo", seq=slip + 1).startswith("A later step rests on it")
    host.do("undo", seq=slip)
    game = host.table.game
    assert (game.players[0].name, game.player(BEN).gold, game.last_round) == ("Anna", 300, 1)


def test_an_imported_game_says_where_undo_stops(laptop):
    phone = laptop.client().start("Ana", "Ben")
    slip, _ = gold_tap(phone), gold_tap(phone)
    exported = phone.get(f"/t/{phone.table.id}/export.json").data
    assert b"adjust" not in exported
    phone.scan(laptop.tables.adopt(checked_game(exported).actions, None))
    assert phone.tap("undo", seq=slip).endswith("correct the number. That step: Ben: +100 Gold.")


def test_a_die_cannot_be_changed_once_the_way_that_led_to_it_would_cost_more(laptop):
    phone = laptop.client().start("Ana", "Ben", map=1)
    phone.do("add_room", at="1,0")
    phone.do("place_piece", piece=1, at="1,0")
    laptop.dice.load("red")
    phone.do("go", to="2,0")
    phone.do("change_settings", passage_cost=2)
    assert "rests on it" in phone.tap("change_die")


def test_a_die_can_be_changed_in_an_imported_game(laptop):
    phone = laptop.client().start("Ana", "Ben")
    laptop.dice.load("red")
    phone.do("explore")
    imported = [replace(action, command="") for action in phone.table.history.actions]
    phone.scan(laptop.tables.adopt(imported, None)).do("change_die")
    assert phone.table.game.arrival

    phone.scan(laptop.tables.adopt(imported, None)).do("adjust", player=2, counter="gold", by=100)
    assert "imported" in phone.tap("change_die")
