"""Tours of fights, Running Away, searches and traps."""

from companion.demo.paper import MONSTER_NAMES, paper_box
from companion.rules.commands.box import NameMonster, NameRoom
from companion.rules.commands.combat.fights import CountFight, LeaveFight
from companion.rules.commands.combat.helpers import Bribe, ChooseHelper, OfferHelp, WithdrawOffer
from companion.rules.commands.combat.modifiers import Enhance, PlayModifier
from companion.rules.commands.combat.results import LoseFight, SettleFight
from companion.rules.commands.combat.rolling import AnnounceRoll, RollFight
from companion.rules.commands.combat.running import NowhereToRun, RollToRun
from companion.rules.commands.combat.traps import LeaveTrap, SpringTrap
from companion.rules.commands.dice import EnterDie, RollTray, SetDie, SkipStep
from companion.rules.commands.dungeon.mapmaking import EditRoom, PlacePiece
from companion.rules.commands.dungeon.moving import CrossJunk, Go
from companion.rules.commands.loot.searching import Search
from companion.rules.commands.monsters.roster import (
    EditMonster,
    FightBoss,
    ListMonster,
    NewMonster,
    PickBase,
)
from companion.rules.commands.munchkins.effects import AddEffect
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.commands.table import ChangeSettings, ChooseMinder
from companion.rules.state.records import MonsterFacts, Offer, RoomFacts, SettingFacts
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Counter, Edition, Side, Trait
from companion.web.views.combat.cards import CardSheet, EnhanceSheet, WhichMonsterSheet
from companion.web.views.combat.encounter import EncounterSheet
from companion.web.views.combat.fight import DiceCountSheet
from companion.web.views.combat.fighters import FighterSheet, PassSheet
from companion.web.views.combat.helpers import PriceSheet
from companion.web.views.combat.results import LossSheet, RewardsSheet
from companion.web.views.combat.running import MixSheet, RunnerSheet
from companion.web.views.combat.traps import VictimsSheet
from companion.web.views.combat.winning import WinSheet
from companion.web.views.dice import AllDiceSheet, DieSheet
from companion.web.views.dungeon import passages
from companion.web.views.dungeon.tile import NewTileSheet, TileSheet
from companion.web.views.monsters.describing import MonsterCardSheet
from companion.web.views.monsters.monster import MonsterSheet
from companion.web.views.munchkins.effects import EffectsSheet, WhoIsAffectedSheet
from companion.web.views.turns.bar import MoreSheet
from tests.support.gallery.staging import SIDEWAYS, StagedTable, device

EVERYONE = RoomFacts(good=frozenset([Trait.EVERYONE]))


def _both_ways(staged, name, gold=1, onlooker=3):
    yield staged.scene(name, most_controls=21, gold_buttons=gold)
    yield staged.scene(f"{name}, for the others", onlooker, most_controls=21, gold_buttons=0)


def bases(server, crowded):
    staged = StagedTable(server, crowded).start()
    staged.list_monsters(3 * len(staged.names) - 2)
    staged.do(NewMonster(), dice=["red"])
    yield staged.scene("picking a base")
    staged.do(PickBase(staged.table.game.players[-1].color))
    yield staged.scene("a new monster", most_controls=28, gold_buttons=0)
    yield staged.scene("a new monster on its side", size=SIDEWAYS)
    yield staged.scene("a new monster, for the others", 3, most_controls=28, gold_buttons=0)
    yield from staged.sheets(EncounterSheet())
    staged.do(
        LeaveFight(), ListMonster(staged.table.game.players[-2].color), NewMonster(), dice=["red"]
    )
    yield staged.scene("no base is free, and a level is unknown")
    for monster in staged.table.game.monsters[-2:]:
        staged.do(EditMonster(monster.id, MonsterFacts(level=3)))
    yield staged.scene("no base is free", gold_buttons=1)


def minding(server, crowded):
    staged = StagedTable(server, crowded).start()
    staged.table.sit(device("3"), ())
    staged.do(ChooseMinder(3, 2), NewMonster(), dice=["blue"])
    monster = staged.table.game.foes[0].id
    staged.do(CountFight(monster, 8), EditMonster(monster, MonsterFacts(dice=1)))
    yield staged.scene("a minder looks on", 2)
    yield from staged.sheets(CardSheet(Side.MONSTERS), EnhanceSheet(monster), browser=2)


def fights(server, crowded):
    staged = StagedTable(server, crowded, map=True).start()
    monsters, rooms = paper_box(0)
    known = (
        *(replace(card, level=8) for card in monsters[3:8]),
        replace(rooms[0], note="Thrown Items count double here."),
        *rooms[1:],
    )
    server.tables.boxes.empty(staged.table.game.settings.edition)
    server.tables.boxes.merge((staged.table.game.settings.edition, card) for card in known)
    staged.do(Go((1, 0)), dice=["blue"])
    monster = staged.table.game.foes[0].id
    staged.do(CountFight(monster, 8))
    yield from _both_ways(staged, "its dice", gold=0)
    yield staged.scene("its dice, on its side", size=SIDEWAYS)
    yield from staged.sheets(DiceCountSheet(monster))
    staged.do(OfferHelp(Offer(3, treasures=2)), OfferHelp(Offer(4)))
    yield staged.scene("its dice, and two offers")
    staged.do(EditMonster(monster, MonsterFacts(dice=2)), WithdrawOffer(4))
    yield from _both_ways(staged, "a fight", onlooker=2)
    for phone in (1, 2):
        yield staged.scene(f"a fight on phone {phone}'s side", phone, size=SIDEWAYS)
    yield staged.scene("for the player who went last", len(staged.names), most_controls=21)
    yield from staged.sheets(MonsterCardSheet(monster), NewTileSheet((1, 0)), MonsterSheet(monster))
    staged.do(NameRoom((1, 0), "Echoing Larder"))
    yield from staged.sheets(NewTileSheet((1, 0)))
    yield from staged.sheets(PriceSheet(3), PriceSheet(3, typed=True), browser=3)
    staged.do(NameMonster(monster, monsters[4].name), NameRoom((1, 0), rooms[0].name))
    yield from staged.sheets(NewTileSheet((1, 0)), TileSheet((1, 0)), MonsterCardSheet(monster))
    staged.do(EditRoom((1, 0), EVERYONE), AddEffect(1, -2, once=True), Adjust(1, Counter.LEVEL, 4))
    staged.do(PlayModifier(Side.MUNCHKINS, 3), Enhance(monster, 5, 1))
    yield from _both_ways(staged, "all is known")
    yield from staged.sheets(
        *(MoreSheet(), FighterSheet(1), EffectsSheet(1), PassSheet(), EnhanceSheet(monster)),
        *(CardSheet(Side.MONSTERS), CardSheet(Side.MONSTERS, typed=True), WhoIsAffectedSheet()),
    )
    staged.do(PlayModifier(Side.MUNCHKINS, 20), AnnounceRoll())
    yield from _both_ways(staged, "any objections?", gold=0)
    staged.do(RollFight())
    yield from _both_ways(staged, "victory")
    yield staged.scene("victory on its side", size=SIDEWAYS)
    yield from staged.sheets(RewardsSheet(rolled=True), DieSheet(0))
    staged.do(EditRoom((1, 0), RoomFacts(good=frozenset())))
    yield staged.scene("a die too many", gold_buttons=1)
    staged.do(SettleFight())
    yield staged.scene("the follow-ups", most_controls=20, gold_buttons=1)
    staged.do(PlacePiece(1, (0, 0)), FightBoss(), dice=["green"])
    yield staged.scene("the Boss appears", gold_buttons=0)
    staged.do(NameMonster(staged.table.game.foes[0].id, monsters[5].name))
    yield from _both_ways(staged, "the Boss")
    staged.do(PlayModifier(Side.MUNCHKINS, 40), AnnounceRoll(), RollFight())
    yield from _both_ways(staged, "the Boss is slain")


def _mob(server, crowded, **settings):
    """Three monsters, and a helper."""
    staged = StagedTable(server, crowded, pause=False, **settings).start()
    board = staged.table.game.rules.board
    for index, color in enumerate(("blue", "green", "red")):
        staged.do(NewMonster(), dice=[color] * board)
        monster = staged.table.game.foes[-1].id
        facts = MonsterFacts(
            name=MONSTER_NAMES[3 + index], treasures=2, bad_stuff="Lose your Footgear and a level."
        )
        staged.do(CountFight(monster, 14), EditMonster(monster, facts))
        staged.do(*[EditMonster(monster, MonsterFacts(dice=2))] * board)
    staged.do(ChooseHelper(2), Bribe(200 * board, 1), PlayModifier(Side.MONSTERS, 10))
    return staged


def mobs(server, crowded):
    staged = _mob(server, crowded)
    yield from _both_ways(staged, "a mob")
    yield staged.scene("a mob, for the helper", 2, most_controls=21, gold_buttons=0)
    yield from staged.sheets(MonsterSheet(staged.table.game.foes[0].id), WhichMonsterSheet(5))
    staged.do(PlayModifier(Side.MUNCHKINS, 60), AnnounceRoll())
    yield staged.scene("victory", gold_buttons=0)
    yield from staged.sheets(WinSheet())
    yield staged.scene("victory, for the others", 3, gold_buttons=0)
    staged.do(
        SkipStep(), PlayModifier(Side.MONSTERS, 70), ChangeSettings(SettingFacts(real_dice=True))
    )
    staged.do(AnnounceRoll(), EnterDie(2, Side.MUNCHKINS, 4))
    yield staged.scene("real dice", gold_buttons=0)
    yield staged.scene("real dice, with none to roll", 4, gold_buttons=0)
    yield from staged.sheets(AllDiceSheet())
    staged.do(*(SetDie(index, 3) for index in range(len(staged.table.game.roll.dice))))
    yield staged.scene("defeat", gold_buttons=1)
    yield from staged.sheets(LossSheet())
    staged.do(SettleFight())
    yield from _running(staged)


def _running(staged):
    first = staged.table.game.foes[0].id
    yield staged.scene("running", gold_buttons=0)
    staged.do(
        ChangeSettings(SettingFacts(real_dice=False)),
        RollToRun(1, first),
        RollToRun(2, first),
        dice=[1, 6],
    )
    yield staged.scene("caught", gold_buttons=0)
    yield staged.scene("got away", 2, gold_buttons=0)
    yield staged.scene("running, for the others", 3, gold_buttons=0)
    yield from staged.sheets(MixSheet(1, first), RunnerSheet(2))
    if staged.table.game.rules.board:
        staged.do(NowhereToRun(2))
        yield staged.scene("nowhere to run", 2, gold_buttons=0)


def card_fights(server, crowded):
    edition = Edition.STAR_MUNCHKIN if crowded else Edition.MUNCHKIN
    staged = _mob(server, crowded, edition=edition, mixed=crowded)
    yield from _both_ways(staged, "a mob")
    yield staged.scene("a mob, for the helper", 2, most_controls=21, gold_buttons=0)
    yield from staged.sheets(MonsterCardSheet(staged.table.game.foes[0].id))
    staged.do(PlayModifier(Side.MUNCHKINS, 60), AnnounceRoll())
    yield staged.scene("victory", gold_buttons=0)
    staged.do(PlayModifier(Side.MONSTERS, 70), LoseFight())
    yield from _running(staged)


def searches(server, crowded):
    staged = StagedTable(server, crowded).start()
    staged.do(Search(), dice=[6])
    yield staged.scene("a search", gold_buttons=1)
    yield staged.scene("a search, for the others", 2, gold_buttons=0)
    yield from staged.sheets(TileSheet(None))
    staged.do(
        ChangeSettings(SettingFacts(real_dice=True)),
        EditRoom(None, EVERYONE),
    )
    yield staged.scene("a search with real dice", gold_buttons=0)
    staged.do(SkipStep(), ChangeSettings(SettingFacts(real_dice=False)))
    if staged.table.game.rules.traps:
        yield from staged.sheets(passages.PortalSheet())
        staged.do(CrossJunk())
        yield staged.scene("junk", gold_buttons=1)
        staged.do(SkipStep(), SpringTrap(), RollTray())
        yield staged.scene("a trap", gold_buttons=1)
        yield staged.scene("a trap, for the others", 2, gold_buttons=0)
        yield from staged.sheets(VictimsSheet())
        staged.do(LeaveTrap("none"))
