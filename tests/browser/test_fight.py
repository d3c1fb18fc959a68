import re

from playwright.sync_api import expect

from companion.rules.state.box import MonsterCard


def starting(words):
    """After any color's shape."""
    return re.compile(rf"^(\w+ )?{words}")


def helper(phone, name):
    return phone.value("Ask for help").get_by_role("button", name=name)


def test_the_rulebooks_example_fight(table, server, monkeypatch):
    babe, igor, elf, stevie = phones = table(4)

    def everyone_sees(munchkins, monsters, chance=None):
        for each in phones:
            expect(each.value("Total of the munchkins")).to_have_text(str(munchkins))
            expect(each.value("Total of the monsters")).to_have_text(str(monsters))
            if chance is not None:
                expect(each.value("Chance to win")).to_have_text(f"{chance}%")

    babe.tap(*["Level +1"] * 4, *["Gear +1"] * 2)
    elf.tap(*["Level +1"] * 8, *["Gear +1"] * 9)

    server.dice.load("blue")
    babe.tap("Explore", "Monster level 6", "1 die")
    igor.tap("Its card")
    igor.fill("Monster name", "Geek")
    igor.tap("Treasures 2")
    igor.unfold("A bonus against someone")
    igor.fill("Bonus", "6")
    igor.tap("Warrior", "Done")
    everyone_sees(7, 6)
    babe.tap("Race and class", "Warrior", "Close", "Dice -1")
    everyone_sees(7, 12, 0)
    babe.tap("Card", "+5")
    everyone_sees(12, 12, 0)

    stevie.tap(starting("Offer help"), starting("Name a price"), "2 Treasures")
    igor.tap(starting("Offer help"), starting("Name a price"), "1 Treasure")
    expect(helper(babe, "Dev")).to_contain_text("2 Treasures")
    expect(helper(babe, "Ben")).to_contain_text("1 Treasure")
    elf.tap("Enhancer +10", "Enhancer +5")
    everyone_sees(12, 27, 0)
    expect(stevie.button("d10 power")).to_have_count(0)
    server.dice.load(7)
    babe.tap("More", "d10 power")
    stevie.sees("Ana's power fails: 7 against Level 5.")

    expect(elf.button(starting("Offer help"))).to_contain_text("83%")
    elf.tap(starting("Offer help"))
    babe.press(helper(babe, "Cleo"))
    everyone_sees(30, 27, 83)
    elf.tap("Enhancer −5")
    everyone_sees(30, 22, 100)

    with monkeypatch.context() as slow_machine:
        slow_machine.setattr("companion.service.table.REASONABLE_TIME", 60)
        babe.tap("I'm rolling")
        igor.sees("Any objections?")
        igor.tap("Monster +5")
    everyone_sees(30, 27, 83)
    stevie.sees("8% to tie")
    stevie.tap("Other card")
    stevie.sees("by Ben, 100% → 83%")
    stevie.tap("Close")

    server.dice.load(1, 6)
    babe.tap("I'm rolling")
    everyone_sees(31, 33)
    elf.tap("Change this 1", "6")
    everyone_sees(36, 33)
    elf.tap("Elf")
    stevie.sees("Cleo: Level 9 → 10")
    stevie.sees("draws 4 Treasures face up.")
    babe.tap("Take the rewards")
    stevie.shows(Ana_Level=6, Cleo_Level=10)
    babe.sees("Draw 4 Treasures face up.")


def test_the_box_offers_last_nights_monster_and_finds_it_by_a_few_letters(table, server):
    ana, _ = table()
    server.dice.load("blue")
    ana.tap("Explore", "Monster level 8", "Its card")
    ana.fill("Monster name", "Tax Gnome")
    ana.tap("Dice 2", "Fast", "Done")
    ana.does_not_see("How many dice")

    ana, ben = table()
    server.dice.load("blue", "blue")
    ana.tap("Explore", "Monster level 8", "Tax Gnome")
    ben.sees("Level 8, Fast")
    ana.tap("More", "Killed it", "Explore", "Monster level 3", "Its card")
    ana.fill("Monster name", " GN")
    ana.tap("Tax Gnome")
    expect(ben.value("Total of the monsters")).to_have_text("8")


def test_a_card_stays_whole_when_its_fight_ends_under_the_typist(table, server, live):
    ana, ben = table()
    server.dice.load("blue")
    ana.tap("Explore", "Monster level 2", "1 die")
    ben.tap("Its card")
    ben.fill("Monster name", "Rat")
    ben.tap("Dice 2", "Slow")
    ana.tap("More", "Killed it")
    ben.tap("Treasures 1", "Done")
    rat = live().box.find(MonsterCard, "rat")
    assert (rat.level, rat.dice, rat.treasures, rat.footprints) == (2, 2, 1, {"slow"})


def test_another_name_in_a_card_drops_what_came_with_the_first(table, server, live):
    ana, _ = table()
    server.dice.load("blue")
    ana.tap("Explore", "Monster level 2", "Its card")
    ana.fill("Monster name", "Rat")
    ana.tap("Dice 2", "Slow", "Done", "Its card")
    ana.fill("Monster name", "Bat")
    expect(ana.button("Done")).to_have_count(0)
    ana.tap("It is another one", "Dice 1", "Done")
    cards = [(card.name, card.dice, card.footprints) for card in live().box.every(MonsterCard)]
    assert cards == [("Bat", 1, set()), ("Rat", 2, {"slow"})]


def test_losing_running_away_and_a_tie(table, server):
    ana, ben = table()
    server.dice.load("blue", 3, 3)
    ana.tap("Explore", "Monster level 1", "1 die", "I'm rolling")
    expect(ana.button("Break the tie")).to_be_visible()
    ana.tap("Take the hits", "Modifier +1")
    ben.sees("50% to escape")
    server.dice.load(3)
    ana.tap("Roll to escape Blue monster", "Gold, or a mix")
    ana.fill("Hits", "2")
    ana.enter("Gold", "100")
    ben.shows(Ana_Health=1, Ana_Gold=200)
    ben.sees("Ana's turn")


def test_with_real_dice_each_phone_enters_its_own_and_both_runners_roll_at_once(table):
    ana, ben, cleo = table(3, settings={"real_dice": True})
    ana.tap("Explore", "Green", "Monster level 20", "2 dice")
    ana.press(helper(ana, "Ben"))
    ana.tap("I'm rolling")
    for phone, row, faces in (
        (cleo, "Cleo rolls for the monster", "66"),
        (ben, "Ben rolls", "2"),
        (ana, "Ana rolls", "1"),
    ):
        expect(phone.page.locator(".faces")).to_have_count(1)
        phone.tap(*faces, within=phone.value(row))
    expect(ben.value("Total of the monsters")).to_have_text("32")
    ana.tap("Take the hits")
    for phone in (ana, ben):
        phone.tap("Roll to escape Green monster")
    ben.tap("6", within=ben.value("Ben rolls"))
    ana.tap("1", within=ana.value("Ana rolls"))
    cleo.sees("Caught by Green monster!")
    ana.tap("1 hit")
    cleo.shows(Ana_Health=2, Ben_Health=3)


def test_a_curse_counts_by_itself_and_a_fight_is_passed_on(table, server):
    ana, ben = table()
    ben.tap("More", "Curse or blessing", "−3")
    server.dice.load("red")
    ana.tap("Explore", "Monster level 1", "1 die")
    ana.tap("More", "Pass the fight on", starting("Ben"))
    expect(ana.value("Total of the munchkins")).to_have_text("−2")
    expect(ana.button("I'm rolling")).to_have_count(0)
    ben.tap("More about this monster", "Killed it")
    ana.shows(Ana_Level=1, Ben_Level=2)
    ben.sees("Strength 2")


def test_bad_input_is_refused_in_place(table, server):
    ana, _ = table()
    server.dice.load("blue")
    ana.tap("Explore", "Monster level 4", "1 die", "Its card")
    ana.fill("Level on its card", "400")
    ana.tap("Slow", "Done")
    ana.sees("Enter a number from 1 to 99.")
    expect(ana.button("Slow")).to_have_attribute("aria-pressed", "true")
    ana.tap("Close")
    expect(ana.value("Chance to win")).to_have_text("8%")


def test_searching_deals_piles_and_the_reference(table, server):
    ana, ben = table()
    server.dice.load(6)
    ana.tap("Search")
    ben.sees("Found: 300 gold and 1 Treasure.")
    ben.sees("Mark the room: Ransacked.")
    ben.tap("More", "How this works")
    expect(ben.page.locator("#topics h3").first).to_have_text("Searching")
    ben.fill("Look something up", "ARROWS twice")
    expect(ben.page.locator("#topics h3")).to_have_text(["Monster movement"])
    ben.tap("Close")
    ana.tap("Take it", "More", "A Deal with gold")
    ana.fill("Amount of gold", "100")
    ana.tap("Pay")
    ana.shows(Ana_Gold=500, Ana_Move=1)

    ben.tap("More", "Dropped things", "Drop something")
    ben.fill("Amount of gold", "200")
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


def test_the_buttons_for_cards_stay_put_for_a_helper_and_whatever_reminder_comes(table, server):
    ana, ben, cleo = table(3)
    server.dice.load("blue")
    ana.tap("Explore", "Monster level 9", "1 die")
    place = cleo.button("Munchkins +5").bounding_box
    ben.sees("Draw a DxM.")
    ben.tap(re.compile("^Offer help"))
    assert ben.button("Munchkins +5").bounding_box() == place()
    ana.tap(re.compile("^Blue Ben"))
    ben.sees("You are helping")
    assert ben.button("Munchkins +5").bounding_box() == place()


def test_killed_it_asks_whether_the_helper_is_an_elf(table, server):
    ana, ben = table()
    server.dice.load("red")
    ana.tap("Explore", "More about this monster", re.compile("Ben"))
    ana.tap("Killed it", "Elf", "Take the rewards")
    ben.shows(Ana_Level=2, Ben_Level=2)


def test_an_offer_can_be_accepted_while_the_dice_are_still_asked(table, server, live):
    ana, ben = table()
    server.dice.load("red")
    ana.tap("Explore", "Monster level 3")
    ben.tap(starting("Offer help"))
    ana.tap(re.compile("Ben offers"))
    assert live().game.fight.helper == 2
