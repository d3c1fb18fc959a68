"""Which address a phone should use to reach this machine. Nothing here sends a packet."""

import platform
import re
import socket
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import ifaddr

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|vnic|feth|tun|tap|utun|ipsec|wg|zt|ppp|lxc|lxd|cni"
    r"|bridge)|vpn|virtual|vmware|hyper-v|wsl|tunnel|tailscale|wireguard|zerotier|nordlynx|mullvad",
    re.IGNORECASE,
)
# _VIRTUAL cannot name every VPN, so adapters that are known to be real are ranked first.
_REAL = re.compile(r"^(wl|en|eth)|wi-?fi|wlan|wireless|802\.11|ethernet|gbe", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]

System = Literal["windows", "mac", "wsl", "linux"]


class Adapter(NamedTuple):
    name: str
    address: str

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.name))


def rank(adapters: Iterable[Adapter]) -> list[Adapter]:
    """The adapters that a phone could reach, the likeliest first."""

    def unlikeliness(adapter: Adapter) -> tuple[bool, ...]:
        away = (IPv4Address(adapter.address) not in home for home in _HOME_NETWORKS)
        return adapter.is_virtual, not _REAL.search(adapter.name), *away

    def is_usable(adapter: Adapter) -> bool:
        address = IPv4Address(adapter.address)
        return not (address.is_loopback or address.is_link_local)

    return sorted(filter(is_usable, adapters), key=unlikeliness)


def own_adapters() -> list[Adapter]:
    """This machine's adapters, ranked. Listing them is slow, so it is cached for two seconds."""
    return _list_adapters(time.monotonic() // 2)


@lru_cache(maxsize=1)
def _list_adapters(_period: float) -> list[Adapter]:
    return rank(
        Adapter(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def own_system() -> System:
    match platform.system():
        case "Windows":
            return "windows"
        case "Darwin":
            return "mac"
    return "wsl" if "WSL2" in platform.release() else "linux"


class Call(NamedTuple):
    """The address that a request came from, and the host name or address that it asked for."""

    caller: str
    came_by: str


def other_devices(calls: Iterable[Call], adapters: Iterable[Adapter]) -> int:
    """How many other devices have reached us, ignoring calls to an address we no longer have."""
    own = {adapter.address for adapter in adapters}
    current = (
        call.caller for call in calls if call.came_by in own or _kind(call.came_by) != "address"
    )
    return sum(_kind(caller) == "address" for caller in {*current} - own)


def _kind(host: str) -> str:
    try:
        address = ip_address(host)
    except ValueError:
        return "loopback" if host == "localhost" else "name"
    return "loopback" if address.is_loopback else "any" if address.is_unspecified else "address"


@dataclass(frozen=True, slots=True)
class Site:
    """Where the server listens, and what it has been told to call itself."""

    host: str = "127.0.0.1"
    port: int = 8410
    public_url: str | None = None
    showcase: tuple[str, ...] = ()
    """Tables that are open to all. A browser's first visit leads to the last of them."""

    def origins(self, came_by: str | None = None) -> list[str]:
        """The origins that a phone could try, best first. `came_by` is the one in use now."""
        if self.public_url:
            return [self.public_url]
        origins = [self._origin(each.address) for each in self.listening()] or [self.local_origin]
        if came_by and _kind(urlsplit(came_by).hostname or "") in ("name", "address"):
            origins.insert(0, came_by)
        return list(dict.fromkeys(origins))

    def listening(self) -> list[Adapter]:
        return own_adapters() if _kind(self.host) == "any" else [Adapter("", self.host)]

    @property
    def is_only_local(self) -> bool:
        return _kind(self.host) == "loopback"

    @property
    def local_origin(self) -> str:
        return self._origin("127.0.0.1" if _kind(self.host) == "any" else self.host)

    def answers_to(self, hostname: str) -> bool:
        """Whether we accept this Host. Refusing unknown names prevents DNS rebinding."""
        machine = socket.gethostname().lower()
        short = machine.split(".")[0]
        names = {machine, short, f"{short}.local", urlsplit(self.public_url or "").hostname}
        return _kind(hostname) != "name" or hostname in names

    def _origin(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
