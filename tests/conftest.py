from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from tests.support.clients import Laptop

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def laptop(tmp_path):
    with closing(Laptop(tmp_path)) as opened:
        yield opened
