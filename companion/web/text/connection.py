"""Why a phone may fail to reach the laptop, judged from what the server already knows."""

from companion.addresses import Adapter, Site, System
from companion.i18n import gettext as _
from companion.i18n import ngettext


def listening(site: Site, adapters: list[Adapter]) -> str:
    places = [f"{each.address} ({each.name})" if each.name else each.address for each in adapters]
    return _(
        "The app listens on %(addresses)s, port %(port)s.",
        addresses=", ".join(places) or "127.0.0.1",
        port=str(site.port),
    )


def reached_by(devices: int) -> str:
    if not devices:
        return _("No other device has reached it yet.")
    return ngettext(
        "%(num)s other device has reached it.", "%(num)s other devices have reached it.", devices
    )


def causes(site: Site, adapters: list[Adapter], system: System, devices: int) -> tuple[str, ...]:
    """The possible causes as sentences, the likeliest first."""
    same_wifi = _(
        "Put the phone on the same Wi-Fi as the laptop. A guest network usually keeps devices "
        "apart; a phone's hotspot works instead."
    )
    if site.public_url:
        sent = _("Phones are sent to %(url)s. Check that it leads here.", url=site.public_url)
        return sent, same_wifi
    if site.is_only_local:
        return (_("Only the laptop itself can reach that address. Start the app without --host."),)
    if devices:
        return (_("So check that phone: put it on the laptop's Wi-Fi, and turn its VPN off."),)
    if not adapters:
        return (_("The laptop is on no network. Join the Wi-Fi, or a phone's hotspot."),)
    if adapters[0].is_virtual:
        return (_("That looks like a VPN or a virtual network. Put the laptop on the Wi-Fi."),)
    return (
        (same_wifi, _firewall_advice(system, site))
        if system == "linux"
        else (_firewall_advice(system, site), same_wifi)
    )


def _firewall_advice(system: System, site: Site) -> str:
    match system:
        case "windows":
            return _(
                "Windows may be blocking it. Mark this Wi-Fi as a private network, and allow the "
                "app (or Python) through the firewall."
            )
        case "mac":
            return _(
                "macOS may be blocking it. In System Settings, under Network and Firewall, allow "
                "the app (or Python) to accept connections."
            )
        case "wsl":
            return _("WSL2 hides the app from the Wi-Fi. Start it in Windows itself.")
        case "linux":
            return _("If the laptop has a firewall, open port %(port)s.", port=str(site.port))
