"""Whatever the app writes, it reads."""

import pytest

from companion.formats import export
from companion.formats.export import read_game, write_game
from companion.formats.reading import BadFile, Problem
from companion.rules.log.history import Action
from tests.support.logs import START, checked_game, with_gold_taps


def reimported(phone):
    return checked_game(phone.get(f"/t/{phone.table.id}/export.json").data).game


def at_a_table(laptop, log):
    return laptop.client().scan(laptop.tables.adopt(log, None))


def test_the_furthest_that_move_can_be_pushed_imports(laptop):
    phone = laptop.client().start("Ana", "Ben")
    for counter, amount in [("max_move", 0), ("move", 40), ("max_move", 20)]:
        phone.do("correct", player=1, counter=counter, amount=amount, anyway=1)
        assert reimported(phone) == phone.table.game
    assert phone.table.game.players[0].move >= 40


def test_many_undos_that_reach_far_back_import(laptop):
    undos = [Action(6005 + n, 7000, undoes=START + 1 + n, key=f"undo-{n}") for n in range(17)]
    phone = at_a_table(laptop, [*with_gold_taps(6000), *undos])
    assert reimported(phone).players[0].gold == 300 + 6000 - 17


def test_a_table_stops_before_its_export_outgrows_the_import(laptop, monkeypatch):
    monkeypatch.setattr(export, "MOST_BYTES", 103_000)
    phone = laptop.client().start("Ana", "Ben")
    refusals = (phone.tap("adjust", player=1, counter="gold", by=1) for _ in range(100))
    assert "at most" in next(filter(None, refusals))
    assert 2800 < len(write_game(phone.table.history.actions)) < 3200
    assert reimported(phone) == phone.table.game


def test_a_table_and_an_import_draw_the_same_line_for_undos_and_redos(laptop, monkeypatch):
    monkeypatch.setattr(export, "MOST_REPLAYS", 100)
    phone = at_a_table(laptop, with_gold_taps(30))
    history = phone.table.history
    for seq in (START + 1, history.seq + 1, START + 1):
        phone.do("undo", seq=seq)
    assert "at most" in phone.tap("undo", seq=history.seq)
    phone.do("adjust", player=2, counter="gold", by=1)
    assert reimported(phone) == phone.table.game

    one_more = Action(history.seq + 1, 9, undoes=history.seq - 1)
    with pytest.raises(BadFile) as refusal:
        read_game(write_game([*history.actions, one_more]))
    assert refusal.value.problem is Problem.TOO_MUCH
