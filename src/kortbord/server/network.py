"""This machine's addresses on the home network, found by listing its interfaces."""

from __future__ import annotations

from ipaddress import IPv4Address, ip_address

import ifaddr

# Interfaces that belong to containers, virtual machines and VPNs, which phones seldom reach.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v", "wsl"),
    *("tun", "tap", "wg", "tailscale", "zt", "vpn", "bridge", "lxc", "lxd", "cni", "podman"),
)
_EVERYWHERE = ("", "0.0.0.0", "::")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(host: str, port: int) -> str:
    """The address for a browser on this machine."""
    return url_of("127.0.0.1" if host in _EVERYWHERE else host, port)


def home_urls(host: str, port: int) -> list[str]:
    """Where other devices may reach a server that listens on `host`, the likeliest first."""
    if host not in _EVERYWHERE:
        return [] if is_loopback(host) else [url_of(host, port)]
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                is_usual = str(address).startswith("192.168.")
                ranked.append((is_virtual, not address.is_private, not is_usual, str(address)))
    return list(dict.fromkeys(url_of(rank[-1], port) for rank in sorted(ranked)))
