"""The rules reference: short reminders in our own words, not a replacement for the rulebook."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.i18n import gettext as _
from companion.i18n import mark
from companion.rules.state.rule_sets import RuleSet
from companion.rules.state.vocabulary import Race


@dataclass(frozen=True, slots=True)
class Topic:
    key: str
    applies: Callable[[RuleSet], bool]
    title: str
    text: str


def _board(rules: RuleSet) -> bool:
    return rules.board


def _cards(rules: RuleSet) -> bool:
    return not rules.board


TOPICS = (
    Topic(
        "turn",
        _board,
        mark("A turn"),
        mark(
            "Draw a DxM. Spend Move on walking, searching and Deals, fighting whatever you meet. "
            "Hand out cards over five as Charity. Then the monsters move."
        ),
    ),
    Topic(
        "moving",
        _board,
        mark("Moving and exploring"),
        mark(
            "Each link shows its cost in Move. All of your Move, however little, always buys one "
            "exit. A new room earns a DxM and always holds a monster. Walls take magic."
        ),
    ),
    Topic(
        "bases",
        _board,
        mark("Monster owners"),
        mark(
            "The Monster Die picks a new monster's base, and that color's player draws a DxM. If "
            "the color has no base free, the active player picks one. If no base is free at all, "
            "the highest-level monsters leave."
        ),
    ),
    Topic(
        "fight",
        _board,
        mark("Fighting"),
        mark(
            "Add level, gear and dice on each side. The munchkins need the higher total, so a tie "
            "is lost unless a Warrior or a card breaks it. A kill gives one level, or two if the "
            "monster is Fearsome and nobody helped."
        ),
    ),
    Topic(
        "rooms",
        _board,
        mark("Good and bad rooms"),
        mark(
            "Each green icon that matches your character adds a die to fights and searches, and "
            "each red one removes a die. With no dice left, the roll counts as 0. A Half-Breed "
            "with one race, or a Super Munchkin with one class, ignores the red icon for it."
        ),
    ),
    Topic(
        "help",
        _board,
        mark("Helpers"),
        mark(
            "One munchkin from this room or an adjacent one may help, adding level, gear and a "
            "die. The helper takes one of a Fearsome monster's two levels. An Elf helper gains a "
            "level for every kill instead."
        ),
    ),
    Topic(
        "running",
        _board,
        mark("Running Away"),
        mark(
            "After a loss, everyone in the fight takes one hit per monster. Each then picks an "
            "adjacent, explored room and rolls once per monster: 5 or more avoids the Bad Stuff. "
            "Bad Stuff that cannot apply becomes a hit."
        ),
    ),
    Topic(
        "search",
        _board,
        mark("Searching"),
        mark(
            "For 1 Move, roll on the Search Table: once per room each turn, and never with a "
            "monster there. Rich finds leave the room Ransacked, and a second time Looted Out."
        ),
    ),
    Topic(
        "loot",
        _board,
        mark("Deals and dropped things"),
        mark(
            "A Deal costs 1 Move and what the room asks. Picking up a pile costs 1 Move, or comes "
            "free with a search. Neither works with a monster in the room."
        ),
    ),
    Topic(
        "entrance_search",
        _board,
        mark("Searching the Entrance"),
        mark(
            "The Entrance can be searched like any room. No monster stays in its sunlight, so a "
            "roll that finds one finds nothing."
        ),
    ),
    Topic(
        "items",
        _board,
        mark("Items and the pack"),
        mark(
            "You can use one Headgear, one Armor, one Footgear and two Hands' worth. Shiny things, "
            "Clothing and one-shots have no limit. Two more Items fit in your pack, where they "
            "give no bonus. Trade in the same room or the next, and never in combat."
        ),
    ),
    Topic(
        "cards",
        _board,
        mark("When cards can be played"),
        mark(
            "An Item goes on the table as you get it, or on your turn while nobody fights. "
            "One-shots work in a fight, even from your hand. Races, Classes, enhancers and Go Up a "
            "Level work at any time. After the roll, only a card that says so can be played."
        ),
    ),
    Topic(
        "curses",
        lambda _rules: True,
        mark("Curses"),
        mark(
            "A Curse from your hand strikes anyone at any time. One for the next fight counts at "
            "once if its victim is fighting. The victim picks among Items that it could hit, and "
            "ignores it if none fits."
        ),
    ),
    Topic(
        "monster_turn",
        _board,
        mark("Monster movement"),
        mark(
            "Monsters follow the arrows of the rolled color through passageways and ordinary "
            "doors. One stops where there is no arrow, where the link is shut to it, where it "
            "would enter a room twice, or where it meets its owner's munchkin."
        ),
    ),
    Topic(
        "footprints",
        _board,
        mark("Footprints"),
        mark(
            "Fast (green): after the arrows, one more room straight on. Slow (red): one room "
            "only. Lurking (yellow): stays put. Contrary (blue): the first step goes against the "
            "arrow. Question mark: its card explains."
        ),
    ),
    Topic(
        "darkness",
        _board,
        mark("The darkness and the Entrance"),
        mark(
            "A monster that walks off the map reappears in the next room along that row or "
            "column, round the far edge if need be, whatever link it arrives by. It crosses the "
            "Entrance in a straight line, and stays out if there is no room beyond."
        ),
    ),
    Topic(
        "levels",
        _board,
        mark("Levels and healing"),
        mark(
            "On your turn, 1,000 gold in coins or Items buys a level, up to Level 9. Level 10 "
            "takes a kill. Outside combat you can trade a level for up to three Health."
        ),
    ),
    Topic(
        "death",
        _board,
        mark("Death"),
        mark(
            "At no Health you lose a level and your hand, and drop your gold and Items. On your "
            "next turn you restart in the Entrance with full Health, 300 gold, two Treasures and "
            "two DxM. If everyone is dead at once, the monsters win."
        ),
    ),
    Topic(
        "boss",
        _board,
        mark("The Boss"),
        mark(
            "At Level 10, go back to the Entrance and draw a monster: it is Level 20, whatever "
            "its card says. Only Level 10 munchkins can help, and they share the win. Losing "
            "costs a level on top of the usual, and the Boss vanishes."
        ),
    ),
    Topic(
        "powers",
        _board,
        mark("Class powers"),
        mark(
            "A d10 power works on a roll of your level or less. A Cleric rolls an extra die "
            "against Undead. Each Big Item after the first costs 1 Move a turn."
        ),
    ),
    Topic(
        "junk",
        lambda rules: rules.junk,
        mark("Junky passages"),
        mark(
            "Wading through costs 2 Move and finds one die times 100 gold, with your search "
            "modifiers. Finding 400 or more clears the passage. With Flight it costs 1 Move and "
            "finds nothing. Monsters ignore the junk."
        ),
    ),
    Topic(
        "traps",
        lambda rules: rules.traps,
        mark("Traps"),
        mark(
            "A trap from the Monster deck takes no base and strikes everyone in the room; its "
            "card says how to dodge. Whoever is unharmed draws a DxM. Then draw again, unless the "
            "main player died. A trap drawn for another room is discarded."
        ),
    ),
    Topic(
        "sex",
        lambda rules: rules.traps,
        mark("Male and female icons"),
        mark(
            "These work like race and class icons: a green one that matches you adds a die, and a "
            "red one removes a die."
        ),
    ),
    Topic(
        "sight",
        lambda rules: rules.traps,
        mark("Line of sight"),
        mark(
            "Imagine a straight line from the middle of one room to the middle of the other. Only "
            "doors and walls block it. Judge it on the board."
        ),
    ),
    Topic(
        "portals",
        lambda rules: rules.portals,
        mark("Portals"),
        mark(
            "A portal is a passageway. If another of its color or a joker is in play, 1 Move also "
            "takes you to either side of that one, which may explore a room. Rooms joined this "
            "way are adjacent for helping and running. Monsters treat portals as passageways."
        ),
    ),
    Topic(
        "turn",
        _cards,
        mark("A turn"),
        mark(
            "Open a door. If there was no monster, you may play one from your hand, or else draw "
            "a Door card face down. Finish with Charity: cards over your limit go to the lowest "
            "player."
        ),
    ),
    Topic(
        "fight",
        _cards,
        mark("Fighting"),
        mark(
            "Level plus gear must beat the monsters' total; there are no dice. Give the others a "
            "moment to interfere. Each kill is worth a level, and some monsters two. A Mate or "
            "Clone shares every enhancer of its original."
        ),
    ),
    Topic(
        "help",
        _cards,
        mark("Helpers"),
        mark(
            "One player may add their level and gear, usually for a share of the Treasures, which "
            "are then drawn face up. A helper gains no level unless a race or class says so."
        ),
    ),
    Topic(
        "running",
        _cards,
        mark("Running Away"),
        mark(
            "Each munchkin rolls once per monster: 5 or more avoids the Bad Stuff. Cards give the "
            "modifiers."
        ),
    ),
    Topic(
        "levels",
        _cards,
        mark("Levels and winning"),
        mark(
            "On your turn, Items worth 1,000 gold buy a level, with no change and never the last "
            "one. Level 10 wins, unless the table chose another, and takes a kill. Two who get "
            "there together both win."
        ),
    ),
    Topic(
        "death",
        _cards,
        mark("Death"),
        mark(
            "You keep your level, race and class and lose the rest. The others each take a card, "
            "highest level first. You are back for the next player's turn, and draw a new hand on "
            "your own."
        ),
    ),
    Topic(
        "kinds",
        lambda rules: not rules.board and Race.ELF in rules.races,
        mark("Races and classes"),
        mark(
            "A Warrior on your side wins ties. An Elf helper gains a level per kill. Elves run "
            "better and Halflings worse. A Dwarf holds six cards and any number of Big Items; "
            "others carry one. Divine Intervention can give Level 10."
        ),
    ),
    Topic(
        "space",
        lambda rules: rules.sidekicks,
        mark("In space"),
        mark(
            "A Cyborg is at least Level 2. A Space Ranger who helps gains a level per kill, and a "
            "Bounty Hunter draws a Door card. One Complex Item each, unless you are a Gadgeteer; "
            "one Sidekick, unless you are a Trader. Giving up a Sidekick escapes every monster."
        ),
    ),
)


def topics(rules: RuleSet, typed: str = "", first: str = "") -> list[tuple[str, str, bool]]:
    """The topics that contain every typed word. The one with the key `first` leads, flagged."""
    words = typed.casefold().split()
    found = [(_(t.title), _(t.text), t.key == first) for t in TOPICS if t.applies(rules)]
    matching = [f for f in found if all(word in f"{f[0]} {f[1]}".casefold() for word in words)]
    return sorted(matching, key=lambda topic: not topic[2])
