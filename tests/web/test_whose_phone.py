"""Which phone shows a step, and whose taps they are."""

import pytest

from tests.support.clients import Page

ANA, BEN, CLEO, DOV = 1, 2, 3, 4


@pytest.fixture
def phones(laptop):
    """Dov has no phone, and Ben has added him."""
    ana = laptop.client().start("Ana", "Ben", "Cleo")
    ben, cleo = (laptop.client().scan(ana.table) for _ in range(2))
    ben.do("sit", players=BEN)
    cleo.do("sit", players=CLEO)
    ben.do("join", name="Dov")
    return ana, ben, cleo


def offering(phones, verb):
    return [any(o.fields.get("do") == verb for o in Page(p.page()).offers) for p in phones]


def counters_of(phone):
    offers = (offer.fields for offer in Page(phone.page()).offers)
    return {int(fields["player"]) for fields in offers if fields.get("do") == "adjust"}


def text(phone):
    return Page(phone.page()).text


def test_only_the_minders_phone_follows_and_the_table_can_pick_another(phones):
    ana, ben, cleo = phones
    ana.do("give_turn", player=DOV)
    assert [counters_of(each) for each in phones] == [{ANA}, {DOV}, {CLEO}]
    assert ('"My counters"' in ben.page(), '"Gold +100 (Dov)"' in ben.page()) == (True, True)
    assert "do=end_turn" in cleo.sheet("more")
    assert "Who taps for Dov?" in ana.sheet("seat", player=DOV)
    ana.do("choose_minder", player=DOV, minder=CLEO)
    assert offering(phones, "end_turn") == [False, False, True]
    ana.do("edit_player", player=CLEO, away=1)
    assert offering(phones, "end_turn") == [False, True, False]


def test_the_first_phone_minds_a_player_whom_a_browser_without_a_seat_added(laptop):
    host = laptop.client().new_table()
    phones = [laptop.client().scan(host.table) for _ in range(2)]
    host.do("join", name="Dov")
    for phone, name in zip(phones, ("Ana", "Ben"), strict=True):
        phone.do("sit_down", name=name)
    host.do("start_game")
    assert offering([host, *phones], "end_turn") == [True, True, False]


def test_a_curse_in_a_minded_players_turn_is_theirs(phones):
    ana, ben, _ = phones
    ana.do("give_turn", player=DOV)
    offers = (offer.fields for offer in Page(ben.sheet("effects", player=ANA)).offers)
    assert {int(each["by"]) for each in offers if each.get("do") == "add_effect"} == {DOV}


def test_a_tile_that_is_found_on_the_mapmakers_phone_goes_to_an_idle_one(laptop):
    ana = laptop.client().start("Ana", "Ben", "Dov", map=1)
    ben = laptop.client().scan(ana.table)
    ben.do("sit", players=BEN)
    ana.do("give_turn", player=3)
    laptop.dice.load("red")
    ana.do("go", to="1,0")
    ana.do("kill")
    assert ["New tile" in text(phone) for phone in (ana, ben)] == [False, True]


def test_a_rematch_keeps_the_minder(phones):
    ana, _, cleo = phones
    ana.do("choose_minder", player=DOV, minder=CLEO)
    ana.do("call_it_a_night")
    cleo.follow(cleo.post(f"/_/t/{ana.table.id}/rematch"))
    assert "Dov with Cleo" in text(cleo)


def test_in_a_minded_fight_the_others_meddle_and_the_minder_says_whose_card_it_is(phones, laptop):
    ana, ben, _ = phones
    ana.do("give_turn", player=DOV)
    laptop.dice.load("red")
    ben.do("new_monster")
    ben.do("count_fight", monster=ben.table.game.foes[0].id, level=3)
    assert offering(phones, "offer_help") == offering(phones, "play_modifier") == [1, 0, 1]
    for by in ({}, {"by": BEN}):
        ben.send(Page(ben.sheet("card", side="monsters", **by)).offers[0].fields)
    assert [card.by for card in ben.table.game.fight.one_shots] == [DOV, BEN]


def test_the_minder_says_whose_enhancer_it_is(phones, laptop):
    ana, ben, _ = phones
    laptop.dice.load("red")
    ana.do("new_monster")
    monster = ana.table.game.foes[0].id
    ana.do("count_fight", monster=monster, level=3)
    ben.send(Page(ben.sheet("enhance", monster=monster, by=DOV)).offers[0].fields)
    assert [card.by for card in ben.table.game.foes[0].enhancers] == [DOV]


@pytest.mark.parametrize("step", ["new_monster", "search"])
def test_another_players_step_asks_me_nothing_and_leaves_my_counters(phones, laptop, step):
    ana, _, cleo = phones
    laptop.dice.load("red" if step == "new_monster" else 2)
    ana.do(step)
    assert {offer.fields["do"] for offer in Page(cleo.page()).offers} == {"adjust", "undo_own"}
    assert "Tap for Ana" in cleo.sheet("more")
    theirs = {offer.fields["do"] for offer in Page(cleo.sheet("step")).offers}
    assert theirs >= ({"count_fight", "kill"} if step == "new_monster" else {"settle_search"})


def test_the_monster_turn_asks_the_phone_that_ended_the_turn_and_the_next_one_goes_on(phones):
    ana, ben, cleo = phones
    ana.do("list_monster", color="red")
    ana.do("end_turn")
    assert offering(phones, "all_moved") == [False, True, False]
    assert "do=all_moved" in cleo.sheet("more")
    ana.do("use_pad")
    assert offering(phones, "answer_pad") == [True, False, False]
    assert (counters_of(ben), "Help move the monsters" in text(ben)) == ({BEN}, True)
    cleo.do("answer_pad", monster=ana.table.game.monsters[0].id, answer="north")
    assert offering(phones, "answer_pad") == [True, False, True]
    assert "Undo Cleo: answer" in text(ana)


def test_everyone_sees_who_owns_each_monster(phones):
    ana, ben, _ = phones
    for color in ("blue", "blue", "green"):
        ana.do("list_monster", color=color)
    first, second, _ = ana.table.game.monsters
    ana.do("edit_monster", monster=first.id, name="Rat")
    ana.do("edit_monster", monster=second.id, level=12)
    assert "Ben Rat: ? Level 12 Cleo Level ?" in text(ben)
    for page in (ana.page(), ben.page(), ana.page("/screen")):
        for name, count in (("Ana", 0), ("Ben", 2), ("Cleo", 1)):
            assert Page(page.split(f'"{name}: Monsters">')[1]).text.startswith(str(count))
    assert '"Ana: Strength"' in ana.page("/screen")


def test_a_draw_is_said_once_until_the_next_thing_and_charity_at_the_turns_end(phones, laptop):
    ana, ben, _ = phones
    assert (text(ana).count("Draw a DxM"), "Charity" in text(ana)) == (1, False)
    laptop.dice.load("blue", 2, "blue")
    ana.do("new_monster")
    assert (text(ana).count("DxM"), text(ben).count("DxM")) == (0, 1)
    ana.do("kill")
    assert (text(ana).count("Treasures"), text(ben).count("DxM")) == (1, 0)
    ana.do("search")
    assert "the Treasures" not in text(ana)
    ana.do("end_turn", anyway=1)
    assert ("Charity" in text(ana), "Charity" in text(ben)) == (True, False)
    assert (text(ben).count("DxM."), "Draw 2 DxM." in text(ben)) == (1, True)
    assert "The monsters rolled: Blue" in text(ben)
    assert "Ben draws a DxM" in ben.sheet("log")
    ben.do("search")
    assert ("Charity" in text(ana), "DxM" in text(ben)) == (False, False)


def test_a_draw_and_charity_outlast_the_answer_that_ends_the_monster_turn(laptop):
    ana = laptop.client().start("Ana", "Ben", "Cleo", map=1)
    cleo = laptop.client().scan(ana.table)
    cleo.do("sit", players=CLEO)
    ana.do("add_room", at="1,0")
    ana.do("list_monster", color="red")
    ana.do("place_piece", piece=ana.table.game.monsters[0].id, at="1,0")
    laptop.dice.load(ana.table.game.player(CLEO).color)
    ana.do("end_turn")
    ana.do("answer_map", arrow="none")
    assert ana.table.game.active == BEN
    assert ("Draw a DxM." in text(cleo), "Charity" in text(ana)) == (True, True)
    ana.do("end_turn")
    assert "Draw a DxM." not in text(cleo)


def test_a_power_roll_is_on_the_stage_and_the_maps_bookkeeping_only_in_the_log(laptop):
    ana = laptop.client().start("Ana", "Ben", map=1)
    ana.do("add_room", at="1,0")
    laptop.dice.load(1)
    ana.do("try_power", player=ANA)
    ana.do("adjust", player=ANA, counter="gold", by=100)
    ana.do("set_arrow", at="1,0", color="red", arrow="west")
    assert "Ana's power works: 1 against Level 1." in text(ana)
    assert ("Ana: +100 Gold." in text(ana), "Arrow for" in text(ana)) == (True, False)
    assert "Arrow for Red" in ana.sheet("log")


def test_the_table_is_told_whose_phone_has_all_moved(phones):
    ana, _, cleo = phones
    ana.do("give_turn", player=CLEO)
    ana.do("list_monster", color="red")
    cleo.do("end_turn")
    assert offering(phones, "all_moved") == [False, True, False]
    assert "Waiting for Ben" in text(ana)


def test_a_player_whom_a_monster_reached_on_the_pad_is_told_when_their_turn_starts(phones):
    ana, ben, _ = phones
    ana.do("list_monster", color="blue")
    monster = ana.table.game.monsters[0].id
    for verb in ("end_turn", "use_pad"):
        ana.do(verb)
    for answer in ("east", "reached"):
        ana.do("answer_pad", monster=monster, answer=answer)
    ben.do("all_moved")
    assert "In your room: Blue monster." in text(ben)


def test_a_curse_can_be_put_on_a_rival_from_my_own_sheet(phones):
    _, _, cleo = phones
    assert "Who played it on Cleo?" in Page(cleo.sheet("effects", player=CLEO)).text
    assert "effects?player=1" in cleo.sheet("who_is_affected")
    cleo.send(Page(cleo.sheet("effects", player=ANA)).offers[0].fields)
    assert "Ana: Curse −1, from Cleo." in text(cleo)


def test_undo_says_when_my_last_tap_was_in_an_earlier_turn(phones):
    ana, _, cleo = phones
    cleo.do("adjust", player=CLEO, counter="gold", by=100)
    assert ", turn 1" not in text(cleo)
    ana.do("give_turn", player=BEN)
    assert "+100 Gold, turn 1" in text(cleo)
