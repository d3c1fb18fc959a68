"""Which address a phone should use to reach this machine. Nothing here sends a packet."""

import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, ip_address
from urllib.parse import urlsplit

import ifaddr

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|tun|tap|utun|wg|zt|ppp|lxc|lxd|cni|bridge)"
    r"|vpn|virtual|vmware|hyper-v|wsl|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def rank(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The usable addresses among (adapter, IPv4 address) pairs, the likeliest home one first."""

    def unlikeliness(adapter: tuple[str, str]) -> tuple[bool, list[bool]]:
        name, address = adapter
        return bool(_VIRTUAL.search(name)), [IPv4Address(address) not in n for n in _HOME_NETWORKS]

    usable = [
        (name, address)
        for name, address in adapters
        if not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)
    ]
    return list(dict.fromkeys(address for _, address in sorted(usable, key=unlikeliness)))


def own_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return rank((a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str))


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
        """The origins that a phone could try, the best first. `came_by` is a browser's own."""
        if self.public_url:
            return [self.public_url]
        hosts = own_addresses() if _kind(self.host) == "any" else [self.host]
        origins = [self._origin(host) for host in hosts] or [self.local_origin]
        if came_by and _kind(urlsplit(came_by).hostname or "") in ("name", "address"):
            origins.insert(0, came_by)
        return list(dict.fromkeys(origins))

    @property
    def local_origin(self) -> str:
        return self._origin("127.0.0.1" if _kind(self.host) == "any" else self.host)

    def answers_to(self, hostname: str) -> bool:
        """Any other name may be a stranger's, pointed here to read the tables (DNS rebinding)."""
        machine = socket.gethostname().lower()
        short = machine.split(".")[0]
        names = {machine, short, f"{short}.local", urlsplit(self.public_url or "").hostname}
        return _kind(hostname) != "name" or hostname in names

    def _origin(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
