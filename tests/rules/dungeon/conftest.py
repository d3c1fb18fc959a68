import pytest

from companion.rules.commands.dungeon.mapmaking import (
    PlacePiece,
)
from tests.support.sittings import ANA, Sitting


@pytest.fixture
def table():
    """Three rooms in a row, east of the Entrance, with Ana in the first."""
    table = Sitting(map=True)
    for x in (1, 2, 3):
        table.room((x, 0))
    table.do(PlacePiece(ANA, (1, 0)))
    return table
