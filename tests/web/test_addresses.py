from contextlib import closing

import pytest

from companion.addresses import Adapter, Site, rank
from companion.web.text.connection import causes
from tests.support.clients import Laptop, Page, Stream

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
def plug_in(monkeypatch):
    def plug(*adapters):
        ranked = rank(Adapter(*each) for each in adapters)
        monkeypatch.setattr("companion.addresses.own_adapters", lambda: ranked)

    plug(*ADAPTERS)
    return plug


def test_home_addresses_come_before_virtual_ones():
    found = [adapter.address for adapter in Site("0.0.0.0").listening()]
    assert found == ["192.168.1.23", "10.0.0.5", "192.168.56.1", "10.8.0.2", "172.17.0.1"]


@pytest.mark.parametrize(
    "vpn", ["NordLynx Tunnel", "Mullvad", "vnic0", "feth4213", "ipsec0", "vEthernet (WSL)", "Acme"]
)
@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201", "en0", "wlp3s0", "Realtek PCIe GbE"])
def test_wifi_and_ethernet_come_before_a_vpn_with_a_homelier_address(plug_in, vpn, real):
    plug_in((vpn, "192.168.9.2"), (real, "172.20.10.3"))
    assert Site("0.0.0.0").origins()[0] == "http://172.20.10.3:8410"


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


def test_the_other_addresses_are_one_tap_away_and_a_new_one_is_noticed(tmp_path, plug_in):
    with closing(Laptop(tmp_path, site=Site("0.0.0.0"))) as laptop:
        host = laptop.client().new_table()
        assert "Try http://10.0.0.5:8410" in host.sheet("trouble")
        assert "enter at 10.0.0.5:8410" in Page(host.sheet("invite", address=1)).text
        plug_in(("Wi-Fi", "192.168.7.7"))
        assert "enter at 192.168.7.7:8410" in Page(host.page()).text


@pytest.mark.parametrize("screen", ["", "/screen"])
def test_an_open_screen_gets_the_new_qr_code_without_a_tap(tmp_path, plug_in, monkeypatch, screen):
    monkeypatch.setattr("companion.web.routes.stream.PING_SECONDS", 0)
    laptop = Laptop(tmp_path, site=Site("0.0.0.0"))
    with closing(laptop), closing(Stream(laptop.client().new_table(), screen)) as stream:
        assert "192.168.1.23:8410" in str(stream.read())
        plug_in(("Wi-Fi", "192.168.7.7"))
        assert "192.168.7.7:8410" in str([stream.read(), stream.read()])


@pytest.mark.parametrize(
    ("system", "release", "cause"),
    [
        ("Windows", "11", "Windows may be blocking it"),
        ("Darwin", "24.1.0", "macOS may be blocking it"),
        ("Linux", "5.15.167.4-microsoft-standard-WSL2", "WSL2 hides the app"),
        ("Linux", "6.8.0-49-generic", "Put the phone on the same Wi-Fi"),
    ],
)
def test_the_connection_check_blames_the_laptop_until_another_device_gets_through(
    tmp_path, monkeypatch, system, release, cause
):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.release", lambda: release)
    with closing(Laptop(tmp_path, site=Site("0.0.0.0"))) as laptop:
        host = laptop.client().new_table()

        def check_after_a_call_from(address, to="192.168.1.23"):
            caller = {"REMOTE_ADDR": address}
            laptop.app.test_client().get("/healthz", f"http://{to}", environ_base=caller)
            return Page(host.sheet("trouble")).text

        alone = check_after_a_call_from("192.168.1.23")
        assert "listens on 192.168.1.23 (Wi-Fi), 10.0.0.5 (eth0)" in alone
        assert f"No other device has reached it yet. {cause}" in alone
        assert (
            check_after_a_call_from("172.20.10.2", to="172.20.10.5") == alone
        )  # An earlier network.
        joined = check_after_a_call_from("192.168.1.77")
        assert "1 other device has reached it. So check that phone" in joined
        assert cause not in joined


@pytest.mark.parametrize(
    ("site", "adapters", "cause"),
    [
        (Site("127.0.0.1"), ADAPTERS, "without --host"),
        (Site("0.0.0.0"), [], "on no network"),
        (Site("0.0.0.0"), [("utun3", "10.8.0.2")], "like a VPN"),
        (Site(public_url="https://quest.example"), [], "sent to https://quest.example"),
    ],
)
def test_the_connection_check_names_a_cause_that_it_can_see(plug_in, site, adapters, cause):
    plug_in(*adapters)
    likeliest, *_ = causes(site, site.listening(), "windows", 0)
    assert cause in likeliest
