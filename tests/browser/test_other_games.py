import re

from playwright.sync_api import expect

from companion.rules.state.vocabulary import Edition


def sell(phone, value, levels):
    phone.tap("Sell")
    phone.fill("Value of the Items sold", value)
    phone.pick(levels)
    phone.tap("Sell for levels")


def test_munchkin_to_its_summary(table, server):
    ana, ben, cleo = table(3, game=Edition.MUNCHKIN)
    for word in ("Health", "Move", "Gold", "base", "DxM"):
        ana.does_not_see(word)
    ana.tap("New monster", "Monster level 5")
    ben.sees("Monsters lead by 4")
    server.dice.load(2)
    ana.tap("Run Away", "Roll to escape Monster", "Death")
    cleo.sees(re.compile(r"Ana is looted, one card each:\s+Ben / Cleo"))
    ana.tap("End turn")
    ben.sees("Your turn!")
    ana.does_not_see("2 Door cards")

    sell(ben, "4,000", "4 levels")
    sell(ben, "4.500", "4 levels")
    ben.tap("New monster", "Monster level 9")
    cleo.sees("A tie: the monsters win")
    ben.tap("Race and class", "Warrior", "Close", "I'm winning", re.compile("^Take the rewards"))
    cleo.sees("Ben wins!")
    assert cleo.figures("Ana") == {"Level": "1", "Kills": "0", "Deaths": "1", "Escapes": "0"}


def test_star_munchkin_with_its_example_fight_to_its_summary(table):
    lars, sven, third = table(3, game=Edition.STAR_MUNCHKIN)
    lars.tap(*["Level +1"] * 3, *["Gear +1"] * 2)
    sven.tap(*["Level +1"] * 4, *["Gear +1"] * 4)
    lars.tap("New monster", "Monster level 4", "Its card", "Treasures 2", "Done")
    third.sees("Munchkins lead by 2")
    sven.tap("Enhancer +10")
    third.sees("Monsters lead by 8")
    sven.tap(re.compile("^Offer help"), re.compile("^Name a price"), "1 Treasure")
    lars.tap(re.compile("Ben .*1 Treasure"))
    expect(third.value("Total of the munchkins")).to_have_text("15")
    lars.tap("I'm winning", "Bounty Hunter")
    third.sees("draws 4 Treasures face up.")
    lars.tap(re.compile("^Take the rewards"))
    sven.sees("Draw a Door card. Ben gets 1 Treasure.")

    lars.tap("New monster", "Monster level 20", "Run Away")
    lars.tap("Sacrifice a Sidekick", "Do it anyway")
    lars.tap(*["Level +1"] * 5, "Yes")
    third.sees("Ana wins!")


def test_the_big_box_to_its_summary(table, server):
    ana, ben = table(2, game=Edition.BIG_BOX)
    server.dice.load(5, "purple", "blue")
    ana.tap("More", "Junky passage")
    ben.sees("That clears it.")
    ana.tap("Take it", "More", "Portal", "Into the darkness", "Red base")
    ana.tap("More about this monster", "It's a trap", "1 hit")
    ana.tap("More", "Another trap", "Unharmed", "Next card is a monster", "Killed it")
    ana.shows(Ana_Gold=800, Ana_Move=0, Ana_Health=3, Ana_Level=2)
    ana.tap("Menu", "Call it a night")
    ben.sees("Ana was ahead")


def test_changing_the_game_says_so_if_there_are_too_many(phone, server):
    host = phone().open(server.url)
    host.tap("New table")
    host.choose_game("Munchkin")
    for name in "ABCDE":
        host.add_player(name)
    host.value("Game").select_option(label="Munchkin Quest")
    host.sees("That game seats 4 and this table has 5.")
    expect(host.value("Game")).to_have_value("Munchkin")


def test_three_phones_speak_three_languages(table):
    ana, ben, cleo = table(3)
    ben.tap("Menu", "Deutsch")
    cleo.tap("Menu", "Nederlands")
    ana.tap("Gold +500", "Gold +500")
    ana.sees("Ana: +1,000 Gold.")
    ben.sees("Ana: +1.000 Gold.")
    cleo.sees("Ana: +1.000 Goud.")
