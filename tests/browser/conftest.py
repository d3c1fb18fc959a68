import pytest
from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.phones import Phone, seat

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
    """Seats so many phones, makes the lobby's `choices`, and starts the game."""

    def start(players=2, *choices, game=None, mapped=False, **options):
        phones = [phone(**options) for _ in range(players)]
        seat(phones, server.url, NAMES[:players], game, mapped)
        phones[0].tap(*choices, "Start game")
        for each in phones:
            each.shows(Ana_Level=1)
        return phones

    return start
