"""What earns a line on the table screen."""

from companion.rules.commands.combat.helpers import ChooseHelper
from companion.rules.commands.combat.modifiers import PlayModifier
from companion.rules.commands.combat.results import Kill, SettleFight
from companion.rules.commands.dungeon.mapmaking import PlacePiece
from companion.rules.commands.movement import AllMoved
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.state.vocabulary import Counter, Side
from companion.story.remarks import Occasion, remarks
from companion.web.text.remarks import LINES
from tests.support.clients import Page
from tests.support.sittings import ANA, BEN, CLEO, Sitting


def noticed(table):
    return [(r.occasion, r.player.name, r.other and r.other.name) for r in remarks(table.history)]


def upset(table):
    table.meet(name="Rat", level=table.game.active_player.level + 3)
    table.roll(6, 1)
    return table.do(SettleFight())


def test_a_win_against_long_odds_earns_a_remark_unless_it_is_undone():
    table = Sitting()
    won = upset(table)
    assert noticed(table) == [(Occasion.LONG_ODDS, "Ana", "Rat")]
    table.undo(won)
    assert noticed(table) == []


def test_remarks_are_rare():
    table = Sitting()
    for _ in range(5):
        upset(table)
        table.next_turn()
    assert [remark.turn for remark in remarks(table.history)] == [1, 4]


def test_a_betrayal_is_a_card_against_someone_who_helped():
    table = Sitting()
    table.meet(level=1)
    table.do(ChooseHelper(BEN), Kill())
    table.next_turn()
    table.meet(level=1)
    table.do(PlayModifier(Side.MONSTERS, 2), by=CLEO)
    table.do(PlayModifier(Side.MUNCHKINS, 2), by=ANA)
    assert noticed(table) == []
    table.do(PlayModifier(Side.MONSTERS, 2), by=ANA)
    assert noticed(table) == [(Occasion.BETRAYAL, "Ana", "Ben")]


def test_the_third_visit_of_one_monster():
    table = Sitting(6, map=True, edition="big_box")
    table.room((1, 0), green="east", east="passage")
    table.room((2, 0), green="none")
    gnome = table.monster("red", at=(1, 0), name="Gnome")
    table.do(PlacePiece(6, (2, 0)))
    for visit in (1, 2, 3):
        assert noticed(table) == [], visit
        table.do(PlacePiece(gnome, (1, 0)))
        table.end_turn("green")
        table.do(AllMoved())
    assert noticed(table) == [(Occasion.THIRD_VISIT, "Finn", "Gnome")]


def test_level_9_is_remarked_on_once_for_each_player():
    table = Sitting()
    table.do(*(Adjust(p, Counter.LEVEL, by) for p, by in ((ANA, 8), (ANA, -1), (ANA, 1), (BEN, 8))))
    assert [who for _, who, _ in noticed(table)] == ["Ana", "Ben"]


def test_no_line_is_said_twice_in_a_night_and_the_next_night_starts_afresh(laptop):
    host, lines = laptop.host(), len(LINES[Occasion.NEARLY_THERE])

    def remark_in_another_game():
        laptop.now += 600
        host.start("Ana", "Ben").do("adjust", player=1, counter="level", by=8)
        page = host.page("/screen")
        return Page(page.partition('<p class="remark"')[2].partition("</p>")[0]).text

    said = [remark_in_another_game() for _ in range(lines + 1)]
    assert (len(set(said[:-1])), said[-1]) == (lines, "")
    laptop.now += 24 * 60 * 60
    assert remark_in_another_game() == said[0]


def test_an_upset_names_the_strongest_monster():
    table = Sitting()
    table.meet(name="Rat", level=1)
    table.meet(name="Goblin", level=2)
    table.roll(6, 1, 1)
    table.do(SettleFight())
    assert noticed(table) == [(Occasion.LONG_ODDS, "Ana", "Goblin")]
