from contextlib import closing

import pytest

from companion.addresses import Site, rank
from tests.support.clients import Laptop, Page

ADAPTERS = [
    ("lo", "127.0.0.1"),
    ("docker0", "172.17.0.1"),
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
    ("utun3", "10.8.0.2"),
    ("eth1", "169.254.3.4"),
    ("eth0", "10.0.0.5"),
    ("Wi-Fi", "192.168.1.23"),
]


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    monkeypatch.setattr("companion.addresses.own_addresses", lambda: rank(ADAPTERS))


def test_home_addresses_come_before_virtual_ones():
    assert rank(ADAPTERS) == ["192.168.1.23", "10.0.0.5", "192.168.56.1", "10.8.0.2", "172.17.0.1"]


@pytest.mark.parametrize(
    ("site", "came_by", "origin"),
    [
        (
            Site("0.0.0.0", public_url="https://quest.example"),
            "http://10.0.0.5:8410",
            "https://quest.example",
        ),
        (Site("0.0.0.0"), "http://10.0.0.5:8410", "http://10.0.0.5:8410"),
        (Site("10.8.0.2"), "http://localhost:8410", "http://10.8.0.2:8410"),
        (Site("0.0.0.0"), "http://127.0.0.1:8410", "http://192.168.1.23:8410"),
        (Site("::1"), None, "http://[::1]:8410"),
    ],
)
def test_the_address_in_the_qr_code(site, came_by, origin):
    assert site.origins(came_by)[0] == origin


def test_the_other_addresses_are_one_tap_away_and_a_new_one_is_noticed(tmp_path, monkeypatch):
    with closing(Laptop(tmp_path, site=Site("0.0.0.0"))) as laptop:
        host = laptop.client().new_table()
        assert "Try http://10.0.0.5:8410" in host.sheet("trouble")
        assert "enter at 10.0.0.5:8410" in Page(host.sheet("invite", address=1)).text
        monkeypatch.setattr("companion.addresses.own_addresses", lambda: ["192.168.7.7"])
        assert "enter at 192.168.7.7:8410" in Page(host.page()).text
