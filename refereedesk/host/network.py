"""This machine's addresses, found by listing its interfaces and never by connecting out."""

import errno
import ipaddress
import re
import socket

import ifaddr

from campaigns.rules.errors import Refusal

EVERY_INTERFACE = ("0.0.0.0", "::", "")
_VIRTUAL = re.compile(
    "docker|br-|bridge|veth|virbr|vmnet|vbox|virtual|hyper-v|bluetooth|bnep"
    "|tun|tap|vpn|wireguard|^wg|tailscale|zerotier",
    re.IGNORECASE,
)

listening_on = "0.0.0.0"


def lan_addresses() -> list[str]:
    """The addresses that phones might reach, the likeliest first."""
    if listening_on not in EVERY_INTERFACE:
        return [] if is_loopback(listening_on) else [listening_on]
    found = []
    for address, adapter in adapter_names().items():
        ip, virtual = ipaddress.IPv4Address(address), bool(_VIRTUAL.search(adapter))
        if not ip.is_loopback:
            found.append((ip.is_link_local, virtual, not ip.is_private, address))
    return [address for *_, address in sorted(found)]


def adapter_names() -> dict[str, str]:
    """By IPv4 address."""
    adapters = ifaddr.get_adapters()
    return {str(ip.ip): each.nice_name for each in adapters for ip in each.ips if ip.is_IPv4}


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
