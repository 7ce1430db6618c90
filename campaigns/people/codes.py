"""Secret codes, which stand in for accounts."""

import re
import secrets
from collections.abc import Collection

from campaigns.models import Badge

# No two of these are confused in print or handwriting. Ten of them hold 46 bits.
ALPHABET = "23456789ACDEFHJKMNPRTVWXY"
LENGTH = 10
LOBBY_LENGTH = 6
"""A lobby's code is typed from a wall, and opens no seat."""


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_lobby_code() -> str:
    while find(code := new_code(LOBBY_LENGTH)):
        pass
    return code


def tidy(typed: str) -> str:
    """A code as stored, from any letter case, with or without spaces and dashes."""
    return re.sub(r"[\s-]", "", typed[:100]).upper()


def well_formed(code: str) -> bool:
    return len(code) in (LENGTH, LOBBY_LENGTH) and set(code) <= set(ALPHABET)


def find(code: str) -> Badge | None:
    return Badge.objects.filter(code=code).first() if well_formed(code) else None


def any_is_the_organisers(codes: Collection[str]) -> bool:
    return any_is_of(None, codes)


def any_is_of(campaign: str | None, codes: Collection[str]) -> bool:
    return Badge.objects.filter(campaign=campaign, code__in=[*filter(well_formed, codes)]).exists()


def organiser_code() -> str:
    """Made the first time that it is asked for."""
    badge = Badge.objects.filter(campaign=None).first() or Badge.objects.create(code=new_code())
    return badge.code
