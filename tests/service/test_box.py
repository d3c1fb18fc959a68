"""Only saving a card writes to the box. Play, answers and Undo change the game alone."""

from contextlib import closing
from unittest.mock import patch

import pytest

from companion.demo.practice import practice_game
from companion.rules.commands.box import (
    DescribeMonster,
    DescribeRoom,
    NameMonster,
    NameRoom,
)
from companion.rules.commands.combat.fights import CountFight
from companion.rules.commands.combat.results import Kill
from companion.rules.commands.combat.rewards import fearsome_to_ask
from companion.rules.commands.combat.rolling import dice_to_ask
from companion.rules.commands.dungeon.mapmaking import PlacePiece, SetArrow, SetLink
from companion.rules.commands.monsters.roster import EditMonster, FightBoss, NewMonster
from companion.rules.commands.munchkins.stats import Correct
from companion.rules.commands.table import Join, StartGame
from companion.rules.refusals import Why
from companion.rules.state.box import MonsterCard, RoomCard
from companion.rules.state.dungeon import UNKNOWN_ROOM
from companion.rules.state.records import MonsterFacts
from companion.rules.state.rule_sets import Settings
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import (
    Arrow,
    Color,
    Counter,
    Direction,
    Edition,
    Footprint,
    Link,
    Trait,
)
from companion.service.saving_cards import SaveMonster, SaveRoom
from companion.service.taps import Tap
from companion.service.undoing import Undo
from companion.store.faults import StoreError
from companion.web.text.refusals import explain
from companion.web.views.base import Viewer
from companion.web.views.monsters.describing import MonsterCardSheet
from tests.support.clients import Laptop
from tests.support.sittings import ANA, objection, refused

GNOME = MonsterCard("Tax Gnome", 8, 2, 3, footprints=frozenset([Footprint.FAST]), note="Audits")
PANTRY = RoomCard("Pantry", {Color.RED: Arrow.NONE}, good=frozenset([Trait.ELF]), search=1)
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

    def send(self, request, anyway=False):
        request.put_to(self.table, Tap("phone", anyway=anyway))

    def save(self, piece, card, anyway=False):
        if isinstance(card, RoomCard):
            self.send(SaveRoom(DescribeRoom(piece, card)), anyway)
        else:
            self.send(SaveMonster(DescribeMonster(piece, card)), anyway)

    @property
    def cards(self):
        return [self.table.box.cards[key] for key in sorted(self.table.box.cards)]

    def undo(self, seq):
        Undo(seq).put_to(self.table, Tap("phone"))

    def meet(self, level=8):
        self.laptop.dice.load(*["blue"] * self.table.game.rules.board)
        self.do(NewMonster())
        monster = self.table.game.foes[-1].id
        self.do(CountFight(monster, level))
        return monster


FORGE = RoomCard("Forge", {Color.RED: Arrow.EAST}, frozenset(), sunlit=True, deal="Swords")


def test_a_saved_card_is_in_the_box_after_a_restart_and_only_for_that_game(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        night = Night(laptop)
        night.save(night.meet(), GNOME)
    with closing(Laptop(tmp_path)) as laptop:
        assert [*laptop.tables.boxes[Edition.QUEST].cards.values()] == [GNOME]
        assert not laptop.tables.boxes[Edition.BIG_BOX].cards


def test_a_name_however_typed_fills_in_everything_and_a_saved_no_is_not_asked_again(laptop):
    night = Night(laptop, replace(GNOME, fearsome=False))
    monster = night.meet()
    night.do(NameMonster(monster, "tax  GNOME"))
    game = night.table.game
    assert (game.monster(monster).name, game.monster(monster).footprints) == (GNOME.name, {"fast"})
    assert (dice_to_ask(game), fearsome_to_ask(game)) == (None, [])


def test_typing_a_known_name_into_an_empty_card_picks_it(laptop):
    night = Night(laptop, GNOME)
    monster = night.meet()
    night.save(monster, MonsterCard("tax gnome", 8, fearsome=False, footprints=frozenset()))
    assert (night.cards, night.table.game.monster(monster).dice) == ([GNOME], 2)


def test_play_corrections_and_undo_never_write_to_the_box(laptop):
    night = Night(laptop, GNOME, PANTRY)
    monster = night.meet()
    night.do(NameMonster(monster, GNOME.name), NameRoom(HERE, PANTRY.name))
    night.do(EditMonster(monster, MonsterFacts(level=3, footprints=frozenset([Footprint.LURKING]))))
    night.do(SetArrow(HERE, Color.RED, Arrow.WEST))
    night.undo(night.do(Kill()))
    night.do(NameMonster(monster, "Someone Else"))
    assert night.cards == [GNOME, PANTRY]


def test_undoing_a_save_leaves_the_box_as_it_was_saved(laptop):
    night = Night(laptop)
    night.save(night.meet(), GNOME)
    night.undo(night.table.history.seq)
    assert (night.cards, night.table.game.foes[0].name) == ([GNOME], "")


def test_another_name_drops_all_that_came_with_the_old_and_leaves_links_and_pieces(laptop):
    night = Night(laptop, FORGE)
    night.do(SetLink(HERE, Direction.EAST, Link.WALL), NameRoom(HERE, "Forge"))
    night.do(NameRoom(HERE, "Library"))
    game = night.table.game
    assert game.here == replace(UNKNOWN_ROOM, number=1, name="Library")
    assert (game.dungeon.link(HERE, Direction.EAST), night.cards) == (Link.WALL, [FORGE])


def test_a_first_name_keeps_what_play_has_told_of_the_room(laptop):
    night = Night(laptop, FORGE)
    night.do(SetArrow(HERE, Color.BLUE, Arrow.NONE), NameRoom(HERE, "Forge"))
    assert night.table.game.here.arrows == {Color.RED: Arrow.EAST, Color.BLUE: Arrow.NONE}


def test_a_misspelt_twin_of_a_stored_card_goes_when_its_spelling_is_fixed(laptop):
    night = Night(laptop, FORGE, replace(FORGE, name="Froge"))
    night.do(NameRoom(HERE, "Froge"))
    night.send(SaveRoom(DescribeRoom(HERE, FORGE), "Froge"))
    assert night.cards == [FORGE]


def test_fixing_the_spelling_moves_the_facts_to_the_new_name(laptop):
    night = Night(laptop, FORGE, PANTRY)
    night.do(NameRoom(HERE, "Forge"))
    with refused(Why.BOX_DISAGREES, objection=True):
        night.send(SaveRoom(DescribeRoom(HERE, replace(FORGE, name="pantry")), "Forge"))
    night.send(SaveRoom(DescribeRoom(HERE, replace(FORGE, name="Smithy")), "Forge"))
    assert (night.cards, night.table.game.here.name) == (
        [PANTRY, replace(FORGE, name="Smithy")],
        "Smithy",
    )


def test_a_known_name_with_another_level_or_no_dice_is_a_save_and_no_pick(laptop):
    night = Night(laptop, GNOME)
    monster = night.meet()
    for card in (MonsterCard(GNOME.name, 19), MonsterCard(GNOME.name, dice=0)):
        with objection(Why.BOX_DISAGREES):
            night.save(monster, card)


def test_a_save_that_would_change_a_stored_fact_first_says_which(laptop):
    night, mine = Night(laptop, GNOME), replace(GNOME, dice=3, undead=False, note="")
    monster = night.meet()
    with objection(Why.BOX_DISAGREES) as caught:
        night.save(monster, mine)
    assert explain(caught.value) == "This would change your box: Dice 2 → 3; Note Audits → none."
    night.do(DescribeMonster(monster, mine))
    assert (night.cards, night.table.game.monster(monster).dice) == ([GNOME], 3)
    night.save(monster, mine, anyway=True)
    assert night.cards == [mine]


def test_a_save_that_would_bring_back_what_another_phone_took_off_says_so(laptop):
    night = Night(laptop, GNOME)
    monster = night.meet()
    night.do(NameMonster(monster, GNOME.name))
    night.save(monster, replace(GNOME, note=""), anyway=True)
    with objection(Why.BOX_DISAGREES) as caught:
        night.send(SaveMonster(DescribeMonster(monster, GNOME), had=frozenset(GNOME.extras)))
    assert explain(caught.value) == "This would change your box: Note none → Audits."
    night.save(monster, GNOME)
    assert night.cards == [GNOME]


def test_another_monster_does_not_keep_the_level_of_the_wrong_one(laptop):
    night = Night(laptop, GNOME)
    monster = night.meet()
    night.do(NameMonster(monster, GNOME.name))
    night.save(monster, MonsterCard("Rat"))
    assert night.table.game.monster(monster).level is None


def test_a_card_whose_monster_was_killed_under_the_typist_reaches_the_box_and_the_story(laptop):
    night = Night(laptop)
    monster = night.meet()
    night.do(Kill())
    night.save(monster, GNOME)
    assert night.cards == [GNOME]
    assert night.table.story().chronicle.monsters[monster].monster.name == GNOME.name


def test_the_boss_and_its_mate_stay_level_20_and_the_box_gets_the_printed_level(laptop):
    night = Night(laptop, map=False)
    night.do(Correct(ANA, Counter.LEVEL, 10), anyway=True)
    laptop.dice.load("red", "blue")
    night.do(FightBoss())
    night.do(NewMonster(night.table.game.foes[0].id))
    for monster in night.table.game.foes:
        sheet = MonsterCardSheet(monster.id).view(night.table.game, Viewer(night.table, "phone"))
        assert "value='20'" not in repr(sheet)
        night.save(monster.id, GNOME)
    assert ([monster.level for monster in night.table.game.foes], night.cards) == (
        [20, 20],
        [GNOME],
    )


def test_a_save_that_the_disk_refuses_changes_neither_box_nor_game(laptop):
    night = Night(laptop)
    monster = night.meet()
    with (
        patch("companion.store.box.write", side_effect=StoreError("full")),
        pytest.raises(StoreError),
    ):
        night.save(monster, GNOME)
    assert (night.cards, night.table.game.monster(monster).name) == ([], "")


def test_a_practice_table_writes_nothing(laptop):
    table = laptop.tables.adopt(practice_game(0), None)
    SaveMonster(DescribeMonster(table.game.monsters[0].id, GNOME)).put_to(table, Tap("phone"))
    assert (table.game.monsters[0].name, table.box.cards) == (GNOME.name, {})


def test_a_damaged_row_hides_no_other(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        Night(laptop, GNOME, PANTRY)
        with laptop.store.transaction() as db:
            db.execute("UPDATE box SET card = CAST(X'7BFF' AS TEXT) WHERE kind = 'room'")
    with closing(Laptop(tmp_path)) as laptop:
        assert Night(laptop).cards == [GNOME]
