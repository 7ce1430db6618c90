"""Signing in: which codes a browser holds, and what happens to wrong guesses."""

import threading
import time
from collections.abc import Mapping
from functools import cache

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from campaigns.models import Badge
from campaigns.people import codes
from campaigns.rules.errors import TooMany, UnknownCode

CODES_PER_BROWSER = 250
COOKIE_SECONDS = 365 * 24 * 3600
WRONG_GUESSES_PER_MINUTE = 20

_guesses: dict[str, int] = {}
_guessing_since = 0.0
_counting = threading.Lock()


@cache
def _cookie_name() -> str:
    """Cookies ignore ports, so two servers on one machine need two names."""
    return f"badges-{salted_hmac('cookie', 'name').hexdigest()[:8]}"


def held_codes(cookies: Mapping[str, str]) -> list[str]:
    """The cookie is signed, so that it cannot be used to try codes that were never signed in."""
    try:
        return signing.Signer(salt="badges").unsign(cookies.get(_cookie_name(), "")).split(".")
    except signing.BadSignature:
        return []


def remember(request: HttpRequest, response: HttpResponse, code: str) -> HttpResponse:
    held = [*(each for each in held_codes(request.COOKIES) if each != code), code]
    return hold_only(response, held[-CODES_PER_BROWSER:])


def forget(response: HttpResponse) -> HttpResponse:
    response.delete_cookie(_cookie_name(), samesite="Lax")
    return response


def hold_only(response: HttpResponse, held: list[str]) -> HttpResponse:
    response.set_cookie(
        _cookie_name(),
        signing.Signer(salt="badges").sign(".".join(held)),
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=settings.BEHIND_TLS,
    )
    return response


def is_organiser(request: HttpRequest) -> bool:
    return Badge.objects.filter(campaign=None, code__in=held_codes(request.COOKIES)).exists()


def badge_for(typed: str, address: str) -> Badge:
    """A right code always works, so that one guesser cannot lock out a room behind one address."""
    if badge := codes.find(codes.tidy(typed)):
        return badge
    if typed and _count_wrong_guess(address) > WRONG_GUESSES_PER_MINUTE:
        raise TooMany("too_many_guesses", "Too many wrong codes. Ask a referee for your badge.")
    raise UnknownCode


def _count_wrong_guess(address: str) -> int:
    global _guessing_since
    with _counting:
        if time.monotonic() - _guessing_since > 60:
            _guesses.clear()
            _guessing_since = time.monotonic()
        _guesses[address] = _guesses.get(address, 0) + 1
        return _guesses[address]
