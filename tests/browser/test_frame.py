"""The frame, the lobby and sheets, as a player meets them."""

import re

from playwright.sync_api import expect

from tests.support.phones import seat


def test_back_closes_a_sheet_and_the_table_stays(table, server):
    ana, _ = table()
    url, sheet = ana.page.url, ana.page.locator("dialog[open]")
    for closed_by_hand_first in (False, True):
        ana.tap(*["More", "Close"] * closed_by_hand_first, "Menu", "Seats")
        ana.page.go_back()
        expect(sheet).to_have_count(0)
        assert ana.page.url == url
    ana.tap("Menu", "Close")
    ana.page.evaluate("history.back()")
    expect(ana.page).to_have_url("about:blank")


def test_on_its_side_the_main_button_and_its_number_are_in_view(table, server):
    ana, _ = table(size=(667, 331))
    for shown in (ana.button("End turn"), ana.value("Ana: Move"), ana.value("Ana: Gold")):
        expect(shown).to_be_in_viewport(ratio=1)
    server.dice.load("blue")
    ana.tap("Explore", "Monster level 3", "1 die")
    for shown in (ana.button("I'm rolling"), ana.value("Chance to win")):
        expect(shown).to_be_in_viewport(ratio=1)


def test_a_sheet_rises_above_a_keyboard_that_covers_the_page(table):
    ana, _ = table()
    ana.tap("More", "Pay, gain or lose gold")
    ana.page.evaluate(
        """() => {
            Object.defineProperty(visualViewport, "height", {value: 280});
            visualViewport.dispatchEvent(new Event("resize"));
        }"""
    )
    for shown in (ana.button("Gain"), ana.value("Amount of gold")):
        box = shown.bounding_box()
        assert 0 <= box["y"] <= 280 - box["height"]


def test_the_opener_sees_the_whole_qr_code_and_the_others_a_small_invitation(phone, server, live):
    ana, ben = seat([phone(), phone()], server.url, ["Ana", "Ben"])
    assert ana.scan() == server.link(live())
    expect(ana.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    expect(ben.page.get_by_role("img", name="QR code")).to_have_count(0)
    ben.tap(re.compile("^Invite a phone"))
    assert ben.scan() == ana.scan()


def test_a_browsers_last_choice_of_map_is_kept(phone, server):
    host, other = phone().open(server.url), phone().open(server.url)
    host.tap("New table", "Without a map")
    host.open(server.url)
    for each, pressed in ((host, "true"), (other, "false")):
        each.tap("New table")
        expect(each.button("Without a map")).to_have_attribute("aria-pressed", pressed)


def test_my_row_opens_my_counters(table):
    ana, ben = table(mapped=True)
    ana.tap("My counters", "Gold +100", "Level +1", "Move -1")
    ana.shows(Ana_Gold=400, Ana_Level=2, Ana_Move=2)
    ana.tap(re.compile("^Race and class"), "Elf", "Wizard", "Close")
    ben.tap("Ana")
    ben.sees("Elf Wizard")
