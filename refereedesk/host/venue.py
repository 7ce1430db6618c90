"""The organiser's choice of address and the Wi-Fi, kept in this machine's data folder."""

from pathlib import Path

from django.conf import settings
from pydantic import BaseModel, ValidationError

from campaigns.rules.errors import Unavailable
from refereedesk.host import files, network


class Venue(BaseModel):
    address: str = ""
    wifi: str = ""
    wifi_password: str = ""


def saved() -> Venue:
    try:
        return Venue.model_validate_json(_path().read_bytes())
    except (OSError, ValidationError):
        return Venue()


def current() -> Venue:
    """What was saved, unless the machine has lost that address, and so may be at another venue."""
    venue = saved()
    return venue if not venue.address or venue.address in network.lan_addresses() else Venue()


def addresses() -> list[str]:
    """The addresses that phones might reach: the chosen one first, and then the likeliest."""
    chosen = saved().address
    return sorted(network.lan_addresses(), key=lambda address: address != chosen)


def public_origin() -> str | None:
    """Behind a TLS proxy, the site's first host name."""
    host = next(iter(settings.ALLOWED_HOSTS), "*")
    return f"https://{host.lstrip('.')}" if settings.BEHIND_TLS and host != "*" else None


def save(venue: Venue) -> None:
    try:
        files.write_whole(_path(), venue.model_dump_json().encode())
    except OSError as error:
        raise Unavailable("cannot_save", f"Not saved: {error.strerror}.") from None


def _path() -> Path:
    return Path(settings.DATA_DIR, "venue.json")
