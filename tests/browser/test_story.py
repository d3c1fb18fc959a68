import time

from PIL import Image
from playwright.sync_api import expect

from companion.demo.games import demo_games
from tests.support.phones import seat


def test_saving_the_picture_exporting_importing_and_deleting(phone, server, tmp_path):
    host = phone().open(server.host_link)
    host.open(server.link(server.tables.adopt(demo_games(time.time())[2], None)))
    summary = host.page.locator("main").inner_text()

    with host.page.expect_download() as picture:
        host.tap("Save picture")
    with Image.open(picture.value.path()) as image:
        assert (image.format, image.width) == ("PNG", 1080)
        assert len(image.getcolors(10**6)) > 500

    with host.page.expect_download() as export:
        host.tap("Export")
    original = host.page.url
    host.tap("Hall of fame")
    host.page.get_by_label("An exported game").set_input_files(export.value.path())
    host.tap("Import")
    host.sees("That copy still counts, and this one does not.")
    assert host.page.locator("main").inner_text() == summary
    assert host.page.url != original

    host.tap("Hall of fame")
    host.sees("1 finished game")  # A copy counts once.
    host.tap("Delete")
    host.sees("Another copy of it stays, and counts in its place.")
    expect(host.button("Export")).to_be_visible()
    host.tap("Delete for good")
    expect(host.button("Delete")).to_have_count(1)


def test_long_emoji_and_right_to_left_names_stay_whole_and_inside_the_picture(phone, server):
    names = ["W" * 24, "🎲🐉 O'Neil & <Zoë> 🎲", "שרה הגיבורה 2"]
    first, *_ = seat([phone() for _ in names], server.url, names)
    first.tap("Start game", "Level +1", "Level +1", "Menu", "Call it a night")
    first.open(server.url + first.button("Save picture").get_attribute("data-picture"))
    texts = first.page.evaluate(
        """() => [...document.querySelectorAll(":root > text")]
            .map((text) => [text.textContent, text.getBBox().x, text.getBBox().width])"""
    )
    for name in names:
        ((x, width),) = [
            box
            for text, *box in texts
            if text.strip("\u2068\u2069") == name and abs(box[0] - 170) < 9
        ]
        assert x + width < 640
    assert [text for text, x, width in texts if text and not 20 <= x <= 1060 - width] == []


def test_the_story_so_far_and_the_table_screen_follow_the_game(table, phone, server):
    ana, ben = table()
    ben.tap("Menu", "The story so far")
    tv = phone(size=(1280, 720)).open(server.host_link).open(ana.page.url + "/screen")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    server.dice.load("blue", "green")
    ana.tap("Level +1", "Explore", "Monster level 2", "1 die")
    ben.sees("Ana is ahead")
    expect(tv.value("Chance to win")).to_have_text("42%")
    ana.tap("More", "End turn", "Do it anyway", "Arrow pad", "North")
    tv.sees("Blue monster, Level 2: move it.")
    expect(tv.value("Monster Movement Color")).to_have_text("Green")
    assert tv.value("Ana: Level").evaluate("e => parseFloat(getComputedStyle(e).fontSize)") > 30
    ana.tap("Menu", "Call it a night")
    tv.sees("Ana was ahead")
