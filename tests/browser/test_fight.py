import re

from playwright.sync_api import expect


def helper(name):
    return re.compile(rf"^\+ {name}")


def test_the_rulebooks_example_fight(table, server, monkeypatch):
    babe, igor, elf, stevie = phones = table(4)

    def everyone_sees(munchkins, monsters, chance=None):
        for each in phones:
            expect(each.value("Total of the munchkins")).to_have_text(str(munchkins))
            expect(each.value("Total of the monsters")).to_have_text(str(monsters))
            if chance is not None:
                expect(each.value("Chance to win")).to_have_text(f"{chance}%")

    babe.tap(*["Level +1"] * 4)
    elf.tap(*["Level +1"] * 8, *["Gear +1"] * 9)

    server.dice.load("blue")
    babe.tap("New monster", "More about this monster", "Edit Blue monster")
    babe.enter("Treasures", "2")
    babe.tap("Close", "Monster level 6", "± Monsters")
    babe.page.get_by_text("Another amount").click()
    babe.enter("Bonus or penalty", "+6")
    everyone_sees(5, 12, 0)
    babe.tap(re.compile(r"Ana 5"))
    babe.enter("Or type the whole gear bonus", "2")
    babe.tap("Warrior", "Dice -1", "Close")
    everyone_sees(7, 12, 0)
    babe.tap("± Munchkins", "+5")
    everyone_sees(12, 12, 0)

    elf.tap("± Monsters", "+10 Treasures +2", "± Monsters", "+5 Treasures +1")
    everyone_sees(12, 27, 0)
    server.dice.load(7)
    babe.tap("More", "d10 power")
    stevie.sees("Ana's power fails: 7 against Level 5.")

    expect(babe.button(helper("Cleo"))).to_contain_text("83%")
    babe.tap(helper("Cleo"), "Yes")
    everyone_sees(30, 27, 83)
    elf.tap("± Monsters", "−5 Treasures −1")
    everyone_sees(30, 22, 100)

    with monkeypatch.context() as slow_machine:
        slow_machine.setattr("companion.service.table.REASONABLE_TIME", 60)
        babe.tap("I'm rolling")
        igor.sees("Any objections?")
        igor.tap("± Monsters", "+5")
    everyone_sees(30, 27, 83)
    stevie.sees("8% to tie")
    stevie.sees(re.compile(r"by Ben\s+100% → 83%"))

    server.dice.load(1, 6)
    babe.tap("I'm rolling")
    everyone_sees(31, 33)
    elf.tap("Change this 1", "6")
    everyone_sees(36, 33)
    stevie.sees("Draw 4 Treasures face up.")
    babe.tap("Take the rewards")
    stevie.shows(Ana_Level=6, Cleo_Level=10)
    babe.sees("Draw 4 Treasures face up.")


def test_losing_running_away_and_a_tie(table, server):
    ana, ben = table()
    server.dice.load("blue", 3, 3)
    ana.tap("New monster", "Monster level 1", "I'm rolling")
    expect(ana.button("Break the tie")).to_be_visible()
    ana.tap("Take the hits", "Modifier +1")
    ben.sees("50% to escape")
    server.dice.load(3)
    ana.tap("Roll to escape Blue monster", "2 hits")
    ben.shows(Ana_Health=1)
    ben.sees("Ana's turn")


def test_bad_input_is_refused_in_place(table, server):
    ana, _ = table()
    server.dice.load("blue")
    ana.tap("New monster", "Monster level 4", re.compile("Blue monster 4"))
    ana.enter("Dice", "40")
    expect(ana.page.locator("#edit-dice .problem")).to_have_text("Enter a number from 0 to 12.")
    ana.tap("Close")
    expect(ana.value("Chance to win")).to_have_text("8%")


def test_searching_deals_piles_and_the_reference(table, server):
    ana, ben = table()
    server.dice.load(6)
    ana.tap("Search", "Roll to search")
    ben.sees("Found: 300 gold and 1 Treasure.")
    ben.sees("Mark the room: Ransacked.")
    ben.tap("How this works")
    expect(ben.page.locator("#topics h3").first).to_have_text("Searching")
    ben.fill("Look something up", "ARROWS twice")
    expect(ben.page.locator("#topics h3")).to_have_text(["Monster movement"])
    ben.tap("Close")
    ana.tap("Take it", "More", "Make a Deal")
    ana.enter("Amount of gold", "100")
    ana.shows(Ana_Gold=500, Ana_Move=1)

    ben.tap("More", "Dropped things")
    ben.fill("Gold, out of 300", "200")
    ben.enter("Items, or the token's letter", "Boots")
    ana.tap("More", "Dropped things", "Pick up, for 1 Move")
    ana.shows(Ana_Gold=700, Ana_Move=0, Ben_Gold=100)


def test_the_dice_tray_is_seen_by_all(table, server):
    ana, ben = table()
    server.dice.load(2, 5, 9, "blue")
    ana.tap("More", "Dice tray", "2 dice")
    ben.tap("More", "Dice tray")
    expect(ben.value("Latest roll")).to_contain_text("= 7")
    ana.tap("d10")
    expect(ben.value("Latest roll")).to_have_text("9")
    ana.tap("Monster Die")
    expect(ben.value("Reminders")).to_contain_text("Draw a DxM.")
