import pytest

from companion.rules.referee import COMMANDS
from companion.web.routes.taps import REQUESTS
from companion.web.views.sheets import SHEETS
from tests.support.clients import Page


@pytest.fixture
def ana(laptop):
    return laptop.client().start("Ana", "Ben")


@pytest.mark.parametrize(
    "typed",
    ["1000", "1,000", "1.000", " 1 000 ", "1\u202f000", "1’000", "+1000", "\ufeff1000\r\n", "١٠٠٠"],
)
def test_a_number_is_read_as_people_type_it(ana, typed):
    ana.do("adjust_gold", player=1, amount=typed)
    assert ana.table.game.players[0].gold == 1300


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1.5", "“1.5” is not a whole number."),
        ("10,00", "“10,00” is not a whole number."),
        ("0.500", "“0.500” is not a whole number."),
        ("lots", "“lots” is not a whole number."),
        ("", "Enter a number."),
        ("−5", "Enter a number from 1 to 999,999."),
        ("1,000,000", "Enter a number from 1 to 999,999."),
    ],
)
def test_a_wrong_number_is_named_and_changes_nothing(ana, typed, message):
    before = ana.table.game
    assert (ana.tap("adjust_gold", player=1, amount=typed), ana.table.game) == (message, before)


@pytest.mark.parametrize(
    ("verb", "fields", "message"),
    [
        ("count_fight", {"level": 0}, "from 1 to 99"),
        ("edit_monster", {"dice": 13}, "from 0 to 12"),
        ("play_modifier", {"side": "monsters", "amount": 100}, "from -99 to 99"),
        ("play_modifier", {"side": "monsters", "amount": 0}, "change nothing"),
        ("set_die", {"index": 0, "pips": 7}, "from 1 to 6"),
        ("edit_player", {"player": 1, "races": "elf,dwarf,halfling"}, "Pick 2 at most"),
        ("teleport", {}, "did not understand"),
    ],
)
def test_bad_input_leaves_the_fight_as_it_was(laptop, ana, verb, fields, message):
    laptop.dice.load("red")
    ana.do("new_monster")
    before = ana.table.game
    assert message in ana.tap(verb, monster=before.foes[0].id, **fields)
    assert ana.table.game == before


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" \t", "Enter a name."),
        ("x" * 25, "That is too long: 24 characters at most."),
        ("  ana\u202e ", "There is already a player called ana."),
    ],
)
def test_a_wrong_name_gets_a_clear_message(ana, typed, message):
    assert ana.tap("join", name=typed) == message


def test_two_spellings_of_one_letter_are_one_name(ana):
    ana.do("join", name="Zoe\u0308")
    assert "already a player" in ana.tap("join", name="Zoë")


def test_users_text_stays_text_everywhere(laptop):
    nasty = "<u>'&\"%s{{1}}"
    laptop.dice.load("red")
    phone = laptop.host().start(nasty, "Ben", edition="big_box", map=1)
    phone.do("go", to="1,0")
    monster = phone.table.game.foes[0].id
    phone.do("count_fight", monster=monster, level=1)
    phone.do("save_monster", monster=monster, name=nasty, note=nasty, bad_stuff=nasty)
    phone.do("save_room", at="1,0", name=nasty, note=nasty)
    phone.do("add_effect", player=1, name=nasty)
    phone.do("set_link", at="1,0", side="east", link="portal", portal=nasty)
    phone.do("edit_player", player=1, note=nasty)
    phone.do("drop", player=1, name=nasty)
    pages = [
        phone.page(),
        phone.page("/screen"),
        phone.sheet("room", at="1,0"),
        phone.sheet("piles", player=1),
    ]
    pages += [
        phone.sheet("player", player=1),
        phone.sheet("monster", monster=monster),
        phone.sheet("log"),
    ]
    pages += [phone.sheet("map"), phone.sheet("link", at="1,0", side="east")]
    phone.do("call_it_a_night")
    pages += [
        phone.page(),
        phone.sheet("picture.svg"),
        phone.get("/").text,
        phone.get("/history").text,
    ]
    phone.start("Ana", "Ben", edition="big_box").do("list_monster", color="red")
    pages += [phone.sheet("monster_card", monster=3, name="<"), phone.sheet("new_tile", at="")]
    pages += [phone.get("/_/box/big_box").text]
    pages += [phone.get("/_/box/big_box/room", query_string={"name": nasty}).text]
    for page in pages:
        assert "<u>" not in page
        assert nasty[:8] in Page(page).text


def test_no_command_has_a_field_that_its_envelope_would_overwrite():
    intents = (*COMMANDS.values(), *REQUESTS.values(), *SHEETS.values())
    fields = {field for intent in intents for field in intent.__struct_fields__}
    assert not fields & {"do", "key", "seen", "anyway", "since", "choice"}
