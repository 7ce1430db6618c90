"""This machine's addresses, found by listing its interfaces and never by connecting out."""

import errno
import ipaddress
import socket

import ifaddr

from campaigns.rules.errors import Refusal

EVERY_INTERFACE = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "virtual", "hyper-v")

listening_on = "0.0.0.0"


def lan_addresses() -> list[str]:
    """The addresses that phones might reach, the likeliest first."""
    if listening_on not in EVERY_INTERFACE:
        return [] if is_loopback(listening_on) else [listening_on]
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for ip in (ipaddress.IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not ip.is_loopback:
                found.append((virtual, ip.is_link_local, not ip.is_private, str(ip)))
    return [address for *_, address in sorted(found)]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def origin(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def claim_port(host: str, port: int) -> tuple[str, int]:
    """Tries the address before anything else starts. Port 0 becomes a free one."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as trial:
            return trial.getsockname()[0], trial.getsockname()[1]
    except OverflowError:
        raise Refusal("bad_port", f"{port} is not a port. Choose one from 1 to 65535.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = (
                f"Port {port} is already in use. Stop what uses it, or choose one with --port."
            )
        else:
            message = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise Refusal("cannot_listen", message) from None
