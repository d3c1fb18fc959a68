import pytest
from playwright.sync_api import sync_playwright

from companion.rules.commands.table import ChangeSettings, Join, StartGame
from companion.rules.state.records import SettingFacts
from companion.rules.state.rule_sets import NEW_TABLE
from companion.rules.state.vocabulary import Edition
from companion.service.taps import Tap
from tests.support.chromium import launch
from tests.support.gallery.staging import device
from tests.support.phones import Phone

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Finn")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def phone(browser):
    """Makes phones, and afterwards checks that none of them met a script or policy error."""
    made = []

    def make(**options):
        made.append(Phone(browser, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []


@pytest.fixture
def table(phone, server):
    """So many phones in a game that has just started. They are seated on the server, for speed."""

    def start(players=2, game=Edition.QUEST, mapped=False, settings=None, **options):
        live = server.tables.open(device("Ana"), NEW_TABLE)
        facts = SettingFacts(edition=game, map=mapped, **settings or {})
        live.act(ChangeSettings(facts), Tap(device("Ana")))
        for name in NAMES[:players]:
            live.admit(device(name))
            live.act(Join(name), Tap(device(name)), sit_down=True)
        live.act(StartGame(), Tap(device("Ana")))
        phones = [phone(**options) for _ in range(players)]
        for each, name in zip(phones, NAMES, strict=False):
            each.context.add_cookies([{"name": "quest_device", "value": name, "url": server.url}])
            each.open(f"{server.url}/t/{live.id}")
        for each in phones:
            each.settle()
        return phones

    return start
