from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from tests.support.clients import Laptop
from tests.support.servers import ThreadServer
from tests.support.wifi import WiFi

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


@pytest.fixture
def wifi():
    with closing(WiFi()) as relay:
        yield relay


@pytest.fixture
def server(tmp_path, wifi):
    running = ThreadServer(tmp_path, public_port=wifi.port)
    wifi.connect_to(running.port)
    yield running
    running.stop()


@pytest.fixture
def live(server):
    """The server's newest table."""
    return lambda: server.tables.get(next(iter(server.tables.store.lengths(None))))
