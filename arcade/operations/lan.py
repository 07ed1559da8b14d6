"""This machine's addresses on its local networks."""

import socket
from ipaddress import IPv4Address

import psutil

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun", "wg")


def addresses() -> list[str]:
    """The likeliest to be the Wi-Fi comes first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.startswith(_VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and not IPv4Address(entry.address).is_loopback
    ]
    return [address for *_, address in sorted(found)]
