"""Tours of fights, Running Away, searches and traps."""

from companion.demo.paper import MONSTER_NAMES, paper_box
from companion.rules.commands.box import NameMonster, NameRoom
from companion.rules.commands.combat.fights import CountFight, LeaveFight
from companion.rules.commands.combat.helpers import Bribe, ChooseHelper, OfferHelp
from companion.rules.commands.combat.modifiers import Enhance, PlayModifier
from companion.rules.commands.combat.results import AnnounceRoll, LoseFight, RollFight, SettleFight
from companion.rules.commands.combat.running import NowhereToRun, RollToRun
from companion.rules.commands.combat.traps import LeaveTrap, SpringTrap
from companion.rules.commands.dice import EnterDie, RollTray, SetDie, SkipStep
from companion.rules.commands.dungeon.mapmaking import ChooseIcon
from companion.rules.commands.dungeon.moving import CrossJunk, Go
from companion.rules.commands.loot.searching import Search
from companion.rules.commands.monsters.roster import EditMonster, ListMonster, NewMonster, PickBase
from companion.rules.commands.munchkins.effects import AddEffect
from companion.rules.commands.table import ChangeSettings
from companion.rules.state.records import MonsterFacts, Offer, SettingFacts
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Edition, RoomIcon, Side
from companion.web.views.combat.cards import CardSheet, EnhanceSheet
from companion.web.views.combat.encounter import EncounterSheet
from companion.web.views.combat.fighters import FighterSheet, PassSheet
from companion.web.views.combat.helpers import PriceSheet
from companion.web.views.combat.results import LossSheet, RewardsSheet
from companion.web.views.combat.running import MixSheet, RunnerSheet
from companion.web.views.combat.traps import VictimsSheet
from companion.web.views.dice import AllDiceSheet, DieSheet
from companion.web.views.dungeon import passages
from companion.web.views.dungeon.tile import TileSheet
from companion.web.views.monsters.describing import DescribeSheet
from companion.web.views.monsters.monster import MonsterSheet
from companion.web.views.munchkins.effects import EffectsSheet
from companion.web.views.turns.bar import MoreSheet
from tests.support.gallery.night import SIDEWAYS, Night


def _both_ways(night, name, gold=1, onlooker=3):
    yield night.scene(name, most_controls=17, gold_buttons=gold)
    yield night.scene(f"{name}, for the others", onlooker, most_controls=19, gold_buttons=0)


def bases(server, crowded):
    night = Night(server, crowded).start()
    night.list_monsters(3 * len(night.names) - 2)
    night.do(NewMonster(), dice=["red"])
    yield night.scene("picking a base")
    night.do(PickBase(night.table.game.players[-1].color))
    yield night.scene("a new monster", most_controls=27, gold_buttons=0)
    yield night.scene("a new monster on its side", size=SIDEWAYS)
    yield night.scene("a new monster, for the others", 3, most_controls=27, gold_buttons=0)
    yield from night.sheets(EncounterSheet())
    night.do(
        LeaveFight(), ListMonster(night.table.game.players[-2].color), NewMonster(), dice=["red"]
    )
    yield night.scene("no base is free, and a level is unknown")
    for monster in night.table.game.monsters[-2:]:
        night.do(EditMonster(monster.id, MonsterFacts(level=3)))
    yield night.scene("no base is free", gold_buttons=1)


def fights(server, crowded):
    night = Night(server, crowded, map=True).start()
    monsters, rooms = paper_box(0)
    known = (*(replace(card, level=8) for card in monsters[3:8]), *rooms)
    server.tables.boxes.empty(night.table.game.settings.edition)
    server.tables.boxes.merge((night.table.game.settings.edition, card) for card in known)
    night.do(Go((1, 0)), dice=["blue"])
    monster = night.table.game.foes[0].id
    night.do(CountFight(monster, 8), OfferHelp(Offer(3, treasures=2)))
    yield from _both_ways(night, "a fight", onlooker=2)
    for phone in (1, 2):
        yield night.scene(f"a fight on phone {phone}'s side", phone, size=SIDEWAYS)
    yield night.scene("for the player who went last", len(night.names), most_controls=19)
    yield from night.sheets(DescribeSheet(monster), TileSheet((1, 0)), MonsterSheet(monster))
    yield from night.sheets(PriceSheet(3), PriceSheet(3, typed=True), browser=3)
    night.do(NameMonster(monster, monsters[4].name), NameRoom((1, 0), rooms[0].name))
    night.do(ChooseIcon((1, 0), RoomIcon.EVERYONE, True, True), AddEffect(1, -2, once=True))
    night.do(PlayModifier(Side.MUNCHKINS, 3), Enhance(monster, 5, 1))
    yield from _both_ways(night, "all is known")
    yield from night.sheets(
        *(MoreSheet(), FighterSheet(1), EffectsSheet(1), PassSheet(), EnhanceSheet(monster)),
        *(CardSheet(Side.MONSTERS), CardSheet(Side.MONSTERS, typed=True)),
    )
    night.do(PlayModifier(Side.MUNCHKINS, 20), AnnounceRoll())
    yield from _both_ways(night, "any objections?", gold=0)
    night.do(RollFight())
    yield from _both_ways(night, "victory")
    yield night.scene("victory on its side", size=SIDEWAYS)
    yield from night.sheets(RewardsSheet(rolled=True), DieSheet(0))


def _mob(server, crowded, **settings):
    """Three monsters, and a helper."""
    night = Night(server, crowded, pause=False, **settings).start()
    board = night.table.game.rules.board
    for index, color in enumerate(("blue", "green", "red")):
        night.do(NewMonster(), dice=[color] * board)
        monster = night.table.game.foes[-1].id
        facts = MonsterFacts(name=MONSTER_NAMES[3 + index], treasures=2)
        night.do(CountFight(monster, 14), EditMonster(monster, facts))
        night.do(*[EditMonster(monster, MonsterFacts(dice=2))] * board)
    night.do(ChooseHelper(2), Bribe(200 * board, 1), PlayModifier(Side.MONSTERS, 10))
    return night


def mobs(server, crowded):
    night = _mob(server, crowded)
    yield from _both_ways(night, "a mob")
    yield night.scene("a mob, for the helper", 2, most_controls=19, gold_buttons=0)
    yield from night.sheets(MonsterSheet(night.table.game.foes[0].id))
    night.do(PlayModifier(Side.MUNCHKINS, 60), AnnounceRoll())
    yield night.scene("victory", gold_buttons=1)
    yield night.scene("victory, for the others", 3, gold_buttons=0)
    night.do(
        SkipStep(), PlayModifier(Side.MONSTERS, 70), ChangeSettings(SettingFacts(real_dice=True))
    )
    night.do(AnnounceRoll(), EnterDie(2, Side.MUNCHKINS, 4))
    yield night.scene("real dice", gold_buttons=0)
    yield night.scene("real dice, with none to roll", 4, gold_buttons=0)
    yield from night.sheets(AllDiceSheet())
    night.do(*(SetDie(index, 3) for index in range(len(night.table.game.roll.dice))))
    yield night.scene("defeat", gold_buttons=1)
    yield from night.sheets(LossSheet())
    night.do(SettleFight())
    yield from _running(night)


def _running(night):
    first = night.table.game.foes[0].id
    yield night.scene("running", gold_buttons=0)
    night.do(
        ChangeSettings(SettingFacts(real_dice=False)),
        RollToRun(1, first),
        RollToRun(2, first),
        dice=[1, 6],
    )
    yield night.scene("caught", gold_buttons=0)
    yield night.scene("got away", 2, gold_buttons=1)
    yield night.scene("running, for the others", 3, gold_buttons=0)
    yield from night.sheets(MixSheet(1, first), RunnerSheet(2))
    night.do(NowhereToRun(2))
    yield night.scene("nowhere to run", 2, gold_buttons=0)


def card_fights(server, crowded):
    edition = Edition.STAR_MUNCHKIN if crowded else Edition.MUNCHKIN
    night = _mob(server, crowded, edition=edition, mixed=crowded)
    yield from _both_ways(night, "a mob")
    yield from night.sheets(DescribeSheet(night.table.game.foes[0].id))
    night.do(PlayModifier(Side.MUNCHKINS, 60), AnnounceRoll())
    yield night.scene("victory", gold_buttons=1)
    night.do(PlayModifier(Side.MONSTERS, 70), LoseFight())
    yield from _running(night)


def searches(server, crowded):
    night = Night(server, crowded).start()
    night.do(Search(), dice=[6])
    yield night.scene("a search", gold_buttons=1)
    yield night.scene("a search, for the others", 2, gold_buttons=0)
    yield from night.sheets(TileSheet(None))
    night.do(
        ChangeSettings(SettingFacts(real_dice=True)),
        ChooseIcon(None, RoomIcon.EVERYONE, True, True),
    )
    yield night.scene("a search with real dice", gold_buttons=0)
    night.do(SkipStep(), ChangeSettings(SettingFacts(real_dice=False)))
    if night.table.game.rules.traps:
        yield from night.sheets(passages.JunkSheet(), passages.PortalSheet())
        night.do(CrossJunk())
        yield night.scene("junk", gold_buttons=1)
        night.do(SkipStep(), SpringTrap(), RollTray())
        yield night.scene("a trap", gold_buttons=1)
        yield night.scene("a trap, for the others", 2, gold_buttons=0)
        yield from night.sheets(VictimsSheet())
        night.do(LeaveTrap("none"))
