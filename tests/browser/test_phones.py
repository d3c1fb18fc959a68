"""What real phones do differently, as far as Chromium can stand in for them."""

import re
import time

import pytest
from playwright.sync_api import expect

ANDROID = "Mozilla/5.0 (Linux; Android 14) Chrome/140 Mobile"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_0 like Mac OS X) Mobile Safari/604.1"
AWAKE = re.compile("^Keep the screen on")


def test_a_secure_page_holds_a_wake_lock_until_it_is_switched_off(phone, server):
    laptop = phone()
    laptop.page.add_init_script(
        """window.locks = [];
        navigator.wakeLock.request = async () => {
            locks.push({ released: false, release() { this.released = true } });
            return locks.at(-1);
        }"""
    )
    laptop.open(f"http://127.0.0.1:{server.port}").tap("New table", "Menu")
    assert laptop.page.evaluate("locks.map((lock) => lock.released)") == [False]
    laptop.tap(AWAKE)
    assert laptop.page.evaluate("locks.map((lock) => lock.released)") == [True]


def test_android_is_kept_awake_over_plain_http_until_it_is_switched_off(phone, server):
    android = phone(user_agent=ANDROID).open(server.url)
    android.tap("New table", "Menu")
    expect(android.top.get_by_text("May stop your music")).to_be_hidden()
    video = android.page.locator("video")
    playing = "v => [isSecureContext, v.paused, v.muted, v.readyState > 1]"
    assert video.evaluate(playing) == [False, False, True, True]
    android.tap(AWAKE)
    expect(video).to_have_js_property("paused", True)


def test_an_iphone_is_kept_awake_by_choice_with_a_film_that_never_ends(phone, server):
    iphone = phone(user_agent=IPHONE).open(server.url)
    iphone.tap("New table", "Menu")
    video = iphone.page.locator("video")
    expect(video).to_have_count(0)
    iphone.sees("May stop your music")
    with iphone.page.expect_response(re.compile("mp4$")) as film:
        iphone.tap(AWAKE)
    assert film.value.status == 206
    expect(video).to_have_js_property("readyState", 4)
    assert video.evaluate("v => [v.paused, v.muted, v.loop]") == [False, False, False]
    rewound = """v => new Promise((done) => {
        v.currentTime = 6;
        v.onseeked = () => v.currentTime < 5 && done(v.paused);
    })"""
    assert video.evaluate(rewound) is False

    iphone.page.reload()
    iphone.tap("Menu")
    expect(video).to_have_js_property("paused", False)


def test_your_turn_glows_flashes_buzzes_and_sounds(table):
    ana, ben = table()
    ben.page.evaluate(
        """() => {
            navigator.vibrate = () => (window.buzzed = true);
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...how) {
                window.flashed ||= this.matches(".glow");
                return animate.apply(this, how);
            };
            const resume = AudioContext.prototype.resume;
            AudioContext.prototype.resume = function () {
                window.unlockedBy ??= window.event?.type;
                return resume.call(this);
            };
        }"""
    )
    ben.tap("Menu", "Sound", "Close")
    expect(ben.page.locator(".glow")).to_have_count(0)
    ana.tap("End turn")
    ben.sees("Your turn!")
    expect(ben.page).to_have_title(re.compile("^Your turn!"))
    expect(ana.page).to_have_title("Quest Companion")
    assert ben.page.locator(".glow").bounding_box() == {"x": 0, "y": 0, "width": 375, "height": 553}
    assert ben.page.evaluate("[buzzed, flashed, unlockedBy]") == [True, True, "click"]


def test_a_file_over_the_limit_is_refused_before_it_is_sent(phone, server):
    host = phone().open(server.host_link).open(f"{server.url}/history")
    field = host.value("An exported game")
    for size, message in ((16_000_001, "The file is larger than the limit of 16 MB."), (9, "")):
        field.set_input_files(
            {"name": "game.json", "mimeType": "text/plain", "buffer": b" " * size}
        )
        expect(field).to_have_js_property("validationMessage", message)


def test_a_refused_form_can_be_corrected_and_sent_again(phone, server):
    code = server.tables.open("laptop").row.code
    ana = phone().open(server.url)
    ana.enter("Have a table's code?", "WRONG")
    ana.sees("No table has that code.")
    expect(ana.button("Dark")).to_have_attribute("aria-pressed", "true")
    ana.enter("Have a table's code?", code)
    ana.sees("Your name")


@pytest.mark.parametrize("button", ["Light", "Sound", AWAKE])
def test_the_server_sets_each_preference_so_that_safari_keeps_it(phone, server, button):
    ana = phone().open(server.url)
    ana.tap("New table", "Menu")
    with ana.page.expect_response(re.compile("/preference/")) as answer:
        ana.button(button).click()
    name = answer.value.url.rpartition("/")[2]
    (cookie,) = (each for each in ana.context.cookies() if each["name"] == name)
    assert answer.value.header_value("Set-Cookie").startswith(f"{name}={cookie['value']};")
    assert cookie["expires"] > time.time() + 365 * 24 * 3600


def test_the_picture_is_also_shown_for_a_long_press(phone, server):
    ana = phone().open(server.url)
    ana.tap("See a finished game", "Save picture")
    picture = ana.page.get_by_alt_text("The story of the game")
    expect(picture).to_be_in_viewport()
    expect(picture).to_have_js_property("naturalWidth", 1080)
    expect(picture).to_have_attribute("src", re.compile("^data:image/png"))


def test_only_an_older_browser_is_told_that_it_is(phone, server):
    def without_has(route):
        route.fulfill(
            body=route.fetch(url=route.request.url.replace(server.url, direct))
            .text()
            .replace("selector(:has(a))", "selector(:unheard-of)"),
            content_type="text/css",
        )

    direct = f"http://127.0.0.1:{server.port}"
    new, old = phone(), phone()
    old.page.route("**/app.css", without_has)
    for each in (new, old):
        notice = each.open(server.url).page.get_by_text("This browser is too old.")
        expect(notice).to_be_visible(visible=each is old)
