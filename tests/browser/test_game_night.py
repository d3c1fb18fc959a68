"""Four phones, from the first scan to the rematch, against the app as it is really started."""

import re

from playwright.sync_api import expect

from tests.support.servers import ProcessServer

RECAP = [
    ("Red", "East North"),
    ("Red", "West West West"),
    ("Green", "West West"),
    ("Yellow", "West"),
    ("Green", ""),
    ("Blue", ""),
]


HELP = "Help move the monsters"


def test_a_whole_game(phone, tmp_path):
    with ProcessServer(tmp_path) as server:
        laptop = phone(size=(1280, 720)).open(server.host_link)
        laptop.tap("New table")
        ana, ben, cleo, dev = phones = [phone().open(laptop.scan()) for _ in range(4)]
        for each, name in zip(phones, ["Ana", "Ben", "Cleo", "Dev"], strict=True):
            each.join(name)
        laptop.tap("Without a map", "More options", "Real dice", "Close", "Start game")

        # Turn 1: Ana kills a Fearsome monster. No monster is left, but the color is still rolled.
        ana.sees("Your turn!")
        ana.tap("Explore", "Blue")
        ben.sees("Draw a DxM.")
        ana.tap("Killed it, Fearsome", "Gold +500", "Gold +500")
        ana.tap(re.compile("^Undo"))
        dev.shows(Ana_Level=3, Ana_Gold=800)
        ana.shows(Ana_Move="2?")
        ana.tap("End turn")
        ana.sees("Charity: cards over 5 go to Ben, Cleo, and Dev.")
        ana.tap("Green")
        expect(dev.value("Monster Movement Color")).to_have_text("Green")

        # Turn 2: six monsters survive Ben, and the last one kills him.
        for color in ("Red", "Red", "Green", "Green", "Yellow"):
            ben.tap("More", "New monster", color, "More", "It survives")
        ben.tap("More", "New monster")
        ben.tap("Purple", "Blue base", "More", "My counters", *["Health -1"] * 4, "Close")
        cleo.sees("Ben died, and drops everything.")
        cleo.shows(Ben_Health=0, Ben_Gold=0)
        ben.tap("End turn", "Yellow")

        # One monster of each footprint, tapped in from different phones.
        ben.tap("Arrow pad", "East", "South", re.compile("^Undo"), "North", "Reached Ana")
        ben.sees("it stops (it is with its target)")
        cleo.tap(HELP, "Red monster", "Fast", "West", "Through the Entrance", "No arrow")
        ben.sees("Fast: can it go one more room, straight on?")
        cleo.tap("Yes", "Green monster", "Slow", "Same room as the last")
        cleo.tap("Green monster", "Lurking", "Yellow monster", "Contrary", "East")
        ben.sees("Do not move it yet.")
        ben.tap("Open", "East", "Blue monster", "Read its card")
        ben.tap("Something else: move it by hand", "Moved it")
        lines = ana.page.locator(".standie")
        expect(lines.locator(".grow b")).to_have_text([f"{color} monster" for color, _ in RECAP])
        arrows = "line => [...line.querySelectorAll('.way')].map((way) => way.ariaLabel).join(' ')"
        assert [line.evaluate(arrows) for line in lines.all()] == [ways for _, ways in RECAP]
        cleo.tap("All moved")

        # Turn 3: the laptop's app dies. Cleo keeps tapping, and reloads nothing.
        cleo.sees("Your turn!")
        server.kill()
        for _ in range(2):
            cleo.button("Gold +100").click()
        cleo.sees("Taps waiting: 2")
        server.start()
        for each in phones:
            each.shows(Cleo_Gold=500, Ana_Gold=800)
        cleo.sees("Your turn!")
        cleo.tap(*["Level +1"] * 9)
        cleo.sees("From a kill?")
        cleo.tap("Yes")
        for each, following in ((cleo, dev), (dev, ana), (ana, ben)):
            each.tap("End turn", "Orange")
            if each is cleo:  # The pad opens by itself until the table puts it away.
                each.tap("Briefing")
            following.tap("All moved")

        # Turn 6: Ben is back. Turn 7: Cleo beats the Boss.
        ben.sees("2 Treasures face down")
        ben.shows(Ben_Health=4, Ben_Gold=300)
        ben.tap("End turn", "Orange")
        cleo.tap("All moved", "Fight the Boss", "Yellow", "Killed it")

        for each in (*phones, laptop):
            each.sees("Cleo wins!")
        dev.sees("7 turns")
        assert {name: dev.figures(name) for name in ("Ana", "Ben", "Cleo", "Dev")} == {
            "Ana": {"Level": "3", "Kills": "1", "Deaths": "0", "Peak gold": "800"},
            "Ben": {"Level": "1", "Kills": "0", "Deaths": "1", "Peak gold": "300"},
            "Cleo": {"Level": "10", "Kills": "1", "Deaths": "0", "Peak gold": "500"},
            "Dev": {"Level": "1", "Kills": "0", "Deaths": "0", "Peak gold": "300"},
        }
        dev.sees(re.compile(r"Blue monster\s+Appeared in turn 2. Killed Ben."))
        expect(dev.page.get_by_role("img", name="Levels, turn by turn")).to_be_visible()

        ben.tap("Undo the ending")
        ana.tap("More", "Killed it")
        ben.tap("Rematch")
        for each, name in zip(phones, ["Ana", "Ben", "Cleo", "Dev"], strict=True):
            each.sees(f"You are in, {name}.")


def test_one_phone_runs_a_game_for_players_without_one(phone, server):
    only = phone().open(server.url)
    only.tap("New table", "Without a map")
    for name in ("Ana", "Ben"):
        only.add_player(name)
    server.dice.load(2, 6, "red")
    only.tap("More options", "Roll for who starts", "Start game", "Level +1", "End turn")
    expect(only.page.locator(".stage")).to_contain_text(re.compile(r"Ana\W+draws 2 DxM"))
    only.shows(Ben_Level=2)
    only.tap(
        "More",
        "Monsters",
        "Blue base",
        "All moved",
    )
    only.sees("Ana's turn")
