"""A tap does what the finger meant, once, and none is lost."""

import re
import time

import pytest
from playwright.sync_api import expect

from companion import i18n
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import Join
from companion.rules.state.vocabulary import Counter, Edition
from companion.service.taps import Tap
from tests.support.gallery.staging import device


def one_action(live, double_tap):
    before = live().history.seq
    double_tap()
    return live().history.seq == before + 1


class TestASecondTapLandsOnNothing:
    def test_under_the_gold_sheet(self, table, live):
        ana, ben = table()
        ana.tap("More", "Pay, gain or lose gold")
        ana.fill("Amount of gold", "250")
        assert one_action(live, lambda: ana.double_tap("Gain", 0.4))
        ben.shows(Ana_Gold=550)

    def test_under_an_enhancer(self, table, live, server):
        ana, _ = table()
        server.dice.load("blue")
        ana.tap("Explore", "Monster level 3", "1 die", "Card", "Monsters")
        assert one_action(live, lambda: ana.double_tap("+10 +2 Treasures", 0.4))
        expect(ana.value("Total of the monsters")).to_have_text("13")

    def test_under_a_sale(self, table, live):
        ana, *_ = table(3, game=Edition.MUNCHKIN)
        ana.tap("Sell")
        ana.fill("Value of the Items sold", "1000")
        assert one_action(live, lambda: ana.double_tap("Sell for levels", 0.4))
        assert (live().game.turn, live().game.player(1).level) == (1, 2)

    def test_under_a_dark_cell(self, table, live, server):
        ana, _ = table(mapped=True)
        server.dice.load("red")
        assert one_action(live, lambda: ana.double_tap("1 east: darkness", 0.4))
        assert live().game.foes[0].level is None

    def test_on_the_summary(self, table, live, server):
        ana, _ = table()
        ana.tap("Menu", "Deutsch")
        with i18n.speaking("de"):
            ana.tap(i18n.gettext("Menu"))
            assert one_action(live, lambda: ana.double_tap(i18n.gettext("Call it a night"), 0.4))
        assert server.tables.store.count_tables() == 1

    def test_on_a_card_for_another_players_fight(self, table, live, server):
        ana, ben = table()
        server.dice.load("blue")
        ana.tap("Explore", "Monster level 3", "1 die")
        assert one_action(live, lambda: ben.double_tap("Monster +5", 0.3))

    def test_on_the_maps_turn_button(self, table):
        ana, _ = table(mapped=True)
        ana.double_tap("Turn the map", 0.3)
        expect(ana.page.locator("html")).to_have_attribute("data-turn", "1")

    def test_on_the_next_page(self, phone, server, live):
        host = phone().open(server.url)
        host.double_tap("New table", 0.15, leaves_the_page=True)
        host.sees("Scan to join")
        assert (server.tables.store.count_tables(), live().history.seq) == (1, 1)


def test_a_stepper_counts_every_quick_tap_and_a_quick_player_is_not_slowed(table):
    ana, ben = table()
    level, gold, more_gold = (
        ana.middle(ana.button(n)) for n in ("Level +1", "Gold +100", "Gold +500")
    )
    for point in (level, level, gold, more_gold, gold, level):
        ana.touch(point)
    ben.shows(Ana_Level=4, Ana_Gold=1000)


def test_what_another_phone_puts_under_my_finger_is_ignored_for_a_moment_and_looks_so(table, live):
    ana, ben = table()
    ben.stop_the_clock()
    ana.tap("End turn")
    ben.sees("Your turn!")
    ben.page.clock.run_for(50)
    end_turn = ben.button("End turn")
    expect(end_turn).to_have_attribute("aria-disabled", "true")
    expect(end_turn).to_have_css("opacity", "0.55")
    expect(ben.button("Gold +100")).to_be_enabled()
    end_turn.dispatch_event("click")
    ben.sees("That had just changed, so your tap did not count.")
    ben.button("Gold +100").dispatch_event("click")
    ana.shows(Ben_Gold=400)
    assert live().game.turn == 2
    ben.page.clock.run_for(400)
    expect(end_turn).to_be_enabled()


def test_a_refused_undo_is_called_undo_and_names_one_thing_in_its_way(table):
    ana, ben = table()
    ana.tap("Gold +500")
    ben.tap("Ana", "Die on purpose")
    ana.tap(re.compile("^Undo"))
    ana.sees(re.compile(r"^“Undo”: A later step rests on it: “Ana died[^.]*\.”$"))


def test_a_long_silence_from_the_laptop_asks_whether_the_app_is_running(table):
    ana, _ = table()
    ana.context.set_offline(True)
    ana.button("Gold +100").click()
    ana.sees("Catching up…")
    ana.page.clock.set_system_time(time.time() + 20)
    ana.sees("Is the app still running?")


def test_a_long_press_repeats_a_stepper_until_it_is_let_go_and_never_kills(table, live):
    ana, ben = table()
    ana.page.mouse.move(*ana.middle(ana.button("Gear +1")))
    ana.page.mouse.down()
    expect(ana.value("Ana: Gear")).to_have_text(re.compile(r"\+([3-9]|\d\d)"))
    ana.page.mouse.up()
    ana.settle()
    gear = live().game.player(1).gear

    ana.page.mouse.move(*ana.middle(ana.button("Health -1")))
    ana.page.mouse.down()
    ben.shows(Ana_Health=1)
    ana.page.wait_for_timeout(800)
    ana.page.mouse.up()
    ana.tap("Level +1")
    assert (live().game.player(1).health, live().game.player(1).gear) == (1, gear)


FORMS = {
    "pay": (("More", "Pay, gain or lose gold"), "Pay Ben", "Amount of gold", "Pay Ben", 200),
    "deal": (("More", "A Deal with gold"), None, "Amount of gold", "Pay", 200),
    "drop": (("More", "Dropped things", "Drop something"), None, "Amount of gold", "Drop", 200),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_form_pressed_again_while_offline_applies_once(table, form):
    way, choice, field, button, left = FORMS[form]
    ana, ben = table()
    ana.tap(*way)
    if choice:
        ana.pick(choice)
    ana.fill(field, "100")
    point = ana.middle(ana.button(button))
    ana.context.set_offline(True)
    ana.touch(point)
    ana.touch(ana.middle(ana.button(button)))
    ana.sees("did not count, as the laptop has yet to answer")
    ana.top.get_by_label(field).press("Enter")
    ana.sees("Taps waiting: 1")
    ana.context.set_offline(False)
    ana.settle()
    ben.shows(Ana_Gold=left)


def test_a_sale_pressed_again_under_lag_applies_once(table, wifi):
    ana, ben, _ = table(3, game=Edition.MUNCHKIN)
    ana.tap("Sell")
    ana.fill("Value of the Items sold", "1000")
    wifi.delay = 1.5
    for _ in range(2):
        ana.touch(ana.middle(ana.button("Sell for levels")))
    ana.settle()
    ben.shows(Ana_Level=2)


def test_the_rewards_close_with_a_word_when_the_win_becomes_a_defeat(table, live, server):
    ana, ben = table()
    server.dice.load("blue", 4, 2)
    ana.tap("Explore", "Monster level 1", "1 die", "I'm rolling")
    ana.sees("Victory!")
    ana.tap("More", "Won, with other rewards")
    ben.tap("Other card", "+5", "Do it anyway")
    ana.sees("The game has moved on")
    expect(ana.page.locator("dialog[open]")).to_have_count(0)
    assert live().game.monsters


def test_a_sheet_for_a_move_closes_on_a_second_phone_once_the_munchkin_has_gone(
    table, phone, server
):
    ana, _ = table(game=Edition.BIG_BOX, mapped=True)
    twin = phone().open(server.host_link).open(ana.page.url)
    twin.tap("Red Ana", "More", "Junky passage")
    ana.go((1, 0))
    twin.sees("The game has moved on")
    expect(twin.page.locator("dialog[open]")).to_have_count(0)


def tap_offline_and_close_the_tab(ana, *names):
    url = ana.page.url
    ana.context.set_offline(True)
    for name in names:
        ana.button(name).click()
    ana.sees(f"Taps waiting: {len(names)}")
    ana.page.close()
    ana.context.set_offline(False)
    ana.page = ana.context.new_page()
    return url


def test_waiting_taps_outlive_their_tab_and_a_refusal_names_its_tap(table):
    ana, ben = table()
    url = tap_offline_and_close_the_tab(ana, "Gold +100", "End turn", "Level +1")
    ben.tap("More", "End turn")
    ana.open(url)
    ana.sees("“End turn”: Ben got there first.")
    ben.shows(Ana_Gold=400, Ana_Level=2)
    ben.sees("Your turn!")


@pytest.mark.parametrize(("answer", "gold"), [("Send", 900), ("No", 300)])
def test_taps_over_ten_minutes_old_are_asked_about_first(table, live, answer, gold):
    ana, ben = table()
    url = tap_offline_and_close_the_tab(ana, "Gold +100", "Gold +500")
    ana.page.clock.set_system_time(time.time() + 601)
    ana.open(url).sees("Not sent for over ten minutes: Gold +100, Gold +500.")
    ana.button("Gear +1").click()
    expect(ana.value("Ana: Gear")).to_have_text("+1")
    assert live().game.player(1).gold == 300
    ana.button(answer).click()
    ana.open(url).button("Level +1").click()
    ben.shows(Ana_Level=2, Ana_Gold=gold)
    expect(ana.page.locator("#message")).to_be_hidden()


def test_a_browser_that_has_not_said_who_it_is_has_no_counter_to_tap(table, phone, server, live):
    ana, _ = table()
    new = phone().open(server.link(live()))
    new.sees("Who are you?")
    live().act(Adjust(1, Counter.GOLD, 100), Tap("laptop"))
    new.shows(Ana_Gold=400)
    expect(new.page.locator("[data-tap*=adjust], .standing button")).to_have_count(0)
    new.tap("Blue Ben", "Gold +100")
    ana.shows(Ben_Gold=400)


def test_enter_in_the_gold_field_does_what_is_chosen(table):
    ana, ben = table()
    ana.tap("More", "Pay, gain or lose gold")
    ana.pick("Lose")
    ben.tap("Gold +100")
    ana.shows(Ben_Gold=400)
    ana.enter("Amount of gold", "50")
    ben.shows(Ana_Gold=250)


def test_undo_pressed_for_a_slip_that_is_then_refused_takes_back_nothing_else(table):
    ana, ben = table()
    ana.tap("Gold +500")
    ana.context.set_offline(True)
    for name in ("Health +1", re.compile("^Undo"), "Level -1"):
        ana.button(name).click()
    ana.context.set_offline(False)
    ana.sees(re.compile(r"“Health \+1”: .*“Level -1”: ", re.DOTALL))
    ana.tap("Gear +1")
    ben.shows(Ana_Gold=800)


def test_a_picked_payee_stays_picked_when_the_seats_change(table):
    ana, _, cleo = table(3)
    ana.tap("More", "Pay, gain or lose gold")
    ana.pick("Pay Ben")
    cleo.tap("Menu", "Seats", "Green Cleo you", "One seat earlier")
    expect(ana.top.get_by_role("radio").last).to_have_accessible_name("Pay Ben")
    ana.enter("Amount of gold", "100")
    cleo.shows(Ben_Gold=400, Cleo_Gold=300)


def test_a_double_enter_does_not_overrule_an_objection(table, live):
    ana, ben = table()
    ben.tap("More", "Buy levels")
    ben.page.evaluate("sessionStorage.frozenAt = performance.now() - skipped")
    ben.enter("Value of the Items sold", "1000")
    ben.sees("That is done on your own turn")
    ben.page.keyboard.press("Enter")
    ben.page.evaluate("skipped += 600")
    ben.settle()
    assert live().game.player(2).level == 1
    ben.page.keyboard.press("Enter")
    ana.shows(Ben_Level=2)


def test_the_logs_rows_hold_still_while_it_is_open(table):
    ana, ben = table()
    ben.tap("Gear +1", "Log")
    ana.tap("Level +1")
    ben.shows(Ana_Level=2)
    ben.press(ben.button("Undo").first)
    ben.shows(Ana_Level=2, Ben_Gear="+0")


def tap_offline(phone, *names):
    phone.context.set_offline(True)
    for name in names:
        phone.touch(phone.middle(phone.button(name)))


def test_offline_my_numbers_change_at_once_and_undo_waits_too(table, live):
    ana, ben = table()
    undo = re.compile("^Undo")
    for name, gold, level in (("Gold +500", 800, 1), (undo, 300, 1), ("Level +1", 300, 2)):
        tap_offline(ana, name)
        ana.shows(Ana_Gold=gold, Ana_Level=level)
    tap_offline(ana, undo, "Gear -1")
    ana.shows(Ana_Level=1, Ana_Gear="−1")
    expect(ana.value("Ana: Gear").locator(".unsent")).to_be_visible()
    ana.context.set_offline(False)
    ana.settle()
    ben.sees("Ana: −1 Gear.")
    assert [bool(action.undoes) for action in live().history.actions[-5:]] == [0, 1, 0, 1, 0]
    expect(ana.page.locator(".unsent")).to_have_count(0)


def test_offline_my_dice_change_at_once_too(table, server):
    ana, _ = table()
    server.dice.load("red")
    ana.tap("Explore", "Monster level 3", "1 die")
    tap_offline(ana, "Dice +1", "Dice +1")
    expect(ana.page.locator(".stepper .unsent")).to_have_text("3")
    ana.context.set_offline(False)
    ana.settle()
    expect(ana.page.locator("[data-counter$=dice]")).to_have_text("3")


def test_a_step_that_cannot_wait_offline_says_so(table):
    ana, _ = table()
    tap_offline(ana, "Search", "End turn")
    ana.sees("“End turn” did not count, as the laptop has yet to answer “Search”.")


@pytest.mark.parametrize("in_a_sheet", [False, True])
def test_my_number_never_steps_back_or_counts_twice_while_answers_are_lost(table, wifi, in_a_sheet):
    ana, ben = table(mapped=in_a_sheet)
    ana.tap(*["My counters"] * in_a_sheet)
    point = ana.middle(ana.button("Gold +100"))
    ana.page.evaluate(
        """() => {
            window.shown = new Set();
            let taps = 0;
            document.addEventListener("click", () => taps++, true);
            const everyFrame = () => {
                const top = document.querySelector("dialog[open]") ?? document;
                shown.add(top.querySelector('[data-counter="1 gold"]').textContent - 100 * taps);
                requestAnimationFrame(everyFrame);
            };
            everyFrame();
        }"""
    )
    wifi.delay, wifi.replies_to_lose = 0.1, 2
    for _ in range(6):
        ana.touch(point)
        ana.page.wait_for_timeout(120)
    ana.settle()
    ben.shows(Ana_Gold=900)
    assert ana.page.evaluate("[...shown]") == [300]


def test_a_refusal_puts_my_number_back_and_outlasts_the_next_tap(table):
    ana, _ = table()
    ana.tap("Gold -500", "Level +1")
    ana.shows(Ana_Gold=300, Ana_Level=2)
    ana.sees("“Gold -500”: Ana has only 300 gold.")


@pytest.mark.parametrize("change", ["a fight", "a minded turn"])
def test_a_run_of_taps_stays_with_its_stepper_whatever_others_do(table, live, server, change):
    ana, ben = table()
    live().act(Join("Dov"), Tap(device("Ana")))
    ana.tap("End turn")
    server.dice.load("red" if change == "a fight" else "purple")
    ben.tap(*["Explore"] * (change == "a fight"))
    gold = ana.middle(ana.button("Gold +100"))
    ana.stop_the_clock()
    for tap in range(5):
        ana.touch(gold)
        if tap == 1:
            ben.tap("Monster level 3" if change == "a fight" else "End turn")
            ana.sees("not known yet" if change == "a fight" else "Dov's turn")
        ana.page.clock.run_for(700)
    ana.settle()
    expect(ana.page.locator(".stand-in")).to_contain_text("800")
    assert [player.gold for player in live().game.players] == [800, 300, 300]
    ana.page.clock.run_for(400)
    expect(ana.page.locator(".stand-in")).to_have_count(0)
    assert not one_action(live, lambda: (ana.touch(gold), ana.settle()))


def test_a_skewed_event_clock_makes_no_button_deaf(table):
    ana, ben = table()
    ana.page.evaluate("void Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 0})")
    ana.tap("Level +1", "End turn")
    ben.sees("Your turn!")


def test_rematch_lies_neither_where_end_turn_was_nor_where_start_game_will_be(table):
    ana, _ = table()
    end_turn = ana.button("End turn").bounding_box()
    ana.tap("Menu", "Call it a night")
    rematch = ana.button("Rematch").bounding_box()
    ana.tap("Rematch")
    start = ana.button("Start game").bounding_box()
    assert rematch["x"] + rematch["width"] < min(end_turn["x"], start["x"])
