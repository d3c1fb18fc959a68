"""What has gone wrong for users of other table companions."""

import re

from playwright.sync_api import expect

from companion.rules.commands.dice import RollTray
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.state.vocabulary import Counter
from companion.service.taps import Tap
from companion.web.routes import assets
from tests.support.phones import seat


def press_together(*buttons):
    for button in buttons:
        expect(button).to_be_enabled()
    for button in buttons:
        button.dispatch_event("click")


def test_two_phones_change_numbers_at_the_same_instant(table, wifi):
    ana, ben = table()
    ben.tap("Ana")
    wifi.delay = 0.3
    press_together(ana.button("Gold +100"), ben.button("Gold +500 (Ana)"), ana.button("Level +1"))
    ana.shows(Ana_Gold=900, Ana_Level=2)


def test_three_phones_press_end_turn_together(table, wifi):
    phones = table(3)
    for each in phones[1:]:
        each.tap("More")
    wifi.delay = 1.5
    press_together(*(each.button("End turn") for each in phones))
    for each in phones:
        each.settle()
        each.sees(re.compile("Ben's turn"))
    phones[1].sees("Your turn!")


def test_a_double_tap_on_end_turn_ends_one_turn_on_a_phone_that_runs_both(phone, server):
    only = phone().open(server.url)
    only.tap("New table", "Without a map")
    for name in ("Ana", "Ben", "Cleo"):
        only.add_player(name)
    only.tap("Start game")
    only.double_tap("End turn", 0.12)
    only.tap("Gold +100")
    only.shows(Ben_Gold=400)


def test_ten_fast_taps_on_slow_wifi_are_one_running_thousand_and_no_zoom(table, wifi):
    ana, ben = table(is_mobile=True)
    wifi.delay = 0.3
    box = ana.button("Gold +100").bounding_box()
    for _ in range(10):
        ana.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    ben.shows(Ana_Gold=1300)
    ben.sees("+1,000")
    assert ana.page.evaluate("visualViewport.scale") == 1


def test_a_tap_whose_reply_is_lost_applies_once(table, wifi):
    ana, ben = table()
    wifi.replies_to_lose, before = 3, wifi.taps_seen
    ana.tap("Gold +100", "Level +1")
    ben.shows(Ana_Level=2, Ana_Gold=400)
    assert wifi.taps_seen - before == 5


def test_text_focus_scroll_and_sheet_stay_while_another_phone_acts(table):
    ana, ben = table(size=(375, 420))
    ben.tap(re.compile("^Race and class"))
    note = ben.top.get_by_label("Note")
    note.press_sequentially("Chicken on")
    content = ben.top.locator(".content")
    scrolled = content.evaluate("e => { e.scrollTop = 40; return e.scrollTop }")
    ana.tap("Ben", re.compile("^Race and class"), "Elf", "Close", "End turn")
    expect(ben.button("Elf")).to_have_attribute("aria-pressed", "true")
    ben.sees("Your turn!")
    expect(note).to_be_focused()
    expect(note).to_have_value("Chicken on")
    assert content.evaluate("e => e.scrollTop") == scrolled > 0


def test_a_half_typed_name_and_a_picked_color_stay_while_others_join(phone, server):
    (ana,) = seat([phone()], server.url, ["Ana"])
    slow, quick = (phone().open(server.host_link).open(ana.page.url) for _ in range(2))
    slow.fill("Your name", "Cle")
    slow.page.get_by_role("radio", name="Yellow").check()
    quick.join("Ben")
    slow.sees("Ben")
    expect(slow.value("Your name")).to_have_value("Cle")
    expect(slow.page.get_by_role("radio", name="Yellow")).to_be_checked()


def test_a_connection_that_died_silently_is_noticed_and_old_animations_do_not_replay(
    table, wifi, server
):
    ana, _ = table()
    ana.page.evaluate(
        """() => {
            window.seen = {animations: 0, notes: 0};
            Element.prototype.animate = () => seen.animations++;
            const count = () => seen.notes += !connection.hidden;
            new MutationObserver(count).observe(connection, {attributes: true});
        }"""
    )
    wifi.go_silent()
    (game,) = map(server.tables.get, server.tables.store.lengths(None))
    for command in (RollTray(), Adjust(2, Counter.GOLD, 500)):
        game.act(command, Tap("laptop"))
    ana.shows(Ben_Gold=800)
    expect(ana.page.locator("#connection")).to_be_hidden()
    seen = ana.page.evaluate("seen")
    assert (seen["animations"], seen["notes"] > 0) == (0, True)
    ana.tap("Log")
    expect(ana.top.get_by_role("button", name="Undo")).to_have_count(6)


def test_a_phone_with_a_dead_connection_is_current_within_five_seconds(table, wifi, live):
    ana, _ = table()
    ana.page.clock.install()
    ana.page.reload()
    ana.page.clock.pause_at(ana.page.evaluate("Date.now()") / 1000 + 0.5)
    ana.button("Gold +100").dispatch_event("click")
    ana.shows(Ana_Gold=400)  # The last that it hears, at a moment that the test knows.
    wifi.go_silent()
    live().act(Adjust(2, Counter.GOLD, 500), Tap("laptop"))
    for _ in range(20):
        if ana.value("Ben: Gold").inner_text() == "800":
            break
        ana.page.clock.run_for(250)
        ana.page.wait_for_timeout(150)  # Real time, for the network. It counts for nothing.
    ana.shows(Ben_Gold=800)


def test_an_upgrade_reloads_the_page_and_keeps_its_unsent_tap(table, monkeypatch):
    ana, ben = table()
    monkeypatch.setattr(assets, "build", lambda: "upgraded")
    ana.button("Gold +100").click()
    expect(ana.page.locator("body")).to_have_attribute("data-build", "upgraded")
    ben.shows(Ana_Gold=400)


def test_a_waiting_tap_that_an_upgrade_cannot_apply_is_named_until_that_is_read(table, live):
    ana, _ = table()
    ana.page.evaluate(
        """(table) => {
            const first = ["do=adjust&player=1&counter=gold&by=500&step=4&key=a", "do=end_turn"];
            sessionStorage.setItem(table, JSON.stringify(first));
            const later = {fields: "do=gone&seen=4", name: "Dance", key: "b", at: Date.now()};
            localStorage.setItem(`${table}tapb`, JSON.stringify(later));
        }""",
        f"/_/t/{live().id}/",
    )
    ana.page.reload()
    for message in ("as the app was upgraded: gold 500, end turn.", "“Dance”: The app did not"):
        ana.tap("Gold +100")
        ana.sees(message)
        ana.tap("Close")
    expect(ana.page.locator("#message")).to_be_hidden()


def test_the_home_screen_icon_opens_the_browser_where_the_seat_is(phone, server):
    page = phone().open(server.url).page
    manifest = page.evaluate(
        "fetch(document.querySelector('[rel=manifest]').href).then((answer) => answer.json())"
    )
    assert manifest["display"] == "browser"


def test_one_tap_takes_a_seat_back_on_a_borrowed_phone(table, phone, server):
    ana, _ = table()
    borrowed = phone().open(server.host_link).open(ana.page.url)
    borrowed.tap("Blue Ben")
    borrowed.tap("Gold +100")
    ana.shows(Ben_Gold=400)


def test_undo_is_this_phones_own_and_the_latest_change_shows_everywhere(table):
    ana, ben = table()
    ana.tap("Gold +100")
    ben.tap("Health -1")
    ana.sees("Ben: −1 Health.")
    ana.tap(re.compile("^Undo"))
    ben.shows(Ana_Gold=300, Ben_Health=3)
    ben.sees("Undone by Ana: Ana: +100 Gold.")
    ben.tap("Log", "Redo")
    ana.shows(Ana_Gold=400)


def test_the_lobby_says_why_a_phone_may_not_connect(phone, server):
    host = phone().open(server.url)
    host.tap("New table")
    host.tap("Phone can't connect?")
    for text in ("listens on 127.0.0.1", "No other device", f"Phones are sent to {server.url}"):
        host.sees(text)


def test_every_color_has_its_own_shape_and_name(table):
    ana, *_ = table(4)
    shapes = {
        ana.page.locator(f"#i-{color.lower()} path").get_attribute("d")
        for color in ("Red", "Blue", "Green", "Yellow", "Orange", "Purple")
    }
    assert len(shapes) == 6
    for color in ("Red", "Blue", "Green", "Yellow"):
        expect(ana.page.get_by_role("img", name=color, exact=True)).to_be_visible()


def test_a_scroll_that_ends_on_a_button_changes_nothing(table):
    ana, ben = table(is_mobile=True, size=(375, 420))
    ana.button("Gold +100").scroll_into_view_if_needed()
    box = ana.button("Gold +100").bounding_box()
    touch = ana.context.new_cdp_session(ana.page)
    for kind, down in (("touchStart", 2), ("touchMove", 20), ("touchMove", 40), ("touchEnd", None)):
        points = [{"x": box["x"] + 20, "y": box["y"] + down}] if down else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    ana.tap("Level +1")
    ben.shows(Ana_Level=2, Ana_Gold=300)


def test_a_sheet_repeats_its_number_and_its_button_is_in_reach_with_the_keyboard_up(table):
    ana, ben = table(size=(320, 568))
    ana.tap("More", "Pay, gain or lose gold")
    expect(ana.top.get_by_role("heading")).to_contain_text("300")
    ana.page.set_viewport_size({"width": 320, "height": 260})
    ana.fill("Amount of gold", "1,000")
    expect(ana.button("Gain")).to_be_in_viewport(ratio=1)
    ana.pick("Pay Ben")
    ana.tap("Pay Ben")
    ana.sees("Ana has only 300 gold.")
    ana.fill("Amount of gold", "250")
    ana.tap("Pay Ben")
    ben.shows(Ben_Gold=550)


def test_players_step_out_leave_and_arrive_late(table, phone, server):
    ana, ben, cleo = table(3)
    server.dice.load("green")
    ana.tap(
        "Explore",
        "More",
        "It survives",
        "Menu",
        "Seats",
        "Blue Ben",
        "Away for now",
        "Close",
    )
    ana.tap("Menu", "Seats", "Green Cleo", "Remove, and move their monsters to free bases")
    ben.tap("More", "Monsters")
    expect(ben.button(re.compile("^Red monster"))).to_have_count(1)
    late = phone().open(server.host_link).open(ana.page.url)
    late.tap("Someone new")
    late.enter("Your name", "Dev")
    ana.tap("End turn")
    late.tap("All moved")
    late.sees("Your turn!")
    cleo.sees("Who are you?")


def test_odd_names_show_as_typed_and_a_duplicate_is_refused(phone, server):
    names = ["O'Neil & <Zoë>", "🎲🐉", "שרה"]
    first, *_ = seat([phone() for _ in names], server.url, names)
    twin = phone().open(server.host_link).open(first.page.url)
    twin.enter("Your name", "o'neil & <zoë>")
    expect(twin.page.locator(".welcome .problem")).to_contain_text("already a player called")
    expect(twin.value("Your name")).to_have_value("o'neil & <zoë>")
    first.tap("Start game")
    for name in names:
        expect(twin.value(f"{name}: Gold")).to_have_text("300")


def test_one_phone_has_two_tables_open(table, server):
    ana, ben = table()
    other = ana.context.new_page()
    other.goto(server.url)
    other.get_by_role("button", name="Try a practice table").click()
    other.get_by_role("button", name="My counters").click()
    other.get_by_role("button", name="Gold +500").click()
    ana.tap("Gold +100")
    expect(other.get_by_role("dialog")).to_contain_text("800")
    ben.shows(Ana_Gold=400)


def test_friends_who_play_every_week_do_not_type_their_names_again(phone, server):
    (zoe,) = seat([phone()], server.url, ["Zoë; O'Neil 🎲"])
    zoe.open(server.link(server.tables.open("laptop"))).tap("Join")
    zoe.sees("You are in, Zoë; O'Neil 🎲.")


def test_a_monster_entered_wrongly_long_ago_is_edited_in_place(table, server):
    ana, ben = table()
    server.dice.load("blue")
    ana.tap("Explore", "More", "It survives", "End turn")
    ben.tap("All moved", "End turn", "More", "All moved")
    ben.tap("More", "Monsters", re.compile("^Blue monster"))
    ben.tap("Red Ana", "Its card", "Slow")
    ben.fill("Level on its card", "8")
    ben.fill("Monster name", "Ooze")
    ben.tap("Done")
    ana.tap("More", "Monsters")
    expect(ana.top).to_contain_text(re.compile(r"Ana\s+\(2 free bases\)\s+Ooze\s+Level 8, Slow"))


def test_language_theme_and_sound_stay_on_that_phone_only(table):
    ana, ben = table()
    ana.tap("Menu", "Light", "Sound", "Deutsch")
    ben.page.reload()
    for each, language, theme, sound in (
        (ana, "de", "light", "true"),
        (ben, "en", "dark", "false"),
    ):
        expect(each.page.locator("html")).to_have_attribute("lang", language)
        expect(each.page.locator("html")).to_have_attribute("data-theme", theme)
        each.tap(re.compile("^Men"))
        expect(each.page.locator("[data-switch=sound]")).to_have_attribute("aria-pressed", sound)


def test_an_idle_page_runs_no_animation_and_asks_for_nothing(table):
    ana, _ = table()
    ana.tap("End turn", "Log")
    ana.page.wait_for_timeout(1000)
    requests = []
    ana.page.on("request", requests.append)
    ana.page.wait_for_timeout(4000)
    assert (requests, ana.page.evaluate("document.getAnimations().length")) == ([], 0)
