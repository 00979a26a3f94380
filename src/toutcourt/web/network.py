"""This machine's address on the home network, found without sending a packet."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr

# Containers, virtual machines, tunnels and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|flannel|podman|tun|tap|utun|wg|zt|ppp|ipsec"
    r"|awdl|llw|bridge\d{3}|ham\d)"
    r"|vpn|tailscale|zerotier|wireguard|wintun|nordlynx|hamachi|hyper-v|vmware|virtual|wsl",
    re.IGNORECASE,
)
# Likeliest first: Docker takes its networks from the last.
_HOME_RANGES = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_LOCAL_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost", ".test")


def home_address() -> str | None:
    return best_address(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def best_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of (interface name, IPv4 address) pairs, the address that a phone can most likely reach."""
    found = [(bool(_VIRTUAL.search(name)), IPv4Address(ip)) for name, ip in interfaces]
    usable = [
        (virtual, next((n for n, home in enumerate(_HOME_RANGES) if ip in home), 3), str(ip))
        for virtual, ip in found
        if not ip.is_loopback and not ip.is_link_local
    ]
    return min(usable)[2] if usable else None


def parse_ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        ip = ip_address(text)
    except ValueError:
        return None
    return (ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else ip


def is_this_machine(host: str) -> bool:
    ip = parse_ip(host)
    return ip.is_loopback or ip.is_unspecified if ip else host.rsplit(".")[-1] == "localhost"


def is_local(host: str) -> bool:
    """Whether somebody on another network would fail to reach this host."""
    ip = parse_ip(host)
    return not ip.is_global if ip else "." not in host or host.endswith(_LOCAL_SUFFIXES)
