"""What tables teach the box, and what it gives back."""

from contextlib import closing

import pytest

from companion.demo.practice import practice_game
from companion.rules.commands.box import NameMonster, NameRoom
from companion.rules.commands.combat.fights import CountFight
from companion.rules.commands.dungeon.mapmaking import AddRoom, ChooseIcon, PlacePiece, SetArrow
from companion.rules.commands.monsters.roster import EditMonster, FightBoss, NewMonster
from companion.rules.commands.movement import EndTurn, map_plan
from companion.rules.commands.munchkins.stats import Adjust, Correct
from companion.rules.commands.table import Join, StartGame
from companion.rules.refusals import Why
from companion.rules.state.box import MonsterCard, RoomCard
from companion.rules.state.records import MonsterFacts
from companion.rules.state.rule_sets import Settings
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Arrow, Color, Counter, Edition, Footprint, RoomIcon
from companion.service.taps import Tap
from companion.service.undoing import Undo
from tests.support.clients import Laptop
from tests.support.sittings import ANA, objection

GNOME = MonsterCard("Tax Gnome", 8, 2, 3, footprints=frozenset([Footprint.FAST]), note="Audits")
PANTRY = RoomCard("Pantry", {Color.RED: Arrow.NONE}, good=frozenset([RoomIcon.ELF]), search=1)
HERE = (1, 0)


@pytest.fixture
def laptop(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        yield laptop


class Night:
    def __init__(self, laptop, *known, **settings):
        self.laptop, self.table = (
            laptop,
            laptop.tables.open("phone", Settings(**{"map": True} | settings)),
        )
        laptop.tables.boxes.merge((Edition.QUEST, card) for card in known)
        self.do(Join("Ana"), Join("Ben"), Join("Cleo"), StartGame())
        if self.table.game.settings.map:
            self.do(PlacePiece(ANA, HERE))

    def do(self, *commands, anyway=False):
        for command in commands:
            self.table.act(command, Tap("phone", anyway=anyway))
        return self.table.history.seq

    def undo(self, seq):
        Undo(seq).put_to(self.table, Tap("phone"))

    def meet(self, level=8):
        self.laptop.dice.load(*["blue"] * self.table.game.rules.board)
        self.do(NewMonster())
        monster = self.table.game.foes[-1].id
        self.do(CountFight(monster, level))
        return monster

    @property
    def cards(self):
        return [*self.table.box.cards.values()]


def test_a_described_monster_is_in_the_box_after_a_restart_and_only_for_that_game(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        night = Night(laptop)
        monster = night.meet()
        night.do(
            EditMonster(monster, MonsterFacts(dice=2, treasures=3, footprints=GNOME.footprints))
        )
        assert night.cards == []
        night.do(NameMonster(monster, "Tax Gnome", whole=True, note="Audits"))
    with closing(Laptop(tmp_path)) as laptop:
        assert (Night(laptop).cards, Night(laptop, edition=Edition.BIG_BOX).cards) == ([GNOME], [])


def test_a_name_however_typed_fills_in_everything_so_that_no_footprint_is_asked(laptop):
    night = Night(laptop, GNOME)
    monster = night.meet(level=7)
    night.do(
        NameMonster(monster, "tax GNOME"), AddRoom((2, 0)), SetArrow(HERE, Color.RED, Arrow.EAST)
    )
    assert night.table.game.monster(monster).card == GNOME
    laptop.dice.load("red")
    night.do(EndTurn())
    assert map_plan(night.table.game).about == "link"


def test_done_confirms_one_die_and_no_footprint(laptop):
    night = Night(laptop)
    monster = night.meet()
    assert night.table.game.monster(monster).dice_assumed
    night.do(NameMonster(monster, "Rat", whole=True))
    assert night.cards == [MonsterCard("Rat", 8, 1, footprints=frozenset())]


def test_a_correction_mends_the_box_and_its_undoing_mends_it_back(laptop):
    night = Night(laptop, GNOME, PANTRY)
    monster = night.meet()
    night.do(NameMonster(monster, "Tax Gnome"), NameRoom(HERE, "Pantry"))
    slips = [night.do(EditMonster(monster, MonsterFacts(dice=3)))]
    slips += [night.do(SetArrow(HERE, color, Arrow.WEST)) for color in (Color.RED, Color.BLUE)]
    west = dict.fromkeys((Color.RED, Color.BLUE), Arrow.WEST)
    assert night.cards == [replace(GNOME, dice=3), replace(PANTRY, arrows=west)]
    for seq in slips:
        night.undo(seq)
    assert night.cards == [GNOME, PANTRY]


def test_arrows_from_before_the_name_are_kept_and_a_contradiction_is_put_to_the_table(laptop):
    night = Night(laptop, PANTRY)
    night.do(SetArrow(HERE, Color.RED, Arrow.EAST), SetArrow(HERE, Color.BLUE, Arrow.WEST))
    with objection(Why.BOX_DISAGREES):
        night.do(NameRoom(HERE, "Pantry"))
    night.do(NameRoom(HERE, "Pantry"), anyway=True)
    mended = replace(PANTRY, arrows={Color.RED: Arrow.EAST, Color.BLUE: Arrow.WEST})
    assert night.cards == [night.table.game.room(HERE).card] == [mended]


@pytest.mark.parametrize("way_back", ["undo", "another name"])
def test_a_wrong_pick_leaves_no_arrow_behind_in_the_room_or_the_box(laptop, way_back):
    night = Night(laptop, PANTRY)
    night.do(SetArrow(HERE, Color.BLUE, Arrow.WEST))
    picked = night.do(NameRoom(HERE, "Pantry"))
    night.undo(picked) if way_back == "undo" else None
    night.do(NameRoom(HERE, "Cellar"))
    assert (night.cards[0], night.cards[1].arrows) == (PANTRY, {Color.BLUE: Arrow.WEST})


def test_a_corrected_spelling_leaves_one_card(laptop):
    night = Night(laptop)
    monster = night.meet()
    night.do(NameMonster(monster, "Tax Gnom"), NameMonster(monster, "Tax Gnome"))
    assert night.cards == [MonsterCard("Tax Gnome", 8)]


def test_without_a_map_a_named_room_is_learned_and_the_next_is_another(laptop):
    night = Night(laptop, map=False)
    night.do(
        ChooseIcon(None, RoomIcon.ELF, True, True), NameRoom(None, "Hall"), NameRoom(None, "Attic")
    )
    night.do(EndTurn())
    assert night.cards == [RoomCard("Hall", good=PANTRY.good), RoomCard("Attic")]


def test_a_boss_takes_its_card_and_teaches_all_but_its_level(laptop):
    night = Night(laptop, GNOME, map=False)
    laptop.dice.load("red")
    night.do(Correct(ANA, Counter.LEVEL, 10), FightBoss(), anyway=True)
    night.do(NameMonster(night.table.game.foes[0].id, "Tax Gnome"))
    night.do(EditMonster(night.table.game.foes[0].id, MonsterFacts(dice=3)))
    assert (night.table.game.foes[0].level, night.cards) == (20, [replace(GNOME, dice=3)])


def test_a_practice_table_writes_nothing(laptop):
    table = laptop.tables.adopt(practice_game(0), "phone")
    table.act(NameMonster(table.game.monsters[0].id, "Rat", whole=True), Tap("phone"))
    assert (table.game.monsters[0].name, table.box.cards) == ("Rat", {})


def test_editing_the_box_changes_no_game_and_a_game_overwrites_only_what_it_corrects(laptop):
    night = Night(laptop, GNOME)
    monster = night.meet()
    night.do(NameMonster(monster, "Tax Gnome"))
    laptop.tables.boxes.replace(Edition.QUEST, GNOME.key, replace(GNOME, level=2))
    assert laptop.store.history(night.table.id).game.monster(monster).card == GNOME
    night.do(EditMonster(monster, MonsterFacts(treasures=1)))
    assert night.cards == [replace(GNOME, level=2, treasures=1)]


def test_a_damaged_row_hides_no_other(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        Night(laptop, GNOME, PANTRY)
        with laptop.store.transaction() as db:
            db.execute("UPDATE box SET card = CAST(X'7BFF' AS TEXT) WHERE kind = 'room'")
    with closing(Laptop(tmp_path)) as laptop:
        assert Night(laptop).cards == [GNOME]


def test_what_done_assumed_for_a_misspelled_name_does_not_reach_the_real_card(laptop):
    night = Night(laptop, GNOME)
    monster = night.meet()
    night.do(NameMonster(monster, "Tax Gnom", whole=True))
    with objection(Why.BOX_DISAGREES):
        night.do(NameMonster(monster, "Tax Gnome", whole=True))
    night.do(NameMonster(monster, "Tax Gnome"))
    assert night.cards == [night.table.game.monster(monster).card] == [GNOME]


def test_a_mate_that_is_renamed_takes_nothing_along(laptop):
    night = Night(laptop, GNOME)
    night.do(NameMonster(night.meet(), "Tax Gnome"))
    laptop.dice.load("red")
    night.do(NewMonster(night.table.game.foes[0].id))
    night.do(NameMonster(night.table.game.foes[1].id, "Rat"))
    assert night.cards == [GNOME, MonsterCard("Rat", 8)]


def test_done_on_a_second_phone_that_has_no_name_yet_keeps_the_name(laptop):
    night = Night(laptop)
    monster = night.meet()
    night.do(NameMonster(monster, "Rat"), NameMonster(monster, "", whole=True))
    night.do(NameRoom(HERE, "Hall"), NameRoom(HERE, ""))
    assert [card.name for card in night.cards] == ["Rat", "Hall"]


def test_undoing_a_name_keeps_what_the_box_has_been_told_since(laptop):
    night = Night(laptop)
    named = night.do(NameMonster(night.meet(level=7), "Tax Gnome"))
    laptop.tables.boxes.replace(Edition.QUEST, GNOME.key, GNOME)
    night.undo(named)
    assert night.cards == [GNOME]


def test_a_card_that_was_forgotten_stays_forgotten(laptop):
    night = Night(laptop, GNOME)
    monster = night.meet()
    night.do(NameMonster(monster, "Tax Gnome"))
    laptop.tables.boxes.replace(Edition.QUEST, GNOME.key, None)
    night.do(EditMonster(monster, MonsterFacts(dice=4)))
    assert night.cards == []


def test_without_a_map_a_move_leaves_the_named_room_behind(laptop):
    night = Night(laptop, PANTRY, map=False)
    night.do(NameRoom(None, "Pantry"), Adjust(ANA, Counter.MOVE, -1))
    night.do(ChooseIcon(None, RoomIcon.THIEF, True, True))
    assert (night.table.game.here.name, night.cards) == ("", [PANTRY])


def test_done_under_a_new_name_keeps_what_the_sheet_showed(laptop):
    night = Night(laptop, GNOME, PANTRY)
    monster = night.meet()
    night.do(NameMonster(monster, "Tax Gnome"), NameMonster(monster, "Gnome", True, GNOME.note))
    night.do(NameRoom(HERE, "Pantry"), NameRoom(HERE, "Hall"))
    assert night.cards[2:] == [
        replace(GNOME, name="Gnome"),
        replace(PANTRY, name="Hall", arrows={}),
    ]
