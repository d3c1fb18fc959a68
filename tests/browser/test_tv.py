"""A night on four phones and a TV."""

import time

from playwright.sync_api import expect

from tests.support.phones import seat

NAMES = ["Ana", "Ben", "Cleo", "Dev"]
VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    const voices = [{ lang: "en-US", localService: false }, { lang: "en-GB", localService: true }];
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.localService]);
"""


def tv_at(phone, server, table):
    tv = phone(size=(1920, 1080), has_touch=False)
    tv.page.add_init_script(VOICE)
    return tv.open(server.link(table)).open(f"{server.url}/t/{table.id}/screen")


def test_a_short_game_with_a_finish_time_is_won_on_points_and_all_follow_the_rematch(
    phone, server, live
):
    server.now = time.mktime((2027, 1, 15, 20, 0, 0, 0, 0, -1))
    phones = seat([phone() for _ in NAMES], server.url, NAMES, mapped=True)
    ana, ben, cleo, dev = phones
    tv = tv_at(phone, server, live())
    tv.sees("Scan to join")
    ana.tap("Short", "More options", "Finish by")
    ana.enter("Another time", "20:20")
    expect(ana.page.locator("dialog[open]")).to_have_count(0)
    ana.tap("Start game")
    tv.shows(Ana_Level=4, Dev_Level=4)

    server.dice.load("blue", 6, 1)
    ana.go((1, 0))
    ana.tap("Monster level 4", "1 die")
    expect(tv.value("Chance to win")).to_have_text("42%")
    ben.tap("Monster +3")
    expect(tv.value("Chance to win")).to_have_text("8%")
    ana.tap("I'm rolling", "Not Fearsome")
    tv.sees("Ana wins at 8%, and will call it skill.")
    expect(tv.page.get_by_role("button")).to_have_count(0)

    for turn, player in enumerate(phones * 2, start=1):
        server.now += 2 * 60
        expect(cleo.page.locator(".top .tag")).to_have_count(1 if turn > 4 else 0)
        player.tap("End turn")
    for screen in (*phones, tv):
        screen.sees("Ana wins on points!")
    server.now += 11
    tv.sees("The level race")

    cleo.tap("Hall of fame")
    cleo.sees("Short, from Level 4 · Won on points")
    dev.open(dev.page.url + "/story")
    ben.tap("Rematch")
    for each, name in zip(phones, NAMES, strict=True):
        each.sees(f"You are in, {name}.")
    tv.sees("Best fight")
    assert (tv.page.url, live().game.settings.starting_level) == (f"{ben.page.url}/screen", 4)


def test_with_sound_on_a_voice_of_the_tvs_own_says_the_color_and_the_turn(
    table, phone, server, live
):
    ana, _ = table()
    tv = tv_at(phone, server, live())
    tv.page.mouse.move(500, 500)
    tv.button("Sound").click()
    server.dice.load("green")
    ana.tap("End turn")
    tv.page.wait_for_function("() => spoken.length === 2")
    assert tv.page.evaluate("spoken") == [["Green", True], ["Ben's turn", True]]
    expect(tv.button("Sound")).to_be_hidden()
