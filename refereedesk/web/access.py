"""Signing in: which codes a browser holds, and what happens to wrong guesses."""

import functools
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

from django.conf import settings
from django.core import signing
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from campaigns.people import codes
from campaigns.rules.errors import TooMany, UnknownCode
from refereedesk.web import sign_outs

CODES_PER_BROWSER = 250
COOKIE_SECONDS = 365 * 24 * 3600
WRONG_GUESSES_PER_MINUTE = 20
SIGN_OUT_COOKIE = "last-sign-out"
CODES_REMEMBERED = 20_000

_worked: dict[str, tuple[str, str]] = {}
"""By code, its campaign and the address that last used it."""


@dataclass(frozen=True)
class SignIn:
    code: str
    campaign: str
    """Empty for the organiser's code."""

    @property
    def is_lobby(self) -> bool:
        return len(self.code) == codes.LOBBY_LENGTH


@functools.cache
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
    sign_outs.cancel(request.COOKIES, code)
    return _hold(response, held[-CODES_PER_BROWSER:])


def sign_out(request: HttpRequest, response: HttpResponse, keep: str = "") -> HttpResponse:
    """Takes every code but `keep` from the browser, and from its open sockets and pages."""
    sign_outs.record(request.COOKIES, set(held_codes(request.COOKIES)) - {keep})
    # static/js/sign-out.js closes any page that was loaded under another value.
    response.set_cookie(
        SIGN_OUT_COOKIE,
        secrets.token_hex(4),
        max_age=COOKIE_SECONDS,
        samesite="Lax",
        secure=settings.BEHIND_TLS,
    )
    if keep:
        return _hold(response, [keep])
    response.delete_cookie(_cookie_name(), samesite="Lax")
    return response


def _hold(response: HttpResponse, held: list[str]) -> HttpResponse:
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
    return codes.any_is_the_organisers(held_codes(request.COOKIES))


def all_its_codes_work(request: HttpRequest) -> bool:
    """As they do again once a merge is undone. It is not so if the browser has none."""
    held = held_codes(request.COOKIES)
    return bool(held) and all(map(codes.find, held))


def sign_in(typed: str, address: str) -> SignIn:
    """What a typed code opens.

    A right code always works, so that one guesser cannot lock out a room behind one address.
    """
    if badge := codes.find(codes.tidy(typed)):
        if len(_worked) >= CODES_REMEMBERED:
            _worked.clear()
        _worked[badge.code] = badge.campaign_id or "", address
        return SignIn(badge.code, badge.campaign_id or "")
    _worked.pop(codes.tidy(typed), None)
    if typed and _count_wrong_guess(address) > WRONG_GUESSES_PER_MINUTE:
        raise TooMany("too_many_guesses", "Too many wrong codes. Ask a referee for your badge.")
    raise UnknownCode


def known_campaign(code: str) -> str | None:
    """Of a seat's code that has worked in this process. The gate says whether it still does."""
    return _worked.get(code, (None,))[0] if len(code) == codes.LENGTH else None


def has_worked(code: str, address: str) -> bool:
    """When last used in this process, from that address."""
    return _worked.get(code, ("", None))[1] == address


def is_guessing(address: str) -> bool:
    return bool(cache.get(_guesses_key(address), 0) > WRONG_GUESSES_PER_MINUTE)


def _count_wrong_guess(address: str) -> int:
    """How many this address has made in a minute. Past the limit, each starts the minute again."""
    key = _guesses_key(address)
    cache.add(key, 0, timeout=60)
    count = cache.incr(key)
    if count > WRONG_GUESSES_PER_MINUTE:
        cache.touch(key, 60)
    return count


def _guesses_key(address: str) -> str:
    return f"wrong-codes:{quote(address[:100])}"
